// Looks for judge data that breaks the solutions which a test set lets through, and adds it.
#pragma once

#include "harness/search/search.hpp"

namespace maze::harness {

/// A solution that passes every test, although it should not or may not.
struct Survivor {
  std::string name;
  Solution solution;
  std::uint64_t rounds_passed = 0;
  std::optional<Round> failure = std::nullopt;  // Shrunk, and fit to be judge data in its group.
  Test found_on = {};                           // The same before it was shrunk.
};

struct SurvivorSearch {
  const Jury& jury;
  const TestSet& set;  // Its groups say which inputs are legal.
  InputRequest inputs;
  std::optional<Solution> control = std::nullopt;  // An input counts only if this passes it.

  /// Shrinking may take `budget` again. Throws JuryFault if the jury cannot make a round.
  void run(Workers& workers, std::vector<Survivor>& survivors, Seconds budget) const;

  /// If the solution has failed the round, makes it verified judge data, in the first group that
  /// allows it and where the solution fails it. Returns whether there is such a group.
  bool turn_into_judge_data(Runner& runner, const Solution& solution, Round& round) const;

  [[nodiscard]] bool breaks(Runner& runner, const Solution& solution, const Test& test) const;
};

/// A checker that fails on an output has not shown that it is wrong.
bool is_solutions_failure(const Round& round);

/// What became of one wrong solution that passed every test.
struct Strengthening {
  std::string survivor;
  std::optional<Test> test = std::nullopt;  // The new test that catches it.
  std::uint64_t rounds_passed = 0;
};

/// Catches the survivors that the search has broken with as few new tests as it can find.
std::vector<Strengthening> strengthen(Workers& workers, const SurvivorSearch& searcher,
                                      const std::vector<Survivor>& survivors, TestSet& set);

}  // namespace maze::harness
