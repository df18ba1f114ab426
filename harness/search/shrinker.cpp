#include "harness/search/shrinker.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace maze::harness {
namespace {

class Shrinker {
 public:
  Shrinker(std::string input, ShrinkTest test) : best_(std::move(input)), test_(std::move(test)) {
    tried_.insert(fingerprint(best_));
  }

  [[nodiscard]] const std::string& best() const { return best_; }

  /// Runs the passes in turn, from the first again after each that helps, until all are stuck.
  void settle(const std::vector<ShrinkPass>& passes) {
    for (std::size_t pass = 0; pass < passes.size();) pass = sweep(passes[pass]) ? 0 : pass + 1;
  }

  /// Takes the first fresh start that fails, if its failing cases alone are simpler than our best.
  void try_fresh_starts(const ShrinkPlan& plan) {
    // The simplest often fails, and the others can be costly to make, so it goes alone.
    const std::vector<Proposal>& starts = plan.fresh_starts;
    auto hit = starts.empty() ? std::nullopt : find_failing({starts.front()}, 0);
    if (!hit) hit = find_failing(starts, 1);
    if (!hit) return;
    Shrinker within(std::move(hit->input), {test_.first_failing, [](const std::string&) {},
                                            test_.batch_size, test_.keep_time});
    within.settle({plan.passes.front()});
    if (plan.is_simpler(within.best_, best_) && test_.first_failing({within.best_})) {
      adopt(within.best_);
    }
  }

 private:
  struct Hit {
    std::size_t position;
    std::string input;
  };

  static std::size_t fingerprint(const std::string& input) {
    return std::hash<std::string>()(input);
  }

  void adopt(std::string input) {
    best_ = std::move(input);
    test_.on_progress(best_);
  }

  /// After a success the pass goes on from the same position in its new list, since the proposals
  /// before it have just been turned down in nearly the same form.
  bool sweep(const ShrinkPass& pass) {
    bool improved = false;
    test_.keep_time();
    for (std::size_t from = 0; auto hit = find_failing(pass(best_), from); improved = true) {
      from = hit->position;
      adopt(std::move(hit->input));
    }
    return improved;
  }

  /// No input is tried twice, which also keeps the loop from going round in a circle.
  std::optional<Hit> find_failing(const std::vector<Proposal>& proposals, std::size_t from) {
    while (from < proposals.size()) {
      std::vector<std::string> batch;
      std::vector<std::size_t> positions;
      // Candidates after the first that fails are made in vain, so large ones go in small batches.
      constexpr std::size_t most_bytes = 1'000'000;
      for (std::size_t bytes = 0;
           from < proposals.size() && batch.size() < test_.batch_size && bytes < most_bytes;
           ++from) {
        test_.keep_time();
        auto candidate = proposals[from]();
        if (!candidate || !tried_.insert(fingerprint(*candidate)).second) continue;
        bytes += candidate->size();
        batch.push_back(std::move(*candidate));
        positions.push_back(from);
      }
      if (const auto found = test_.first_failing(batch)) {
        // With a batch of one, those after it would not have been tried.
        for (std::size_t i = *found + 1; i < batch.size(); ++i) tried_.erase(fingerprint(batch[i]));
        return Hit{positions[*found], std::move(batch[*found])};
      }
    }
    return std::nullopt;
  }

  std::string best_;
  ShrinkTest test_;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

std::string shrink(std::string input, const ShrinkPlan& plan, const ShrinkTest& test) {
  if (plan.passes.empty()) return input;
  Shrinker shrinker(std::move(input), test);
  shrinker.settle({plan.passes.front()});
  shrinker.try_fresh_starts(plan);
  shrinker.settle(plan.passes);
  return shrinker.best();
}

}  // namespace maze::harness
