// Many submissions on many tests.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/build/engine.hpp"
#include "harness/evaluate/evaluate.hpp"

namespace maze::harness {

/// A small failing input that a submission's author may see.
struct Example {
  Judgement judgement;
  FailedRun run;
  std::optional<Picture> picture = std::nullopt;
  bool is_unvalidated = false;
};

struct Submission {
  fs::path path;  // Empty if there is no program.
  std::string language = {};
  std::string student = {};
  std::string student_id = {};
  std::string origin = {};       // What was handed in, if `path` is a copy.
  std::string code_digest = {};  // Equal for equal code.
  Arguments notes = {};          // On what was graded, and then those of its build.
  Arguments build_notes = {};

  std::optional<Judgement> build_failure = std::nullopt;
  std::vector<std::optional<Result>> results = {};  // By test; empty where it was not run.
  std::map<std::size_t, Picture> pictures = {};     // By test, for the first few failures.
  std::map<std::size_t, std::string> kinds = {};    // By test: the kind of mistake.
  std::optional<Example> example = std::nullopt;
  bool example_was_sought = false;

  [[nodiscard]] std::string shown_origin() const {
    return origin.empty() ? shown_path(path) : origin;
  }
  [[nodiscard]] std::string shown_name() const {
    return student.empty() ? shown_origin() : student;
  }

  [[nodiscard]] std::optional<std::size_t> first_failure() const;

  /// Of the build, or else of the first failing test.
  [[nodiscard]] Judgement judgement() const;

  [[nodiscard]] bool met_jury_error() const;

  /// The most time and the most memory that any test took.
  [[nodiscard]] Usage peak_usage() const;
};

/// A failure ends only its own group, if there are groups.
enum class Coverage { until_first_failure, all_tests };

struct Grading {
  const Jury& jury;
  const std::vector<Test>& tests;
  Coverage coverage = Coverage::until_first_failure;
  const ProblemExtras* illustrator =
      nullptr;  // If set, wrong outputs get their pictures and kinds.
};

/// Is told a submission's index. What it throws becomes the verdict JE.
using Examiner = std::function<Result(std::size_t, const Test&, Runner&)>;

/// Fills in each submission's results. They do not depend on the number of jobs, and whatever goes
/// wrong with one submission stays in its own results.
void grade(Workers& workers, const Grading& grading, std::vector<Submission>& submissions,
           const Examiner& examine);

/// Builds the submissions that have no results yet, and grades them with evaluate().
void grade_programs(Engine& engine, const Grading& grading, std::vector<Submission>& submissions,
                    const BuildOptions& options);

}  // namespace maze::harness
