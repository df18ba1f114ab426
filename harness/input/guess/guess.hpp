// Guesses the description of some inputs, for a user who has not written one.
#pragma once

#include "harness/input/generate/survey.hpp"
#include "harness/input/guess/layout.hpp"
#include "harness/input/shrink/proposal.hpp"

namespace maze::harness {

/// A tight guess keeps to what the samples have in common. A loose one leaves that to a validator.
enum class Fit { tight, loose };

/// The tokens that play one role in some inputs, such as the second number of every query.
struct Column {
  std::vector<std::vector<const std::string*>> by_case;

  /// Nothing unless all are integers.
  [[nodiscard]] std::optional<std::vector<std::vector<std::int64_t>>> integers() const;

  /// "1..1e9" or "0.00..9.99", or else the letters and the lengths of a word.
  [[nodiscard]] std::string describe(Fit fit) const;

  /// Such as "[a-z]".
  [[nodiscard]] std::string letters() const;

  /// Those that occur exactly once in each case.
  [[nodiscard]] std::string unique_letters() const;

  [[nodiscard]] bool is_balanced_brackets() const;
};

/// The round number that a bound probably is, given the largest value seen.
std::string upper_bound_for(std::int64_t largest);

/// As a token or a class of letters needs it.
std::string escaped(std::string_view text);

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
