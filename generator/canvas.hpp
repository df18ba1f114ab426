// The strokes that shapes are drawn with.
#pragma once

#include <vector>

#include "common/random.hpp"
#include "maze/maze.hpp"

namespace maze::generator {

Maze open_grid(int size);

/// Opens or walls the part of a rectangle, corners included, that lies in the grid.
void fill(Maze& maze, Cell top_left, Cell bottom_right, bool open);

/// Gives each cell but S and T a chance, in thousandths, of being opened or walled.
void sprinkle(Maze& maze, int per_mille, bool open, Random& random);

/// Any cell, with borders and corners far likelier than their share.
Cell varied_cell(int size, Random& random);

/// The open cell nearest to `spot`, other than S. It is `spot`, or its neighbour, if there is none.
Cell nearest_free_cell(const Maze& maze, Cell spot);

void place_endpoints(Maze& maze, Cell start, Cell target);

/// Puts S and T on open cells in varied places.
void scatter_endpoints(Maze& maze, Random& random);

/// Moves S and T as far apart as two floods can find, which is exact in a maze without loops.
/// They stay where they are if S has no open neighbour.
void spread_endpoints(Maze& maze);

/// The maze in one of its eight orientations, numbered from 0.
Maze reoriented(const Maze& maze, int orientation);

}  // namespace maze::generator
