// Which styles are worth drawing for a description, as judge data or in a search.
#pragma once

#include "harness/input/generate/style.hpp"
#include "harness/input/generate/survey.hpp"

namespace maze::input {

/// What kinds of item a description has, and so which words of a style can have an effect on it.
struct Features {
  explicit Features(const Survey& survey);

  bool brackets = false;
  bool grids = false;
  bool trees = false;
  bool numbers = false;  // In a list.
  bool keys = false;     // Enough numbers, and large enough, to fill a hash table.
  bool words = false;
  bool listed_words = false;
  bool cases = false;
  bool sized_elements = false;  // Cases, or other elements that have sizes of their own.
  bool edges = false;
  bool sizes = false;  // Some inputs are longer than others.

  /// The named counts that can vary, but for those of cases.
  std::vector<const Variable*> counts;
  /// The named numbers and words whose values are drawn freely.
  std::vector<const Variable*> free_items;

  /// The style without the words that can have no effect.
  [[nodiscard]] Style relevant_part_of(Style style) const;
};

struct NamedStyle {
  std::string name;
  Style style;
  std::string purpose;
};

/// The styles that are worth drawing at the largest size, the most important first.
std::vector<NamedStyle> full_size_styles(const Survey& survey);

inline constexpr std::size_t most_chosen_tests = 60;

/// Tiny, boundary, structured and full-size tests.
std::vector<NamedStyle> styles_for_tests(const Survey& survey,
                                         std::size_t count = most_chosen_tests);

}  // namespace maze::input
