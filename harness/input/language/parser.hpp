// From a description's text to its tree.
#pragma once

#include "harness/input/language/description.hpp"

namespace maze::input {

/// `narrowing` gives some names tighter bounds, as a subtask does: "n: 1..100, a: 0..1". For a word
/// they bound its length. Throws InputError, with a caret under the mistake.
Description parse_description(std::string text, const std::string& narrowing = "");

/// Like parse_description(), but a refusal also shows the line that works, if the mistake is only
/// one of spelling, such as "1 <= n <= 2*10^5". Otherwise it says what is left to a validator.
/// Of two ways to read such a line, it takes the one that the `sample` fits.
Description parse_with_advice(const std::string& text, const std::string& narrowing,
                              const std::string& sample = "");

}  // namespace maze::input
