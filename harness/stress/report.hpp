// The results of a stress run, for people and for CI.
#pragma once

#include "harness/stress/stress.hpp"

namespace maze::harness {

/// Several results are those of replays. They are listed, with the first failure in full.
/// "round 7: maze-generator --seed 5", or "test secret/1". Empty for a replay.
std::string origin_of(const Round& round, const std::string& generator);

std::string format_report(const std::vector<StressResult>& results);
std::string format_json(const std::vector<StressResult>& results);

}  // namespace maze::harness
