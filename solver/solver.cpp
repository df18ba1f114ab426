#include "solver/solver.hpp"

#include "solver/descent.hpp"

namespace maze::solver {
namespace {

/// Forced moves. While `from` has only one open neighbour, every route takes it and never comes
/// back, so the cell can be walled up. A corridor then costs a few instructions a cell instead of
/// a step of the whole wave. Appends the moves at `out`, and returns the cell where the corridor
/// ends.
Cell follow_corridor(Maze& maze, Cell from, Cell goal, char*& out) {
  const auto row_or_wall = [&maze](int row) {
    return row >= 0 && row < max_size ? maze.row_bits(row) : 0;
  };
  // The three rows around the walker stay in registers; `bit` is its column.
  Maze::RowBits above = row_or_wall(from.row - 1);
  Maze::RowBits here = maze.row_bits(from.row);
  Maze::RowBits below = row_or_wall(from.row + 1);
  Maze::RowBits bit = Maze::RowBits{1} << from.col;
  char* end = out;

  while (from != goal) {
    const Maze::RowBits sideways = here & (bit << 1 | bit >> 1);
    if (((above | below) & bit) == 0) {
      if (sideways != bit << 1 && (sideways != bit >> 1 || sideways == 0)) break;
      *end++ = sideways > bit ? 'R' : 'L';
      from.col += sideways > bit ? 1 : -1;
      here ^= bit;
      bit = sideways;
    } else if (sideways != 0 || (above & below & bit) != 0) {
      break;
    } else if ((below & bit) != 0) {
      *end++ = 'D';
      above = here ^ bit;
      maze.set_row_bits(from.row++, above);
      here = below;
      below = row_or_wall(from.row + 1);
    } else {
      *end++ = 'U';
      below = here ^ bit;
      maze.set_row_bits(from.row--, below);
      here = above;
      above = row_or_wall(from.row - 1);
    }
  }
  maze.set_row_bits(from.row, here);
  out = end;
  return from;
}

}  // namespace

std::string_view Solver::solve(Maze maze) {
  if (!maze.has_endpoints()) return no_route;
  char* end = route_.data();
  char* ending_end = reversed_ending_.data();
  const Cell start = follow_corridor(maze, maze.start(), maze.target(), end);
  const Cell target = follow_corridor(maze, maze.target(), start, ending_end);

  if (start != target) {
    maze.set_symbol(start, 'S');
    maze.set_symbol(target, 'T');
    if (!spread_wave(maze, instructions_, twos_)) return no_route;
    end = descend(maze, twos_, instructions_, end);
  }
  while (ending_end != reversed_ending_.data()) *end++ = opposite(*--ending_end);
  return {route_.data(), end};
}

}  // namespace maze::solver
