#include <algorithm>
#include <array>
#include <vector>

#include "generator/canvas.hpp"
#include "generator/shapes.hpp"

namespace maze::generator::shapes {
namespace {

/// Whether `cell` is a wall whose opening would touch exactly one open cell, and so close no loop.
bool extends_tree(const Maze& maze, Cell cell) {
  const auto open_towards = [&](char move) { return maze.is_open(step(cell, move)); };
  return maze.contains(cell) && !maze.is_open(cell) &&
         std::count_if(moves.begin(), moves.end(), open_towards) == 1;
}

/// Usually the two ends of the corridor, where the route is longest.
void place_on_corridor(Maze& maze, Random& random) {
  scatter_endpoints(maze, random);
  if (random.one_in(3)) return;
  spread_endpoints(maze);
  if (random.one_in(2)) place_endpoints(maze, maze.target(), maze.start());
}

}  // namespace

// A depth-first tunnel between the cells whose coordinates are both even.
Maze perfect(int size, Random& random) {
  Maze maze(size);
  const auto even_coordinate = [&] { return 2 * random.below((size + 1) / 2); };
  std::vector<Cell> trail{Cell{even_coordinate(), even_coordinate()}};
  maze.set_open(trail.back(), true);
  while (!trail.empty()) {
    std::array<char, 4> order = moves;
    random.shuffle(order);
    const Cell from = trail.back();
    const auto* const move = std::find_if(order.begin(), order.end(), [&](char candidate) {
      const Cell beyond = step(step(from, candidate), candidate);
      return maze.contains(beyond) && !maze.is_open(beyond);
    });
    if (move == order.end()) {
      trail.pop_back();
      continue;
    }
    trail.push_back(step(step(from, *move), *move));
    maze.set_open(step(from, *move), true);
    maze.set_open(trail.back(), true);
  }
  // An even size leaves the last row and column solid; dead ends let S and T reach them.
  for (int i = 0; size % 2 == 0 && i < size; ++i) {
    for (const Cell cell : {Cell{size - 1, i}, Cell{i, size - 1}}) {
      if (extends_tree(maze, cell) && (size == 2 || random.one_in(2))) maze.set_open(cell, true);
    }
  }
  scatter_endpoints(maze, random);
  return maze;
}

Maze loops(int size, Random& random) {
  Maze maze = perfect(size, random);
  sprinkle(maze, random.between(30, 300), true, random);
  return maze;
}

Maze serpentine(int size, Random& random) {
  Maze maze = open_grid(size);
  for (int row = 1; row < size; row += 2) {
    fill(maze, {row, 0}, {row, size - 1}, false);
    maze.set_open({row, row % 4 == 1 ? size - 1 : 0}, true);
  }
  place_on_corridor(maze, random);
  return maze;
}

Maze spiral(int size, Random& random) {
  Maze maze(size);
  Cell head{0, 0};
  maze.set_open(head, true);
  constexpr std::array<char, 4> clockwise = {'R', 'D', 'L', 'U'};
  for (int turn = 0; extends_tree(maze, step(head, clockwise[turn % 4])); ++turn) {
    while (extends_tree(maze, step(head, clockwise[turn % 4]))) {
      head = step(head, clockwise[turn % 4]);
      maze.set_open(head, true);
    }
  }
  place_on_corridor(maze, random);
  return maze;
}

// Two mirrored corridors of equal length part at S and meet at T, so the first move decides a tie
// whose routes differ all the way. Sometimes T is one cell off centre and the lengths differ by 2.
Maze ring(int size, Random& random) {
  if (size < 3) return open(size, random);
  Maze maze(size);
  const int middle = (size - 1) / 2;
  const int right = 2 * middle;
  fill(maze, {0, 0}, {size - 1, right}, true);
  fill(maze, {1, middle}, {size - 2, middle}, false);
  bool gap_outside = true;
  for (int row = 1; row < size - 1; row += random.between(2, 3)) {
    const int gap = gap_outside ? 0 : middle - 1;
    fill(maze, {row, 0}, {row, right}, false);
    maze.set_open({row, gap}, true);
    maze.set_open({row, right - gap}, true);
    gap_outside = !gap_outside;
  }
  place_endpoints(maze, {0, middle}, {size - 1, middle + (random.one_in(4) ? 1 : 0)});
  return maze;
}

Maze detour(int size, Random& random) {
  if (size < 3) return serpentine(size, random);
  Maze maze = open_grid(size);
  const int wall = random.between(1, size - 2);
  fill(maze, {0, wall}, {size - 2, wall}, false);
  const int spacing = random.one_in(3) ? size : random.between(2, 4);
  bool gap_outside = true;
  for (int row = spacing - 1; row < size - 1; row += spacing) {
    fill(maze, {row, 0}, {row, size - 1}, false);
    maze.set_open({row, gap_outside ? 0 : wall - 1}, true);
    maze.set_open({row, gap_outside ? size - 1 : wall + 1}, true);
    gap_outside = !gap_outside;
  }
  place_endpoints(maze, {0, wall - 1}, {0, wall + 1});
  return maze;
}

}  // namespace maze::generator::shapes
