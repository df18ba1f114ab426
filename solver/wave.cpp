// After d steps, the wave is the set of cells that have a walk of exactly d moves to T. These are
// the cells at distance d, d - 2, d - 4 and so on, since a walk may go back and forth. The next
// wave is simply its open neighbours, with no visited set. Four tricks make that about forty
// instructions:
//
// Folding. Colour the grid like a chessboard. A wave lies on one colour, and so uses only every
// second bit of a row. Row r + 28, shifted by one column, fills the gaps of row r, and the whole
// wave fits 28 words.
//
// Striping. Word w is lane w / 7 of vector w % 7. The words before and after it are then simply in
// the vectors before and after; only the first and last vector need their lanes rotated.
//
// Slanting. Each vector is shifted one bit further than the one before, so an OR of two vectors
// joins diagonal neighbours. A cell's four neighbours are two such pairs, and each pair serves two
// cells.
//
// Counting by XOR. A cell is in every second wave from its distance on. The XOR of all waves
// therefore tells its distance modulo 4, and nothing has to be stored for each step.
#include "solver/wave.hpp"

#include <cstdint>

namespace maze::solver {
namespace {

/// The compiler maps this to whatever vectors the calling function's instruction set has.
using Vector [[gnu::vector_size(32), gnu::may_alias]] = std::uint64_t;

constexpr int lanes = 4;
constexpr int vectors = 7;
constexpr int fold = lanes * vectors;
static_assert(2 * fold > max_size, "the grid and an empty row must fit two folds");

/// A test for the end costs nearly as much as a step, and going too far does no harm.
constexpr int steps_between_tests = 16;
static_assert(steps_between_tests % 4 == 0, "the meaning of the flips depends on it");

/// Colour 0 is T's.
template <int Colour>
struct alignas(Vector) CellSet {
  static constexpr int word_of(int row) { return row % vectors * lanes + row % fold / vectors; }

  /// The colours lie one bit apart, which saves each step a shift.
  static constexpr int first_bit_of(int row) { return 2 - Colour + row % vectors + row / fold; }

  /// `bits` must all have this colour.
  void add_row(int row, Maze::RowBits bits) { words[word_of(row)] |= bits << first_bit_of(row); }

  /// The bits of the other colour mean nothing.
  [[nodiscard]] Maze::RowBits row_bits(int row) const {
    return words[word_of(row)] >> first_bit_of(row);
  }

  Vector& vector(int index) { return reinterpret_cast<Vector*>(words.data())[index]; }

  std::array<std::uint64_t, fold> words{};
};

template <int Colour>
struct Side {
  CellSet<Colour> open;
  CellSet<Colour> flips;  // The XOR of all waves of this colour.
};

using Wave = Vector[vectors];  // NOLINT(*-avoid-c-arrays): templates drop vector attributes.

/// Moves the wave one step, onto the colour of `side`.
template <int Colour>
[[gnu::always_inline]] inline void advance(Wave& wave, Side<Colour>& side) {
  constexpr int last = vectors - 1;
  constexpr int up_shift = Colour == 0 ? 2 : 0;
  constexpr int down_shift = 2 - up_shift;
  // From the last vector to the first, the slant starts again. After the last lane, the fold
  // changes. Each step waits for these two, so they are shifted once and joined last.
  const Vector before_first = Vector{wave[last][3], wave[last][0], wave[last][1], wave[last][2]} >>
                              (Vector{vectors - 1, vectors, vectors, vectors} - up_shift);
  const Vector after_last = Vector{wave[0][1], wave[0][2], wave[0][3], wave[0][0]}
                            << (Vector{vectors, vectors, vectors, vectors - 1} - down_shift);
  Vector up_and_left = wave[0];
#pragma GCC unroll 7
  for (int i = 0; i <= last; ++i) {
    const Vector down_and_right = i == last ? wave[i] : wave[i] | wave[i + 1];
    Vector neighbours = up_and_left << up_shift | down_and_right >> down_shift;
    if (i == 0) neighbours |= before_first;
    if (i == last) neighbours |= after_last;
    wave[i] = side.open.vector(i) & neighbours;
    side.flips.vector(i) ^= wave[i];
    up_and_left = down_and_right;
  }
}

[[gnu::always_inline]] inline bool has_any_bit(const Vector& bits) {
  return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
}

[[gnu::always_inline]] inline bool meets(const Wave& wave, CellSet<0>& cells) {
  Vector common{};
#pragma GCC unroll 7
  for (int i = 0; i < vectors; ++i) common |= wave[i] & cells.vector(i);
  return has_any_bit(common);
}

/// Copies the wave to `seen`, and says whether it held anything new.
[[gnu::always_inline]] inline bool has_grown(const Wave& wave, CellSet<0>& seen) {
  Vector fresh{};
#pragma GCC unroll 7
  for (int i = 0; i < vectors; ++i) {
    fresh |= wave[i] & ~seen.vector(i);
    seen.vector(i) = wave[i];
  }
  return has_any_bit(fresh);
}

[[gnu::always_inline]] inline bool spread(const Maze& maze, Bitmap& twos) {
  const Cell start = maze.start();
  const Cell target = maze.target();
  // A table lets the unrolled loops keep both masks in registers.
  const std::array like_target = {colour_of(target, 0), colour_of(target, 1)};
  Side<0> even;
  Side<1> odd;
#pragma GCC unroll 50
  for (int row = 0; row < max_size; ++row) {
    even.open.add_row(row, maze.row_bits(row) & like_target[row % 2]);
    odd.open.add_row(row, maze.row_bits(row) & ~like_target[row % 2]);
  }
  even.flips.add_row(target.row, Maze::RowBits{1} << target.col);
  CellSet<0> seen = even.flips;
  Wave wave;
#pragma GCC unroll 7
  for (int i = 0; i < vectors; ++i) wave[i] = seen.vector(i);

  // The cells that show that S is reached: itself if it has T's colour, or else its neighbours.
  CellSet<0> goal;
  for (const Cell cell :
       {start, step(start, 'D'), step(start, 'L'), step(start, 'R'), step(start, 'U')}) {
    if (maze.contains(cell))
      goal.add_row(cell.row, Maze::RowBits{1} << cell.col & like_target[cell.row % 2]);
  }
  do {
#pragma GCC unroll 1
    for (int steps = 0; steps < steps_between_tests; steps += 2) {
      advance(wave, odd);
      advance(wave, even);
    }
  } while (!meets(wave, goal) && has_grown(wave, seen));
  if (!meets(wave, goal)) return false;
  advance(wave, odd);
  advance(wave, even);

  // After 4k + 2 steps, an even distance has been flipped an odd number of times if it is 2 modulo
  // 4, and an odd one if it is 1.
#pragma GCC unroll 50
  for (int row = 0; row < max_size; ++row) {
    twos[row] = (even.flips.row_bits(row) & like_target[row % 2]) |
                (~odd.flips.row_bits(row) & ~like_target[row % 2]);
  }
  return true;
}

bool spread_portable(const Maze& maze, Bitmap& twos) {
  return spread(maze, twos);
}

MAZE_TARGET_AVX2 bool spread_avx2(const Maze& maze, Bitmap& twos) {
  return spread(maze, twos);
}

}  // namespace

bool spread_wave(const Maze& maze, InstructionSet instructions, Bitmap& twos) {
  return instructions == InstructionSet::avx2 ? spread_avx2(maze, twos)
                                              : spread_portable(maze, twos);
}

}  // namespace maze::solver
