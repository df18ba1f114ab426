#include <algorithm>

#include "common/files.hpp"
#include "harness/judge/grader.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {
namespace {

int exit_status_for(const std::vector<Submission>& submissions) {
  int status = exit_status::success;
  for (const Submission& submission : submissions) {
    const Verdict verdict =
        submission.met_jury_error() ? Verdict::jury_error : submission.judgement().verdict;
    status = std::max(status, harness::exit_status_for(verdict));
  }
  return status;
}

int judge(const CommandLine& command) {
  const auto outputs = command.text("outputs");
  if (outputs.has_value() == !command.operands().empty()) {
    throw UsageError("name either files and folders to run, or --outputs DIR; see --help");
  }
  const auto json = report_file(command, "json");
  const auto html = report_file(command, "html");
  const Coverage coverage =
      command.has("all-tests") ? Coverage::all_tests : Coverage::until_first_failure;

  Workbench bench(command);
  GradingReport report{.tests = {}, .sandboxed = !outputs && !command.has("no-sandbox")};
  if (!outputs) report.submissions = find_submissions(command.operands());
  const fs::path tests_folder =
      command.has("tests") ? fs::path(*command.text("tests")) : default_tests_folder(bench);
  report.tests = load_tests(tests_folder);

  if (report.sandboxed) {
    std::vector<fs::path> secrets(command.operands().begin(), command.operands().end());
    secrets.push_back(tests_folder);
    bench.use_sandbox(secrets, "If you trust every submission, --no-sandbox runs them unconfined.");
  }
  if (outputs) {
    report.submissions = grade_outputs(bench, *outputs, report.tests, coverage);
  } else {
    grade_programs(bench, report.submissions, report.tests, coverage);
  }

  print(format_table(report));
  if (json) write_file(*json, format_json(report));
  if (html) write_file(*html, format_html(report));
  return exit_status_for(report.submissions);
}

}  // namespace
}  // namespace maze::harness

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-judge",
      .usage =
          "FILE_OR_DIR... [options]\n\n"
          "Compiles and runs each submission in a sandbox, and gives its verdict and the reason.",
      .example = "scripts/judge.sh submissions/ --html results.html",
      .options = maze::harness::Workbench::with_options(
          {{"tests", "DIR", "X.in with X.ans or X.out (default: the kit's own test set)"},
           {"all-tests", "", "go on after a submission's first failure"},
           {"outputs", "DIR", "grade ready-made X.out files instead of programs"},
           {"json", "FILE", "also write the results as JSON"},
           {"html", "FILE", "also write them as one self-contained page"},
           {"no-sandbox", "", "run submissions unconfined, with your own rights"}}),
      .max_operands = maze::CommandLine::any_number};
  return maze::harness::run_harness_main(info, argc, argv, maze::harness::judge);
}
