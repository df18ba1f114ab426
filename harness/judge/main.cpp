#include "common/errors.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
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
    const PageFiles& files = report.page_files;
    for (std::size_t i = 0; i < files.pages.size(); ++i)
      write_file(files.pages[i], format_feedback(report, report.rows[i]));
    for (const fs::path& page : files.outdated) fs::remove(page);
  };
  // If only the first file is written, the next run takes its new grades for typed ones, and keeps
  // them.
  const auto write_gradebook = [&] {
    if (!options.gradebook) return;
    write_file(*options.gradebook, report.gradebook.bytes);
    if (fs::is_regular_file(fs::symlink_status(*options.gradebook)))
      write_file(record_of_gradebook(*options.gradebook), report.gradebook.record);
  };
  deliver({report_to(options.json, format_json), report_to(options.csv, format_csv),
           write_gradebook, report_to(options.html, format_html), write_pages,
           [&] { print(format_table(report)); }});
}

void read_class_options(const Options& given, JudgeOptions& options) {
  if (const auto name = given.text("export")) options.naming.exporter = exporter_named(*name);
  options.naming.encoding = given.text("names-encoding");
  if (options.naming.encoding && !is_known_encoding(*options.naming.encoding))
    throw UsageError(concat("--names-encoding: ", excerpt(*options.naming.encoding),
                            " is no encoding; some are GBK, Big5, Shift_JIS, CP866 and CP437"));
  options.counting = given.text("count") == "latest" ? Counting::latest : Counting::best;
  options.roster = given.path("roster");
  options.gradebook = given.path("gradebook");
  options.overrides = given.path("overrides");
  options.starter = given.path("starter");
  options.grade_column = {given.text("grade-column"), given.real("grade-out-of")};
}

int judge(const CommandLine& command) {
  const Options given(tool::judge, command);
  given.require_sense();
  if (given.has_any("outputs by-student") == !command.operands().empty()) {
    throw UsageError(
        "name either files and folders to run, or --by-student or --outputs; see --help");
  }
  JudgeOptions options;
  options.common = {given, known_extras(), print_note_once};
  options.submissions = command.operands();
  options.outputs = given.path("outputs");
  options.students = given.path("by-student");
  options.tests = given.path("tests");
  options.coverage = given.has("all-tests") ? Coverage::all_tests : Coverage::until_first_failure;
  options.sandbox = !given.has_any("outputs no-sandbox");
  options.json = given.path("json");
  options.html = given.path("html");
  options.csv = given.path("csv");
  options.feedback = given.path("feedback");
  options.shrink_time = given.seconds("shrink-time");
  options.reuse = given.has("reuse");
  read_class_options(given, options);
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
      .options = maze::harness::options_of(maze::harness::tool::judge),
      .max_operands = maze::CommandLine::any_number};
  return maze::harness::run_command(info, argc, argv, maze::harness::judge);
}
