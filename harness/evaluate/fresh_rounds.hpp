// Generated rounds. They can draw on a plan, so that a run meets every kind of test that a judge
// would.
#pragma once

#include "harness/evaluate/rounds.hpp"
#include "harness/problem/plan.hpp"

namespace maze::harness {

struct FreshRounds {
  /// For the generator, before the seed is added. Without them, every round is one of the plan's.
  std::optional<Arguments> arguments;

  /// Its tests come in their order, spread over the first half of each thousand rounds.
  Plan plan = {};

  std::uint64_t first_seed = 0;

  /// A round depends on its `number`, from 1, and on nothing else, such as jobs or shards.
  [[nodiscard]] Round round(const Problem& problem, std::uint64_t number) const;
};

}  // namespace maze::harness
