#include "harness/input/generate/ranges.hpp"

#include <bit>

#include "harness/input/language/numeral.hpp"

namespace maze::input {
namespace {

Wide largest_size(Interval range) {
  return std::max(-range.least, range.most);
}

/// For an operation that rises or falls steadily with each operand.
Interval from_corners(Operation operation, Interval left, Interval right) {
  Interval result{Wide::huge(), -Wide::huge()};
  for (const Wide a : {left.least, left.most}) {
    for (const Wide b : {right.least, right.most}) {
      const Wide corner = apply(operation, a, b).value_or(0);
      result = {std::min(result.least, corner), std::max(result.most, corner)};
    }
  }
  return result;
}

Interval quotients(Interval left, Interval right) {
  if (right.least >= 0 && right.most > 0)
    return from_corners(Operation::divide, left, {std::max<Wide>(right.least, 1), right.most});
  return {-largest_size(left), largest_size(left)};
}

Interval remainders(Interval left, Interval right) {
  const Wide size = std::max<Wide>(0, std::min(largest_size(left), largest_size(right) - 1));
  return {left.least < 0 ? -size : 0, left.most > 0 ? size : 0};
}

Interval powers(Interval left, Interval right) {
  const Interval exponents{std::max<Wide>(right.least, 0), std::max<Wide>(right.most, 0)};
  if (left.least >= 0) return from_corners(Operation::raise, left, exponents);
  const Wide size = power(largest_size(left), exponents.most);
  return {-size, size};
}

}  // namespace

std::int64_t any_magnitude(Random& random, Range range) {
  const int most_bits = std::clamp(static_cast<int>(std::bit_width(range.span())), 1, 63);
  const int bits = random.between(1, most_bits);
  const auto size = static_cast<std::int64_t>(random.next() >> (64 - bits));
  const std::int64_t centre = range.nearest(0);
  const bool goes_down = centre == range.most || (centre > range.least && random.one_in(2));
  return range.nearest(goes_down ? Wide(centre) - size : Wide(centre) + size);
}

Interval interval_of(const Expression& expression, const Ranges& ranges) {
  if (expression.is_constant()) return {expression.constant, expression.constant};
  if (expression.operation <= Operation::element) return ranges(expression);
  const Operation operation = expression.operation;
  const Interval left = interval_of(expression.operands[0], ranges);
  const Interval right = interval_of(expression.operands[1], ranges);
  if (left.is_point() && right.is_point()) return from_corners(operation, left, right);
  const bool are_apart = left.most < right.least || right.most < left.least;
  switch (operation) {
    case Operation::divide:
      return quotients(left, right);
    case Operation::remainder:
      return remainders(left, right);
    case Operation::raise:
      return powers(left, right);
    case Operation::equal:
      return {0, are_apart ? 0 : 1};
    case Operation::unequal:
      return {are_apart ? 1 : 0, 1};
    default:
      return from_corners(operation, left, right);
  }
}

std::optional<Range> range_of(const Node& node, const Bindings& bindings) {
  const auto least = evaluate_bound(node.least, bindings);
  const auto most = evaluate_bound(node.most, bindings);
  if (!least || !most) return std::nullopt;
  const Range range{node.is_list() ? std::max<std::int64_t>(*least, 0) : *least, *most};
  return range.least <= range.most ? std::optional(range) : std::nullopt;
}

Domain::Domain(const Node& number, const Bindings& bindings) : is_prime_(number.is_prime) {
  if (number.ranges.empty()) return;
  std::vector<Range>& ranges = ranges_.emplace();
  for (const Node& alternative : number.ranges) {
    if (const auto range = range_of(alternative, bindings)) ranges.push_back(*range);
  }
}

Wide Domain::first_from(std::int64_t value, Direction direction, Range range) const {
  const bool goes_up = direction == Direction::up;
  Wide first = goes_up ? Wide(range.most) + 1 : Wide(range.least) - 1;
  if (ranges_) {
    for (const Range each : *ranges_) {
      if (goes_up && each.most >= value) first = std::min<Wide>(first, each.nearest(value));
      if (!goes_up && each.least <= value) first = std::max<Wide>(first, each.nearest(value));
    }
    return first;
  }
  if (!is_prime_) return value;
  for (Wide each = goes_up ? std::max<std::int64_t>(value, 2) : value;
       each >= 2 && range.holds(each); each = each + static_cast<int>(direction)) {
    if (is_prime(each.clamped())) return each;
  }
  return first;
}

std::optional<std::int64_t> Domain::near(std::int64_t value, Range range) const {
  for (const Direction direction : {Direction::down, Direction::up}) {
    const Wide first = first_from(range.nearest(value), direction, range);
    if (range.holds(first)) return first.clamped();
  }
  return std::nullopt;
}

}  // namespace maze::input
