// The fast answer. docs/algorithms.md says why it is right.
#pragma once

#include <array>
#include <string_view>

#include "maze/maze.hpp"
#include "solver/instruction_set.hpp"
#include "solver/wave.hpp"

namespace maze::solver {

/// Holds all the memory that any maze needs, so solving allocates nothing.
class Solver {
 public:
  explicit Solver(InstructionSet instructions = best_instruction_set())
      : instructions_(instructions) {}

  /// The smallest shortest route, or "-1". The view lasts until the next call.
  std::string_view solve(Maze maze);

 private:
  /// A route visits no cell twice.
  using RouteBuffer = std::array<char, std::size_t{max_size} * max_size>;

  InstructionSet instructions_;
  Bitmap twos_{};
  RouteBuffer route_{};
  RouteBuffer reversed_ending_{};
};

}  // namespace maze::solver
