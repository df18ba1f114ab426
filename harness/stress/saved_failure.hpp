// A failure's folder. docs/stress.md lists its files.
#pragma once

#include "harness/shrink/counterexample.hpp"
#include "harness/stress/stress.hpp"

namespace maze::harness {

/// Throws UsageError unless a failure can be saved in `folder` without overwriting anything.
void require_room_for_failure(const fs::path& folder);

/// Saves in the options' folder, or else in a new one under stress-failures/, and returns where.
fs::path save_failure(const Counterexample& example, const ProblemExtras& extras,
                      const StressOptions& options);

/// The input of a saved failure, or `path` itself if it is a file.
fs::path input_to_replay(const fs::path& path);

/// `path` itself if it is a file or a saved failure, and otherwise the saved failures and the .in
/// files in that folder. Throws UsageError if there is none.
std::vector<fs::path> find_replays(const fs::path& path);

/// The options that a failure was found with; none if `path` is no saved failure, or records none.
std::map<std::string, std::string> recorded_options(const fs::path& path);

}  // namespace maze::harness
