// What maze-stress, maze-testset and maze-judge all set up before they run anything.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "common/command_line.hpp"
#include "harness/run/builder.hpp"
#include "harness/run/jury.hpp"

namespace maze::harness {

/// The problem's limits, for a native program.
inline constexpr Limits problem_limits{
    .cpu = Seconds(1), .memory = 64 * mebibyte, .output = 16 * mebibyte};

class Workbench {
 public:
  /// Reads --jobs, --time-limit and --memory-limit.
  explicit Workbench(const CommandLine& command);

  /// Those three options, after a program's `own`.
  static std::vector<Option> with_options(std::vector<Option> own);

  /// From now on solutions are compiled and run in a sandbox that hides `secrets`. If that cannot
  /// work here, throws with the reason and the `way_out`.
  void use_sandbox(std::vector<fs::path> secrets, std::string_view way_out);

  /// Calls `work` with 0, 1, ... on all jobs, handing out no more once a call returns false or
  /// throws. Calls under way finish first, and then the first exception is thrown again.
  void in_parallel(std::uint64_t count,
                   const std::function<bool(std::uint64_t, Runner&)>& work) const;

  Program build_solution(Runner& runner, const fs::path& file) {
    return builder_.build(runner, file, solution_options_);
  }

  Program build_jury(const fs::path& file, Seconds time_limit = usual_jury_time) {
    return build_jury_program(builder_, runner_, file, time_limit);
  }

  /// The main thread's runner.
  Runner& runner() { return runner_; }
  Builder& builder() { return builder_; }
  BuildOptions& solution_options() { return solution_options_; }
  [[nodiscard]] const fs::path& cache() const { return cache_; }

 private:
  fs::path choose_cache();

  std::uint64_t jobs_;
  std::optional<TemporaryFolder> stand_in_cache_;  // For a user without a writable home.
  fs::path cache_;
  std::optional<Sandbox> sandbox_;
  BuildOptions solution_options_;
  Builder builder_;
  Runner runner_;
};

/// The file that `option` names for a report, if it was given. Throws UsageError if the file cannot
/// be written, or is a program: "--json *.cpp" has only forgotten the report's name.
std::optional<fs::path> report_file(const CommandLine& command, const char* option);

inline int exit_status_for(Verdict verdict) {
  if (verdict == Verdict::jury_error) return exit_status::toolkit_failed;
  return verdict == Verdict::accepted ? exit_status::success : exit_status::solution_failed;
}

/// run_main() for a program that starts others: Ctrl-C unwinds, and then ends it by that signal.
int run_harness_main(const ProgramInfo& info, int argc, char** argv,
                     int (*body)(const CommandLine&));

}  // namespace maze::harness
