// Numbers every valid maze from 2x2 upwards, smaller sizes first.
#pragma once

#include <cstdint>

#include "maze/maze.hpp"

namespace maze::generator {

/// The count for 8x8 would not fit 64 bits.
inline constexpr int max_exhaustive_size = 7;

/// How many valid mazes there are from 2x2 up to `size` x `size`.
std::uint64_t count_mazes_up_to(int size);

/// `index` counts from 0, and is below count_mazes_up_to(max_exhaustive_size).
Maze nth_maze(std::uint64_t index);

}  // namespace maze::generator
