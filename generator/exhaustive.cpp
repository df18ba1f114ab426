#include "generator/exhaustive.hpp"

namespace maze::generator {
namespace {

/// A cell for S, another for T, and wall or open for the rest.
std::uint64_t count_mazes_of(int size) {
  const std::uint64_t cells = static_cast<std::uint64_t>(size) * size;
  return cells * (cells - 1) << (cells - 2);
}

}  // namespace

std::uint64_t count_mazes_up_to(int size) {
  std::uint64_t count = 0;
  for (int smaller = 2; smaller <= size; ++smaller) count += count_mazes_of(smaller);
  return count;
}

Maze nth_maze(std::uint64_t index) {
  int size = 2;
  for (; index >= count_mazes_of(size); ++size) index -= count_mazes_of(size);

  const int cells = size * size;
  const int start = static_cast<int>(index % cells);
  int target = static_cast<int>(index / cells % (cells - 1));
  if (target >= start) ++target;
  std::uint64_t walls = index / cells / (cells - 1);

  Maze maze(size);
  for (int i = 0; i < cells; ++i) {
    const Cell cell{i / size, i % size};
    if (i == start || i == target) {
      maze.set_symbol(cell, i == start ? 'S' : 'T');
    } else {
      maze.set_open(cell, walls % 2 == 0);
      walls /= 2;
    }
  }
  return maze;
}

}  // namespace maze::generator
