#include "harness/testset/testset.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/files.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/problem/solutions.hpp"

namespace maze::harness {
namespace {

/// A dot for each test passed, else the first letter of the verdict.
std::string marks_of(const Submission& submission) {
  std::string marks;
  for (const auto& result : submission.results) {
    marks += !result                        ? ' '
             : result->judgement.accepted() ? '.'
                                            : code_of(result->judgement.verdict)[0];
  }
  return marks;
}

std::string ruler(std::size_t count) {
  std::string digits;
  for (std::size_t number = 1; number <= count; ++number) digits += concat(number % 10);
  return digits;
}

std::size_t failures_of(const Submission& submission) {
  return std::count_if(submission.results.begin(), submission.results.end(),
                       [](const auto& result) { return result && !result->judgement.accepted(); });
}

/// Whether a solution behaved as it was filed, with the words for its row.
Judgement assess(const FiledSolution& solution, const Submission& submission) {
  const Judgement actual = submission.judgement();
  // One that was never tested shows nothing about the tests.
  if (submission.build_failure || submission.met_jury_error()) {
    return {submission.met_jury_error() ? Verdict::jury_error : actual.verdict,
            "NOT TESTED: " + actual.reason};
  }
  if (solution.expected == Verdict::accepted) {
    if (!actual.accepted()) return {actual.verdict, "FAILS: " + actual.reason};
    return {Verdict::accepted, "passes, slowest " + format_time(submission.peak_usage())};
  }
  if (actual.accepted()) return {Verdict::wrong_answer, "SURVIVES"};
  const bool as_filed = solution.expected.value_or(actual.verdict) == actual.verdict;
  return {Verdict::accepted,
          fmt::format("caught by {}{}", failures_of(submission),
                      as_filed ? "" : concat(", but as ", code_of(actual.verdict)))};
}

std::string format_legend(const std::vector<Test>& tests,
                          const std::vector<Submission>& submissions) {
  Table table{{"test", "name", "solutions caught"}};
  for (std::size_t test = 0; test < tests.size(); ++test) {
    const auto caught =
        std::count_if(submissions.begin(), submissions.end(), [test](const Submission& each) {
          return each.results[test] && !each.results[test]->judgement.accepted();
        });
    table.push_back({concat(test + 1), printable(tests[test].name), concat(caught)});
  }
  return aligned(table);
}

}  // namespace

int audit(Engine& engine, const Problem& problem, const Jury& jury, const std::vector<Test>& tests,
          const fs::path& folder) {
  const std::vector<FiledSolution> solutions = find_solutions(folder);
  std::vector<Submission> submissions;
  submissions.reserve(solutions.size());
  for (const FiledSolution& solution : solutions) submissions.push_back({solution.path});
  grade_programs(engine, {jury, tests, Coverage::all_tests}, submissions,
                 {problem.limits, problem.exact_time});

  Table table{{"solution", ruler(tests.size()), "result"}};
  int status = exit_status::success;
  std::size_t surprises = 0;
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const Judgement outcome = assess(solutions[i], submissions[i]);
    status = std::max(status, exit_status_for(outcome.verdict));
    if (!outcome.accepted()) ++surprises;
    table.push_back({printable(solutions[i].path.lexically_relative(folder).string()),
                     marks_of(submissions[i]), painted(outcome.reason, outcome.verdict)});
  }
  print(fmt::format(
      "{}\n{}. passed   W wrong answer   P presentation   T time   M memory   R runtime"
      "   O output\n\nAudit {}: {} of {} behaved as filed.\n",
      format_legend(tests, submissions), aligned(table), surprises == 0 ? "passed" : "FAILED",
      solutions.size() - surprises, counted(solutions.size(), "solution")));
  return status;
}

}  // namespace maze::harness
