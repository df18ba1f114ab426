// Measures a test set: whether its files are sound, and which tests catch which mistake.
#pragma once

#include "harness/command/evidence_report.hpp"
#include "harness/problem/loading.hpp"
#include "harness/search/mutants.hpp"
#include "harness/testset/assessment.hpp"
#include "harness/testset/jury_tests.hpp"

namespace maze::harness {

/// A solution's slowest run, as a multiple of its time limit.
struct Margin {
  double share = 0;
  bool was_stopped = false;  // So it needs more than that.
  bool is_too_narrow = false;
};

struct AuditedSolution {
  KnownSolution known;
  Submission run;
  Assessment outcome = {};
  std::optional<Margin> margin = std::nullopt;

  [[nodiscard]] bool skipped() const { return !known.skipped_because.empty(); }
};

struct Audit {
  TestSet set;  // Without the tests whose input is invalid.
  std::vector<TestFault> faults = {};
  std::vector<std::pair<std::string, std::string>> duplicates =
      {};                                // A test, and its earlier twin.
  std::vector<FeatureRange> sizes = {};  // Of the files.
  std::vector<FeatureRange> features = {};
  std::vector<AuditedSolution> solutions = {};
  std::size_t validators = 0;
  std::size_t skipped_validators = 0;
  Seconds time_limit{};
  Notes notes = {};
  EvidenceReport evidence = {};
  std::optional<Mutants> mutants = std::nullopt;
  JuryTestResults jury_tests = {};
  std::size_t damaged_inputs = 0;  // That the validators got, and likewise the checker.
  std::size_t damaged_outputs = 0;
  bool has_broken_margin = false;  // One that the package makes binding.

  /// Of any run of an accepted solution. Nothing if none was run.
  [[nodiscard]] std::optional<Seconds> slowest_accepted() const;

  /// The wrong solutions that pass every test.
  [[nodiscard]] std::vector<KnownSolution> survivors() const;
  [[nodiscard]] int exit_status() const;
};

/// Runs each of the solutions on all the tests. The `faults` are those found in loading.
Audit run_audit(Engine& engine, const Jury& jury, const std::vector<KnownSolution>& solutions,
                TestSet set, std::vector<TestFault> faults);

/// Adds the tests of the validators and the checker, both the package's own and the kit's.
void audit_jury(Engine& engine, const Jury& jury, Audit& audit);

std::string format_evidence(const EvidenceReport& evidence);
std::string format_untested(const EvidenceReport& evidence);
std::string format_audit(const Audit& audit, const Doubts& doubts);
std::string format_json(const Audit& audit, const Notes& notes, const Doubts& doubts);
std::string format_mutants(const Mutants& mutants);
nlohmann::ordered_json mutants_json(const Mutants& mutants);

}  // namespace maze::harness
