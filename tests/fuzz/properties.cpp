#include "tests/fuzz/properties.hpp"

#include <stdexcept>
#include <string>

#include "checker/check.hpp"
#include "checker/validator.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/generate/printer.hpp"
#include "maze/drawing.hpp"
#include "maze/maze_reader.hpp"
#include "solver/grid_parser.hpp"
#include "solver/solver.hpp"

namespace maze::fuzz {
namespace {

using solver::InstructionSet;

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

struct Reading {
  std::vector<Maze> mazes;
  std::string error;

  bool operator==(const Reading&) const = default;
};

Reading read(std::string_view input, CleanGridParser shortcut) {
  Reading reading;
  try {
    MazeReader reader(ByteSource::in_memory("input", input), shortcut);
    for (Maze maze; reader.next(maze);) reading.mazes.push_back(maze);
  } catch (const InputError& error) {
    reading.error = error.what();
  }
  return reading;
}

std::string solve(const std::vector<Maze>& mazes, InstructionSet instructions) {
  solver::Solver solver(instructions);
  std::string answers;
  for (const Maze& maze : mazes) answers += concat(solver.solve(maze), '\n');
  return answers;
}

/// Empty if the text cannot be read as lines.
std::string clean_lines(std::string_view text) {
  try {
    LineReader reader(ByteSource::in_memory("output", text));
    std::string lines;
    while (const auto line = reader.next()) lines += concat(*line, '\n');
    return lines;
  } catch (const TextError&) {
    return "";
  }
}

}  // namespace

void check_description(std::string_view text) {
  input::SharedSurvey survey;
  std::string drawn;
  try {
    survey = input::load_description(std::string(text));
    drawn = generate(*survey, {.seed = text.size(), .size = 4});
  } catch (const InputError& error) {
    return require(std::string_view(error.what()).ends_with('^'), "a refusal has a caret");
  }
  const auto value = read_value(survey->description(), drawn);
  require(value.has_value(), "what is generated is valid");
  const auto printed = print_mended(*survey, *value);
  require(!printed || printed == drawn, "what is read prints as it was");
  Random random(text.size());
  for (const auto& edited : {vary(*survey, drawn, random), grow(*survey, drawn, 8, text.size())})
    require(!edited || read_value(survey->description(), *edited), "what is varied is valid");
}

void check_reader(std::string_view input) {
  const Reading tolerant = read(input, nullptr);
  require(printable(tolerant.error) == tolerant.error, "errors are printable");
  if (!find_violation(ByteSource::in_memory("input", input), checker::Rules::any_input)) {
    require(tolerant.error.empty() && format_input(tolerant.mazes) == input,
            "valid input is read as it is");
  }
  std::string expected;
  for (const Maze& maze : tolerant.mazes) expected += checker::correct_answer(maze) + '\n';
  for (const InstructionSet instructions :
       {InstructionSet::portable, solver::best_instruction_set()}) {
    require(read(input, solver::grid_parser(instructions)) == tolerant, "the reading paths agree");
    require(solve(tolerant.mazes, instructions) == expected, "the solver solves whatever is read");
  }
}

void check_checker(std::string_view bytes) {
  const std::string_view input = bytes.substr(0, bytes.find('|'));
  const std::string_view output = bytes.substr(std::min(bytes.size(), input.size() + 1));
  const checker::Result result = checker::check_text(input, output);
  require(result.reason.size() < 600 && printable(result.reason) == result.reason,
          "reasons are short and printable");

  const Reading reading = read(input, nullptr);
  require((result.verdict == checker::Verdict::jury_fault) == !reading.error.empty(),
          "only bad input is a jury fault");
  const bool correct = reading.error.empty() &&
                       clean_lines(output) == solve(reading.mazes, InstructionSet::portable);
  require((result.verdict == checker::Verdict::accepted) == correct,
          "exactly the correct output is accepted");
  if (const auto& bad = result.evidence) {
    const std::string drawing = draw_comparison(bad->maze, bad->expected, bad->actual);
    require(printable_lines(drawing) == drawing, "drawings are printable");
  }
}

}  // namespace maze::fuzz
