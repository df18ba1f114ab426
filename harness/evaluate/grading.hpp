// Many submissions on many tests.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/build/builder.hpp"
#include "harness/evaluate/evaluate.hpp"
#include "harness/problem/jury.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness {

struct Submission {
  fs::path path;  // Empty if there is no program.
  std::string language = {};
  Notes notes = {};           // On its build.
  std::string includes = {};  // The record of the other files that it was built from.
  std::optional<Judgement> build_failure = std::nullopt;
  std::vector<std::optional<Result>> results = {};  // By test; empty where it was not run.
  Score score = {};
  Arguments spared_groups = {};  // It is not run on the tests whose names lie in these folders.

  [[nodiscard]] bool is_spared(const Test& test) const;
  [[nodiscard]] std::optional<std::size_t> first_failure() const;

  /// Of the build, or else of a fault in scoring it, or else of the first failing test, or else of
  /// the scoring script.
  [[nodiscard]] Judgement judgement() const;

  [[nodiscard]] bool met_jury_error() const;

  /// The most time and the most memory that any test took.
  [[nodiscard]] Usage peak_usage() const;
};

/// With groups, a failure ends only the tests that it keeps from counting.
enum class TestsToRun { until_first_failure, all, until_first_timeout };

struct Grading {
  const Jury& jury;
  const TestSet& set;
  TestsToRun tests_to_run = TestsToRun::until_first_failure;
  /// Is told of a submission's failure on a test, by their indexes, while the output is still
  /// there.
  std::function<void(Runner&, std::size_t, std::size_t, const Result&)> on_failure = {};
  /// Is told as soon as a submission's results are final. Calls never overlap.
  std::function<void(std::size_t)> on_finished = {};
};

/// Is told a submission's index. What it throws becomes the verdict JE.
using Examiner = std::function<Result(std::size_t, const Test&, Runner&)>;

/// Fills in each submission's results and score. They do not depend on the number of jobs, and
/// whatever goes wrong with one submission stays in its own results. `twins` may name, for each
/// test, an earlier one whose result will do.
void grade(Workers& workers, const Grading& grading, std::vector<Submission>& submissions,
           const Examiner& examine, const std::vector<std::size_t>& twins = {});

/// Builds the submissions that have no results yet, and grades them with evaluate().
void grade_programs(Engine& engine, const Grading& grading, std::vector<Submission>& submissions,
                    const BuildOptions& options);

/// The smallest limit that leaves the rule's room above `slowest`.
Seconds limit_for(Seconds slowest, const TimeRule& rule);

/// Times the solutions that must not be too slow on the problem's own tests, sets the limit by its
/// rule, and adds a note that says so. The measurement is cached, so that every command uses the
/// same limit. Throws UsageError if no accepted solution passes.
void derive_time_limit(Engine& engine, Problem& problem);

}  // namespace maze::harness
