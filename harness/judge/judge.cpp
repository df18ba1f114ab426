#include "harness/judge/judge.hpp"

#include <algorithm>

#include "harness/judge/report.hpp"
#include "harness/problem/plan.hpp"
#include "harness/problem/stored_tests.hpp"

namespace maze::harness {
namespace {

int worst_status(const std::vector<Submission>& submissions) {
  int status = exit_status::success;
  for (const Submission& submission : submissions) {
    const Verdict verdict =
        submission.met_jury_error() ? Verdict::jury_error : submission.judgement().verdict;
    status = std::max(status, exit_status_for(verdict));
  }
  return status;
}

}  // namespace

int run_judge(const JudgeOptions& options, Problem problem) {
  Engine engine = start_engine(options.common);
  problem = choose_problem(std::move(problem), options.common);
  const Jury jury(engine.builder, problem.jury);

  GradingReport report{.title = problem.credits.title, .sandboxed = options.sandbox};
  if (!options.outputs) {
    for (const fs::path& path : find_programs(options.submissions))
      report.submissions.push_back({path});
  }
  report.tests = options.tests ? load_tests(engine.workers, problem, jury, *options.tests)
                               : default_tests(engine, problem, jury);
  const Grading grading{jury, report.tests, options.coverage,
                        options.html ? problem.extras.get() : nullptr};

  std::optional<Sandbox> sandbox;
  if (options.sandbox) {
    std::vector<fs::path> secrets(options.submissions.begin(), options.submissions.end());
    if (options.tests) secrets.push_back(*options.tests);
    sandbox = open_sandbox(engine, problem, secrets,
                           "If you trust every submission, --no-sandbox runs them unconfined.");
  }
  if (options.outputs) {
    report.submissions = grade_outputs(engine.workers, grading, problem.limits, *options.outputs);
  } else {
    grade_programs(engine, grading, report.submissions,
                   {.limits = problem.limits,
                    .exact_time = problem.exact_time,
                    .sandbox = sandbox ? &*sandbox : nullptr});
  }

  print(format_table(report));
  if (options.json) write_file(*options.json, format_json(report));
  if (options.html) write_file(*options.html, format_html(report));
  return worst_status(report.submissions);
}

}  // namespace maze::harness
