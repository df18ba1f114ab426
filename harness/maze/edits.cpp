#include "harness/maze/edits.hpp"

#include <algorithm>
#include <bit>

#include "checker/answer.hpp"
#include "generator/canvas.hpp"
#include "maze/drawing.hpp"

namespace maze::harness {
namespace {

int count_walls(const Maze& maze) {
  int walls = maze.size() * maze.size();
  for (int row = 0; row < maze.size(); ++row) walls -= std::popcount(maze.row_bits(row));
  return walls;
}

/// Removes `width` rows from `first.row` on, and as many columns from `first.col` on. An S or T
/// that stood there moves to the nearest line that remains.
std::optional<Maze> cut(const Maze& maze, Cell first, int width) {
  const int size = maze.size() - width;
  if (size < 2 || first.row > size || first.col > size) return std::nullopt;
  const auto old_line = [width](int line, int from) { return line < from ? line : line + width; };
  const auto new_line = [width, size](int line, int from) {
    return std::min(line < from ? line : std::max(from, line - width), size - 1);
  };

  Maze smaller(size);
  for (const Cell cell : smaller.cells()) {
    smaller.set_open(cell,
                     maze.is_open({old_line(cell.row, first.row), old_line(cell.col, first.col)}));
  }
  for (const Cell end : {maze.start(), maze.target()}) {
    smaller.set_symbol({new_line(end.row, first.row), new_line(end.col, first.col)},
                       maze.symbol(end));
  }
  if (!smaller.has_endpoints()) return std::nullopt;
  return smaller;
}

Maze open_block(Maze maze, Cell first, int side) {
  generator::fill(maze, first, {first.row + side - 1, first.col + side - 1}, true);
  return maze;
}

Edit move_to(Cell cell, char symbol) {
  return [=](Maze maze) -> std::optional<Maze> {
    if (!maze.contains(cell) || maze.is_endpoint(cell)) return std::nullopt;
    maze.set_symbol(cell, symbol);
    return maze;
  };
}

}  // namespace

Complexity complexity_of(const Maze& maze) {
  return {maze.size(), count_walls(maze), checker::correct_answer(maze).size(),
          maze.start().row + maze.start().col + maze.target().row + maze.target().col};
}

std::vector<Edit> cuts(const Maze& maze) {
  std::vector<Edit> edits;
  const auto add = [&edits](Cell first, int width) {
    edits.emplace_back([=](const Maze& whole) { return cut(whole, first, width); });
  };
  for (int width = maze.size() - 2; width > 0; width /= 2) {
    const int last = maze.size() - width;
    for (const Cell corner : {Cell{last, last}, Cell{0, 0}, Cell{0, last}, Cell{last, 0}}) {
      add(corner, width);
    }
  }
  // Corridors come in pairs of lines, so two often go where one cannot. Every pairing of a row
  // with a column is affordable only in a small maze.
  constexpr int small = 8;
  for (const int width : {2, 1}) {
    const int last = maze.size() - width;
    for (const Cell first : Maze(last + 1).cells()) {
      if (maze.size() <= small || first.row == first.col || first.row + first.col == last) {
        add(first, width);
      }
    }
  }
  return edits;
}

std::vector<Edit> wall_removals(const Maze& maze) {
  std::vector<Edit> edits;
  for (auto side = static_cast<int>(std::bit_ceil<unsigned>(maze.size())); side > 0; side /= 2) {
    for (const Cell first : maze.cells()) {
      if (first.row % side != 0 || first.col % side != 0) continue;
      edits.emplace_back([=](const Maze& walled) { return open_block(walled, first, side); });
    }
  }
  return edits;
}

std::vector<Edit> endpoint_moves(const Maze& maze) {
  std::vector<Edit> edits;
  const std::vector<Cell> route = walk(maze, checker::correct_answer(maze));
  for (std::size_t stride = route.size() / 2; stride > 0; stride /= 2) {
    edits.push_back(move_to(route[stride], 'S'));
    edits.push_back(move_to(route[route.size() - 1 - stride], 'T'));
  }
  for (const char move : moves) {
    edits.push_back(move_to(step(maze.start(), move), 'S'));
    edits.push_back(move_to(step(maze.target(), move), 'T'));
  }
  return edits;
}

}  // namespace maze::harness
