#include "harness/testset/audit.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/command.hpp"
#include "harness/problem/stored_tests.hpp"

namespace maze::harness {
namespace {

/// Why the stored answer is wrong, if it is. The test then gets the jury's answer in its place, so
/// that one bad file does not fail every solution.
std::optional<std::string> mend_answer(Runner& runner, const Jury& jury, Test& test) {
  std::optional<std::string> fault;
  try {
    test.answer_is_accepted = jury.require_accepted_answer(runner, test);
  } catch (const JuryFault& error) {
    fault = first_line(error.what());
  }
  if (!jury.can_answer()) return fault;
  try {
    const Content right(jury.answer(runner, test).text());
    const Judgement judgement = fault ? Judgement{} : jury.check(runner, test, right);
    if (!judgement.accepted()) {
      // With nothing to show which of the two is right, the solutions' rows have to tell.
      return concat("it disagrees with ",
                    printable(jury.sources().references.front().filename().string()), ": ",
                    judgement.reason);
    }
    if (!fault) return std::nullopt;
    const Content stored = std::exchange(test.answer, right);
    const Judgement as_output = jury.check(runner, test, stored);
    return as_output.accepted() ? fault : as_output.reason;
  } catch (const JuryFault&) {
    // A reference that fails is an accepted solution that fails, and has its own row.
    return fault;
  }
}

std::string codes_of(const Verdicts& verdicts) {
  Arguments codes;
  for (const Verdict verdict : verdicts) codes.emplace_back(code_of(verdict));
  return join(codes, ", ");
}

Judgement assess(const Expectation& expectation, const Submission& run) {
  const Judgement actual = run.judgement();
  // One that was never tested shows nothing about the tests.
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

Audit inspect_tests(Workers& workers, const Problem& problem, const Jury& jury,
                    const StoredTests& stored) {
  const std::vector<TestFiles>& files = stored.tests;
  jury.prepare(workers.runner());
  std::vector<std::optional<Test>> tests(files.size());
  std::vector<std::optional<TestFault>> faults(files.size());
  workers.for_each(files.size(), [&](std::uint64_t index, Runner& runner) {
    const TestFiles& each = files[index];
    const Group* const group = find_group(stored.groups, each.group);
    try {
      // The file as it is saved, since that is what a judge would get.
      Test raw{each.name, Content::of_file(each.input), {}, each.arguments};
      problem.hold_to_judge_rules(raw, group);
      if (const auto why = jury.validate(runner, raw)) throw InputError(*why);
      tests[index] = read_test(runner, problem, jury, each, group);
      if (const auto why = mend_answer(runner, jury, *tests[index])) {
        faults[index] = {TestFault::Kind::wrong_answer, shown_path(each.answer.value_or(each.name)),
                         *why};
      }
    } catch (const InputError& error) {
      faults[index] = {TestFault::Kind::invalid_input, shown_path(each.input), error.what()};
    }
    return true;
  });
  Audit audit{{stored.groups}};
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (tests[index]) audit.set.tests.push_back(*tests[index]);
    if (faults[index]) audit.faults.push_back(*faults[index]);
  }
  return audit;
}

void run_audit(Engine& engine, const Problem& problem, const Jury& jury, Audit& audit) {
  audit.validators = jury.sources().validators.size();
  audit.skipped_validators = problem.skipped_validators;
  audit.time_limit = problem.limits.cpu;
  audit.duplicates.clear();
  audit.features.clear();
  audit.solutions.clear();
  std::map<std::string, std::string> first_with_digest;
  for (const Test& test : audit.set.tests) {
    const std::string input = test.input.text();
    const auto [first, is_new] =
        first_with_digest.emplace(sha256(input) + join(test.arguments.solution, " "), test.name);
    if (!is_new) audit.duplicates.emplace_back(test.name, first->second);
    problem.extras->measure(input, audit.features);
  }
  if (audit.set.tests.empty()) return;

  std::vector<Submission> runs;
  for (const KnownSolution& solution : problem.solutions) {
    if (solution.skipped_because.empty()) runs.push_back({solution.path});
  }
  grade_programs(engine, {jury, audit.set.tests, Coverage::all_tests}, runs,
                 problem.build_options());
  auto run = runs.begin();
  for (const KnownSolution& known : problem.solutions) {
    if (known.skipped_because.empty()) {
      audit.solutions.push_back({known, *run, assess(known.expectation, *run)});
      ++run;
    } else {
      audit.solutions.push_back(
          {known,
           {known.path},
           {Verdict::accepted, "skipped: " + printable(known.skipped_because)}});
    }
  }
}

}  // namespace maze::harness
