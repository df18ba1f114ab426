// Which rounds a run has, and what the generator is told in each.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/evaluate/fresh_rounds.hpp"

namespace maze::harness {

/// Part `index` of `count`, from 1. It takes every count-th round of the whole run.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

struct Schedule {
  FreshRounds fresh;
  bool follows_plan = false;  // The problem's plan is to become part of `fresh`.
  std::function<Arguments(std::uint64_t round)> exhaustive_arguments;
  std::optional<std::uint64_t> rounds;  // Nothing if only the duration ends the run.
  std::optional<Seconds> duration;
  Shard shard;
  std::optional<std::uint64_t> seed;  // A run has either this or the next.
  std::optional<int> exhaustive_size;
};

/// This shard's part of the problem's `stored` tests, and then of the generated rounds, if it has a
/// generator. `problem` and `stored` must outlive the result. Throws UsageError if that leaves no
/// round.
RoundSource rounds_of(Schedule schedule, const Problem& problem, const std::vector<Test>& stored,
                      const Arguments& groups);

}  // namespace maze::harness
