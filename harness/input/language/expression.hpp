// A bound, a count or a condition in a description, and its value for the input so far.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "harness/input/language/numeral.hpp"
#include "harness/input/language/wide.hpp"

namespace maze::input {

/// Those from `less` on give 1 or 0.
enum class Operation {
  constant,
  variable,
  total,
  element,  // Its operands are its place in the array, and whether that place is meant at all.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  raise,
  min,
  max,
  less,
  less_or_equal,
  equal,
  unequal,
  both,
  either
};

struct Expression {
  Operation operation = Operation::constant;
  Wide constant = 0;
  std::size_t slot = 0;                   // Of a variable, a total, or an array's elements.
  std::vector<Expression> operands = {};  // None or two.
  int places = 0;                         // A decimal is held as a whole number of its last place.
  std::size_t position = 0;               // In the description's text.

  [[nodiscard]] bool is_constant() const { return operation == Operation::constant; }
  [[nodiscard]] bool is_condition() const { return operation >= Operation::less; }

  /// Whether it holds the variable in this slot, or else that kind of thing.
  [[nodiscard]] bool mentions(std::size_t wanted, Operation kind = Operation::variable) const;
  [[nodiscard]] bool uses(Operation wanted) const;
};

/// Calls `visit` with the expression and all its parts, the inner ones last.
template <typename AnyExpression, typename Visit>
void for_each_part(AnyExpression& whole, const Visit& visit) {
  visit(whole);
  for (auto& operand : whole.operands) for_each_part(operand, visit);
}

inline Expression constant_of(Wide value) {
  return {Operation::constant, value};
}

inline Expression variable_in(std::size_t slot, int places = 0) {
  return {Operation::variable, 0, slot, {}, places};
}

/// Its operands must have the same places. Arithmetic on constants gives a constant.
Expression combine(Operation operation, Expression left, Expression right);

/// Nothing after a division by zero, or a negative exponent.
std::optional<Wide> apply(Operation operation, Wide left, Wide right);

/// The different tokens that one name has had, in order of first use. "in name" picks from them.
class TokenSet {
 public:
  /// Returns the token's place.
  std::size_t add(std::string_view token);
  void shorten_to(std::size_t size);

  [[nodiscard]] std::optional<std::size_t> find(std::string_view token) const;
  [[nodiscard]] const std::vector<std::string>& tokens() const { return tokens_; }
  /// No token is longer.
  [[nodiscard]] std::size_t longest() const { return longest_; }

 private:
  std::vector<std::string> tokens_;
  std::unordered_map<std::string, std::size_t> places_;
  std::size_t longest_ = 0;
};

struct Bindings {
  /// What must be put back when a part of the input is given up. The rest is simply bound again.
  struct Mark {
    std::vector<Wide> totals;
    std::vector<std::size_t> set_sizes;
  };

  std::vector<std::int64_t> values;                 // The latest of each variable.
  std::vector<std::vector<std::int64_t>> elements;  // By slot, for arrays that are looked into.
  std::vector<Wide> totals;
  std::vector<TokenSet> token_sets;

  [[nodiscard]] Mark mark() const;
  void go_back_to(const Mark& mark);
};

/// Nothing after a division by zero, a negative exponent, or an element that does not exist.
std::optional<Wide> evaluate(const Expression& expression, const Bindings& bindings);

/// Likewise, as the nearest 64-bit number. Nearly every bound is a constant or a name, and every
/// token has two, so those are settled here.
[[gnu::always_inline]] inline std::optional<std::int64_t> evaluate_bound(const Expression& bound,
                                                                         const Bindings& bindings) {
  if (bound.operation == Operation::variable) return bindings.values[bound.slot];
  if (bound.operation == Operation::constant) return bound.constant.clamped();
  const std::optional<Wide> value = evaluate(bound, bindings);
  return value ? std::optional(value->clamped()) : std::nullopt;
}

bool lacks_an_element(const Expression& expression, const Bindings& bindings);

/// From `first` to `last`, which may be none.
struct Indexes {
  std::int64_t first = 1;
  std::int64_t last = 0;
};

/// The values of an index that are worth trying in a condition. They include all at which its
/// elements exist, or else those of one `array`, if a subscript is linear in the index. Otherwise
/// they are an array's own. It changes the index's binding.
Indexes indexes_for(const Expression& condition, std::size_t index_slot, Bindings& bindings,
                    std::optional<std::size_t> array = std::nullopt);

}  // namespace maze::input
