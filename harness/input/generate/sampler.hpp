// Picks the counts, numbers and shapes of one input. Its seed decides what its style leaves open.
#pragma once

#include "common/random.hpp"
#include "harness/input/generate/style.hpp"
#include "harness/input/generate/survey.hpp"
#include "harness/input/language/list_rules.hpp"

namespace maze::input {

/// The place of a value in its list, from 0.
struct Place {
  std::int64_t index = 0;
  std::int64_t length = 1;
};

/// The numbers or letters of one list, drawn one at a time, since each may have other bounds.
class NumberStream {
 public:
  /// Streams with the same `seed` are much alike. `size` is the input's size. Unless `is_exact`,
  /// about one value may break the order.
  NumberStream(Values values, Order order, bool is_exact, std::int64_t size, std::uint64_t seed);

  /// The range must not be empty.
  std::int64_t next(Random& random, Range range, Place place);

 private:
  [[nodiscard]] Range window_in(Range range) const;
  [[nodiscard]] Range find_window_in(Range range) const;
  [[nodiscard]] std::uint64_t key_at(Random& random, Place place) const;
  [[nodiscard]] std::int64_t value_for(std::uint64_t key, Range range) const;

  Values values_;
  Order order_;
  std::uint64_t seed_;
  std::int64_t width_ = 0;   // How far small, large or narrow values lie from their centre.
  std::int64_t period_ = 0;  // The period, or the number of different values.
  bool has_flaws_ = false;   // About one value in the list breaks the pattern.
  std::vector<std::int64_t> colliding_keys_;
  mutable Range last_range_ = {1, 0};  // Most lists have one range, so its window is kept.
  mutable Range last_window_ = {};
};

class Sampler {
 public:
  Sampler(const Survey& survey, const Style& style, Random& random);

  /// A count in `range`, for an input or a case of this size.
  std::int64_t count(const Variable& variable, Range range, std::int64_t size);

  /// The size of one case, before the limit on the whole input is applied.
  std::int64_t size_of_case(Place place);

  /// Whether the first case may use up all the room that the input has.
  [[nodiscard]] bool favours_first_case() const {
    return cases_ == Cases::large_first || cases_ == Cases::one;
  }

  /// The part of its range that a number or a letter is drawn from.
  [[nodiscard]] Range window(const Variable& variable, Range range) const;

  /// Whether the elements of a list keep to their shares of a bound on their sum. Otherwise the
  /// first may take it all.
  [[nodiscard]] bool shares_total(const Variable& variable) const;

  /// Starts a pattern for the numbers or the letters of one list.
  NumberStream stream(const Variable& variable);

  /// Whether the next word repeats an earlier one. `rows` is the length of the outermost list.
  bool reuses_word(const Variable& word, std::int64_t rows);
  [[nodiscard]] bool always_reuses(const Variable& word) const;
  [[nodiscard]] bool may_reuse_words() const { return words_ != Words::fresh; }

  /// Which branch a choice takes, or which of its alternatives a number comes from.
  std::int64_t branch(const Node& choice, Place place);

  /// A power of ten that the next decimal is to be a multiple of, in its last possible places.
  std::int64_t unit(const Variable& decimal);
  /// The most trailing zeros that the next decimal is to have beyond those it needs.
  int padding(const Node& decimal);

  /// A number beyond 64 bits. It has `digits` digits, unless the style asks for extreme values.
  Big big(const Variable& variable, std::int64_t digits);

  /// For a word that may hold blanks: a few go inside it, and in most inputs none at its ends.
  void place_blanks(const Node& word, std::vector<std::int32_t>& letters);

  /// Whether values that must differ spread out around their pattern, or else line up.
  [[nodiscard]] bool scatters() const { return input_seed_ % 4 != 0; }

  Shape shape();
  /// The shape of this input's graphs, if it is one that no tree has.
  [[nodiscard]] std::optional<Shape> pattern() const;
  Texture texture();

 private:
  /// Each item has its own random sequence, so that changing one's style leaves the others alone.
  Random random_for(const Variable& variable);
  [[nodiscard]] Values values_of(const Variable& variable) const {
    return item(variable).values.value_or(default_values_);
  }
  [[nodiscard]] const ItemStyle& item(const Variable& variable) const {
    return items_[variable.node->slot];
  }
  /// Whether the style names the item's values so exactly that its role must not change them.
  [[nodiscard]] bool has_exact_values(const Variable& variable) const {
    return default_values_ == Values::least || default_values_ == Values::most ||
           default_values_ == Values::plain || item(variable).values;
  }
  Values values_for_role(const Variable& variable, bool has_stated_order, Random& own) const;
  std::int64_t count_of_cases(Range range);

  const Style& style_;
  Random& random_;
  Values default_values_;  // For the items that have no style of their own.
  Cases cases_;
  std::uint64_t input_seed_;  // Seeds what must stay the same throughout the input.
  std::int64_t plain_scale_ = 0;
  Words words_ = Words::fresh;
  std::size_t fresh_words_ = 0;              // The slot whose words the others reuse.
  std::vector<ItemStyle> items_;             // By slot.
  std::vector<std::uint64_t> choices_made_;  // By slot.
  bool has_drawn_count_ = false;
};

/// The parent of a vertex in a tree whose vertices count from 0. It is an earlier one.
std::int64_t parent_in(Shape shape, std::int64_t vertex, std::int64_t vertices, Random& random);

/// Nothing if no graph of that size keeps the rules.
std::optional<std::vector<Edge>> draw_graph(Random& random, GraphRules rules, Shape shape,
                                            std::int64_t vertices, std::int64_t edges,
                                            const std::vector<std::int64_t>& cliques = {});

/// The sizes of cliques that cover the vertices, as far as so many edges allow.
std::vector<std::int64_t> clique_sizes(Random& random, std::int64_t vertices,
                                       std::int64_t most_edges);

/// From vertex 1, with the lower child first.
std::vector<std::int64_t> depth_first_order(const std::vector<Edge>& tree);

struct GridSize {
  std::int64_t height = 0;
  std::int64_t width = 0;
};

std::int64_t cells_with_quotas(const Node& row);

/// Row by row, as indexes of the `row`'s letters. There must be room for those with quotas.
std::vector<int> draw_grid(Random& random, Texture texture, GridSize size, const Node& row);

std::string draw_brackets(Random& random, Shape shape, std::int64_t pairs);

}  // namespace maze::input
