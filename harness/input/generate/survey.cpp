#include "harness/input/generate/survey.hpp"

#include <algorithm>

namespace maze::input {
namespace {

bool any_node(const Node& node, const std::function<bool(const Node&)>& passes) {
  return passes(node) || std::ranges::any_of(node.children, [&](const Node& child) {
           return any_node(child, passes);
         });
}

void for_each_name(const Expression& expression,
                   const std::function<void(const Expression&)>& visit) {
  for_each_part(expression, [&visit](const Expression& part) {
    if (!part.is_constant() && part.operation <= Operation::element) visit(part);
  });
}

/// The constraint that a sorted array's element is in order with the one before it.
Constraint order_of(const Node& element, std::size_t index_slot) {
  const auto element_at = [&](int back) {
    const Expression place =
        combine(Operation::subtract, variable_in(index_slot), constant_of(back));
    return Expression{Operation::element, 0, element.slot, {place, constant_of(1)}};
  };
  return {combine(element.is_distinct ? Operation::less : Operation::less_or_equal, element_at(1),
                  element_at(0)),
          index_slot};
}

}  // namespace

Survey::Survey(Description description)
    : description_(std::move(description)),
      variables_(description_.slots),
      adders_(description_.totals) {
  for (std::size_t token_set = 0; token_set < description_.token_sets; ++token_set)
    variables_[token_set].range = {0, most_values};
  measure(description_.root, nullptr);
  find_roles();
  find_counts_of_cases();
  add_constraints(description_.root, 0, 0);
  find_columns();
  find_own_token_sets();
}

Interval Survey::range_of(const Expression& name) const {
  if (name.operation != Operation::total) return variables_[name.slot].range;
  Interval total;
  for (const Variable* const adder : adders_[name.slot]) {
    const Variable& each = *adder;
    Wide times = 1;
    for (const Node* list = each.list; list != nullptr; list = variables_[list->slot].list)
      times = times * variables_[list->slot].range.most;
    total = {total.least + times * std::min<Wide>(each.range.least, 0),
             total.most + times * std::max<Wide>(each.range.most, 0)};
  }
  return total;
}

Interval Survey::interval(const Expression& expression) const {
  return interval_of(expression, [this](const Expression& name) { return range_of(name); });
}

std::set<std::size_t> Survey::inputs_of(const Expression& expression) const {
  std::set<std::size_t> slots;
  const auto add = [&](std::size_t slot) {
    slots.insert(slot);
    slots.insert(variables_[slot].inputs.begin(), variables_[slot].inputs.end());
  };
  for_each_name(expression, [&](const Expression& name) {
    if (name.operation == Operation::variable) add(name.slot);
    if (name.operation != Operation::total) return;
    for (const Variable* const adder : adders_[name.slot]) add(adder->node->slot);
  });
  return slots;
}

void Survey::measure(const Node& node, const Node* list) {
  if (node.has_slot()) {
    Interval range{interval(node.least).least, interval(node.most).most};
    if (node.is_list() || !node.letters.empty()) range.least = std::max<Wide>(range.least, 0);
    if (node.kind == Kind::reference) {
      range = {Wide::huge(), -Wide::huge()};
      for (const Variable& each : variables_) {
        if (each.node != nullptr && each.node->token_set == node.source_set)
          range = {std::min(range.least, each.range.least), std::max(range.most, each.range.most)};
      }
      if (range.least > range.most) range = {0, most_values};
    }
    Variable& variable = variables_[node.slot] = {&node, list, range};
    if (variable.is_computed()) variable.inputs = inputs_of(node.most);
    if (node.total) adders_[*node.total].push_back(&variable);
    if (node.is_list())
      variables_[node.index_slot] = {nullptr, &node, {1, std::max<Wide>(range.most, 1)}};
  }
  if (node.quantifier == Quantifier::every_index)
    variables_[node.index_slot] = {nullptr, list, {0, most_values}};
  for (const Node& child : node.children) measure(child, node.is_list() ? &node : list);
  for (const Node& each : node.derived) measure(each, list);
}

bool Survey::has(Kind kind) const {
  return any_node(description_.root, [kind](const Node& node) { return node.kind == kind; });
}

bool Survey::holds_cases(const Node& list) const {
  const auto has_own_size = [this](const Node& node) {
    return node.has_slot() && variables_[node.slot].is_count;
  };
  return (list.kind == Kind::repeat || list.kind == Kind::array) &&
         any_node(list.element(), has_own_size);
}

void Survey::find_roles() {
  // A variable's role depends only on what comes after it.
  for (auto each = variables_.rbegin(); each != variables_.rend(); ++each) {
    if (each->node == nullptr) continue;
    const Node& node = *each->node;
    each->is_count |= node.is_ranged;
    each->is_reference = node.kind == Kind::reference;
    const auto mark = [&](const Expression& name) {
      if (name.operation == Operation::total) return;
      variables_[name.slot].is_count = true;
      variables_[name.slot].counts_edges |=
          node.kind == Kind::graph && !node.vertices.mentions(name.slot);
    };
    if (node.is_list() || each->is_count) for_each_name(node.least, mark);
    for_each_name(node.vertices, mark);
  }
  for (Variable& each : variables_) {
    if (each.node == nullptr) continue;
    const Node& node = *each.node;
    for_each_name(node.most, [&](const Expression& name) {
      if (name.operation != Operation::variable) return;
      const Variable& bound = variables_[name.slot];
      each.is_reference |= !node.is_list() && !each.is_count &&
                           (bound.is_count || bound.is_reference || bound.node == nullptr);
    });
  }
}

void Survey::find_counts_of_cases() {
  // A count that other bounds use, such as n vertices with their neighbours, does not count cases.
  for (const Variable& each : variables_) {
    if (each.node == nullptr || !holds_cases(*each.node) || each.node->kind != Kind::repeat)
      continue;
    const Node& list = *each.node;
    if (!list.is_ranged && list.least.operation != Operation::variable) continue;
    const std::size_t count = list.is_ranged ? list.slot : list.least.slot;
    const auto uses_count = [&](const Node& node) {
      return &node != &list && (node.least.mentions(count) || node.most.mentions(count)) &&
             node.kind != Kind::requirement;
    };
    const auto has_a_list_of_its_own = [this](const Node& node) {
      return node.kind == Kind::number && variables_[node.slot].is_count;
    };
    variables_[count].counts_cases =
        !any_node(description_.root, uses_count) && any_node(list, has_a_list_of_its_own);
  }
}

/// Variables before `first_slot` get no constraint, since some of their values skip the node.
void Survey::add_constraints(const Node& node, std::size_t first_slot,
                             std::size_t first_in_branch) {
  const bool is_for_all = node.quantifier == Quantifier::every_index;
  for (const Expression& condition : conditions_of(*this, node)) {
    if (interval(condition).least == 1) continue;
    add_constraint({condition, is_for_all ? std::optional(node.index_slot) : std::nullopt},
                   first_slot);
    add_element_rules(condition, first_in_branch);
  }
  for (const Hint& hint : hints_of(*this, node)) {
    if (interval(hint.condition).least != 1)
      add_constraint({hint.condition}, std::max(first_slot, hint.first_slot));
  }
  // One alternative of a token constrains nothing, because another can be taken instead.
  if (node.is_choice_of_tokens()) return;
  for (const Node& child : node.children) {
    if (node.kind == Kind::choice) {
      std::size_t first = variables_.size();
      any_node(child,
               [&](const Node& each) { return each.has_slot() && (first = each.slot, true); });
      add_constraints(child, first, first);
    } else {
      const bool may_be_empty = node.is_list() && variables_[node.slot].range.least == 0;
      add_constraints(child, may_be_empty ? node.slot : first_slot, first_in_branch);
    }
  }
}

void Survey::add_constraint(const Constraint& constraint, std::size_t first_slot) {
  const std::set<std::size_t> inputs = inputs_of(constraint.condition);
  for (const std::size_t slot : inputs) {
    Variable& variable = variables_[slot];
    if (slot < first_slot || variable.node == nullptr) continue;
    variable.constraints.push_back(constraint);
    for_each_name(constraint.condition, [&](const Expression& name) {
      variable.adds_through_others |=
          name.operation == Operation::total &&
          std::ranges::any_of(adders_[name.slot], [slot](const Variable* adder) {
            return adder->inputs.contains(slot);
          });
      variable.has_fixed_constraints &=
          name.operation == Operation::variable &&
          (name.slot == slot || name.slot < variable.node->owner_slot);
    });
  }
}

/// A condition becomes a rule of an array only if its subscripts are known when the array is drawn.
void Survey::add_element_rules(const Expression& condition, std::size_t first_slot) {
  std::set<std::size_t> arrays;
  std::set<std::size_t> subscripts;
  for_each_name(condition, [&](const Expression& name) {
    if (name.operation != Operation::element) return;
    if (name.slot >= first_slot) arrays.insert(name.slot);
    subscripts.merge(inputs_of(name.operands[0]));
  });
  for (const std::size_t slot : arrays) {
    Constraint rule{condition};
    bool is_known = variables_[slot].node->kind == Kind::number;
    for (const std::size_t other : subscripts) {
      if (other <= variables_[slot].list->slot) continue;
      is_known &= variables_[other].node == nullptr && !rule.index_slot;
      rule.index_slot = other;
    }
    if (is_known) variables_[slot].element_rules.push_back(std::move(rule));
  }
}

void Survey::find_columns() {
  for_each_node(description_.root, [this](const Node& node) {
    const bool has_rules = node.has_slot() && !variables_[node.slot].element_rules.empty();
    if (has_rules && node.is_sorted)
      variables_[node.slot].element_rules.push_back(
          order_of(node, variables_[node.slot].list->index_slot));
    if (has_rules || node.is_column()) variables_[node.owner_slot].columns.push_back(&node);
  });
}

/// Finds the token sets to empty before each case. The language lets a case refer to an earlier
/// case's tokens, but no problem statement means that.
void Survey::find_own_token_sets() {
  for (std::size_t token_set = 0; token_set < description_.token_sets; ++token_set) {
    const auto count_uses = [token_set](const Node& within) {
      int uses = 0;
      for_each_node(within, [&](const Node& node) {
        uses += node.token_set == token_set ||
                        (node.kind == Kind::reference && node.source_set == token_set)
                    ? 1
                    : 0;
      });
      return uses;
    };
    const auto first_use = std::ranges::find_if(variables_, [&](const Variable& each) {
      return each.node != nullptr && each.node->children.empty() && count_uses(*each.node) > 0;
    });
    if (first_use == variables_.end() || first_use->node->token_set != token_set ||
        first_use->list == nullptr)
      continue;
    const int all_uses = count_uses(description_.root);
    const Node* list = first_use->list;
    while (list != nullptr && count_uses(*list) < all_uses) list = variables_[list->slot].list;
    if (list != nullptr && list != first_use->list)
      variables_[list->slot].own_token_sets.push_back(token_set);
  }
}

Wide Survey::most_values_in(const Node& node, Wide size) const {
  return most_values_in(
      node, Ranges([&](const Expression& name) {
        const Interval range = range_of(name);
        return Interval{range.least, std::max(range.least, std::min(range.most, size))};
      }));
}

Wide Survey::most_values_in(const Node& node, const Ranges& ranges) const {
  Wide inside = node.children.empty() && node.kind != Kind::line_end ? 1 : 0;
  for (const Node& child : node.children) {
    const Wide own = most_values_in(child, ranges);
    inside = node.kind == Kind::choice ? std::max(inside, own) : inside + own;
  }
  if (!node.is_list()) return inside;
  const Interval length = interval_of(node.is_ranged ? variable_in(node.slot) : node.most, ranges);
  return holds_cases(node) ? std::max(inside, length.most)
                           : std::max<Wide>(inside, 1) * std::max<Wide>(length.most, 0);
}

}  // namespace maze::input
