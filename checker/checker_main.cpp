#include <algorithm>

#include "checker/protocol.hpp"
#include "common/command_line.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "maze/drawing.hpp"

namespace maze::checker {
namespace {

int check_output(const CommandLine& command) {
  const Protocol& protocol = find_protocol(command.text("protocol").value_or("testlib"));
  const Result result = check_files(protocol, command.operands());
  const int status = announce(protocol, command.operands(), result);
  if (const auto& evidence = result.evidence; evidence && command.has("explain")) {
    const std::string drawing =
        "\n" + draw_comparison(evidence->maze, evidence->expected, evidence->actual);
    // A judge that parses stdout must find nothing else there.
    (protocol.stdout_gets == Protocol::Stdout::score ? print_error : print)(drawing);
  }
  return status;
}

std::string usage() {
  std::string text =
      "INPUT OUTPUT [ANSWER] [options]\n\n"
      "Judges OUTPUT from the mazes in INPUT. With the default protocol it exits with 0 accepted,\n"
      "1 wrong answer, 2 malformed output, or 3 bad input, bad ANSWER or bad usage.\n\nProtocols:";
  for (const Protocol& protocol : protocols()) {
    text +=
        concat("\n  ", protocol.name, std::string(9 - protocol.name.size(), ' '), protocol.usage);
  }
  return text;
}

}  // namespace
}  // namespace maze::checker

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-checker",
      .usage = maze::checker::usage(),
      .example = "maze-checker 7.in my.out --explain",
      .options = {{"protocol", "NAME", "the judge's calling convention (default testlib)"},
                  {"explain", "", "draw the first bad maze with both routes"},
                  {"testset", "NAME", "ignored; Polygon passes it"},
                  {"group", "NAME", "ignored; Polygon passes it"}},
      .max_operands = maze::CommandLine::any_number,
      .bad_usage_status = 3};
  // testlib's switch for XML reports would read as five short options. The report stays text.
  char** const end = std::remove(argv + 1, argv + argc, std::string_view("-appes"));
  return maze::run_main(info, static_cast<int>(end - argv), argv, maze::checker::check_output);
}
