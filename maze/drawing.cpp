#include "maze/drawing.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace maze {
namespace {

/// Rows of text with a blank on both sides of each cell, which leaves room for brackets.
using Panel = std::vector<std::string>;

char& glyph(Panel& panel, Cell cell) {
  return panel[cell.row][2 * cell.col + 1];
}

Panel bare_panel(const Maze& maze) {
  Panel panel(maze.size(), std::string(2 * maze.size() + 1, ' '));
  for (const Cell cell : maze.cells()) glyph(panel, cell) = maze.symbol(cell);
  return panel;
}

char arrow(char move) {
  return move == 'D' ? 'v' : move == 'L' ? '<' : move == 'R' ? '>' : '^';
}

Panel route_panel(const Maze& maze, std::string_view answer, std::size_t shared_steps) {
  Panel panel = bare_panel(maze);
  std::vector<Cell> cells = walk(maze, answer);
  if (cells.size() < 2) return panel;

  if (!maze.contains(cells.back())) cells.pop_back();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (maze.is_endpoint(cells[i])) continue;
    const bool moves_on = i < answer.size() && is_move(answer[i]);
    glyph(panel, cells[i]) = !maze.is_open(cells[i]) ? 'X' : moves_on ? arrow(answer[i]) : 'o';
  }
  const Cell parting = cells[std::min(shared_steps + 1, cells.size() - 1)];
  std::string& row = panel[parting.row];
  const auto left = 2 * static_cast<std::size_t>(parting.col);
  row[left] = '[';
  row[left + 2] = ']';
  return panel;
}

constexpr int widest_side_by_side = 18;  // Two of these fill 80 columns.

/// The part of a large maze that fits a terminal.
struct Window {
  static constexpr int rows = 9;
  static constexpr int cols = 17;

  Window(const Maze& maze, Cell focus)
      : first{std::clamp(focus.row - rows / 2, 0, maze.size() - rows),
              std::clamp(focus.col - cols / 2, 0, maze.size() - cols)},
        caption(concat("  rows ", first.row + 1, " to ", first.row + rows, " and columns ",
                       first.col + 1, " to ", first.col + cols, " of the ", maze.size(), 'x',
                       maze.size(), " maze\n")) {}

  [[nodiscard]] Panel of(const Panel& whole) const {
    Panel part(whole.begin() + first.row, whole.begin() + first.row + rows);
    for (std::string& row : part)
      row = row.substr(2 * static_cast<std::size_t>(first.col), 2 * cols + 1);
    return part;
  }

  Cell first;
  std::string caption;
};

std::string render(const Panel& panel) {
  std::string text;
  for (const std::string& row : panel) {
    text += concat(' ', row.substr(0, row.find_last_not_of(' ') + 1), '\n');
  }
  return text;
}

std::string show_answer(std::string_view answer, std::size_t focus) {
  return answer.empty() ? "(nothing)" : excerpt(answer, focus);
}

}  // namespace

std::vector<Cell> walk(const Maze& maze, std::string_view answer) {
  if (!maze.has_endpoints()) return {};
  std::vector<Cell> cells{maze.start()};
  for (const char move : answer) {
    if (!is_move(move) || !maze.is_open(cells.back())) break;
    cells.push_back(step(cells.back(), move));
  }
  return cells;
}

std::string draw_maze(const Maze& maze, View view) {
  if (view == View::whole || maze.size() <= widest_side_by_side) return render(bare_panel(maze));
  const Window window(maze, maze.start());
  return render(window.of(bare_panel(maze))) + window.caption;
}

std::string draw_comparison(const Maze& maze, std::string_view expected, std::string_view actual,
                            View view) {
  const std::size_t shared = common_prefix(expected, actual);
  Panel left = route_panel(maze, expected, shared);
  Panel right = route_panel(maze, actual, shared);
  std::string caption;
  if (view == View::cropped && maze.size() > widest_side_by_side) {
    const Window window(maze, walk(maze, actual.substr(0, shared)).back());
    left = window.of(left);
    right = window.of(right);
    caption = window.caption;
  }
  left.insert(left.begin(), " expected");
  right.insert(right.begin(), " actual");

  if (maze.size() <= widest_side_by_side || view == View::cropped) {
    const std::size_t width = std::max(left.front().size(), left.back().size()) + 4;
    for (std::size_t i = 0; i < left.size(); ++i) {
      left[i].resize(width, ' ');
      left[i] += right[i];
    }
  } else {
    left.emplace_back();
    left.insert(left.end(), right.begin(), right.end());
  }
  return concat("  expected  ", show_answer(expected, shared), "\n  actual    ",
                show_answer(actual, shared), "\n\n", render(left), caption.empty() ? "\n" : caption,
                "  v < > ^ moves   [ ] first difference (step ", shared + 1,
                " ends here)   X wall   o stop\n");
}

}  // namespace maze
