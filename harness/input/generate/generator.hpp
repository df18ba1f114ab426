// Draws inputs that a description allows. The same style gives the same bytes on any machine.
#pragma once

#include <functional>

#include "harness/input/generate/draw_request.hpp"
#include "harness/input/generate/retries.hpp"
#include "harness/input/generate/survey.hpp"

namespace maze::input {

struct Attempt {
  std::string text;
  const Node* dead_end = nullptr;  // Set if no value fitted there, so that the text is unfinished.
  Effort effort = {};
};

/// One attempt at an input. It keeps to the description by construction, and no reader checks it.
Attempt attempt_input(const Survey& survey, const Style& style, Retries& retries);

/// Says whether an input keeps the rules that the description does not know.
using Validator = std::function<bool(const std::string&)>;

/// Draws an input. Where the validator refuses the style, a smaller input that it accepts is grown
/// to the wanted size, or varied. Gives nothing once `retries` is used up. Throws InputError, with
/// a caret, if the description itself seems to have no input.
std::optional<Drawn> draw(const Survey& survey, const DrawRequest& request, Retries& retries,
                          const Validator& accepts);

/// Likewise, without a validator.
std::string generate(const Survey& survey, const Style& style);

/// Parses a description, and makes sure that it has an input. Throws InputError, with a caret.
SharedSurvey load_description(const std::string& text, const std::string& narrowing = "");

}  // namespace maze::input
