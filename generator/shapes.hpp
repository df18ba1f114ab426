// One function for each shape. Each draws a maze of any size from 2 up, in one orientation.
// A released shape must keep its bytes, so changing what one draws means adding a new one.
#pragma once

#include "common/random.hpp"
#include "maze/maze.hpp"

namespace maze::generator::shapes {

// open_shapes.cpp: mostly open ground.
Maze random_walls(int size, Random& random);
Maze random_walls_per_mille(int size, int per_mille, Random& random);
Maze open(int size, Random& random);
Maze rooms(int size, Random& random);
Maze adjacent(int size, Random& random);
Maze ties(int size, Random& random);
Maze obstacle(int size, Random& random);
Maze unreachable(int size, Random& random);
Maze diagonal_wall(int size, Random& random);
Maze full_search(int size, Random& random);

// corridor_shapes.cpp: narrow passages.
Maze perfect(int size, Random& random);
Maze loops(int size, Random& random);
Maze serpentine(int size, Random& random);
Maze spiral(int size, Random& random);
Maze ring(int size, Random& random);
Maze detour(int size, Random& random);

// extreme_shapes.cpp: one quantity pushed as far as it goes.
Maze zigzag(int size, Random& random);
Maze longest(int size, Random& random);
Maze wide_queue(int size, Random& random);
Maze wide_queue_reversed(int size, Random& random);
Maze late_ties(int size, Random& random);
Maze room_chain(int size, Random& random);

// deep_ties.cpp
Maze deep_ties(int size, Random& random);

// mixed_shapes.cpp: made of patterns, or of other shapes.
Maze tiles(int size, Random& random);
Maze dense(int size, Random& random);
Maze regions(int size, Random& random);
Maze forks(int size, Random& random);

}  // namespace maze::generator::shapes
