// Looks for legal inputs that break solutions which a test set lets through.
#pragma once

#include "harness/evaluate/rounds.hpp"

namespace maze::harness {

/// A solution that passes every test, although it should not or may not.
struct Survivor {
  std::string name;
  Solution solution;
  std::uint64_t rounds_passed = 0;
  std::optional<Round> failure = std::nullopt;  // Shrunk, and fit to be judge data in its group.
  Test found_on = {};                           // The same before it was shrunk.
};

struct Hunt {
  const Jury& jury;
  const TestSet& set;  // Its groups say which inputs are legal.
  FreshRounds fresh;
  std::optional<Solution> control = std::nullopt;  // An input counts only if this passes it.

  static constexpr std::uint64_t most_rounds = 3000;

  /// All survivors share each round's input and answer. Shrinking may take `budget` again.
  void pursue(Workers& workers, std::vector<Survivor>& survivors, Seconds budget) const;

  /// The round with its input and answer. Nothing if it can show nothing.
  std::optional<Round> prepare(Runner& runner, std::uint64_t number) const;

  /// The input as verified judge data, in the first group that allows it and where `solution`
  /// fails it.
  std::optional<Round> as_judge_data(Runner& runner, const Solution& solution,
                                     const Content& input) const;

  [[nodiscard]] bool breaks(Runner& runner, const Solution& solution, const Test& test) const;
};

}  // namespace maze::harness
