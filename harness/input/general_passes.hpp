// Passes that shrink any contest input, by inferring its layout.
#pragma once

#include "harness/input/proposal.hpp"

namespace maze::harness {

/// Without a validator the passes follow only the likeliest layout, and keep to the ranges and
/// habits of `input`. With one, they go on to other layouts and bolder edits, for it to sort out.
ShrinkPlan general_shrink_plan(const std::string& input, bool has_validator);

}  // namespace maze::harness
