#include "common/errors.hpp"
#include "harness/judge/judge.hpp"
#include "harness/maze/extras.hpp"

namespace maze::harness {
namespace {

void write_reports(const JudgeOptions& options, const GradingReport& report) {
  const auto report_to = [&report](const std::optional<fs::path>& file,
                                   std::string (*format)(const GradingReport&)) {
    return [&report, file, format] {
      if (file) write_file(*file, format(report));
    };
  };
  const auto write_pages = [&] {
    if (options.feedback) fs::create_directories(*options.feedback);
    for (std::size_t i = 0; i < report.pages.size(); ++i)
      write_file(report.pages[i], format_feedback(report, report.rows[i]));
  };
  deliver({report_to(options.json, format_json), report_to(options.csv, format_csv),
           report_to(options.html, format_html), write_pages,
           [&] { print(format_table(report)); }});
}

int judge(const CommandLine& command) {
  const auto outputs = command.text("outputs");
  command.forbid_with("outputs", {"by-student", "feedback", "reuse"});
  if ((outputs || command.has("by-student")) == !command.operands().empty()) {
    throw UsageError(
        "name either files and folders to run, or --by-student or --outputs; see --help");
  }
  const JudgeOptions options{
      .common = read_common_options(command, known_extras()),
      .submissions = command.operands(),
      .outputs = outputs,
      .students = command.text("by-student"),
      .tests = command.text("tests"),
      .coverage = command.has("all-tests") ? Coverage::all_tests : Coverage::until_first_failure,
      .sandbox = !outputs && !command.has("no-sandbox"),
      .json = command.text("json"),
      .html = command.text("html"),
      .csv = command.text("csv"),
      .feedback = command.text("feedback"),
      .shrink_time = Seconds(command.real("shrink-time", 0, 1e6).value_or(120)),
      .reuse = command.has("reuse")};
  const GradingReport report = run_judge(options);
  write_reports(options, report);
  int status = exit_status::success;
  for (const Entrant& row : report.rows) {
    if (row.submission.met_jury_error()) return exit_status::toolkit_failed;
    status = std::max(status, exit_status_for(row.submission.judgement().verdict));
  }
  return status;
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
      .options = maze::harness::with_common_options(
          {{"by-student", "DIR_OR_ZIP",
            "grade a class: one top-level folder or file for each student"},
           {"tests", "DIR", "X.in with X.ans or X.out (default: the problem's own tests)"},
           {"all-tests", "", "go on after a failure, even in its own group"},
           {"outputs", "DIR", "grade ready-made X.out files instead of programs"},
           {"json", "FILE", "also write the results as JSON"},
           {"html", "FILE", "also write them as one self-contained page"},
           {"csv", "FILE", "also write the marks for a spreadsheet"},
           {"feedback", "DIR", "write a private page for each student"},
           {"shrink-time", "SECONDS",
            "the budget for all those pages' counterexamples (default 120)"},
           {"reuse", "", "run only the submissions that have changed since an earlier run"},
           {"no-sandbox", "", "run submissions unconfined, with your own rights"}}),
      .max_operands = maze::CommandLine::any_number};
  return maze::harness::run_command(info, argc, argv, maze::harness::judge);
}
