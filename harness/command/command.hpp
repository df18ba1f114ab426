// The door that the three commands share: their common options, and how they start and end.
// No folder of the engine sees a command line.
#pragma once

#include <functional>
#include <vector>

#include "common/json.hpp"
#include "harness/command/options.hpp"
#include "harness/problem/problem.hpp"

namespace maze::harness {

/// The options of a run, with what its main file supplies.
struct CommonOptions : Options {
  KnownExtras extras = {};
  /// Is told each note at once, since a run may be long or may end in an error.
  std::function<void(const Note&)> on_note = [](const Note&) {};
};

/// Prints each note, unless this process has printed it before.
void print_note_once(const Note& note);

/// A list of objects with a kind and a text.
Json doubts_json(const Doubts& doubts);

/// Adds the fields that every JSON report has: notes, doubts, warnings and weak.
void add_remarks(Json& report, const Notes& notes, const Doubts& doubts, bool has_passed);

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
