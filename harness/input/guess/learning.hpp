// Learns a description from a few examples, by asking a validator about inputs near them.
//
// Each input that it accepts is one more example, and the description is the exact guess from all
// of them. So learning is a search for the inputs that would widen a bound or refute a rule.
#pragma once

#include <deque>

#include "harness/input/generate/generator.hpp"
#include "harness/input/generate/vocabulary.hpp"
#include "harness/input/guess/guess.hpp"

namespace maze::harness {

struct LearntDescription {
  std::string text;  // Empty if none was learnt.
  /// Each says how the description may be narrower than the problem.
  std::vector<std::string> shortfalls = {};
};

/// `stated` is what the validators' sources spell out. The result depends only on the arguments.
LearntDescription learn_description(const std::vector<std::string>& samples,
                                    const input::Validator& accepts,
                                    const input::Vocabulary& stated);

inline bool lies_in_text(std::string_view token, const std::string& text) {
  return std::less_equal<>()(text.data(), token.data()) &&
         std::less<>()(token.data(), text.data() + text.size());
}

/// A token of an example.
struct TokenSite {
  const std::string* example;
  std::string_view token;

  [[nodiscard]] std::string with(std::string_view other) const {
    return std::string(*example).replace(token.data() - example->data(), token.size(), other);
  }
};

/// The legal inputs of one layout that are known so far.
class Inquiry {
 public:
  Inquiry(Layout layout, const std::vector<std::string>& samples, input::Validator accepts,
          const input::Vocabulary& vocabulary);

  [[nodiscard]] bool accepts(const std::string& input) const { return accepts_(input); }

  /// Keeps the input as an example, and returns that, if it is legal and has the layout.
  const std::string* offer(std::string input);

  [[nodiscard]] const std::deque<std::string>& examples() const { return examples_; }
  [[nodiscard]] Guess guess(Fit fit, const Sizes& sizes = {}) const {
    return write_guess(layout_, rows_, fit, sizes);
  }

  /// The numbers that are likely bounds, in order: those that are round or stated, and their
  /// neighbours.
  [[nodiscard]] const Numbers& landmarks() const { return landmarks_; }

  const input::Vocabulary& stated;
  std::set<std::string> unbounded;  // What the validator does not limit. It keeps to the samples.

 private:
  Layout layout_;
  input::Validator accepts_;
  std::deque<std::string> examples_;
  std::vector<Rows> rows_;  // Of each example.
  Numbers landmarks_;
};

/// A layout that costs this much more than the best is not worth a try.
inline constexpr double close_in_cost = 3;

/// By their cost, with what the validator says against them. It may add to the `legal` inputs.
std::multimap<double, Layout> rank_layouts(std::vector<std::string>& legal,
                                           const input::Validator& accepts,
                                           const input::Vocabulary& stated);

/// Changes single tokens of the example, to find how far each item's values go.
void probe_tokens(Inquiry& inquiry, const std::string& example, bool is_thorough);

/// The legal values that lie below all that were learnt for an item, each as a shortfall.
std::vector<std::string> find_outliers(Inquiry& inquiry);

/// Draws inputs with one count at a time at a chosen value, to find how far each goes. Returns the
/// description with those bounds.
LearntDescription probe_sizes(Inquiry& inquiry);

/// Null if the text is no description. Unlike load_description(), it allows any size.
input::SharedSurvey survey_of_guess(const std::string& text);

/// One attempt. Nothing if it breaks the description.
std::optional<std::string> draw_once(const input::Survey& survey, const input::Style& style);

}  // namespace maze::harness
