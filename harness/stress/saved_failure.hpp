// A failure's folder, written and read. docs/stress.md lists its files.
#pragma once

#include "harness/command/stored_options.hpp"
#include "harness/stress/stress.hpp"

namespace maze::harness {

/// Throws UsageError unless a failure can be saved in `folder` without overwriting anything.
void require_room_for_failure(const fs::path& folder);

/// Saves in `out`, or else in a new one under stress-failures/, and returns where.
fs::path save_failure(const Counterexample& example, const Problem& problem, const Options& options,
                      const std::optional<fs::path>& out);

/// In a folder of its own under stress-failures/, where no replay takes it for a failure.
fs::path save_doubtful_input(const std::string& input);

bool is_saved_failure(const fs::path& path);

/// `path` itself if it is a file or a saved failure, and otherwise the saved failures and the .in
/// files in that folder. Throws UsageError if there is none.
std::vector<fs::path> find_replays(const fs::path& path);

/// A saved failure or an input file. What a release did not record is left empty.
struct Replay {
  fs::path path;
  Content input = {};
  StoredOptions recorded = {Options(tool::stress), {}};  // Those that the failure was found with.
  std::optional<Test> test = std::nullopt;
  bool is_verbatim = false;  // The input is as the generator printed it, and must stay so.
  std::optional<bool> is_of_loose_problem = std::nullopt;
};

Replay read_replay(const fs::path& path);

/// Those of the `options` that the failure's record does not give, as words of a command.
Arguments unrecorded_options(const fs::path& failure, const Options& options);

/// The legal inputs on which this solution has failed before, against the same problem and
/// reference. Each is named for its folder, in stress-failures/ here or beside the solution.
std::vector<Test> earlier_failures(Runner& runner, const Jury& jury, const Options& options,
                                   Notes& notes);

/// The test to replay, with a clean input, and with the arguments and the group that it had.
Test replayed_test(Runner& runner, const Jury& jury, const Replay& replay, Notes& notes);

}  // namespace maze::harness
