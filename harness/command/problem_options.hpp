// How the options change a problem. Only decide_problem() uses this.
#pragma once

#include "harness/command/problem_choice.hpp"

namespace maze::harness {

void apply_options(const Options& options, const ProblemRequest& request, Engine& engine,
                   Problem& problem);

}  // namespace maze::harness
