#include "common/errors.hpp"
#include "harness/judge/judge.hpp"
#include "harness/maze/maze_problem.hpp"

namespace maze::harness {
namespace {

int judge(const CommandLine& command) {
  const auto outputs = command.text("outputs");
  if (outputs.has_value() == !command.operands().empty()) {
    throw UsageError("name either files and folders to run, or --outputs DIR; see --help");
  }
  const CommonOptions common = read_common_options(command);
  Problem problem =
      maze_problem(common.replaces_checker() ? Answers::are_unknown : Answers::are_routes);
  // Tests that come with their own way of checking are some other problem's.
  if (command.has("tests") && common.replaces_checker())
    problem = {.credits = {"", "Grading"}, .limits = problem.limits};
  return run_judge(
      {.common = common,
       .submissions = command.operands(),
       .outputs = outputs,
       .tests = command.text("tests"),
       .coverage = command.has("all-tests") ? Coverage::all_tests : Coverage::until_first_failure,
       .sandbox = !outputs && !command.has("no-sandbox"),
       .json = command.text("json"),
       .html = command.text("html")},
      problem);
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
          {{"tests", "DIR", "X.in with X.ans or X.out (default: the problem's own tests)"},
           {"all-tests", "", "go on after a submission's first failure"},
           {"outputs", "DIR", "grade ready-made X.out files instead of programs"},
           {"json", "FILE", "also write the results as JSON"},
           {"html", "FILE", "also write them as one self-contained page"},
           {"no-sandbox", "", "run submissions unconfined, with your own rights"}}),
      .max_operands = maze::CommandLine::any_number};
  return maze::harness::run_command(info, argc, argv, maze::harness::judge);
}
