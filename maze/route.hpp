// Cells, moves and routes. A route is the string of its moves' letters.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/text.hpp"

namespace maze {

/// A position counted from 0; rows grow downwards.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
  friend constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }
};

/// Messages count rows and columns from 1, as editors do.
inline std::string describe(Cell cell) {
  return concat("row ", cell.row + 1, ", column ", cell.col + 1);
}

using Route = std::string;

/// The moves in alphabetical order, which is the order that breaks ties.
inline constexpr std::array<char, 4> moves = {'D', 'L', 'R', 'U'};

/// The answer when T cannot be reached.
inline constexpr std::string_view no_route = "-1";

constexpr bool is_move(char letter) {
  return letter == 'D' || letter == 'L' || letter == 'R' || letter == 'U';
}

constexpr Cell step(Cell from, char move) {
  switch (move) {
    case 'D':
      return {from.row + 1, from.col};
    case 'L':
      return {from.row, from.col - 1};
    case 'R':
      return {from.row, from.col + 1};
    default:
      return {from.row - 1, from.col};
  }
}

constexpr char opposite(char move) {
  switch (move) {
    case 'D':
      return 'U';
    case 'L':
      return 'R';
    case 'R':
      return 'L';
    default:
      return 'D';
  }
}

}  // namespace maze
