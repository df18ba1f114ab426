// The maze's passes for the shrinking loop. Every input that they propose is valid.
#include "harness/maze/extras.hpp"

#include <algorithm>
#include <bit>
#include <compare>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "checker/answer.hpp"
#include "generator/canvas.hpp"
#include "generator/exhaustive.hpp"
#include "maze/drawing.hpp"
#include "maze/maze.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

/// Gives a changed maze, or nothing if it does not apply to this one.
using Edit = std::function<std::optional<Maze>(const Maze&)>;

/// Of two mazes, the simpler is the smaller, else the one with fewer walls, and so on down this
/// list. No chain of ever simpler mazes is endless.
struct Complexity {
  int size = 0;
  int walls = 0;
  std::size_t route_length = 0;
  int distance_from_top_left = 0;  // Of S and T together.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the implicit 0 for a pointer.
  auto operator<=>(const Complexity&) const = default;
};

int count_walls(const Maze& maze) {
  int walls = maze.size() * maze.size();
  for (int row = 0; row < maze.size(); ++row) walls -= std::popcount(maze.row_bits(row));
  return walls;
}

/// Removes `width` rows from `first.row` on, and as many columns from `first.col` on. An S or T
/// that stood there moves to the nearest line that remains.
std::optional<Maze> cut(const Maze& maze, Cell first, int width) {
  const int size = maze.size() - width;
  if (size < 2 || first.row > size || first.col > size) return std::nullopt;
  const auto old_line = [width](int line, int from) { return line < from ? line : line + width; };
  const auto new_line = [width, size](int line, int from) {
    return std::min(line < from ? line : std::max(from, line - width), size - 1);
  };

  Maze smaller(size);
  for (const Cell cell : smaller.cells()) {
    smaller.set_open(cell,
                     maze.is_open({old_line(cell.row, first.row), old_line(cell.col, first.col)}));
  }
  for (const Cell end : {maze.start(), maze.target()}) {
    smaller.set_symbol({new_line(end.row, first.row), new_line(end.col, first.col)},
                       maze.symbol(end));
  }
  if (!smaller.has_endpoints()) return std::nullopt;
  return smaller;
}

Maze open_block(Maze maze, Cell first, int side) {
  generator::fill(maze, first, {first.row + side - 1, first.col + side - 1}, true);
  return maze;
}

Edit move_to(Cell cell, char symbol) {
  return [=](Maze maze) -> std::optional<Maze> {
    if (!maze.contains(cell) || maze.is_endpoint(cell)) return std::nullopt;
    maze.set_symbol(cell, symbol);
    return maze;
  };
}

/// This is costly, because it solves the maze.
Complexity complexity_of(const Maze& maze) {
  return {maze.size(), count_walls(maze), checker::correct_answer(maze).size(),
          maze.start().row + maze.start().col + maze.target().row + maze.target().col};
}

bool is_simpler(const Maze& a, const Maze& b) {
  return a.size() != b.size() ? a.size() < b.size() : complexity_of(a) < complexity_of(b);
}

/// Removes rows and as many columns, at the edges or inside, the widest cuts first.
std::vector<Edit> cuts(const Maze& maze) {
  std::vector<Edit> edits;
  const auto add = [&edits](Cell first, int width) {
    edits.emplace_back([=](const Maze& whole) { return cut(whole, first, width); });
  };
  for (int width = maze.size() - 2; width > 0; width /= 2) {
    const int last = maze.size() - width;
    for (const Cell corner : {Cell{last, last}, Cell{0, 0}, Cell{0, last}, Cell{last, 0}}) {
      add(corner, width);
    }
  }
  // Corridors come in pairs of lines, so two often go where one cannot. Every pairing of a row
  // with a column is affordable only in a small maze.
  constexpr int small = 8;
  for (const int width : {2, 1}) {
    const int last = maze.size() - width;
    for (const Cell first : Maze(last + 1).cells()) {
      if (maze.size() <= small || first.row == first.col || first.row + first.col == last) {
        add(first, width);
      }
    }
  }
  return edits;
}

/// Opens square blocks, down to single cells.
std::vector<Edit> wall_removals(const Maze& maze) {
  std::vector<Edit> edits;
  for (auto side = static_cast<int>(std::bit_ceil<unsigned>(maze.size())); side > 0; side /= 2) {
    for (const Cell first : maze.cells()) {
      if (first.row % side != 0 || first.col % side != 0) continue;
      edits.emplace_back([=](const Maze& walled) { return open_block(walled, first, side); });
    }
  }
  return edits;
}

/// Moves S or T along the route, or by one cell.
std::vector<Edit> endpoint_moves(const Maze& maze) {
  std::vector<Edit> edits;
  const std::vector<Cell> route = walk(maze, checker::correct_answer(maze));
  for (std::size_t stride = route.size() / 2; stride > 0; stride /= 2) {
    edits.push_back(move_to(route[stride], 'S'));
    edits.push_back(move_to(route[route.size() - 1 - stride], 'T'));
  }
  for (const char move : moves) {
    edits.push_back(move_to(step(maze.start(), move), 'S'));
    edits.push_back(move_to(step(maze.target(), move), 'T'));
  }
  return edits;
}

