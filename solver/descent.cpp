#include "solver/descent.hpp"

namespace maze::solver {
namespace {

/// Each cell's best move in two bits. Their difference is the change of row, and their sum is one
/// more than the change of column.
struct Signposts {
  Bitmap down_or_right;
  Bitmap up_or_right;
};

[[gnu::always_inline]] inline Signposts put_up_signposts(const Maze& maze, const Bitmap& twos) {
  Bitmap open{};
  for (int row = 0; row < max_size; ++row) open[row] = maze.row_bits(row);
  Signposts signs;  // NOLINT(*-member-init): the loop sets all that is read.
  for (int row = 0; row < padded_size; ++row) {
    // Counting down changes the second bit when it starts from an even number.
    const Maze::RowBits closer = twos[row] ^ colour_of(maze.target(), row);
    const Maze::RowBits down = open[row + 1] & ~(twos[row + 1] ^ closer);
    const Maze::RowBits left = open[row] << 1 & ~(twos[row] << 1 ^ closer);
    const Maze::RowBits right = open[row] >> 1 & ~(twos[row] >> 1 ^ closer);
    // Where none of the three gets closer, up does.
    signs.down_or_right[row] = down | (right & ~left);
    signs.up_or_right[row] = ~(down | left);
  }
  return signs;
}

/// A maze's turns cannot be predicted, so the walk has no branch but the one that ends it.
[[gnu::always_inline]] inline char* follow_signposts(const Maze& maze, const Bitmap& twos,
                                                     char* out) {
  const Signposts signs = put_up_signposts(maze, twos);
  constexpr std::uint64_t stride = 64;
  const std::uint64_t target = maze.target().row * stride + maze.target().col;
  std::uint64_t row = maze.start().row;
  std::uint64_t col = maze.start().col;
  while (row * stride + col != target) {
    const std::uint64_t down_or_right = signs.down_or_right[row] >> col & 1U;
    const std::uint64_t up_or_right = signs.up_or_right[row] >> col & 1U;
    *out++ = "LUDR"[2 * down_or_right + up_or_right];
    row += down_or_right - up_or_right;
    col += down_or_right + up_or_right - 1;
  }
  return out;
}

MAZE_TARGET_AVX2 char* descend_avx2(const Maze& maze, const Bitmap& twos, char* out) {
  return follow_signposts(maze, twos, out);
}

}  // namespace

char* descend(const Maze& maze, const Bitmap& twos, InstructionSet instructions, char* out) {
  return instructions == InstructionSet::avx2 ? descend_avx2(maze, twos, out)
                                              : follow_signposts(maze, twos, out);
}

}  // namespace maze::solver
