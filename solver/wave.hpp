// Breadth-first search from T with one bit per cell, a whole step of the wave at a time.
#pragma once

#include <array>

#include "maze/maze.hpp"
#include "solver/instruction_set.hpp"

namespace maze::solver {

/// A loop over this many rows fills whole vectors.
inline constexpr int padded_size = (max_size + 3) / 4 * 4;

/// One bit for each cell, row by row. Every row of such a loop has one below it.
using Bitmap = std::array<Maze::RowBits, padded_size + 1>;

/// The cells of `row` that have the same colour on a chessboard as `cell`.
constexpr Maze::RowBits colour_of(Cell cell, int row) {
  constexpr Maze::RowBits even_columns = 0x5555555555555555;
  return even_columns ^ -static_cast<Maze::RowBits>((cell.row ^ cell.col ^ row) & 1);
}

/// Whether S can be reached from T. If so, `twos` gets the second lowest bit of each cell's
/// distance from T, for all cells up to one step beyond S. That is enough to tell which of two
/// neighbours is the closer, because their distances differ by exactly one.
bool spread_wave(const Maze& maze, InstructionSet instructions, Bitmap& twos);

}  // namespace maze::solver
