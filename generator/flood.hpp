// Distances from one cell, which shapes use to place S and T and to measure themselves.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/maze.hpp"

namespace maze::generator {

class Flood {
 public:
  static constexpr int unreached = -1;

  Flood(const Maze& maze, Cell source);

  /// `cell` may be one step outside the grid.
  [[nodiscard]] int distance(Cell cell) const { return distance_[index(cell)]; }

  /// The reached cells, nearest first.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

  [[nodiscard]] Cell farthest() const { return cells_.back(); }

  /// The most cells that waited in the queue at once.
  [[nodiscard]] int widest_queue() const { return widest_queue_; }

 private:
  static constexpr int stride = max_size + 2;
  static int index(Cell cell) { return (cell.row + 1) * stride + cell.col + 1; }

  std::array<std::int16_t, std::size_t{stride} * stride> distance_{};
  std::vector<Cell> cells_;
  int widest_queue_ = 0;
};

}  // namespace maze::generator
