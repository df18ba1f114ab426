#include "harness/input/language/expression.hpp"

#include <algorithm>

namespace maze::input {
namespace {

bool is_linear_in(const Expression& expression, std::size_t slot) {
  if (expression.operands.empty() || !expression.mentions(slot)) return true;
  const Expression& left = expression.operands[0];
  const Expression& right = expression.operands[1];
  const Operation operation = expression.operation;
  const bool scales =
      operation == Operation::multiply && !(left.mentions(slot) && right.mentions(slot));
  return (scales || operation == Operation::add || operation == Operation::subtract) &&
         is_linear_in(left, slot) && is_linear_in(right, slot);
}

}  // namespace

bool Expression::mentions(std::size_t wanted, Operation kind) const {
  if (operation == kind && slot == wanted) return true;
  return !operands.empty() &&
         (operands[0].mentions(wanted, kind) || operands[1].mentions(wanted, kind));
}

bool Expression::uses(Operation wanted) const {
  return operation == wanted ||
         (!operands.empty() && (operands[0].uses(wanted) || operands[1].uses(wanted)));
}

Expression combine(Operation operation, Expression left, Expression right) {
  Expression whole{operation, 0, 0, {}, left.places, left.position};
  if (left.is_constant() && right.is_constant() && !whole.is_condition()) {
    if (const auto value = apply(operation, left.constant, right.constant))
      return {Operation::constant, *value, 0, {}, whole.places, whole.position};
  }
  whole.operands.push_back(std::move(left));
  whole.operands.push_back(std::move(right));
  return whole;
}

std::optional<Wide> apply(Operation operation, Wide left, Wide right) {
  const auto truth = [](bool holds) { return Wide(holds ? 1 : 0); };
  switch (operation) {
    case Operation::add:
      return left + right;
    case Operation::subtract:
      return left - right;
    case Operation::multiply:
      return left * right;
    case Operation::divide:
      return right == 0 ? std::nullopt : std::optional(left / right);
    case Operation::remainder:
      return right == 0 ? std::nullopt : std::optional(left % right);
    case Operation::raise:
      return right < 0 ? std::nullopt : std::optional(power(left, right));
    case Operation::min:
      return std::min(left, right);
    case Operation::max:
      return std::max(left, right);
    case Operation::less:
      return truth(left < right);
    case Operation::less_or_equal:
      return truth(left <= right);
    case Operation::equal:
      return truth(left == right);
    case Operation::unequal:
      return truth(left != right);
    case Operation::both:
      return truth(left != 0 && right != 0);
    default:
      return truth(left != 0 || right != 0);
  }
}

std::size_t TokenSet::add(std::string_view token) {
  const auto [place, is_new] = places_.emplace(token, tokens_.size());
  if (is_new) tokens_.emplace_back(token);
  longest_ = std::max(longest_, token.size());
  return place->second;
}

void TokenSet::shorten_to(std::size_t size) {
  for (; tokens_.size() > size; tokens_.pop_back()) places_.erase(tokens_.back());
}

std::optional<std::size_t> TokenSet::find(std::string_view token) const {
  const auto place = places_.find(std::string(token));
  return place == places_.end() ? std::nullopt : std::optional(place->second);
}

Bindings::Mark Bindings::mark() const {
  Mark mark{totals, {}};
  for (const TokenSet& token_set : token_sets) mark.set_sizes.push_back(token_set.tokens().size());
  return mark;
}

void Bindings::go_back_to(const Mark& mark) {
  totals = mark.totals;
  for (std::size_t i = 0; i < token_sets.size(); ++i) token_sets[i].shorten_to(mark.set_sizes[i]);
}

std::optional<Wide> evaluate(const Expression& expression, const Bindings& bindings) {
  const Operation operation = expression.operation;
  if (operation == Operation::constant) return expression.constant;
  if (operation == Operation::variable) return bindings.values[expression.slot];
  if (operation == Operation::total) return bindings.totals[expression.slot];
  const auto left = evaluate(expression.operands[0], bindings);
  // The left side of "k == 0 or n % k == 0" guards the right.
  const bool decides =
      left && (*left == 0 ? operation == Operation::both : operation == Operation::either);
  if (!left || decides) return left;
  const auto right = evaluate(expression.operands[1], bindings);
  if (!right) return std::nullopt;
  if (operation != Operation::element) return apply(operation, *left, *right);
  const std::vector<std::int64_t>& elements = bindings.elements[expression.slot];
  if (*right == 0 || *left < 1 || *left > static_cast<std::int64_t>(elements.size()))
    return std::nullopt;
  return elements[left->clamped() - 1];
}

bool lacks_an_element(const Expression& expression, const Bindings& bindings) {
  bool lacks_one = false;
  for_each_part(expression, [&](const Expression& part) {
    lacks_one = lacks_one || (part.operation == Operation::element && !evaluate(part, bindings));
  });
  return lacks_one;
}

Indexes indexes_for(const Expression& condition, std::size_t index_slot, Bindings& bindings,
                    std::optional<std::size_t> array) {
  std::optional<Indexes> solved;
  Indexes own;
  for_each_part(condition, [&](const Expression& part) {
    if (solved || part.operation != Operation::element || part.slot != array.value_or(part.slot) ||
        !part.mentions(index_slot))
      return;
    const auto length = static_cast<std::int64_t>(bindings.elements[part.slot].size());
    own.last = std::max(own.last, length);
    const auto subscript_at = [&](std::int64_t index) {
      bindings.values[index_slot] = index;
      return evaluate(part.operands[0], bindings).value_or(0);
    };
    const Wide offset = subscript_at(0);
    const Wide slope = subscript_at(1) - offset;
    if (slope == 0 || !is_linear_in(part.operands[0], index_slot)) return;
    // Rounding towards zero may add an index at which the element is missing, but loses none.
    const Wide at_start = (Wide(1) - offset) / slope;
    const Wide at_end = (Wide(length) - offset) / slope;
    solved = {std::min(at_start, at_end).clamped(),
              std::min<Wide>(std::max(at_start, at_end), Wide::huge().clamped() - 1).clamped()};
  });
  return solved.value_or(own);
}

}  // namespace maze::input
