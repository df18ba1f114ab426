// Prints a value that has been edited, and mends what the edit has left out of bounds.
#pragma once

#include "common/random.hpp"
#include "harness/input/generate/survey.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::input {

/// Each list is cut to its length, each value is moved to where it keeps its rules, and a reference
/// whose source is gone names another. Nothing if the result is still no valid input.
std::optional<std::string> print_mended(const Survey& survey, const Value& value);

using Flags = std::vector<bool>;

/// Removes the elements whose flag is set. Those past the last flag stay.
void remove_flagged(std::vector<Value>& elements, const Flags& removed);

/// Calls `visit` with each node and its value, parents first. It may change a list's elements.
template <typename AnyValue, typename Visit>
void walk(const Node& node, AnyValue& value, const Visit& visit) {
  visit(node, value);
  if (node.is_text()) return;
  for (std::size_t i = 0; i < value.parts.size(); ++i) {
    const std::size_t child = node.kind == Kind::sequence ? i
                              : node.kind == Kind::choice ? value.number
                                                          : 0;
    walk(node.children[child], value.parts[i], visit);
  }
}

/// What becomes of one item in a new element, which starts as a copy of an old one.
struct Filling {
  enum class Kind { copy, shift, redraw };

  Kind kind = Kind::copy;
  std::int64_t step = 0;  // Each further round of copies is shifted by this much.
  Range range = {};       // A redrawn number comes from here, if its bounds allow.
};

struct Splice {
  std::size_t place = 0;          // Elements go from here on, or new ones come here.
  std::vector<Filling> fillings;  // By slot.
};

/// Like print_mended(), after a count has changed: every list that depends on it first gains or
/// loses elements at the same place. A value without parts is drawn anew, and a ranged list's
/// `number` is how many elements it gains or loses.
std::optional<std::string> print_refitted(const Survey& survey, Value& whole, const Splice& splice,
                                          Random& random);

}  // namespace maze::input
