// A long route through a stack of strips, with ties and near ties at any depth.

#include <algorithm>
#include <array>
#include <vector>

#include "generator/canvas.hpp"
#include "generator/flood.hpp"
#include "generator/shapes.hpp"

namespace maze::generator::shapes {
namespace {

/// Rows that the route enters in their top left corner, and leaves in the bottom right one. Every
/// other strip is mirrored, so that one's exit lies above the next one's entrance.
struct Strip {
  Maze& maze;
  int top;
  int height;
  bool is_mirrored;

  [[nodiscard]] int width() const { return maze.size(); }
  [[nodiscard]] Cell place(Cell cell) const {
    return {top + cell.row, is_mirrored ? width() - 1 - cell.col : cell.col};
  }

  /// The rectangle between any two opposite corners.
  void set(Cell from, Cell to, bool open = true) const {
    const Cell a = place(from);
    const Cell b = place(to);
    fill(maze, {std::min(a.row, b.row), std::min(a.col, b.col)},
         {std::max(a.row, b.row), std::max(a.col, b.col)}, open);
  }
};

/// Diagonal walls with doors at alternate ends. Two diagonals between them make a staircase, which
/// is the densest corridor. With a third, a tie starts at every other step.
void draw_staircases(const Strip& strip, int wide_per_mille, Random& random) {
  strip.set({0, 0}, {strip.height - 1, strip.width() - 1});
  bool door_below = random.one_in(2);
  for (int wall = random.between(1, 3); wall < strip.height + strip.width() - 2;
       door_below = !door_below) {
    const int first = std::max(0, wall - strip.width() + 1);
    const int last = std::min(wall, strip.height - 1);
    for (int row = first; row <= last; ++row)
      strip.maze.set_open(strip.place({row, wall - row}), row == (door_below ? last : first));
    wall += random.below(1000) < wide_per_mille ? 4 : 3;
  }
}

/// Both arms of a ring get teeth of the same depths, in another order, so they stay equally long.
void add_teeth(const Strip& strip, int left, int right, Random& random) {
  const int deepest = (strip.height - 3) / 2;
  std::vector<int> depths;
  for (int col = left + 2; col + 4 <= right && deepest > 0; col += 4)
    depths.push_back(random.one_in(3) ? random.below(deepest + 1) : deepest);
  for (const int edge : {0, strip.height - 1}) {
    random.shuffle(depths);
    int col = left + 2;
    for (const int depth : depths) {
      const int tip = edge == 0 ? depth : edge - depth;
      strip.set({edge, col}, {tip, col + 2});
      strip.set({edge, col + 1}, {tip, col + 1}, false);
      strip.set({tip, col + 1}, {tip, col + 1});
      col += 4;
    }
  }
}

/// A chain of rings. A ring's arms tie if it is left as far from the bottom as it was entered from
/// the top, and one row off they differ by two. Entered in a corner it ties moves at a right angle,
/// and elsewhere opposite ones.
void draw_rings(const Strip& strip, Random& random) {
  const int bottom = strip.height - 1;
  const int last = strip.width() - 1;
  Cell at{0, 0};
  while (last - at.col >= 7) {
    if (at.col == 0 || random.one_in(5)) {
      const int entrance = random.one_in(3) ? random.below(strip.height) : bottom / 2;
      if (at.col > 0) strip.set(at, {at.row, at.col + 1});
      at.col += at.col > 0 ? 1 : 0;
      strip.set(at, {entrance, at.col});
      at = {entrance, at.col + 1};
    }
    const int left = at.col + 1;
    const bool is_long = strip.height > 6 ? !random.one_in(4) : random.one_in(12);
    const int right =
        is_long ? std::min(last - 2, left + random.between(2, strip.width())) : left + 2;
    strip.set(at, at);
    strip.set({0, left}, {bottom, right});
    if (bottom > 1) strip.set({1, left + 1}, {bottom - 1, right - 1}, false);
    add_teeth(strip, left, right, random);
    const int slip = random.one_in(5) ? random.between(-1, 1) : 0;
    at = {std::clamp(bottom - at.row + slip, 0, bottom), right + 1};
  }
  strip.set(at, {at.row, last});
  strip.set({at.row, last}, {bottom, last});
}

}  // namespace

Maze deep_ties(int size, Random& random) {
  if (size < 8) return late_ties(size, random);
  const int ring_rows =
      std::min(size, random.pick(std::array{0, 3, 3, 7, 11, random.between(2, size)}));
  const int rings_start = random.one_in(4) ? size - ring_rows : random.between(0, size - ring_rows);
  const bool has_tall_rings = random.one_in(3);
  const int wide_per_mille =
      random.pick(ring_rows == 0 ? std::array{60, 300, 1000} : std::array{0, 0, 200});

  Maze maze(size);
  Cell end;
  bool is_mirrored = false;
  for (int top = 0; top < size; is_mirrored = !is_mirrored) {
    const int rings_left = rings_start + ring_rows - top;
    const bool has_rings = top + 1 >= rings_start && rings_left >= 2;
    int height = ring_rows > 0 && top + 1 < rings_start ? rings_start - 1 - top : size - top;
    if (has_rings) height = has_tall_rings ? rings_left : std::min(3, rings_left);
    const Strip strip{maze, top, height, is_mirrored};
    has_rings ? draw_rings(strip, random) : draw_staircases(strip, wide_per_mille, random);
    end = strip.place({height - 1, size - 1});
    strip.set({height, size - 1}, {height, size - 1});
    top += height + 1;
  }

  // Moving the ends in a little shifts every tie's distance from them.
  const std::vector<Cell> route = Flood(maze, end).way_back({0, 0});
  const int most_cut = std::min(12, static_cast<int>(route.size()) / 3);
  const Cell first = route[random.below(most_cut)];
  const Cell last = route[route.size() - 1 - random.below(most_cut)];
  random.one_in(2) ? place_endpoints(maze, first, last) : place_endpoints(maze, last, first);
  return maze;
}

}  // namespace maze::generator::shapes
