// Which rounds a run has, and what the generator is told in each.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/evaluate/rounds.hpp"

namespace maze::harness {

/// Part `index` of `count`, from 1. It takes every count-th round of the whole run.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

struct Schedule {
  Arguments generator_arguments;  // After the generator's own for a round. They rule out the plan.
  std::uint64_t first_seed = 0;
  std::function<Arguments(std::uint64_t round)> exhaustive_arguments;
  std::optional<std::uint64_t> rounds;  // Nothing if only the duration ends the run.
  std::optional<Seconds> duration;
  Shard shard;
  std::optional<std::uint64_t> seed;  // A run has either this or the next.
  std::optional<int> exhaustive_size;
};

/// The generator's own rounds and the plan's tests, or only those of the plan if `groups` are
/// named.
FreshRounds fresh_rounds_of(const Schedule& schedule, const Problem& problem,
                            const std::vector<std::string>& groups);

/// This shard's part of the problem's `stored` tests, and then of the generated rounds, if it has a
/// generator. The arguments must outlive the result. Throws UsageError if that leaves no round.
RoundSource rounds_of(const Schedule& schedule, const Problem& problem,
                      const std::vector<Test>& stored, const FreshRounds& fresh);

}  // namespace maze::harness
