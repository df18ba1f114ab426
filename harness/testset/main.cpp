#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/command/seeds.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/export.hpp"
#include "harness/formats/write/storage.hpp"
#include "harness/maze/extras.hpp"
#include "harness/testset/contest.hpp"

namespace maze::harness {
namespace {

std::string single_file_of(CommonOptions options, std::string_view role,
                           const std::string& protocol) {
  // A description's validator needs no way to judge outputs, but the user's own problem does.
  if (options.has("input") && !options.has("problem") && !enclosing_package())
    options.add("compare-tokens");
  const Problem problem = Session(options).open_problem({ProblemRequest::Purpose::judge_data});
  print_error(problem.choice);
  if (role == "validator" && problem.jury.inputs.description) {
    if (!problem.is_default && !problem.jury.inputs.validators.empty())
      print_note({"this is the description alone; the other validators' rules are not in it"});
    return described_validator(problem.jury.inputs.description->description(), protocol);
  }
  const auto programs =
      role == "checker" ? problem.jury.checkers() : problem.jury.inputs.validators;
  if (programs.empty()) throw UsageError(concat("this problem has no ", role));
  return read_file(single_file(programs.front(), protocol));
}

void start_package(const std::string& folder, const std::string& type) {
  write_new_package(folder, type, random_seed());
  print(concat("Wrote a package to ", printable(folder),
               ". Its files say what to change. Check it with the options\n  ",
               shell_command({"--problem", folder, "--audit", "--mutants"}), '\n'));
}

int run(const CommandLine& command) {
  CommonOptions options{Options(tool::testset, command), known_extras(), print_note_once};
  if (!command.operands().empty()) options.add("set", command.operands().front());
  const std::optional<Contest> contest =
      options.has_any("new print-checker print-validator") ? std::nullopt : find_contest(options);
  if (contest) options.set("problem", contest->folder);
  options.require_sense();
  if (const auto folder = options.text("new")) {
    start_package(*folder, options.text("type").value_or("plain"));
    return exit_status::success;
  }
  for (const char* program : {"checker", "validator"}) {
    if (const auto protocol = options.text(concat("print-", program))) {
      print(single_file_of(options, program, *protocol));
      return exit_status::success;
    }
  }
  const bool writes = options.has_any("set write-back");
  if (options.has("mutants") && !writes) options.add("audit");
  if (options.has("json") && !options.has("audit")) throw UsageError("--json needs --audit");
  if (options.text("set") == "" || (!writes && !options.has_any("audit verify preview")))
    throw UsageError("name a folder or .zip to write; see --help");
  if (options.has("preview")) return write_preview(options, contest);
  return contest ? run_contest(options, *contest) : report_testset(options, run_testset(options));
}

}  // namespace
}  // namespace maze::harness

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-testset",
      .usage =
          "OUT [options]\n\nWrites verified judge data to the folder OUT, or to an archive if OUT "
          "ends in .zip.",
      .example = "scripts/make-tests.sh mazeagain.zip --format icpc --audit",
      .options = maze::harness::options_of(maze::harness::tool::testset),
      .max_operands = 1};
  return maze::harness::run_command(info, argc, argv, maze::harness::run);
}
