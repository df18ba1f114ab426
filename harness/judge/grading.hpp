// The grid of submissions and tests, and the order in which it is filled.
#pragma once

#include <functional>
#include <vector>

#include "harness/judge/submission.hpp"
#include "harness/judge/test_suite.hpp"
#include "harness/workbench.hpp"

namespace maze::harness {

enum class Coverage { until_first_failure, all_tests };

/// What is worth keeping of an attempt.
TestResult to_result(const Attempt& attempt, const Test& test);

class Grading {
 public:
  /// These two are told a submission's index. What an examiner throws becomes the verdict JE.
  using Examiner = std::function<TestResult(std::size_t, const Test&, Runner&)>;
  using Doubt = std::function<bool(std::size_t, const TestResult&)>;

  Grading(std::vector<Submission>& submissions, const std::vector<Test>& tests, Coverage coverage,
          Examiner examiner);

  /// Runs every test that is needed and has no result yet.
  void fill(const Workbench& bench);

  /// Reruns each doubtful result once, with nothing else running. Says whether there was any.
  bool rerun_alone(Runner& runner, const Doubt& is_doubtful);

  /// Drops what other jobs ran past a first failure before it was known.
  void forget_unneeded();

 private:
  [[nodiscard]] bool is_needed(std::size_t index, std::size_t test) const;
  TestResult examine(std::size_t index, std::size_t test, Runner& runner) const;

  std::vector<Submission>& submissions_;
  const std::vector<Test>& tests_;
  Coverage coverage_;
  Examiner examiner_;
};

}  // namespace maze::harness