using Cases = std::vector<Maze>;

/// The result is shared, so that the proposals of one pass need not each copy the mazes.
std::shared_ptr<const Cases> cases_of(const std::string& input) {
  return std::make_shared<Cases>(read_mazes(ByteSource::in_memory("input", input)));
}

/// The simplest 2x2 maze, unless `maze` is simpler still.
Maze trivial_stand_in(const Maze& maze) {
  Maze trivial = generator::open_grid(2);
  generator::place_endpoints(trivial, {0, 0}, {0, 1});
  return is_simpler(trivial, maze) ? trivial : maze;
}

/// Drops runs of cases, halving their length. Later cases go first, so the earliest culprit stays.
/// A run that cannot go may matter only by its length, so it is then made trivial: a bug that needs
/// hundreds of cases leaves few different inputs to try.
std::vector<Proposal> drop_cases(const std::string& input) {
  const auto cases = cases_of(input);
  std::vector<Proposal> proposals;
  for (auto run = std::ssize(*cases); run > 1;) {
    run = (run + 1) / 2;
    for (auto end = std::ssize(*cases); end > 0; end -= run) {
      const auto begin = std::max(end - run, std::ptrdiff_t{0});
      proposals.emplace_back([=] {
        Cases fewer = *cases;
        fewer.erase(fewer.begin() + begin, fewer.begin() + end);
        return format_input(fewer);
      });
      proposals.emplace_back([=] {
        Cases plainer = *cases;
        std::transform(cases->begin() + begin, cases->begin() + end, plainer.begin() + begin,
                       trivial_stand_in);
        return format_input(plainer);
      });
    }
  }
  return proposals;
}

/// State left by one case often matters only where the next has the same shape.
std::vector<Proposal> cut_all_alike(const std::string& input) {
  const auto cases = cases_of(input);
  std::vector<Proposal> proposals;
  for (const Edit& edit : cuts(cases->back())) {
    proposals.emplace_back([=] {
      Cases smaller = *cases;
      for (Maze& maze : smaller) maze = edit(maze).value_or(maze);
      return format_input(smaller);
    });
  }
  return proposals;
}

/// The pass that tries one kind of edit on each case in turn.
ShrinkPass on_each_case(std::vector<Edit> (*edits)(const Maze&)) {
  return [edits](const std::string& input) {
    const auto cases = cases_of(input);
    std::vector<Proposal> proposals;
    for (std::size_t index = 0; index < cases->size(); ++index) {
      if (!(*cases)[index].has_endpoints()) continue;
      for (const Edit& edit : edits((*cases)[index])) {
        proposals.emplace_back([=]() -> std::optional<std::string> {
          const auto changed = edit((*cases)[index]);
          if (!changed || !is_simpler(*changed, (*cases)[index])) return std::nullopt;
          Cases candidate = *cases;
          candidate[index] = *changed;
          return format_input(candidate);
        });
      }
    }
    return proposals;
  };
}

/// The mazes up to `size` in order, as a function of their rank. It sorts them when first called,
/// which most bugs never need for 3x3.
auto simplest_first(int size) {
  const auto ranking = std::make_shared<std::vector<std::pair<Complexity, std::uint64_t>>>();
  return [size, ranking](std::uint64_t rank) {
    if (ranking->empty()) {
      for (std::uint64_t index = 0; index < generator::count_mazes_up_to(size); ++index)
        ranking->emplace_back(complexity_of(generator::nth_maze(index)), index);
      std::sort(ranking->begin(), ranking->end());
    }
    return generator::nth_maze((*ranking)[rank].second);
  };
}

/// Small batches come first: they find the simplest maze, and spare a solution with a cap on cases.
std::vector<Proposal> tiny_mazes() {
  std::vector<Proposal> batches;
  std::uint64_t first = 0;
  for (const int size : {2, 3}) {
    const auto maze_at = simplest_first(size);
    for (const std::uint64_t count = generator::count_mazes_up_to(size); first < count;) {
      const std::uint64_t last =
          std::min(count, first + std::clamp<std::uint64_t>(first, 48, max_judge_cases));
      batches.emplace_back([=] {
        Cases batch;
        for (std::uint64_t rank = first; rank < last; ++rank) batch.push_back(maze_at(rank));
        return format_input(batch);
      });
      first = last;
    }
  }
  return batches;
}

/// A failure that needs more cases than ours is no improvement, and is likely another bug.
bool is_simpler_input(const std::string& a, const std::string& b) {
  const auto first = cases_of(a);
  const auto second = cases_of(b);
  return first->size() != second->size() ? first->size() < second->size()
                                         : is_simpler(first->back(), second->back());
}

}  // namespace

ShrinkPlan maze_shrink_plan(bool try_tiny_mazes) {
  // Walls go last, because there are so many to try and they do not make the maze smaller.
  return {{drop_cases, cut_all_alike, on_each_case(cuts), on_each_case(endpoint_moves),
           on_each_case(wall_removals)},
          try_tiny_mazes ? tiny_mazes() : std::vector<Proposal>(),
          is_simpler_input};
}

}  // namespace maze::harness
