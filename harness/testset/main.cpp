#include "common/text.hpp"
#include "harness/maze/maze_problem.hpp"
#include "harness/testset/export.hpp"
#include "harness/testset/testset.hpp"

namespace maze::harness {
namespace {

int run(const CommandLine& command) {
  std::optional<fs::path> out;
  if (!command.operands().empty()) out = command.operands().front();
  if (out &&
      (command.has("verify") || command.has("print-checker") || command.has("print-validator"))) {
    throw UsageError("OUT cannot be combined with --verify, --print-checker or --print-validator");
  }
  for (const char* program : {"checker", "validator"}) {
    if (const auto protocol = command.text(concat("print-", program))) {
      print(standalone_source(program, *protocol));
      return exit_status::success;
    }
  }
  command.forbid_with("verify",
                      {"format", "seed", "plan", "force", "tests", "groups", "strengthen"});
  command.forbid_with("tests", {"plan", "generator"});
  if (command.has("json") && !command.has("audit")) throw UsageError("--json needs --audit");
  if (out ? out->empty() : !command.has("audit") && !command.has("verify")) {
    throw UsageError("name a folder or .zip to write; see --help");
  }
  const CommonOptions common = read_common_options(command);
  return run_testset(
      {.common = common,
       .out = out,
       .verify = command.text("verify"),
       .tests = command.text("tests"),
       .plan = command.text("plan"),
       .solutions = command.text("solutions"),
       .statement = command.text("statement"),
       .json = command.text("json"),
       .format = command.text("format").value_or("plain"),
       .seed = command.number("seed").value_or(1),
       .force = command.has("force"),
       .audit = command.has("audit"),
       .strengthen = command.has("strengthen")},
      maze_problem(common.reference || common.replaces_checker() ? Answers::are_unknown
                                                                 : Answers::are_routes));
}

}  // namespace
}  // namespace maze::harness

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-testset",
      .usage =
          "OUT [options]\n\nWrites verified judge data to the folder OUT, or to an archive if OUT "
          "ends in .zip.",
      .example = "scripts/make-tests.sh mazeagain.zip --format icpc --seed 8675309 --audit",
      .options = maze::harness::with_common_options(
          {{"format", "NAME",
            "plain (default), icpc, icpc-2025, icpc-2025-scoring, dmoj, cms, hydro, hustoj, fps or "
            "luogu"},
           {"statement", "PATH",
            "your own statement: a .tex, .pdf, .html or .md file, or a folder"},
           {"seed", "S", "a secret seed gives a secret set (default 1)"},
           {"plan", "FILE", "your own list of tests"},
           {"generator", "FILE", "your own generator, for the plan's arguments"},
           {"validator", "FILE", "your own validator"},
           {"reference", "FILE", "your own correct solution"},
           {"tests", "DIR", "take ready-made tests, X.in with X.ans or X.out, instead of a plan"},
           {"json", "FILE", "also write the audit as JSON"},
           {"force", "", "replace OUT, if it is a set that this program wrote"},
           {"audit", "", "show which tests catch which solution; OUT is then optional"},
           {"strengthen", "", "add a test for each wrong solution that survives"},
           {"solutions", "DIR", "your own solutions, in folders named for their verdicts"},
           {"verify", "PATH", "recheck a stored set instead"},
           {"print-checker", "PROTOCOL",
            "print the checker as one C++17 file instead: testlib, kattis, cms, hustoj, dmoj or "
            "qingdao"},
           {"print-validator", "PROTOCOL", "likewise the validator: testlib or kattis"}}),
      .max_operands = 1};
  return maze::harness::run_command(info, argc, argv, maze::harness::run);
}
