#include "harness/input/generate/coverage.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::input {
namespace {

std::string name_in_reports(const Node& node) {
  if (node.name.empty()) return "a repeat's count";
  return node.is_list() && node.kind != Kind::big ? "the length of " + node.name : node.name;
}

/// The span that a missed bound's distance is measured against.
Interval span_of(const Survey& survey, const Node& node, std::int64_t bound) {
  switch (node.kind) {
    case Kind::requirement:
      return {0, std::max<Wide>(bound, -Wide(bound))};
    case Kind::big:
      return {node.big_least.magnitude(), node.big_most.magnitude()};
    case Kind::range:
      return {survey.interval(node.least).least, survey.interval(node.most).most};
    default:
      return survey[node.slot].range;
  }
}

std::string spelt_for(const Node& node, std::int64_t number) {
  if (node.kind == Kind::big)
    return concat(number < 0 ? "minus " : "", counted(std::abs(number), "digit"));
  return format_number(
      number, node.kind == Kind::requirement ? node.least.operands[0].places : node.least.places);
}

}  // namespace

std::optional<std::string> Coverage::read(const Survey& survey, std::string_view input) {
  by_slot_.assign(survey.variables().size(), std::nullopt);
  by_position_.clear();
  return find_violation(
      survey.description(), input,
      [this](const Node& node, std::int64_t value, std::int64_t least, std::int64_t most) {
        if (node.is_prime) {
          const Domain primes(node, {});
          least = primes.first_from(least, Direction::up, {least, most}).clamped();
          most = primes.first_from(most, Direction::down, {least, most}).clamped();
        }
        merge(node.has_slot() ? by_slot_[node.slot] : by_position_[node.position],
              {{value, least}, {value, most}, value < 0 ? (-Wide(value)).clamped() : value});
      });
}

void Coverage::merge(std::optional<Extent>& extent, const Extent& more) {
  if (!extent) extent = more;
  if (more.lower.gap() < extent->lower.gap()) extent->lower = more.lower;
  if (more.upper.gap() < extent->upper.gap()) extent->upper = more.upper;
  extent->largest = std::max(extent->largest, more.largest);
}

Coverage& Coverage::operator+=(const Coverage& more) {
  by_slot_.resize(std::max(by_slot_.size(), more.by_slot_.size()));
  for (std::size_t slot = 0; slot < more.by_slot_.size(); ++slot) {
    if (const auto& extent = more.by_slot_[slot]) merge(by_slot_[slot], *extent);
  }
  for (const auto& [position, extent] : more.by_position_)
    merge(by_position_[position], extent.value());
  return *this;
}

std::optional<std::int64_t> Coverage::largest(std::size_t slot) const {
  return slot < by_slot_.size() && by_slot_[slot] ? std::optional(by_slot_[slot]->largest)
                                                  : std::nullopt;
}

std::optional<Coverage::Extent> Coverage::extent_of(const Node& node) const {
  if (node.has_slot()) return node.slot < by_slot_.size() ? by_slot_[node.slot] : std::nullopt;
  return by_position_.contains(node.position) ? by_position_.at(node.position) : std::nullopt;
}

void Coverage::list_unreached(const Survey& survey, const Node& node,
                              std::vector<UnreachedBound>& bounds) const {
  const bool is_condition = node.kind == Kind::requirement;
  const std::string name = name_in_reports(node);
  const std::optional<Extent> extent = extent_of(node);
  const bool is_alternative = node.kind == Kind::range || node.kind == Kind::literal;
  if (!extent && !is_condition)
    bounds.push_back(
        {is_alternative
             ? concat(name, " as ", node.kind == Kind::literal ? excerpt(node.text) : node.text)
             : name,
         "", true});
  for (const bool is_upper : {false, true}) {
    if (!extent || (is_condition && !is_upper)) continue;
    const Approach nearest = is_upper ? extent->upper : extent->lower;
    if (nearest.gap() == 0 || is_nearer_impossible(survey, node, is_upper, nearest.gap())) continue;
    const Interval range = span_of(survey, node, nearest.bound);
    const Wide gap =
        Wide(std::max(nearest.value, nearest.bound)) - std::min(nearest.value, nearest.bound);
    bounds.push_back({is_condition ? "the edge of " + node.text
                                   : concat(is_upper ? "the upper" : "the lower", " bound of ",
                                            name, " (", node.text, ')'),
                      concat("the nearest is ", spelt_for(node, nearest.value), " against ",
                             spelt_for(node, nearest.bound)),
                      2 * gap >= range.most - range.least});
  }
}

std::vector<UnreachedBound> Coverage::unreached(const Survey& survey, bool only_narrowed) const {
  std::vector<UnreachedBound> bounds;
  bool are_alternatives_open = true;
  for_each_node(survey.description().root, [&](const Node& node) {
    // A subtask's bounds may cut off an alternative, so the number then counts as a whole.
    const bool is_number =
        node.kind == Kind::number && !node.is_end && (node.ranges.empty() || node.is_narrowed);
    if (node.kind == Kind::number) are_alternatives_open = !node.is_narrowed;
    const bool is_bounded = is_number || node.kind == Kind::requirement || node.is_ranged ||
                            node.kind == Kind::reference ||
                            (node.kind == Kind::range && are_alternatives_open) ||
                            (node.kind == Kind::literal && !node.name.empty());
    if (is_bounded && (node.is_narrowed || !only_narrowed)) list_unreached(survey, node, bounds);
  });
  return bounds;
}

}  // namespace maze::input
