#include "common/command_line.hpp"
#include "common/files.hpp"
#include "maze/maze_reader.hpp"
#include "solver/grid_parser.hpp"
#include "solver/solver.hpp"

namespace maze::solver {
namespace {

int solve_file(const CommandLine& command) {
  const InstructionSet instructions =
      command.has("portable") ? InstructionSet::portable : best_instruction_set();
  MazeReader reader(ByteSource::open(command.input_path()), grid_parser(instructions));
  Solver solver(instructions);
  BufferedOutput output;
  for (Maze maze; reader.next(maze);) output.write_line(solver.solve(maze));
  output.flush();
  return exit_status::success;
}

}  // namespace
}  // namespace maze::solver

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-solver",
      .usage = "[INPUT]\n\nPrints each maze's smallest shortest route, or -1.",
      .example = "maze-generator --seed 1 | maze-solver",
      .options = {{"portable", "", "do not use AVX2, even if the processor has it"}},
      .max_operands = 1};
  return maze::run_main(info, argc, argv, maze::solver::solve_file);
}
