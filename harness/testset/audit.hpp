// Measures a test set: whether its files are sound, and which tests catch which mistake.
#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

struct TestFault {
  enum class Kind { invalid_input, wrong_answer };

  Kind kind;
  std::string test;
  std::string reason;
};

struct AuditedSolution {
  KnownSolution known;
  Submission run;
  Judgement outcome = {};  // AC if it behaved as it was filed. The reason is the text for its row.

  [[nodiscard]] bool skipped() const { return !known.skipped_because.empty(); }
};

struct Audit {
  TestSet set;  // Without the tests whose input is invalid.
  std::vector<TestFault> faults = {};
  std::vector<std::pair<std::string, std::string>> duplicates =
      {};  // A test, and its earlier twin.
  std::vector<FeatureRange> features = {};
  std::vector<AuditedSolution> solutions = {};
  std::size_t validators = 0;
  std::size_t skipped_validators = 0;
  Seconds time_limit{};

  /// Of any run of an accepted solution. Nothing if none was run.
  [[nodiscard]] std::optional<Seconds> slowest_accepted() const;

  [[nodiscard]] int exit_status() const;
};

/// Reads stored tests, and finds every invalid input and wrong answer among them.
Audit inspect_tests(Workers& workers, const Problem& problem, const Jury& jury,
                    const StoredTests& stored);

/// Completes an audit that has its tests, by running each of the problem's solutions on all of
/// them.
void run_audit(Engine& engine, const Problem& problem, const Jury& jury, Audit& audit);

std::string format_audit(const Audit& audit);
std::string format_json(const Audit& audit);

}  // namespace maze::harness
