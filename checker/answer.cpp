#include "checker/answer.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "common/text.hpp"
#include "maze/drawing.hpp"

namespace maze::checker {
namespace {

std::optional<std::string> spelling_fault(std::string_view answer) {
  if (answer == no_route) return std::nullopt;
  const std::size_t at = answer.find_first_not_of("DLRU");
  if (at == std::string_view::npos) return std::nullopt;

  if (answer.find_first_not_of("DLRUdlru") == std::string_view::npos) {
    return concat("moves must be upper case, but ", excerpt(answer, at), " has lower case '",
                  answer[at], "' at step ", at + 1);
  }
  const std::size_t blank = answer.find(' ');
  if (blank == at || (blank == no_route.size() && answer.substr(0, blank) == no_route)) {
    return concat("a blank inside ", excerpt(answer, blank),
                  "; print one answer a line, with no blanks in it");
  }
  return concat(excerpt(answer.substr(at, 1)), " at step ", at + 1, " of ", excerpt(answer, at),
                " is not a move (D, L, R or U)");
}

/// Why `route`, which holds only moves, does not lead from S to T.
std::optional<std::string> walking_fault(const Maze& maze, std::string_view route) {
  const std::vector<Cell> cells = walk(maze, route);
  const std::size_t steps = cells.size() - 1;
  const Cell end = cells.back();
  if (end == maze.target()) return std::nullopt;

  const std::string shown = excerpt(route, steps);
  if (maze.is_open(end)) {
    return concat(shown, " ends at ", describe(end), ", not at T (", describe(maze.target()), ")");
  }
  return concat("step ", steps, " (", route[steps - 1], ") of ", shown,
                maze.contains(end) ? " hits a wall at " + describe(end)
                                   : " leaves the grid from " + describe(cells[steps - 1]));
}

/// Why a well-spelled answer that differs from the correct one is wrong.
std::string explain_difference(const Maze& maze, std::string_view correct,
                               std::string_view answer) {
  if (answer == no_route) {
    return concat("printed -1, but a route of ", counted(correct.size(), "move"),
                  " exists: ", excerpt(correct));
  }
  if (correct == no_route) {
    const auto detail = maze.has_endpoints() ? walking_fault(maze, answer) : std::nullopt;
    return concat("printed a route, but no route exists (expected -1)",
                  detail ? ": " + *detail : "");
  }
  if (const auto reason = walking_fault(maze, answer)) {
    return concat(*reason, "; it has ", counted(answer.size(), "move"), ", and the shortest route ",
                  correct.size());
  }

  const std::size_t at = common_prefix(correct, answer);
  if (answer.size() != correct.size()) {
    return concat(excerpt(answer, at),
                  " is longer than the shortest route: ", counted(answer.size(), "move"),
                  " instead of ", correct.size());
  }
  return concat(excerpt(answer, at), " is shortest but not the smallest: step ", at + 1, " is ",
                answer[at], ", where ", excerpt(correct, at), " has ", correct[at], " (both have ",
                correct.size(), " moves)");
}

std::string_view kind_of_difference(const Maze& maze, std::string_view correct,
                                    std::string_view answer) {
  if (answer == no_route) return "-1, but a route exists";
  if (correct == no_route) return "a route, but none exists";
  const Cell end = walk(maze, answer).back();
  if (!maze.is_open(end)) return maze.contains(end) ? "hits a wall" : "leaves the grid";
  if (end != maze.target()) return "does not end at T";
  return answer.size() != correct.size() ? "longer than the shortest" : "not the smallest route";
}

}  // namespace

// A queue search from S that tries moves alphabetically meets the cells of each layer in the order
// of their smallest routes, so the first arrival at any cell is by its smallest shortest route.
std::string correct_answer(const Maze& maze) {
  if (!maze.has_endpoints()) return std::string(no_route);
  std::array<std::array<char, max_size>, max_size> arrived_by{};
  std::vector<Cell> queue{maze.start()};
  for (std::size_t head = 0; head < queue.size(); ++head) {
#pragma GCC unroll 4
    for (const char move : moves) {
      const Cell next = step(queue[head], move);
      if (!maze.is_open(next) || next == maze.start() || arrived_by[next.row][next.col] != 0) {
        continue;
      }
      arrived_by[next.row][next.col] = move;
      queue.push_back(next);
    }
  }
  if (arrived_by[maze.target().row][maze.target().col] == 0) return std::string(no_route);

  Route route;
  for (Cell cell = maze.target(); cell != maze.start(); cell = step(cell, opposite(route.back()))) {
    route += arrived_by[cell.row][cell.col];
  }
  std::reverse(route.begin(), route.end());
  return route;
}

std::optional<Fault> find_fault(const Maze& maze, std::string_view correct,
                                std::string_view answer) {
  if (answer == correct) return std::nullopt;
  if (const auto reason = spelling_fault(answer)) {
    const bool is_lower_case = answer.find_first_not_of("DLRUdlru") == std::string_view::npos;
    return Fault{Verdict::malformed, *reason, is_lower_case ? "lower-case moves" : "not a route"};
  }
  return Fault{Verdict::wrong_answer, explain_difference(maze, correct, answer),
               kind_of_difference(maze, correct, answer)};
}

}  // namespace maze::checker
