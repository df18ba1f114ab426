// A whole stress run: build, play rounds or replay, shrink, report.
#pragma once

#include <map>

#include "harness/command.hpp"
#include "harness/stress/schedule.hpp"

namespace maze::harness {

struct StressOptions {
  CommonOptions common;
  Problem built_in;
  fs::path solution;
  Arguments flags = {};
  bool sanitize = false;
  bool sandbox = false;
  bool checking_build = true;
  std::optional<Schedule> schedule = std::nullopt;  // A run has either this or the next.
  std::optional<fs::path> replay = std::nullopt;
  std::optional<fs::path> out = std::nullopt;
  std::optional<fs::path> json = std::nullopt;
  Seconds shrink_time{};

  std::string command_name = {};                            // As the user would type it.
  std::map<std::string, std::string> verdict_options = {};  // As written; a replay repeats them.
};

/// Several runs are replays, which are all made and listed. Returns the exit status.
int run_stress(std::vector<StressOptions> runs);

}  // namespace maze::harness
