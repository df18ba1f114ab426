// The door that the three commands share: their common options, and how they start and end.
// No folder of the engine sees a command line.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/command_line.hpp"
#include "harness/build/engine.hpp"
#include "harness/problem/problem.hpp"

namespace maze::harness {

struct CommonOptions {
  std::size_t jobs = 1;
  std::optional<Seconds> time_limit;
  std::optional<std::uint64_t> memory_limit;
};

/// The common options, after a command's `own`.
std::vector<Option> with_common_options(std::vector<Option> own);

CommonOptions read_common_options(const CommandLine& command);

Engine start_engine(const CommonOptions& options);

/// `problem`, changed as the options ask.
Problem choose_problem(Problem problem, const CommonOptions& options);

/// The file that `option` names for a report, if it was given. Throws UsageError if the file cannot
/// be written, or is a program: "--json *.cpp" has only forgotten the report's name.
std::optional<fs::path> report_file(const CommandLine& command, const char* option);

/// A sandbox that hides the problem's secrets, the cache, the home folder and `more_secrets`. If it
/// cannot work here, throws with the reason and the `way_out`.
Sandbox open_sandbox(Engine& engine, const Problem& problem, std::vector<fs::path> more_secrets,
                     std::string_view way_out);

inline int exit_status_for(Verdict verdict) {
  if (verdict == Verdict::jury_error) return exit_status::toolkit_failed;
  return verdict == Verdict::accepted ? exit_status::success : exit_status::solution_failed;
}

/// run_main() for a program that starts others: Ctrl-C unwinds, and then ends it by that signal.
int run_command(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&));

}  // namespace maze::harness
