#include "solver/solver.hpp"

#include "brute/shortest_routes.hpp"
#include "checker/answer.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "solver/grid_parser.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using solver::InstructionSet;

struct Solvers {
  /// Both builds of the solver, the brute and the checker must give one answer.
  void require_agreement(const Maze& maze) {
    const std::string expected =
        brute::ShortestRoutes(maze).smallest_by_dynamic_programming().value_or("-1");
    if (best.solve(maze) != expected || portable.solve(maze) != expected ||
        checker::correct_answer(maze) != expected) {
      BOOST_FAIL("not all answer " << expected << " on\n" << format_case(maze));
    }
    ++compared;
  }

  solver::Solver best;
  solver::Solver portable{InstructionSet::portable};
  std::size_t compared = 0;
};

BOOST_AUTO_TEST_SUITE(solving)

BOOST_FIXTURE_TEST_CASE(the_sample, Workspace) {
  BOOST_TEST(read_file(source_file("problem/data/sample/sample.in")) == sample_input);
  BOOST_TEST(run({"maze-solver"}, sample_input).out == sample_answer);
  BOOST_TEST(run({"maze-solver", "--portable", write("in", sample_input)}).out == sample_answer);
  BOOST_TEST(run({"maze-brute", "-"}, sample_input).out == sample_answer);
  BOOST_TEST(run({"maze-solver"}, "2\n1\nS\n1\nT\n").out == "-1\n-1\n");
}

BOOST_FIXTURE_TEST_CASE(all_agree_on_every_maze_up_to_3x3, Solvers) {
  for (std::uint64_t i = 0; i < generator::count_mazes_up_to(3); ++i) {
    require_agreement(generator::nth_maze(i));
  }
  BOOST_TEST(compared == 9264U);
}

BOOST_FIXTURE_TEST_CASE(all_agree_on_every_shape_at_every_size, Solvers) {
  for (const generator::Shape& shape : generator::all_shapes()) {
    for (int size = 1; size <= max_size; ++size) {
      for (const Maze& maze : generate(shape.name, size, 3, size)) require_agreement(maze);
    }
  }
  BOOST_TEST(compared == generator::all_shapes().size() * 150);
}

BOOST_AUTO_TEST_CASE(the_fast_parsers_take_clean_grids_and_decline_all_others) {
  for (const InstructionSet instructions :
       {InstructionSet::portable, solver::best_instruction_set()}) {
    const CleanGridParser parse = solver::grid_parser(instructions);
    for (const int size : {2, 7, 8, 9, 31, 32, 33, 50}) {
      const Maze maze = generate("random", size, 1).front();
      std::string grid = format_case(maze);
      grid.erase(0, grid.find('\n') + 1);
      const std::size_t length = grid.size();
      grid.append(clean_grid_slack, 'S');

      Maze parsed(size);
      BOOST_TEST((parse(grid.data(), parsed) && parsed == maze));
      for (std::size_t at = 0; at < length; ++at) {
        for (const char junk : {'S', 'T', ' ', '\r', '/', '\xAE', '\xA3'}) {
          std::string damaged = grid;
          damaged[at] = junk;
          parsed = Maze(size);
          if (damaged != grid && parse(damaged.data(), parsed)) BOOST_FAIL("took\n" << damaged);
        }
      }
    }
  }
}

BOOST_FIXTURE_TEST_CASE(memory_does_not_grow_with_the_number_of_cases, Workspace) {
  const auto peak = [this](const char* cases) {
    const harness::MemoryFile input(
        run({"maze-generator", "--exhaustive", "4", "--cases", cases}).out);
    const harness::Limits limits{harness::Seconds(60), 1024 * harness::mebibyte,
                                 64 * harness::mebibyte};
    const harness::Usage usage = runner.run({{program("maze-solver")}, limits}, input).usage;
    BOOST_TEST(usage.succeeded());
    return usage.peak_memory;
  };
  BOOST_TEST(peak("1000000") < peak("1000") + harness::mebibyte);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
