// What follows from a description: the range and the role of each of its numbers.
#pragma once

#include <memory>
#include <set>

#include "harness/input/generate/ranges.hpp"
#include "harness/input/language/description.hpp"

namespace maze::input {

/// A condition that the value of a variable must leave satisfiable.
struct Constraint {
  Expression condition;
  std::optional<std::size_t> index_slot = std::nullopt;  // It must hold for every value of this.
};

/// A number, a list's length, a list's index or the size of a token set.
struct Variable {
  const Node* node = nullptr;  // Null for the last two.
  const Node* list = nullptr;  // The innermost list around it, or the list that it indexes.
  Interval range = {};
  bool is_count = false;      // The input's size depends on it.
  bool counts_cases = false;  // It is the count of a list whose elements have sizes of their own.
  bool counts_edges = false;
  bool is_reference = false;  // A count or an index bounds it, as with a vertex or a position.

  /// The later conditions that it takes part in. Drawing avoids values that make one impossible.
  std::vector<Constraint> constraints = {};
  bool adds_through_others = false;   // One of them bounds a sum whose terms it decides.
  bool has_fixed_constraints = true;  // They rule out the same values throughout its list.

  std::vector<Constraint> element_rules = {};    // Conditions that name it as an array's element.
  std::set<std::size_t> inputs = {};             // The slots that decide it, if it is computed.
  std::vector<const Node*> columns = {};         // Of a list: the items that have list rules.
  std::vector<std::size_t> own_token_sets = {};  // Of a list: the sets that each row fills anew.

  /// Whether its value is computed from earlier ones, and not drawn.
  [[nodiscard]] bool is_computed() const {
    return node != nullptr &&
           (node->kind == Kind::derived || (node->is_list() && !node->is_ranged));
  }

  [[nodiscard]] bool is_in_array() const { return list != nullptr && list->kind == Kind::array; }

  /// Whether its bound uses the list's index, as a vertex's parent does in "p[n-1]: 1..i".
  [[nodiscard]] bool is_bounded_by_index() const {
    return list != nullptr && node->most.mentions(list->index_slot);
  }
};

class Survey {
 public:
  explicit Survey(Description description);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  [[nodiscard]] const Description& description() const { return description_; }
  [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }
  [[nodiscard]] const Variable& operator[](std::size_t slot) const { return variables_[slot]; }

  /// The range of a variable, a total or an element, over all inputs.
  [[nodiscard]] Interval range_of(const Expression& name) const;
  [[nodiscard]] Interval interval(const Expression& expression) const;

  [[nodiscard]] const std::vector<const Variable*>& adders_to(std::size_t total) const {
    return adders_[total];
  }

  /// The slots whose values decide the expression's.
  [[nodiscard]] std::set<std::size_t> inputs_of(const Expression& expression) const;

  [[nodiscard]] bool has(Kind kind) const;
  [[nodiscard]] bool holds_cases(const Node& list) const;

  /// How many values the node may have, with no count above `size` and one case in each list.
  [[nodiscard]] Wide most_values_in(const Node& node, Wide size) const;

  /// Likewise, if the counts have these ranges.
  [[nodiscard]] Wide most_values_in(const Node& node, const Ranges& ranges) const;

 private:
  void measure(const Node& node, const Node* list);
  void find_roles();
  void find_counts_of_cases();
  void find_own_token_sets();
  void add_constraints(const Node& node, std::size_t first_slot, std::size_t first_in_branch);
  void add_constraint(const Constraint& constraint, std::size_t first_slot);
  void add_element_rules(const Expression& condition, std::size_t first_slot);
  void find_columns();

  Description description_;
  std::vector<Variable> variables_;
  std::vector<std::vector<const Variable*>> adders_;  // By total.
};

using SharedSurvey = std::shared_ptr<const Survey>;

/// What the numbers before the node must satisfy, for the node to have a value.
std::vector<Expression> conditions_of(const Survey& survey, const Node& node);

/// A condition that only helps with drawing, for the variables from `first_slot` on.
struct Hint {
  Expression condition;
  std::size_t first_slot = 0;
};

/// The hints are that a column's planned value fits its bounds, and that references have targets.
std::vector<Hint> hints_of(const Survey& survey, const Node& node);

}  // namespace maze::input
