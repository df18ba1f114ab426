#include "harness/search/strengthen.hpp"

#include <set>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

struct PossibleTest {
  Test test = {};
  std::set<std::size_t> catches = {};
};

/// The survivors' own failures, and then fresh inputs, which may catch several at once.
std::vector<PossibleTest> find_candidates(Workers& workers, const Hunt& hunt,
                                          const std::vector<Survivor>& survivors) {
  std::vector<std::size_t> broken;
  for (std::size_t i = 0; i < survivors.size(); ++i) {
    if (survivors[i].failure) broken.push_back(i);
  }
  const std::size_t own = 2 * broken.size();
  std::vector<PossibleTest> candidates(own + (broken.size() > 1 ? 300 : 0));
  for (std::size_t i = 0; i < broken.size(); ++i) {
    const Survivor& survivor = survivors[broken[i]];
    candidates[i] = {survivor.failure.value().test, {broken[i]}};
    candidates[broken.size() + i] = {survivor.found_on, {broken[i]}};
  }

  const auto deadline = Clock::now() + Seconds(15);
  Progress progress("inputs tried as new tests", 0);
  workers.for_each(candidates.size(), [&](std::uint64_t index, Runner& runner) {
    auto& [test, catches] = candidates[index];
    const std::optional<Round> fresh =
        index < own ? std::nullopt : hunt.prepare(runner, index - own + 1);
    for (const std::size_t each : broken) {
      const Solution& solution = survivors[each].solution;
      if (test.input.exists()) {
        if (!catches.contains(each) && hunt.breaks(runner, solution, test)) catches.insert(each);
      } else if (fresh && hunt.breaks(runner, solution, fresh->test)) {
        const auto failure = hunt.as_judge_data(runner, solution, fresh->test.input);
        if (failure) candidates[index] = {failure->test, {each}};
      }
    }
    if (index >= own && catches.size() < 2) candidates[index] = {};
    progress.advance();
    return catches.size() < broken.size() && Clock::now() < deadline;
  });
  return candidates;
}

std::string unused_name(const TestSet& set) {
  for (int number = 1;; ++number) {
    std::string name = concat("added-", number);
    const auto has_it = [&name](const Test& test) { return test.shown_name().ends_with(name); };
    if (std::ranges::none_of(set.tests, has_it)) return name;
  }
}

}  // namespace

std::vector<Strengthening> strengthen(Workers& workers, const Hunt& hunt,
                                      const std::vector<Survivor>& survivors, TestSet& set) {
  std::vector<Strengthening> outcomes;
  outcomes.reserve(survivors.size());
  for (const Survivor& survivor : survivors)
    outcomes.push_back({survivor.name, std::nullopt, survivor.rounds_passed});

  // The fewest tests are a set cover. Greed comes near it, and of equals takes the shorter.
  std::vector<PossibleTest> candidates = find_candidates(workers, hunt, survivors);
  const auto is_worse = [](const PossibleTest& a, const PossibleTest& b) {
    return std::pair(a.catches.size(), b.test.input.size()) <
           std::pair(b.catches.size(), a.test.input.size());
  };
  while (!candidates.empty()) {
    auto [test, catches] = *std::ranges::max_element(candidates, is_worse);
    if (catches.empty()) break;
    test.name = unused_name(set);
    test.catches = survivors[*catches.begin()].name;
    test.purpose = "added to catch " + test.catches;
    for (const std::size_t caught : catches) {
      outcomes[caught].test = test;
      for (PossibleTest& other : candidates) other.catches.erase(caught);
    }
    set.insert(test);
  }
  return outcomes;
}

}  // namespace maze::harness
