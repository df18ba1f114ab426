#include "solver/layers.hpp"

#include <cstring>

namespace maze::solver {
namespace {

/// The compiler maps this to whatever vectors the calling function's instruction set has.
using Vector [[gnu::vector_size(32), gnu::may_alias]] = std::uint64_t;

constexpr int last = Layer::vectors - 1;

/// Testing for an empty layer costs a fifth of making one, so it is done only this often.
constexpr int emptiness_period = 8;

Vector* vectors_of(Layer& layer) {
  return reinterpret_cast<Vector*>(layer.words.data());
}

/// The open cells of each colour. Index 0 has T's colour.
[[gnu::always_inline]] inline std::array<Layer, 2> fold_open_cells(const Maze& maze) {
  constexpr std::uint64_t even_columns = 0x5555555555555555;
  const int target_colour = maze.target().row + maze.target().col;
  const std::uint64_t in_even_rows = target_colour % 2 == 0 ? even_columns : ~even_columns;
  std::array<Layer, 2> open{};
#pragma GCC unroll 50
  for (int row = 0; row < max_size; ++row) {
    const Layer::RowPlace at = Layer::place(row);
    const std::uint64_t like_target = row % 2 == 0 ? in_even_rows : ~in_even_rows;
    open[0].words[at.word] |= (maze.row_bits(row) & like_target) << at.first_bit;
    open[1].words[at.word] |= (maze.row_bits(row) & ~like_target) << at.first_bit;
  }
  return open;
}

/// `layer` points at T's layer, and has an empty one before it.
[[gnu::always_inline]] inline std::optional<int> grow(const Maze& maze, Layer* layer) {
  std::array<Layer, 2> open = fold_open_cells(maze);
  const Layer::RowPlace target = Layer::place(maze.target().row);
  layer->words = {};
  layer->words[target.word] = std::uint64_t{1} << (target.first_bit + maze.target().col);

  const Cell start = maze.start();
  const int start_parity = (start.row + start.col + maze.target().row + maze.target().col) % 2;
  Vector frontier[Layer::vectors];  // NOLINT(*-avoid-c-arrays): templates drop vector attributes.
  std::memcpy(frontier, layer, sizeof frontier);

  for (int distance = 1;; ++distance) {
    const Vector* const behind = vectors_of(layer[-1]);
    const Vector* const allowed = vectors_of(open[distance % 2]);
    Vector* const next = vectors_of(*++layer);

    // Where the last word meets the first, a row changes folds and so shifts by one column.
    Vector above =
        Vector{frontier[last][3], frontier[last][0], frontier[last][1], frontier[last][2]}
        << Vector{1, 0, 0, 0};
    const Vector below_last =
        Vector{frontier[0][1], frontier[0][2], frontier[0][3], frontier[0][0]} >>
        Vector{0, 0, 0, 1};
#pragma GCC unroll 7
    for (int i = 0; i <= last; ++i) {
      const Vector here = frontier[i];
      const Vector below = i == last ? below_last : frontier[i + 1];
      frontier[i] = (here << 1 | here >> 1 | above | below) & (allowed[i] & ~behind[i]);
      next[i] = frontier[i];
      above = here;
    }

    if (distance % 2 == start_parity && layer->contains(start)) return distance;
    if (distance % emptiness_period == 0) {
      Vector any{};
#pragma GCC unroll 7
      for (const Vector& part : frontier) any |= part;
      if ((any[0] | any[1] | any[2] | any[3]) == 0) return std::nullopt;
    }
  }
}

std::optional<int> grow_portable(const Maze& maze, Layer* layer) {
  return grow(maze, layer);
}

MAZE_TARGET_AVX2 std::optional<int> grow_avx2(const Maze& maze, Layer* layer) {
  return grow(maze, layer);
}

}  // namespace

// The layers are left uninitialised, so that short routes touch few pages.
LayerSearch::LayerSearch(InstructionSet instructions)
    : instructions_(instructions), layers_(new Layers) {
  layers_->front().words = {};
}

std::optional<int> LayerSearch::search(const Maze& maze) {
  Layer* const first = &(*layers_)[1];
  return instructions_ == InstructionSet::avx2 ? grow_avx2(maze, first)
                                               : grow_portable(maze, first);
}

}  // namespace maze::solver
