#include "common/errors.hpp"
#include "harness/judge/judge.hpp"
#include "harness/maze/extras.hpp"

namespace maze::harness {
namespace {

void write_reports(const CommonOptions& options, const GradingReport& report) {
  const auto report_to = [&report](const std::optional<fs::path>& file,
                                   std::string (*format)(const GradingReport&)) {
    return [&report, file, format] {
      if (file) write_file(*file, format(report));
    };
  };
  const auto write_pages = [&] {
    if (options.has("feedback")) fs::create_directories(*options.path("feedback"));
    const PageFiles& files = report.page_files;
    for (std::size_t i = 0; i < files.pages.size(); ++i)
      write_file(files.pages[i], format_feedback(report, report.rows[i]));
    for (const fs::path& page : files.outdated) fs::remove(page);
  };
  // If only the first file is written, the next run takes its new grades for typed ones, and keeps
  // them.
  const auto write_gradebook = [&] {
    if (!options.has("gradebook")) return;
    const auto& [bytes, record, file] = report.gradebook;
    write_file(file, bytes);
    if (fs::is_regular_file(fs::symlink_status(file)))
      write_file(record_of_gradebook(file), record);
  };
  // The gradebook goes first, which leaves no time for anyone to save it after it was read.
  deliver({write_gradebook, report_to(options.path("json"), format_json),
           report_to(options.path("csv"), format_csv), report_to(options.path("html"), format_html),
           write_pages, [&] { print(format_table(report)); }});
}

int judge(const CommandLine& command) {
  CommonOptions options{Options(tool::judge, command), known_extras(), print_note_once};
  for (const std::string& operand : command.operands()) options.add("submissions", operand);
  options.require_sense();
  if (options.has_any("outputs by-student") == options.has("submissions")) {
    throw UsageError(
        "name either files and folders to run, or --by-student or --outputs; see --help");
  }
  const GradingReport report = run_judge(options);
  write_reports(options, report);
  int status = exit_status::success;
  for (const Entrant& row : report.rows) {
    if (row.submission.met_jury_error()) return exit_status::toolkit_failed;
    if (!row.is_only_overridden())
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
