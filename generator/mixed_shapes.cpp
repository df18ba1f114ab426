#include <algorithm>
#include <array>

#include "generator/canvas.hpp"
#include "generator/flood.hpp"
#include "generator/shapes.hpp"
#include "generator/variation.hpp"

namespace maze::generator::shapes {
namespace {

/// Close together or far apart, and joined or left as they fall.
void place_ends_variously(Maze& maze, Random& random) {
  scatter_endpoints(maze, random);
  if (!random.one_in(3)) connect(maze);
  if (random.one_in(2)) spread_endpoints(maze);
}

}  // namespace

// Each row of tiles may be shifted against the one above, which makes slanted patterns.
Maze tiles(int size, Random& random) {
  const int height = random.between(1, 6);
  const int width = random.between(2, 6);
  const int shift = random.one_in(2) ? 0 : random.below(width);
  Maze tile = open_grid(6);
  sprinkle(tile, random.between(150, 600), false, random);
  Maze maze(size);
  for (const Cell cell : maze.cells()) {
    maze.set_open(
        cell, tile.is_open({cell.row % height, (cell.col + cell.row / height * shift) % width}));
  }
  place_ends_variously(maze, random);
  return maze;
}

Maze dense(int size, Random& random) {
  Maze maze = random_walls_per_mille(size, std::min(1000, random.between(420, 1100)), random);
  if (random.one_in(2)) connect(maze);
  return maze;
}

// Squares of other shapes are laid over the corners of a first one, and keep their own ends.
Maze regions(int size, Random& random) {
  constexpr std::array parts = {open,   perfect,    loops,      serpentine,  spiral,
                                zigzag, ring,       rooms,      ties,        tiles,
                                dense,  room_chain, wide_queue, random_walls};
  const auto draw = [&](int side) {
    const Maze part = random.pick(parts)(side, random);
    return reoriented(part, random.below(8));
  };
  Maze maze = draw(size);
  for (int count = size < 4 ? 0 : random.between(1, 3); count > 0; --count) {
    const Maze part = draw(random.between(std::max(2, size / 4), size * 3 / 4));
    const int top = random.below(2) * (size - part.size());
    const int left = random.below(2) * (size - part.size());
    for (const Cell cell : part.cells()) {
      const Cell there{top + cell.row, left + cell.col};
      if (!maze.is_endpoint(there)) maze.set_open(there, part.is_open(cell));
    }
    const Cell start{top + part.start().row, left + part.start().col};
    if (start != maze.target()) maze.set_symbol(start, 'S');
  }
  connect(maze);
  if (random.one_in(2)) maze.set_symbol(Flood(maze, maze.start()).farthest(), 'T');
  return maze;
}

Maze forks(int size, Random& random) {
  constexpr std::array bases = {perfect, perfect, ring, ring, spiral, zigzag, regions, rooms};
  Maze maze = random.pick(bases)(size, random);
  const Cell start = random.pick(Flood(maze, maze.start()).cells());
  if (start != maze.target()) maze.set_symbol(start, 'S');
  aim_at_tie(maze, random);
  if (random.one_in(2)) place_endpoints(maze, maze.target(), maze.start());
  return maze;
}

}  // namespace maze::generator::shapes
