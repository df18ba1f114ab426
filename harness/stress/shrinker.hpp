// Reduces a failing input to one that still fails and that no single step makes simpler.
#pragma once

#include <functional>
#include <vector>

#include "maze/maze.hpp"

namespace maze::harness {

using Cases = std::vector<Maze>;

struct ShrinkTest {
  /// Whether an input still shows the failure. It may throw to end the shrinking early.
  std::function<bool(const Cases&)> fails;

  /// Called with each new best input, straight after `fails` has said yes to it.
  std::function<void(const Cases&)> on_progress;

  /// Also try every 2x2 and 3x3 maze. That jumps out of dead ends that single steps cannot leave.
  bool try_tiny_mazes = true;
};

/// `failing` must fail. Every input that is tried is valid.
Cases shrink(Cases failing, const ShrinkTest& test);

}  // namespace maze::harness
