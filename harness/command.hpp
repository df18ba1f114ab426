// The door that the three commands share: their common options, and how they start and end.
// No folder of the engine sees a command line.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "common/command_line.hpp"
#include "common/output_guard.hpp"
#include "harness/build/engine.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

struct CommonOptions {
  std::size_t jobs = 1;
  std::optional<fs::path> languages;
  std::optional<fs::path> package;
  Arguments groups;
  std::optional<Seconds> time_limit;
  std::optional<std::uint64_t> memory_limit;

  // Parts of the jury that the user replaces.
  std::optional<fs::path> generator;
  std::optional<fs::path> validator;
  std::optional<fs::path> reference;
  std::optional<fs::path> checker;
  std::optional<std::string> float_tolerance;
  bool compare_tokens = false;
  std::optional<Seconds> jury_time_limit;

  /// Whether outputs are judged in some other way than the problem's own.
  [[nodiscard]] bool replaces_checker() const {
    return checker || float_tolerance || compare_tokens;
  }
};

/// The common options, after a command's `own`.
std::vector<Option> with_common_options(std::vector<Option> own);

CommonOptions read_common_options(const CommandLine& command);

/// The kit's languages, extended by the file `more`.
Languages load_languages(const std::optional<fs::path>& more);

Engine start_engine(const CommonOptions& options);

/// The package that the options name, or else `built_in`, changed as they ask. Prints its notes.
Problem choose_problem(Engine& engine, Problem built_in, const CommonOptions& options);

/// A guard that knows `inputs` and the files that the common options name, and has claimed the
/// `reports` that were asked for, each by its option.
OutputGuard guard_outputs(const Engine& engine, const CommonOptions& options,
                          std::vector<fs::path> inputs,
                          const std::map<std::string, std::optional<fs::path>>& reports);

/// A sandbox that hides the problem's secrets, the cache, the home folder and `more_secrets`. If it
/// cannot work here, throws with the reason and the `way_out`.
Sandbox open_sandbox(Engine& engine, const Problem& problem, std::vector<fs::path> more_secrets,
                     std::string_view way_out);

/// Warns if the checker accepts anything on this test.
void warn_of_lax_checker(Runner& runner, const Jury& jury, const Test& test);

/// Takes every step, even after one has failed, and then throws the first failure. Writing the
/// files and printing come in that order, so that neither a closed pipe nor a full disk loses both.
void deliver(const std::vector<std::function<void()>>& steps);

inline int exit_status_for(Verdict verdict) {
  if (verdict == Verdict::jury_error) return exit_status::toolkit_failed;
  return verdict == Verdict::accepted ? exit_status::success : exit_status::solution_failed;
}

/// run_main() for a program that starts others: Ctrl-C unwinds, and then ends it by that signal.
int run_command(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&));

}  // namespace maze::harness
