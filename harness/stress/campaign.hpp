// Runs rounds on all jobs until one fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/stress/schedule.hpp"
#include "harness/stress/trial.hpp"

namespace maze::harness {

struct FailedRound {
  std::uint64_t round = 0;  // 0 if the input did not come from a round.
  std::vector<std::string> generator_arguments = {};
  Trial trial;
};

struct Campaign {
  std::uint64_t rounds_passed = 0;
  brute::Statistics statistics = {};  // Of those rounds.
  std::optional<FailedRound> failure = std::nullopt;
};

/// The result is that of running the rounds one after another, however many jobs there are.
/// After Ctrl-C it covers the rounds up to the first unfinished one.
Campaign run_campaign(const Workbench& bench, const Lineup& lineup, const Schedule& schedule);

}  // namespace maze::harness
