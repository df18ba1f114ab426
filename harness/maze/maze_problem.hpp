// The built-in Problem. This folder is the only part of the harness that knows about mazes.
#pragma once

#include "harness/problem/problem.hpp"

namespace maze::harness {

/// A user's own reference may answer another problem. Inputs that are mazes are then still shrunk
/// and drawn, but outputs are not read as routes.
enum class Answers { are_routes, are_unknown };

Problem maze_problem(Answers answers = Answers::are_routes);

}  // namespace maze::harness
