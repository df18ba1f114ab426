// The conditions that a description implies, such as that a simple graph has room for its edges.
#include <algorithm>

#include "harness/input/generate/sampler.hpp"
#include "harness/input/generate/survey.hpp"

namespace maze::input {
namespace {

Expression at_most(Expression left, Expression right) {
  return combine(Operation::less_or_equal, std::move(left), std::move(right));
}

void add_graph_conditions(const Node& graph, std::vector<Expression>& conditions) {
  using enum Operation;
  const GraphRules rules = graph.rules;
  const Expression tree_edges = combine(subtract, graph.vertices, constant_of(1));
  const Expression ordered_pairs = combine(multiply, graph.vertices, tree_edges);
  if (rules.is_connected) conditions.push_back(at_most(tree_edges, graph.least));
  if (rules.is_forest()) {
    conditions.push_back(at_most(graph.least, combine(max, tree_edges, constant_of(0))));
  } else if (rules.is_simple) {
    conditions.push_back(at_most(
        graph.least, combine(divide, ordered_pairs, constant_of(rules.runs_both_ways() ? 1 : 2))));
  } else {
    const Expression& ends = rules.is_acyclic ? tree_edges : graph.vertices;
    conditions.push_back(at_most(combine(min, graph.least, constant_of(1)), ends));
  }
}

void add_conjuncts(const Expression& condition, std::vector<Expression>& conditions) {
  using enum Operation;
  if (condition.operation == both) {
    for (const Expression& operand : condition.operands) add_conjuncts(operand, conditions);
  } else if ((condition.operation == less || condition.operation == less_or_equal) &&
             condition.operands[0].operation == max) {
    for (const Expression& each : condition.operands[0].operands)
      add_conjuncts(combine(condition.operation, each, condition.operands[1]), conditions);
  } else {
    conditions.push_back(condition);
  }
}

Expression length_of(const Node& list) {
  return list.is_ranged ? variable_in(list.slot) : list.least;
}

/// Counts the values that a column can have, or more, from what is known before its list.
class Capacity {
 public:
  Capacity(const Survey& survey, const Node& list) : survey_(survey), list_(list) {}

  [[nodiscard]] Expression of(const Node& node) const {
    using enum Operation;
    Expression count = constant_of(node.kind == Kind::choice ? 0 : 1);
    switch (node.kind) {
      case Kind::number:
        return combine(
            max, constant_of(0),
            combine(add, combine(subtract, outer(node.most, true), outer(node.least, false)),
                    count));
      case Kind::word:
        return sequences(constant_of(std::ssize(node.letters)), node);
      case Kind::array:
        return sequences(of(node.element()), node);
      case Kind::literal:
      case Kind::line_end:
      case Kind::requirement:
        return count;
      case Kind::sequence:
      case Kind::choice:
        for (const Node& child : node.children)
          count = combine(node.kind == Kind::choice ? add : multiply, std::move(count), of(child));
        return count;
      default:
        return constant_of(Wide::huge());
    }
  }

 private:
  /// Widens a bound until it has no name that gets its value inside the list.
  [[nodiscard]] Expression outer(const Expression& bound, bool is_upper) const {
    bool is_inner = false;
    for_each_part(bound, [&](const Expression& part) {
      is_inner |= part.operation == Operation::total || part.operation == Operation::element ||
                  (part.operation == Operation::variable && part.slot > list_.slot);
    });
    if (!is_inner) return bound;
    const Node* const named =
        bound.operation == Operation::variable ? survey_[bound.slot].node : nullptr;
    if (named != nullptr && named->kind == Kind::number)
      return outer(is_upper ? named->most : named->least, is_upper);
    const Interval range = survey_.interval(bound);
    return constant_of(is_upper ? range.most : range.least);
  }

