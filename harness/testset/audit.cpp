#include "harness/testset/audit.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/command/command.hpp"
#include "harness/formats/read/solutions.hpp"

namespace maze::harness {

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
  const bool has_holes = mutants && mutants->count(Mutant::Fate::hole) > 0;
  const bool is_sound =
      faults.empty() && !has_holes && jury_tests.failures.empty() && !has_broken_margin;
  int status = is_sound ? exit_status::success : exit_status::solution_failed;
  for (const AuditedSolution& solution : solutions)
    status = std::max(status, exit_status_for(solution.outcome.verdict));
  return status;
}

std::vector<KnownSolution> Audit::survivors() const {
  std::vector<KnownSolution> found;
  for (const AuditedSolution& solution : solutions) {
    if (solution.outcome.kind == Assessment::Kind::survives) found.push_back(solution.known);
  }
  return found;
}

void audit_jury(Engine& engine, const Jury& jury, Audit& audit) {
  audit.jury_tests = run_jury_tests(engine, jury);
  append(audit.notes, audit.jury_tests.notes);
  append(audit.notes, probe_validators(engine, jury, audit.set, audit.damaged_inputs));
  append(audit.notes, probe_checker(engine, jury, audit.set, audit.damaged_outputs));
}

Audit run_audit(Engine& engine, const Jury& jury, const std::vector<KnownSolution>& solutions,
                TestSet set, std::vector<TestFault> faults) {
  const Problem& problem = jury.problem();
  Audit audit{.set = std::move(set),
              .faults = std::move(faults),
              .validators =
                  problem.jury.inputs.validators.size() + (problem.jury.inputs.description ? 1 : 0),
              .skipped_validators = problem.jury.inputs.skipped_validators,
              .time_limit = problem.limits.cpu};
  std::map<std::string, std::string> first_with_digest;
  for (const Test& test : audit.set.tests) {
    const std::string input = test.input.text();
    const bool may_be_in_each_group = !audit.set.is_plain() || test.is_described();
    const auto [first, is_new] =
        first_with_digest.emplace(concat(sha256(input), join(test.arguments.solution, " "),
                                         may_be_in_each_group ? test.group.name : ""),
                                  test.name);
    if (!is_new) audit.duplicates.emplace_back(test.name, first->second);
    record_feature(audit.sizes, "bytes in a file", input.size());
    record_feature(audit.sizes, "lines in a file", std::ranges::count(input, '\n'));
    problem.extras->measure(input, audit.features);
  }
  if (audit.set.tests.empty()) return audit;

  std::vector<Submission> runs;
  for (const KnownSolution& solution : solutions) {
    if (solution.skipped_because.empty())
      runs.push_back({.path = solution.path, .spared_groups = solution.expectation.spared_groups});
  }
  if (runs.empty())
    audit.notes.push_back(
        doubt(Doubt::Kind::untried_solutions,
              "there is no solution to run, so nothing shows that the tests catch a mistake"));

  // A scored package has many solutions that are too slow for whole subtasks.
  const TestsToRun tests_to_run =
      audit.set.is_plain() ? TestsToRun::all : TestsToRun::until_first_timeout;
  grade_programs(engine, {jury, audit.set, tests_to_run}, runs, problem.build_options());
  auto run = runs.begin();
  for (const KnownSolution& known : solutions) {
    const Assessment skipped{.text = "skipped: " + printable(known.skipped_because)};
    AuditedSolution& row =
        audit.solutions.emplace_back(AuditedSolution{known, {known.path}, skipped});
    if (row.skipped()) continue;
    row.run = std::move(*run++);
    row.outcome = assess(known, row.run, audit.set, problem.jury);
    append(audit.notes, row.outcome.notes);
  }
  return audit;
}

}  // namespace maze::harness
