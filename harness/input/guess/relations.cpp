#include "harness/input/guess/relations.hpp"

#include <set>

#include "common/text.hpp"

namespace maze::harness {
namespace {

using input::Wide;

/// Calls `visit` with each number and the name's value beside it.
template <typename Visit>
void for_each_pair(const std::vector<Numbers>& by_case, const Known& other, const Visit& visit) {
  for (std::size_t each = 0; each < by_case.size(); ++each) {
    const Numbers& others = other.by_case[each];
    for (std::size_t i = 0; i < by_case[each].size(); ++i)
      visit(by_case[each][i], others[std::min(i, others.size() - 1)]);
  }
}

struct NamedBound {
  std::string text;
  std::size_t support = 0;  // The values of the name at which it is reached.
  std::int64_t highest = 0;
};

/// `sign` is 1 for an upper bound, and -1 for a lower one.
NamedBound bound_by(const std::vector<Numbers>& by_case, const Known& other, int factor, int sign) {
  std::optional<Wide> excess;
  std::set<std::int64_t> reached;
  std::set<std::int64_t> all;
  std::set<std::int64_t> own;
  for_each_pair(by_case, other, [&](std::int64_t value, std::int64_t bound) {
    const Wide beyond = (Wide(value) - Wide(bound) * factor) * sign;
    if (!excess || beyond > *excess) reached.clear();
    excess = std::max(excess.value_or(beyond), beyond);
    if (beyond == *excess) reached.insert(bound);
    all.insert(bound);
    own.insert(value);
  });
  // With one value of the name, only the commonest forms are likelier than a constant.
  const bool is_common = factor == 1 && sign > 0 && other.is_count && excess <= 0 && excess >= -1;
  if (!excess || *excess < -2 || *excess > 1 || own.size() < 2 ||
      (reached.size() < std::clamp<std::size_t>(all.size(), 2, 3) &&
       !(is_common && all.size() == 1)))
    return {};
  const std::int64_t offset = (*excess * sign).clamped();
  return {concat(factor > 1   ? "2*"
                 : factor < 0 ? "-"
                              : "",
                 other.name, offset > 0 ? "+" : "", offset != 0 ? concat(offset) : ""),
          reached.size(), (Wide(*all.rbegin()) * factor + offset).clamped()};
}

NamedBound best_bound(const std::vector<Numbers>& by_case, const std::vector<Known>& known,
                      int sign) {
  NamedBound best;
  for (const int factor : {1, sign > 0 ? 2 : -1}) {
    for (const Known& other : known) {
      if (NamedBound bound = bound_by(by_case, other, factor, sign); bound.support > best.support)
        best = std::move(bound);
    }
  }
  return best;
}

bool is_round(std::int64_t number) {
  while (number > 0 && number % 10 == 0) number /= 10;
  return number < 10 || number == 15 || number == 25;
}

input::GraphRules rules_of(const std::vector<Numbers>& ends, const Numbers& vertices) {
  const auto hold = [&](input::GraphRules rules) {
    for (std::size_t each = 0; each < ends.size(); ++each) {
      std::vector<input::Edge> edges;
      for (std::size_t at = 0; at < ends[each].size(); at += 2)
        edges.emplace_back(ends[each][at], ends[each][at + 1]);
      if (input::find_broken_rule(rules, vertices[each], edges)) return false;
    }
    return true;
  };
  input::GraphRules rules{.is_simple = hold({.is_simple = true}),
                          .is_connected = hold({.is_connected = true})};
  const bool is_forest = hold({.is_acyclic = true});
  rules.is_acyclic = is_forest || hold({.is_directed = true, .is_acyclic = true});
  rules.is_directed = rules.is_acyclic && !is_forest;
  if (!rules.is_simple && hold({.is_simple = true, .is_directed = true}))
    rules.is_simple = rules.is_directed = true;
  return rules;
}

}  // namespace

Relations::Relations(const std::vector<Numbers>& by_case, const std::vector<Known>& known)
    : least(best_bound(by_case, known, -1).text) {
  NamedBound upper = best_bound(by_case, known, 1);
  most = std::move(upper.text);
  highest_most = upper.highest;
  for (const Known& other : known) {
    bool is_below = false;
    bool is_above = false;
    bool is_equal = false;
    for_each_pair(by_case, other, [&](std::int64_t value, std::int64_t others) {
      (value < others ? is_below : value > others ? is_above : is_equal) = true;
    });
    if (is_below && is_above && !is_equal && !other.is_count) unequal.push_back(other.name);
  }
}

std::string Relations::bounds(input::Range range, bool is_capped) const {
  const std::string low = short_number(range.least);
  const std::string high = short_number(range.most);
  return concat(least.empty() ? low
                : is_capped   ? concat("max(", least, ", ", low, ')')
                              : least,
                "..",
                most.empty() ? high
                : is_capped || (range.most < highest_most && is_round(range.most))
                    ? concat("min(", most, ", ", high, ')')
                    : most);
}

std::string order_of(const Column& column) {
  const auto numbers = column.integers();
  bool is_long = false;
  bool is_sorted = numbers.has_value();
  bool is_distinct = true;
  for (std::size_t each = 0; each < column.by_case.size(); ++each) {
    const auto& tokens = column.by_case[each];
    is_long |= tokens.size() >= 3;
    is_sorted = is_sorted && std::ranges::is_sorted((*numbers)[each]);
    is_distinct &= std::set(tokens.begin(), tokens.end()).size() == tokens.size();
  }
  return is_long ? concat(is_sorted ? " sorted" : "", is_distinct ? " distinct" : "") : "";
}

EdgeHabits::EdgeHabits(std::vector<Numbers> ends, std::int64_t first, const Numbers& vertices) {
  for (Numbers& each : ends) {
    for (std::int64_t& end : each) end += 1 - first;
    for (std::size_t at = 0; at < each.size(); at += 2) {
      are_ordered &= each[at] <= each[at + 1];
      has_loops |= each[at] == each[at + 1];
    }
  }
  rules = rules_of(ends, vertices);
}

bool EdgeHabits::make_a_graph(Fit fit) const {
  if (!are_ordered) return rules.is_simple || rules.is_directed || fit == Fit::exact;
  return fit == Fit::exact ? rules.is_connected || rules.is_simple
                           : rules.is_connected && rules.is_simple;
}

std::string EdgeHabits::words(Fit fit) const {
  // Ordered ends rule out directed cycles by themselves.
  const bool is_directed = rules.is_directed && !are_ordered;
  const bool is_acyclic = is_directed ? rules.is_acyclic : fit == Fit::exact && rules.is_forest();
  return concat(rules.is_simple ? " simple" : "", rules.is_connected ? " connected" : "",
                is_directed ? " directed" : "", is_acyclic ? " acyclic" : "");
}

std::string EdgeHabits::condition_on(const std::string& from, const std::string& to) const {
  if (are_ordered) return concat("; require ", from, has_loops ? " <= " : " < ", to);
  return has_loops || rules.is_simple || rules.is_acyclic ? ""
                                                          : concat("; require ", from, " != ", to);
}

}  // namespace maze::harness
