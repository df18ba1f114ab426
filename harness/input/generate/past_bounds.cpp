// Inputs that break one bound of their description by as little as can be, and keep all the rest.

#include "common/text.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::input {
namespace {

bool has_bounds(const Node& node) {
  if (node.kind == Kind::requirement)
    return node.quantifier == Quantifier::none && node.least.operation == Operation::less_or_equal;
  return node.is_ranged || (node.kind == Kind::number && !node.is_end && node.ranges.empty());
}

void move_past(Node& node, bool is_upper) {
  if (node.kind == Kind::requirement) {
    node.least = combine(Operation::equal, node.least.operands[0],
                         combine(Operation::add, node.least.operands[1], constant_of(1)));
  } else if (node.kind == Kind::big) {
    node.big_least = node.big_most = is_upper ? node.big_most + Big(1) : node.big_least - Big(1);
  } else {
    const Expression past =
        combine(Operation::add, is_upper ? node.most : node.least, constant_of(is_upper ? 1 : -1));
    const int room = node.is_prime ? 100 : 0;  // The next prime is seldom further away.
    const Expression further = combine(Operation::add, past, constant_of(is_upper ? room : -room));
    node.least = is_upper ? past : further;
    node.most = is_upper ? further : past;
  }
}

std::optional<std::string> draw_past(const Description& original, std::size_t which,
                                     bool is_upper) {
  Description changed = original;
  std::size_t index = 0;
  bool needs_size = false;
  for_each_node(changed.root, [&](Node& node) {
    if (index++ != which) return;
    needs_size = node.kind == Kind::requirement;
    move_past(node, is_upper);
  });
  const Survey survey(std::move(changed));
  // Two tiny inputs are tried, and then two of an extreme size, which a bound on a sum needs.
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Style style{.seed = seed,
                .size = 2,
                .values = Values::any,
                .order = Order::random,
                .cases = seed % 2 == 1 ? Cases::one : Cases::few};
    if (seed > 2) {
      style.size = needs_size ? Style::largest : 1;
      style.fill = needs_size ? Fill::most : Fill::least;
    }
    Retries retries(style);
    Attempt attempt = attempt_input(survey, style, retries);
    if (attempt.dead_end == nullptr && !find_violation(survey.description(), attempt.text) &&
        find_violation(original, attempt.text))
      return std::move(attempt.text);
  }
  return std::nullopt;
}

}  // namespace

std::vector<PastBound> inputs_past_bounds(const Description& description, std::size_t most) {
  std::vector<PastBound> found;
  std::size_t next = 0;
  for_each_node(description.root, [&](const Node& node) {
    const std::size_t which = next++;
    const bool is_condition = node.kind == Kind::requirement;
    for (const bool is_upper : {false, true}) {
      if (!has_bounds(node) || (is_condition && !is_upper) || found.size() == most) continue;
      if (auto input = draw_past(description, which, is_upper))
        found.push_back({is_condition ? node.text
                                      : concat(is_upper ? "the upper" : "the lower", " bound of ",
                                               node.name.empty() ? "a repeat" : node.name, " (",
                                               node.text, ')'),
                         std::move(*input)});
    }
  });
  return found;
}

}  // namespace maze::input
