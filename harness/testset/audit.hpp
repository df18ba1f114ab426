// Measures a test set: whether its files are sound, and which tests catch which mistake.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/command/evidence_report.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/problem/jury.hpp"
#include "harness/problem/loading.hpp"
#include "harness/run/workers.hpp"
#include "harness/search/mutants.hpp"
#include "harness/search/survivor.hpp"

namespace maze::harness {

/// Tests a jury: with its package's own tests, and with damaged copies of its data.
struct JuryTestResults {
  std::size_t passed = 0;
  std::vector<std::pair<std::string, std::string>> failures = {};  // A test, and what went wrong.
  Notes notes = {};  // On those that could not be decided here.
};

JuryTestResults run_jury_tests(Engine& engine, const Jury& jury);

/// A kind of damage is named only if the validators accept it on every test that was tried, since
/// now and then it leaves a legal input.
Notes probe_validators(Engine& engine, const Jury& jury, const TestSet& set, std::size_t& probes);

/// Many problems have several right answers, so a change is named only if no test refuses it.
Notes probe_checker(Engine& engine, const Jury& jury, const TestSet& set, std::size_t& probes);

/// Holds a solution's results against what was expected of it.
struct Assessment {
  enum class Kind { skipped, not_tested, passes, caught, survives, fails, misfiled };

  Kind kind = Kind::skipped;
  Verdict verdict = Verdict::accepted;  // AC if it behaved as it was filed.
  std::string text = {};                // For its row.
  Notes notes = {};

  [[nodiscard]] bool is_as_filed() const { return verdict == Verdict::accepted; }
};

Assessment assess(const KnownSolution& solution, const Submission& run, const TestSet& set,
                  const JurySources& jury);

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

/// Fills in each solution's margin, and doubts one that is narrower than the problem's. A
/// solution that is filed as too slow runs again with more time.
void measure_margins(Engine& engine, const Jury& jury, Audit& audit);

std::string format_margins(const Audit& audit);

/// It names the bounds that no test reaches, in the whole set or in a group that narrows them.
/// Throws JuryFault if tokens are compared and every answer is empty.
EvidenceReport weigh_set(Runner& runner, const Jury& jury, const TestSet& set);

/// Runs a few lines of each generator again, and doubts it if one gives another input.
Notes doubt_generators(Workers& workers, const Jury& jury, const TestSet& set);

/// What a run does about wrong solutions and mutants that pass every test.
struct SurvivorWork {
  std::uint64_t seed = 0;
  TestSet plan;                             // That the set was made from, if any.
  std::optional<std::size_t> most_mutants;  // Nothing if none are wanted.
  std::optional<Seconds> time;  // For each search: of the wrong solutions, and of the mutants.
  bool strengthens = false;

  /// Fills in the audit's mutants. To strengthen, it adds tests to `set`, which is the audit's.
  std::vector<Strengthening> run(Engine& engine, const Jury& jury, Audit& audit, TestSet& set,
                                 Notes& notes) const;
};

}  // namespace maze::harness
