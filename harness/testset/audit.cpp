#include "harness/testset/audit.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/command/command.hpp"
#include "harness/formats/solutions.hpp"

namespace maze::harness {
namespace {

std::string codes_of(const Verdicts& verdicts) {
  Arguments codes;
  for (const Verdict verdict : verdicts) codes.emplace_back(code_of(verdict));
  return join(codes, ", ");
}

Judgement assess(const Expectation& expectation, const Submission& run) {
  const Judgement actual = run.judgement();
  // A solution that could not be run shows nothing about the tests.
  if (run.build_failure || run.met_jury_error()) {
    return {run.met_jury_error() ? Verdict::jury_error : actual.verdict,
            "NOT TESTED: " + actual.reason};
  }
  Verdicts seen;
  std::size_t failures = 0;
  for (const auto& result : run.results) {
    if (!result) continue;
    seen.insert(result->judgement.verdict);
    if (!result->judgement.accepted()) ++failures;
  }
  const auto is_required = [&](Verdict verdict) { return expectation.required.contains(verdict); };
  const bool as_filed = expectation.permitted.contains(actual.verdict) &&
                        std::any_of(seen.begin(), seen.end(), is_required);
  if (actual.accepted()) {
    if (!as_filed) return {Verdict::wrong_answer, "SURVIVES"};
    return {Verdict::accepted, "passes, slowest " + format_time(run.peak_usage())};
  }
  if (expectation.is_accepted()) return {actual.verdict, "FAILS: " + actual.reason};
  seen.erase(Verdict::accepted);
  if (!as_filed)
    return {actual.verdict, concat("MISFILED: it gets ", codes_of(seen), ": ", actual.reason)};

  const bool any_failure_will_do = expectation.required == any_failure();
  const bool other = any_failure_will_do
                         ? expectation.filed_as.value_or(actual.verdict) != actual.verdict
                         : !is_required(actual.verdict);
  return {Verdict::accepted, concat("caught by ", failures,
                                    other ? concat(", but as ", code_of(actual.verdict)) : "")};
}

}  // namespace

std::optional<Seconds> Audit::slowest_accepted() const {
  std::optional<Seconds> slowest;
  for (const AuditedSolution& solution : solutions) {
    if (solution.skipped() || !solution.known.expectation.is_accepted() ||
        solution.run.build_failure)
      continue;
    slowest = std::max(slowest.value_or(Seconds::zero()), solution.run.peak_usage().cpu);
  }
  return slowest;
}

int Audit::exit_status() const {
  int status = faults.empty() ? exit_status::success : exit_status::solution_failed;
  for (const AuditedSolution& solution : solutions)
    status = std::max(status, exit_status_for(solution.outcome.verdict));
  return status;
}

std::vector<KnownSolution> Audit::survivors() const {
  std::vector<KnownSolution> found;
  for (const AuditedSolution& solution : solutions) {
    if (!solution.outcome.accepted() && solution.run.judgement().accepted())
      found.push_back(solution.known);
  }
  return found;
}

Audit run_audit(Engine& engine, const Jury& jury, TestSet set, std::vector<TestFault> faults) {
  const Problem& problem = jury.problem();
  Audit audit{.set = std::move(set),
              .faults = std::move(faults),
              .validators = problem.jury.validators.size(),
              .skipped_validators = problem.jury.skipped_validators,
              .time_limit = problem.limits.cpu};
  std::map<std::string, std::string> first_with_digest;
  for (const Test& test : audit.set.tests) {
    const std::string input = test.input.text();
    const auto [first, is_new] =
        first_with_digest.emplace(sha256(input) + join(test.arguments.solution, " "), test.name);
    if (!is_new) audit.duplicates.emplace_back(test.name, first->second);
    problem.extras->measure(input, audit.features);
  }
  if (audit.set.tests.empty()) return audit;

  std::vector<Submission> runs;
  for (const KnownSolution& solution : problem.solutions) {
    if (solution.skipped_because.empty()) runs.push_back({solution.path});
  }
  grade_programs(engine, {jury, audit.set, Coverage::all_tests}, runs, problem.build_options());
  auto run = runs.begin();
  for (const KnownSolution& known : problem.solutions) {
    const Judgement skipped{Verdict::accepted, "skipped: " + printable(known.skipped_because)};
    AuditedSolution& row =
        audit.solutions.emplace_back(AuditedSolution{known, {known.path}, skipped});
    if (row.skipped()) continue;
    row.run = std::move(*run++);
    row.outcome = assess(known.expectation, row.run);
  }
  return audit;
}

}  // namespace maze::harness
