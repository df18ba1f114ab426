#include "checker/validator.hpp"
#include "common/command_line.hpp"

namespace maze::checker {
namespace {

int validate(const CommandLine& command) {
  Bounds bounds;
  bounds.size = command.number("max-size", 1, max_size).value_or(bounds.size);
  bounds.cells = command.number("max-cells", 1).value_or(bounds.cells);
  return validate_file(command.input_path(),
                       command.has("judge-data") ? Rules::judge_data : Rules::any_input, bounds,
                       command.text("protocol").value_or("testlib"));
}

}  // namespace
}  // namespace maze::checker

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-validator",
      .usage = "[INPUT] [options]\n\nChecks an input file to the byte. Silent if it is valid.",
      .example = "maze-validator 7.in --judge-data",
      .options = {{"judge-data", "", "also require N >= 2 and at most 1000 cases"},
                  {"max-size", "N", "also require every size to be at most N"},
                  {"max-cells", "C", "also require at most C cells in the whole file"},
                  {"protocol", "NAME",
                   "testlib (default: exit 0 valid, 3 invalid) or kattis (42, 43)"},
                  {"testset", "NAME", "ignored; Polygon passes it"},
                  {"group", "NAME", "ignored; Polygon and DMOJ pass it"}},
      .max_operands = 1,
      .bad_usage_status = 3};
  return maze::run_main(info, argc, argv, maze::checker::validate);
}
