// Plans for shrinking any contest input.
#pragma once

#include "harness/input/proposal.hpp"
#include "harness/input/survey.hpp"

namespace maze::harness {

/// All that it proposes keeps to the description.
ShrinkPlan described_shrink_plan(const input::SharedSurvey& survey);

struct GuessedPlan {
  ShrinkPlan plan;
  std::string description;  // Empty if none was found.
};

/// For the first of the `samples`. Without a validator the passes keep to the likeliest
/// description. With one, they go on to other layouts and bolder edits, for it to sort out.
GuessedPlan guessed_shrink_plan(const std::vector<std::string>& samples, bool has_validator);

}  // namespace maze::harness
