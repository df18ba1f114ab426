#include <algorithm>
#include <vector>

#include "generator/canvas.hpp"
#include "generator/flood.hpp"
#include "generator/shapes.hpp"

namespace maze::generator::shapes {
namespace {

/// Recursive division: a wall with one or two doors, then the same on both sides of it.
/// Walls lie on odd lines and doors on even ones, so no later wall blocks a door.
void divide(Maze& maze, Cell first, Cell last, int room_size, Random& random) {
  const int height = last.row - first.row;
  const int width = last.col - first.col;
  if (std::max(height, width) < room_size) return;

  const bool across = height > width;
  const int offset = 1 + 2 * random.below((across ? height : width) / 2);
  const Cell wall_first = across ? Cell{first.row + offset, first.col}  //
                                 : Cell{first.row, first.col + offset};
  const Cell wall_last = across ? Cell{wall_first.row, last.col} : Cell{last.row, wall_first.col};
  fill(maze, wall_first, wall_last, false);
  for (int doors = random.between(1, 2); doors > 0; --doors) {
    Cell door = wall_first;
    (across ? door.col : door.row) += 2 * random.below((across ? width : height) / 2 + 1);
    maze.set_open(door, true);
  }
  divide(maze, first, step(wall_last, across ? 'U' : 'L'), room_size, random);
  divide(maze, step(wall_first, across ? 'D' : 'R'), last, room_size, random);
}

void wall_in(Maze& maze, Cell cell) {
  for (const char move : moves) {
    if (maze.contains(step(cell, move))) maze.set_open(step(cell, move), false);
  }
}

Maze corner_to_corner(int size) {
  Maze maze = open_grid(size);
  place_endpoints(maze, {0, 0}, {size - 1, size - 1});
  return maze;
}

}  // namespace

Maze random_walls_per_mille(int size, int per_mille, Random& random) {
  Maze maze = open_grid(size);
  scatter_endpoints(maze, random);
  sprinkle(maze, per_mille, false, random);
  return maze;
}

Maze random_walls(int size, Random& random) {
  // Open cells stop connecting at about 41% walls, and routes wind most just below that.
  const int per_mille = random.between(50, 420);
  return random_walls_per_mille(size, per_mille, random);
}

Maze open(int size, Random& random) {
  Maze maze = open_grid(size);
  scatter_endpoints(maze, random);
  return maze;
}

Maze rooms(int size, Random& random) {
  Maze maze = open_grid(size);
  const int room_size = random.between(2, 2 + size / 5);
  divide(maze, {0, 0}, {size - 1, size - 1}, room_size, random);
  scatter_endpoints(maze, random);
  return maze;
}

Maze adjacent(int size, Random& random) {
  Maze maze = random_walls(size, random);
  const Cell start = maze.start();
  maze.set_symbol(step(start, start.col + 1 < size ? 'R' : 'L'), 'T');
  return maze;
}

Maze ties(int size, Random& random) {
  Maze maze = open_grid(size);
  const auto inset = [&] { return random.between(0, (size - 1) / 4); };
  const Cell start{inset(), inset()};
  const Cell target{size - 1 - inset(), size - 1 - inset()};
  place_endpoints(maze, start, target);
  // Pillars never touch one another, so they thin the routes out without blocking them.
  const int odds = random.between(1, 5);
  for (const Cell cell : maze.cells()) {
    const bool pillar = cell.row % 2 == 1 && cell.col % 2 == 1 && !maze.is_endpoint(cell);
    if (pillar && random.one_in(odds)) maze.set_open(cell, false);
  }
  return maze;
}

// With S and T in one column and a centred bar between them, L ties with R, or D with U once
// turned. Open ground never ties opposite moves.
Maze obstacle(int size, Random& random) {
  if (size < 3) return corner_to_corner(size);
  Maze maze = open_grid(size);
  const int row = random.between(1, size - 2);
  const int col = random.between(1, size - 2);
  const int reach = random.below(std::min(col, size - 1 - col));
  const int above = random.below(row);
  const int below = random.between(row + 1, size - 1);
  fill(maze, {row, col - reach}, {row, col + reach}, false);
  // A cup makes the route start by heading away from T.
  if (random.one_in(2) && above > 0 && reach > 0) {
    for (const int side : {col - reach, col + reach}) fill(maze, {above, side}, {row, side}, false);
  }
  place_endpoints(maze, {above, col}, {below, col});
  return maze;
}

Maze unreachable(int size, Random& random) {
  if (size < 3) return diagonal_wall(size, random);
  Maze maze = open_grid(size);
  const int wall = random.between(1, size - 2);
  const int left = random.below(wall);
  const int right = random.between(wall + 1, size - 1);
  const Cell start{varied_cell(size, random).row, left};
  const Cell target{varied_cell(size, random).row, right};
  place_endpoints(maze, start, target);
  sprinkle(maze, random.below(3) * 100, false, random);
  // A straight cut leaves both sides open to the border, which tempts a search to go around it.
  if (random.one_in(2)) {
    fill(maze, {0, wall}, {size - 1, wall}, false);
  } else {
    wall_in(maze, random.one_in(2) ? start : target);
  }
  return maze;
}

Maze diagonal_wall(int size, Random& random) {
  Maze maze = open_grid(size);
  const int diagonal = random.between(1, 2 * size - 3);
  std::vector<Cell> before;
  std::vector<Cell> after;
  for (const Cell cell : maze.cells()) {
    if (cell.row + cell.col == diagonal) {
      maze.set_open(cell, false);
    } else {
      (cell.row + cell.col < diagonal ? before : after).push_back(cell);
    }
  }
  const Cell start = random.pick(before);
  place_endpoints(maze, start, random.pick(after));
  return maze;
}

Maze full_search(int size, Random& random) {
  Maze maze = corner_to_corner(size);
  if (size > 2 && random.one_in(2)) {
    maze.set_symbol(varied_cell(size - 2, random), 'S');
    wall_in(maze, maze.target());
  } else if (random.one_in(2)) {
    maze.set_symbol(varied_cell(size - 1, random), 'S');
    maze.set_symbol(Flood(maze, maze.start()).farthest(), 'T');
  }
  return maze;
}

}  // namespace maze::generator::shapes
