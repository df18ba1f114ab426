// What happens between a failure and its report: does it repeat, and how small can it get?
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "harness/stress/campaign.hpp"
#include "harness/stress/shrinker.hpp"

namespace maze::harness {

enum class Shrinking { not_tried, finished, out_of_time, interrupted };

struct Finding {
  FailedRound original;
  Trial minimal;  // The original's trial, if nothing smaller failed.
  Shrinking shrinking = Shrinking::not_tried;
  std::uint64_t shrink_runs = 0;
  std::optional<Verdict> rerun_verdict = std::nullopt;  // Set if flaky: the verdict that differed.
};

/// The mazes of an input; nothing if it is some other problem's.
std::optional<Cases> parse_cases(std::string_view input);

/// Ctrl-C ends it early, with the best result so far.
Finding investigate(Runner& runner, const Lineup& lineup, const FailedRound& failure,
                    Seconds shrink_time);

}  // namespace maze::harness
