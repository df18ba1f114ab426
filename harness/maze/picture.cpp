#include "harness/maze/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "maze/drawing.hpp"

namespace maze::harness {
namespace {

// One unit is one cell, and a cell's centre has the cell's own coordinates.

/// Each run of walls in a row is one stroke, a cell thick.
std::string wall_path(const Maze& maze) {
  std::string path;
  for (const Cell cell : maze.cells()) {
    if (maze.is_open(cell) || (cell.col > 0 && !maze.is_open(step(cell, 'L')))) continue;
    Cell end = cell;
    while (maze.contains(end) && !maze.is_open(end)) ++end.col;
    path += fmt::format("M{} {}h{}", cell.col - 0.5, cell.row, end.col - cell.col);
  }
  return path;
}

std::string grid_path(int size) {
  std::string path;
  for (int line = 1; line < size; ++line) {
    path += fmt::format("M-.5 {0}h{1}M{0} -.5v{1}", line - 0.5, size);
  }
  return path;
}

std::string route_path(const std::vector<Cell>& cells) {
  std::string path;
  for (const Cell cell : cells) {
    path += fmt::format("{}{} {}", path.empty() ? 'M' : ' ', cell.col, cell.row);
  }
  return path;
}

std::string endpoint(Cell cell, char letter, double radius) {
  return fmt::format(
      R"svg(<g class="end" transform="translate({} {}) scale({:.2f})">)svg"
      R"(<circle r="1" fill="#fff" stroke="#1f2430" stroke-width=".12"/>)"
      R"(<text y=".45" font-size="1.3" font-family="sans-serif" font-weight="bold" text-anchor="middle">{}</text></g>)",
      cell.col, cell.row, radius, letter);
}

}  // namespace

std::string maze_svg(const checker::Evidence& bad_case) {
  const Maze& maze = bad_case.maze;
  const std::vector<Cell> expected = walk(maze, bad_case.expected);
  const std::vector<Cell> actual = walk(maze, bad_case.actual);
  // The margin shows a step that leaves the grid.
  const int size = maze.size();
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The maze with both routes" width="{0}" )"
      R"(viewBox="-1.5 -1.5 {1} {1}"><rect class="floor" x="-.5" y="-.5" width="{2}" height="{2}" )"
      R"(fill="#f4f5f7" stroke="#39404e" stroke-width=".04"/>)",
      std::min(560, 44 * (size + 2)), size + 2, size);
  const auto stroke = [&svg](const char* kind, const std::string& path, const char* colour,
                             double width, bool round) {
    svg += fmt::format(R"(<path class="{}" d="{}" fill="none" stroke="{}" stroke-width="{}"{}/>)",
                       kind, path, colour, width,
                       round ? R"( stroke-linecap="round" stroke-linejoin="round")" : "");
  };
  stroke("lines", grid_path(size), "#d5d9e0", 0.03, false);
  stroke("wall", wall_path(maze), "#39404e", 1.02, false);
  stroke("expected", route_path(expected), "#7db8f0", 0.5, true);
  stroke("actual", route_path(actual), "#c93a00", 0.18, true);
  if (maze.has_endpoints()) {
    const double radius = std::max(0.3, maze.size() / 60.0);  // Legible in a large maze too.
    const Cell parting =
        actual[std::min(common_prefix(bad_case.expected, bad_case.actual), actual.size() - 1)];
    svg += fmt::format(R"(<circle class="parting" cx="{}" cy="{}" r="{:.2f}" fill="none" )"
                       R"(stroke="#a100a1" stroke-width="{:.2f}"/>)",
                       parting.col, parting.row, 1.6 * radius, radius / 5);
    svg += endpoint(maze.start(), 'S', radius) + endpoint(maze.target(), 'T', radius);
  }
  return svg + "</svg>";
}

}  // namespace maze::harness
