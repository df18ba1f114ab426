// Draws inputs that a description allows. The same style gives the same bytes on any machine.
#pragma once

#include <functional>

#include "common/random.hpp"
#include "harness/input/generate/coverage.hpp"
#include "harness/input/generate/retries.hpp"
#include "harness/input/generate/style.hpp"
#include "harness/input/generate/survey.hpp"

namespace maze::input {

struct Drawn {
  std::string text;
  Style style;  // If the text was drawn, this gives it at the first attempt.
  Derivation derivation = Derivation::drawn;
  std::optional<Coverage> coverage = std::nullopt;  // If checking the text has shown it.
};

struct Attempt {
  std::string text;
  const Node* dead_end = nullptr;  // Set if no value fitted there, so that the text is unfinished.
  Effort effort = {};
};

/// One attempt at an input. It keeps to the description by construction, and no reader checks it.
Attempt attempt_input(const Survey& survey, const Style& style, Retries& retries);

/// Says whether an input keeps the rules that the description does not know.
using Validator = std::function<bool(const std::string&)>;

/// The reference's answer to a legal input, if it has one.
using Oracle = std::function<std::optional<std::string>(const std::string&)>;

/// Draws an input. Where the validator refuses the style, a smaller input that it accepts is grown
/// to the wanted size, or varied. Gives nothing once `retries` is used up. Throws InputError, with
/// a caret, if the description itself seems to have no input.
std::optional<Drawn> draw(const Survey& survey, const DrawRequest& request, Retries& retries,
                          const Validator& accepts, const Oracle& answer_to = {});

/// Likewise, without a validator.
std::string generate(const Survey& survey, const Style& style);

/// Parses a description, and makes sure that it has an input. Throws InputError, with a caret.
SharedSurvey load_description(const std::string& text, const std::string& narrowing = "");

/// Inputs that break one bound of their description by as little as can be, and keep all the rest.
struct PastBound {
  std::string bound;  // "the upper bound of n (1..1e5)".
  std::string input;
};

/// It leaves out a bound for which it finds none, and stops at `most`.
std::vector<PastBound> inputs_past_bounds(const Description& description, std::size_t most);

/// Nudges, copies, swaps or redraws a few values, and may insert, repeat or drop a part. Nothing if
/// the result is not valid, or is the same.
std::optional<std::string> vary(const Survey& survey, const std::string& input, Random& random,
                                const Vocabulary* vocabulary = nullptr);

/// Moves one number until the answer changes in kind, and returns an input from beside that change.
/// An off-by-one hides there, however large the number is.
std::optional<std::string> bisect(const Survey& survey, const std::string& input, Random& random,
                                  const Oracle& answer_to);

/// Raises the counts of one case, or the number of cases, towards `size`. The new elements repeat
/// the old ones, shift them or are drawn anew, item by item. The same seed makes the same choices
/// at any size, so a way to grow can be tried on a small scale first.
std::optional<std::string> grow(const Survey& survey, const std::string& input, std::int64_t size,
                                std::uint64_t seed);

}  // namespace maze::input
