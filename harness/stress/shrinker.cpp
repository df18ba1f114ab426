#include "harness/stress/shrinker.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "generator/canvas.hpp"
#include "generator/exhaustive.hpp"
#include "harness/stress/simplify.hpp"

namespace maze::harness {
namespace {

constexpr int tiny_size = 3;

/// All 2x2 and 3x3 mazes, simplest first.
Cases tiny_mazes() {
  Cases mazes;
  while (mazes.size() < generator::count_mazes_up_to(tiny_size)) {
    mazes.push_back(generator::nth_maze(mazes.size()));
  }
  std::stable_sort(mazes.begin(), mazes.end(), is_simpler);
  return mazes;
}

/// The simplest 2x2 maze, unless `maze` is simpler still.
Maze trivial_stand_in(const Maze& maze) {
  Maze trivial = generator::open_grid(2);
  generator::place_endpoints(trivial, {0, 0}, {0, 1});
  return is_simpler(trivial, maze) ? trivial : maze;
}

class Shrinker {
 public:
  Shrinker(Cases failing, ShrinkTest test) : best_(std::move(failing)), test_(std::move(test)) {}

  Cases run() {
    drop_cases();
    if (test_.try_tiny_mazes) try_tiny_mazes();
    for (bool improved = true; improved;) {
      improved = best_.size() > 1 && cut_all_alike();
      for (std::size_t index = 0; index < best_.size(); ++index) {
        for (const auto edits : {cuts, endpoint_moves}) {
          while (apply(edits(best_[index]), index, true)) improved = true;
        }
      }
      // Walls go last, because there are so many to try and they do not make the maze smaller.
      for (std::size_t index = 0; !improved && index < best_.size(); ++index) {
        improved = apply(wall_removals(best_[index]), index, false);
      }
      if (drop_cases()) improved = true;
    }
    return best_;
  }

 private:
  /// No input is tried twice: whatever failed was adopted, and all that follows it is simpler.
  bool adopt_if_failing(Cases candidate) {
    const std::size_t fingerprint = std::hash<std::string>()(format_input(candidate));
    if (!tried_.insert(fingerprint).second || !test_.fails(candidate)) return false;
    best_ = std::move(candidate);
    test_.on_progress(best_);
    return true;
  }

  /// Drops runs of cases, halving their length. Later cases go first, so the earliest culprit
  /// stays. A run that cannot go may matter only by its length, so it is then made trivial: a bug
  /// that needs hundreds of cases leaves few different inputs to try.
  bool drop_cases() {
    const std::size_t before = best_.size();
    for (auto run = std::ssize(best_); run > 1;) {
      run = (run + 1) / 2;
      for (auto end = std::ssize(best_); end > 0; end -= run) {
        const auto begin = std::max(end - run, std::ptrdiff_t{0});
        Cases fewer = best_;
        fewer.erase(fewer.begin() + begin, fewer.begin() + end);
        if (fewer.empty() || adopt_if_failing(std::move(fewer))) continue;

        Cases plainer = best_;
        std::transform(best_.begin() + begin, best_.begin() + end, plainer.begin() + begin,
                       trivial_stand_in);
        if (plainer != best_) adopt_if_failing(std::move(plainer));
      }
    }
    return best_.size() < before;
  }

  void try_tiny_mazes() {
    const auto is_smallest = [](const Maze& maze) { return maze.size() <= 2; };
    if (std::all_of(best_.begin(), best_.end(), is_smallest)) return;
    const Cases all = tiny_mazes();
    // Small batches first: they find the simplest maze, and spare a solution with a cap on cases.
    for (auto first = all.begin(); first != all.end();) {
      const auto size = std::clamp<std::ptrdiff_t>(first - all.begin(), 48, max_judge_cases);
      const Cases batch(first, first + std::min(size, all.end() - first));
      first += std::ssize(batch);
      if (!test_.fails(batch)) continue;

      Shrinker within(batch, {test_.fails, [](const Cases&) {}});
      within.drop_cases();
      // A failure that needs more cases than ours is no improvement, and is likely another bug.
      if (within.best_.size() > best_.size()) return;
      if (within.best_.size() < best_.size() || is_simpler(within.best_.back(), best_.back())) {
        adopt_if_failing(within.best_);
      }
      return;
    }
  }

  /// State left by one case often matters only where the next has the same shape.
  bool cut_all_alike() {
    for (const Edit& edit : cuts(best_.back())) {
      Cases smaller = best_;
      for (Maze& maze : smaller) maze = edit(maze).value_or(maze);
      if (smaller != best_ && adopt_if_failing(std::move(smaller))) return true;
    }
    return false;
  }

  /// Tries each edit on one case, and says whether any was kept.
  bool apply(const std::vector<Edit>& edits, std::size_t index, bool stop_at_first) {
    bool kept = false;
    for (const Edit& edit : edits) {
      const auto changed = best_[index].has_endpoints() ? edit(best_[index]) : std::nullopt;
      if (!changed || !is_simpler(*changed, best_[index])) continue;
      Cases candidate = best_;
      candidate[index] = *changed;
      if (adopt_if_failing(std::move(candidate))) kept = true;
      if (kept && stop_at_first) break;
    }
    return kept;
  }

  Cases best_;
  ShrinkTest test_;
  std::set<std::size_t> tried_;
};

}  // namespace

Cases shrink(Cases failing, const ShrinkTest& test) {
  return Shrinker(std::move(failing), test).run();
}

}  // namespace maze::harness
