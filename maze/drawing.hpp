// Draws two answers to one maze so that their first difference stands out without colour.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace maze {

/// The cells that an answer visits, from S on. The walk stops at a character that is no move, and
/// after a step into a wall or out of the grid, so only its last cell can be one that is not open.
std::vector<Cell> walk(const Maze& maze, std::string_view answer);

/// Whether a large maze is drawn whole, or only around the place that matters.
enum class View { whole, cropped };

/// The maze alone, indented.
std::string draw_maze(const Maze& maze, View view);

/// Both answers, then both routes on the maze: side by side if they fit, else one above the other.
std::string draw_comparison(const Maze& maze, std::string_view expected, std::string_view actual,
                            View view = View::whole);

}  // namespace maze
