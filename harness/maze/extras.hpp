// The Extras that a package can name. This folder is the only part of the harness that knows mazes.
#pragma once

#include "harness/input/shrink/proposal.hpp"
#include "harness/problem/extras.hpp"

namespace maze::harness {

KnownExtras known_extras();

/// With `try_tiny_mazes`, every 2x2 and 3x3 maze is a fresh start.
ShrinkPlan maze_shrink_plan(bool try_tiny_mazes);

}  // namespace maze::harness