  [[nodiscard]] Expression sequences(const Expression& kinds, const Node& list) const {
    using enum Operation;
    const Expression longest = combine(max, outer(list.most, true), constant_of(0));
    const Expression of_longest = combine(raise, kinds, longest);
    const Expression shortest = outer(list.least, false);
    const Expression lengths = combine(
        add, combine(subtract, longest, combine(max, shortest, constant_of(0))), constant_of(1));
    if (!kinds.is_constant() || kinds.constant < 2 || !longest.is_constant() ||
        !shortest.is_constant())
      return combine(multiply, combine(max, of_longest, constant_of(1)),
                     combine(max, lengths, constant_of(0)));
    Wide count = 0;
    for (Wide length = std::max<Wide>(shortest.constant, 0);
         length <= longest.constant && !count.is_huge(); length = length + 1)
      count = count + power(kinds.constant, length);
    return constant_of(count);
  }

  const Survey& survey_;
  const Node& list_;
};

/// The parts that every element of the list has, each with its number of values in the whole list.
std::vector<std::pair<const Node*, Expression>> certain_parts(const Node& list) {
  if (!list.is_list() || list.is_text()) return {};
  std::vector<std::pair<const Node*, Expression>> parts = {{&list.element(), length_of(list)}};
  if (list.element().kind != Kind::sequence) return parts;
  for (const Node& item : list.element().children) {
    if (item.kind == Kind::array && item.element().owner_slot == list.slot) {
      parts.emplace_back(&item.element(),
                         combine(Operation::multiply, length_of(list), item.least));
    } else {
      parts.emplace_back(&item, length_of(list));
    }
  }
  return parts;
}

/// Adds the hints that the token set has `wanted` different tokens when `list` begins.
void add_token_set_hints(const Survey& survey, const Node& list, std::size_t token_set,
                         const Expression& wanted, std::vector<Hint>& hints) {
  std::vector<const Variable*> sources;
  bool is_inside = false;
  for_each_node(list, [&](const Node& node) { is_inside |= node.token_set == token_set; });
  for_each_node(survey.description().root, [&](const Node& node) {
    if (node.token_set == token_set && node.position < list.position)
      sources.push_back(&survey[node.has_slot() ? node.slot : node.owner_slot]);
  });
  if (is_inside) return;
  const bool is_known = !sources.empty() && sources.back()->node != nullptr;
  hints.push_back(
      {at_most(wanted, variable_in(token_set)), is_known ? sources.back()->node->slot + 1 : 0});
  // A count that is drawn before the tokens can only be compared with the length of their list.
  const Node* const own = sources.size() == 1 ? sources[0]->list : nullptr;
  if (own != nullptr && survey[own->slot].list == survey[list.slot].list)
    hints.push_back({at_most(wanted, length_of(*own))});
}

}  // namespace

std::vector<Expression> conditions_of(const Survey& survey, const Node& node) {
  std::vector<Expression> conditions;
  if (node.kind == Kind::requirement) add_conjuncts(node.least, conditions);
  if (node.kind == Kind::number || node.is_ranged)
    conditions.push_back(at_most(node.least, node.most));
  if (node.is_list()) conditions.push_back(at_most(constant_of(0), node.most));
  if (node.kind == Kind::graph) add_graph_conditions(node, conditions);
  if (node.kind == Kind::grid) {
    const Node& row = node.element().children[0];
    conditions.push_back(at_most(constant_of(cells_with_quotas(row)),
                                 combine(Operation::multiply, node.least, row.least)));
  }
  for (const auto& [part, count] : certain_parts(node)) {
    if (part->is_distinct && part->owner_slot == node.slot)
      conditions.push_back(at_most(count, Capacity(survey, node).of(*part)));
  }
  return conditions;
}

std::vector<Hint> hints_of(const Survey& survey, const Node& node) {
  std::vector<Hint> hints;
  // An array has no other items that would have to leave room for its planned values.
  if (node.is_column() && (node.kind == Kind::number || node.kind == Kind::word) &&
      !survey[node.slot].is_in_array()) {
    hints.push_back({at_most(node.least, variable_in(node.slot)), node.owner_slot + 1});
    hints.push_back({at_most(variable_in(node.slot), node.most), node.owner_slot + 1});
  }
  for (const auto& [part, count] : certain_parts(node)) {
    if (part->kind == Kind::reference)
      add_token_set_hints(
          survey, node, part->source_set,
          part->is_distinct ? count : combine(Operation::min, count, constant_of(1)), hints);
  }
  return hints;
}

}  // namespace maze::input
