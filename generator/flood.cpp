#include "generator/flood.hpp"

#include <algorithm>
#include <utility>

namespace maze::generator {

Flood::Flood(const Maze& maze, Cell source) {
  distance_.fill(unreached);
  // Searches are most of the generator's time, so the inner loop has no branch and no bounds check.
  std::array<std::uint8_t, std::size_t{stride} * stride> is_new{};
  for (int row = 0; row < maze.size(); ++row) {
    const Maze::RowBits open = maze.row_bits(row);
    for (int col = 0; col < maze.size(); ++col) is_new[index({row, col})] = open >> col & 1U;
  }
  std::array<std::int16_t, max_size * max_size + 1> queue;
  queue[0] = static_cast<std::int16_t>(index(source));
  is_new[index(source)] = 0;
  int tail = 1;
  for (int head = 0, layer = 0, layer_end = 1; head < tail; ++head) {
    if (head == layer_end) {
      ++layer;
      layer_end = tail;
    }
    widest_queue_ = std::max(widest_queue_, tail - head);
    const int at = queue[head];
    distance_[at] = static_cast<std::int16_t>(layer);
#pragma GCC unroll 4
    for (const char move : moves) {
      const int next = at + index(step({}, move)) - index({});
      queue[tail] = static_cast<std::int16_t>(next);
      tail += std::exchange(is_new[next], 0);
    }
  }
  cells_.resize(tail);
  for (int i = 0; i < tail; ++i) cells_[i] = {queue[i] / stride - 1, queue[i] % stride - 1};
}

int Flood::distance_if_open(Cell cell) const {
  int nearest = max_size * max_size;
  for (const char move : moves) {
    const int there = distance(step(cell, move));
    if (there != unreached) nearest = std::min(nearest, there);
  }
  return nearest + 1;
}

Cell Flood::closer(Cell cell, bool last) const {
  const int wanted = (distance(cell) == unreached ? distance_if_open(cell) : distance(cell)) - 1;
  const auto gets_closer = [&](char move) { return distance(step(cell, move)) == wanted; };
  return step(cell, last ? *std::find_if(moves.rbegin(), moves.rend(), gets_closer)
                         : *std::find_if(moves.begin(), moves.end(), gets_closer));
}

std::vector<Cell> Flood::way_back(Cell cell) const {
  if (distance(cell) == unreached) return {};
  std::vector<Cell> way{cell};
  while (distance(way.back()) > 0) way.push_back(closer(way.back(), false));
  return way;
}

}  // namespace maze::generator
