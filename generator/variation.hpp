// Small edits that apply to any maze. Each leaves it valid.
#pragma once

#include "common/random.hpp"
#include "maze/maze.hpp"

namespace maze::generator {

/// One edit, chosen at random.
void vary(Maze& maze, Random& random);

/// Flips one cell other than S and T.
void flip_cell(Maze& maze, Random& random);

/// Opens the fewest walls that join S to T.
void connect(Maze& maze);

/// Moves T to where two routes of equal length meet, opening one wall if need be. It favours routes
/// that have been apart for long.
void aim_at_tie(Maze& maze, Random& random);

}  // namespace maze::generator
