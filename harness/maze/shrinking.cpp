#include "harness/maze/shrinking.hpp"

#include <algorithm>
#include <memory>

#include "generator/canvas.hpp"
#include "generator/exhaustive.hpp"
#include "harness/maze/edits.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

using Cases = std::vector<Maze>;

/// Shared by all the proposals of one list.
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
