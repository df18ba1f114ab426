#include "generator/flood.hpp"

#include <algorithm>

namespace maze::generator {

Flood::Flood(const Maze& maze, Cell source) {
  distance_.fill(unreached);
  distance_[index(source)] = 0;
  cells_.reserve(static_cast<std::size_t>(maze.size()) * maze.size());
  cells_.push_back(source);
  for (std::size_t head = 0; head < cells_.size(); ++head) {
    widest_queue_ = std::max(widest_queue_, static_cast<int>(cells_.size() - head));
    const Cell cell = cells_[head];
#pragma GCC unroll 4
    for (const char move : moves) {
      const Cell next = step(cell, move);
      if (distance(next) != unreached || !maze.is_open(next)) continue;
      distance_[index(next)] = static_cast<std::int16_t>(distance(cell) + 1);
      cells_.push_back(next);
    }
  }
}

}  // namespace maze::generator
