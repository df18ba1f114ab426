// A whole grading run: find the submissions and the tests, grade, report.
#pragma once

#include "harness/command/command.hpp"
#include "harness/judge/entrant.hpp"
#include "harness/judge/hand_ins/students.hpp"
#include "harness/judge/report.hpp"
#include "harness/judge/roster/gradebook.hpp"

namespace maze::harness {

/// Writes nothing, but makes sure first that the reports which the options ask for can be written.
GradingReport run_judge(const CommonOptions& options);

// The parts of run_judge().

/// The files X.out in `folder` are one submission. If it has none, each subfolder is one.
std::vector<Entrant> find_outputs(const fs::path& folder, const std::vector<Test>& tests);

Result check_output(Runner& runner, const Jury& jury, const fs::path& folder, const Test& test);

/// The fewest options under which this failed run would pass. None if no such option helps.
Leniency find_leniency(Runner& runner, const Jury& jury, const Test& test, const Result& failure);

/// Grades the submission again as if those options were given. Nothing unless it earns more.
std::optional<Rescue> find_rescue(Workers& workers, const Grading& grading,
                                  const Solution& solution, Submission submission);

/// For the row's review.
std::string in_words(const Rescue& rescue);

/// Why a person should look at it: a jury error, or a timing that another run could turn around.
Doubts doubt_results(const Entrant& row, const TestSet& set);

/// Keeps each submission's results, so that a later run can grade only what has changed.
struct EarlierResults {
  const Cache& cache;
  const Languages& languages;
  const BuildOptions& build;
  std::string conditions;  // The problem's digest, and how the run differs from others on it.
  /// Likewise for new inputs. Under others, a kept example might no longer be legal.
  std::string example_conditions;

  /// Returns whether there were any.
  bool restore(Entrant& row) const;

  /// Results that met a jury error are not kept.
  void keep(const Entrant& row) const;
};

}  // namespace maze::harness
