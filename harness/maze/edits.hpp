// The single steps that make one maze simpler while keeping it valid.
#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <vector>

#include "maze/maze.hpp"

namespace maze::harness {

/// Gives a changed maze, or nothing if it does not apply to this one.
using Edit = std::function<std::optional<Maze>(const Maze&)>;

/// Of two mazes, the simpler is the smaller, else the one with fewer walls, and so on down this
/// list. No chain of ever simpler mazes is endless.
struct Complexity {
  int size = 0;
  int walls = 0;
  std::size_t route_length = 0;
  int distance_from_top_left = 0;  // Of S and T together.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the implicit 0 for a pointer.
  auto operator<=>(const Complexity&) const = default;
};

/// This costs a search.
Complexity complexity_of(const Maze& maze);

inline bool is_simpler(const Maze& a, const Maze& b) {
  return a.size() != b.size() ? a.size() < b.size() : complexity_of(a) < complexity_of(b);
}

// Each lists its edits for a maze like this one, boldest first.

/// Removes rows and as many columns, at the edges or inside.
std::vector<Edit> cuts(const Maze& maze);

/// Opens square blocks, down to single cells.
std::vector<Edit> wall_removals(const Maze& maze);

/// Moves S or T along the route, or by one cell.
std::vector<Edit> endpoint_moves(const Maze& maze);

}  // namespace maze::harness
