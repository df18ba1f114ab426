#include <algorithm>

#include "common/command_line.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"

namespace maze::generator {
namespace {

template <typename NextMaze>
void print_input(std::uint64_t case_count, NextMaze next_maze) {
  BufferedOutput output;
  output.write_line(concat(case_count));
  for (std::uint64_t i = 0; i < case_count; ++i) output.write(format_case(next_maze()));
  output.flush();
}

void print_exhaustive(const CommandLine& command, int size) {
  command.forbid_with("exhaustive",
                      {"seed", "size", "shape", "density", "far-ends", "vary", "sweep", "push"});
  const std::uint64_t total = count_mazes_up_to(size);
  std::uint64_t index = command.number("from", 0, total - 1).value_or(0);
  const std::uint64_t count =
      std::min(total - index, command.number("cases", 1, max_cases).value_or(total));
  if (count > max_cases) {
    throw UsageError(concat(count,
                            " mazes are too many for one input; choose a piece with --from "
                            "and --cases"));
  }
  print_input(count, [&index] { return nth_maze(index++); });
}

void print_seeded(const CommandLine& command) {
  Generator generator(read_request(command));
  print_input(generator.case_count(), [&generator] { return generator.next(); });
}

int generate(const CommandLine& command) {
  if (command.has("list-shapes")) {
    for (const Shape& shape : all_shapes()) print(concat(shape.name, '\n'));
  } else if (const auto size = command.number("exhaustive", 2, max_exhaustive_size)) {
    print_exhaustive(command, static_cast<int>(*size));
  } else {
    print_seeded(command);
  }
  return exit_status::success;
}

template <typename Rows>
std::string listed(const char* title, const Rows& rows) {
  std::string text = concat("\n\n", title, ':');
  for (const auto& row : rows)
    text += concat("\n  ", row.name, std::string(22 - row.name.size(), ' '), row.description);
  return text;
}

std::string usage() {
  return "[options]\n\nPrints an input. The same options give the same bytes everywhere." +
         listed("Shapes", all_shapes()) + listed("Sweeps", all_sweeps()) +
         listed("Features", all_features());
}

}  // namespace
}  // namespace maze::generator

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-generator",
      .usage = maze::generator::usage(),
      .example = "maze-generator --seed 7 --cases 3 --size 5..9 --shape loops",
      .options = {
          {"seed", "S", "any 64-bit number (default 1)"},
          {"cases", "T", "how many mazes (default: usually 12; 1000 for many-tiny)"},
          {"size", "N|A..B", "a size, or a range that favours its ends (default 2..50)"},
          {"shape", "NAME", "one shape (default: a mix of all)"},
          {"density", "P", "the share of walls, 0 to 1; implies --shape random"},
          {"far-ends", "", "move S and T far apart"},
          {"vary", "K", "follow each maze with K variants of it"},
          {"sweep", "NAME", "let one quantity take every value in turn"},
          {"push", "A[,B]",
           "search for mazes that are extreme in these features; or 'each', or 'pairs'"},
          {"steps", "K", "the steps of each such search (default 300)"},
          {"list-shapes", "", "print the shapes' names"},
          {"exhaustive", "N", "print every valid maze from 2x2 up to NxN instead"},
          {"from", "I", "with --exhaustive: skip I mazes; with --sweep length: the first length"}}};
  return maze::run_main(info, argc, argv, maze::generator::generate);
}
