// Guesses the description of some inputs, for a user who has not written one.
#pragma once

#include <map>

#include "harness/input/generate/survey.hpp"
#include "harness/input/guess/column.hpp"
#include "harness/input/guess/layout.hpp"
#include "harness/input/shrink/proposal.hpp"

namespace maze::harness {

/// The ranges of counts and lengths by name. They replace those that the examples show.
using Sizes = std::map<std::string, input::Range>;

struct Guess {
  struct Item {
    std::string name;
    Column column;
    bool is_count = false;  // Other tokens come or go if it changes.
  };

  std::string text;
  std::vector<Item> items = {};
  std::vector<std::pair<std::string, input::Range>> sizes = {};  // As the examples show them.
  /// Such as "sum(n)" and "n*m", where sizes multiply and so may share a bound.
  std::vector<std::string> totals = {};
};

/// It uses the examples that match the layout, and the first must.
Guess write_guess(const Layout& layout, const std::vector<Rows>& examples, Fit fit,
                  const Sizes& sizes = {});

/// The likeliest comes first, and is tight. With `alternatives`, loose ones follow for so many
/// layouts. Each is meant to fit the first sample; the others only make the guess better.
std::vector<std::string> guess_descriptions(const std::vector<std::string>& samples,
                                            std::size_t alternatives);

/// A plan for shrinking an input that has no description.
struct GuessedPlan {
  ShrinkPlan plan;
  std::string description;  // Empty if none was found.
};

/// For the first of the `samples`. Without a validator the passes keep to the likeliest
/// description. With one, they go on to other layouts and bolder edits, for it to sort out.
GuessedPlan guessed_shrink_plan(const std::vector<std::string>& samples, bool has_validator);

}  // namespace maze::harness
