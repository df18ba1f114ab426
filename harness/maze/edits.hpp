// The single steps that make one maze simpler while keeping it valid.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/maze.hpp"

namespace maze::harness {

/// Gives a changed maze, or nothing if it does not apply to this one.
using Edit = std::function<std::optional<Maze>(const Maze&)>;

/// Whether `a` is simpler than `b`: smaller, else with fewer walls, else with a shorter route, else
/// with S and T nearer the top left. No chain of ever simpler mazes is endless.
bool is_simpler(const Maze& a, const Maze& b);
void sort_simplest_first(std::vector<Maze>& mazes);

// Each lists its edits for a maze like this one, boldest first.

/// Removes rows and as many columns, at the edges or inside.
std::vector<Edit> cuts(const Maze& maze);

/// Opens square blocks, down to single cells.
std::vector<Edit> wall_removals(const Maze& maze);

/// Moves S or T along the route, or by one cell.
std::vector<Edit> endpoint_moves(const Maze& maze);

}  // namespace maze::harness
