// Proves that the values next to a bound are illegal. Draws that fail prove nothing, so this uses
// only arithmetic on intervals, which may miss a proof but never finds a false one.
#include "harness/input/generate/coverage.hpp"

namespace maze::input {
namespace {

/// A sum of multiples of variables, and a rest. In this form, n - n is 0 whatever n's range is.
struct LinearForm {
  std::map<std::size_t, Wide> multiples = {};
  Interval rest = {};

  LinearForm& add(const LinearForm& other, Wide factor) {
    for (const auto& [slot, multiple] : other.multiples)
      multiples[slot] = multiples[slot] + factor * multiple;
    const Wide low = factor * other.rest.least;
    const Wide high = factor * other.rest.most;
    rest = {rest.least + std::min(low, high), rest.most + std::max(low, high)};
    return *this;
  }
};

/// Supposes that an item lies at some distances from its bound, and looks for a broken constraint.
class Refutation {
 public:
  Refutation(const Survey& survey, const Node& node, bool is_upper)
      : survey_(survey), node_(node), is_upper_(is_upper) {
    for (const Constraint& each : survey[node.slot].constraints) {
      if (!each.index_slot) conditions_.push_back(each.condition);
    }
    // A count decides a sum over its list, so the requirements at the input's end bound it too.
    const std::vector<Node>& items = survey.description().root.children;
    for (auto last = items.rbegin(); last != items.rend() && last->kind == Kind::requirement;
         ++last)
      conditions_.push_back(last->least);
  }

  /// Halves the distances until each part is refuted, or the patience runs out.
  bool refutes(Interval distances) {
    own_ = form_of(is_upper_ ? node_.most : node_.least).add({{}, distances}, is_upper_ ? -1 : 1);
    if (std::ranges::any_of(conditions_, [this](const Expression& each) {
          return !each.uses(Operation::element) && is_false(each);
        }))
      return true;
    if (distances.is_point() || ++halvings_ > most_halvings) return false;
    const Wide middle = std::midpoint(distances.least.clamped(), distances.most.clamped());
    return refutes({distances.least, middle}) && refutes({middle + 1, distances.most});
  }

 private:
  // Enough for each of some thousand values by itself, as a remainder needs, in milliseconds.
  static constexpr int most_halvings = 20'000;

  [[nodiscard]] bool is_false(const Expression& condition) const {
    using enum Operation;
    const Operation sign = condition.operation;
    if (sign != less && sign != less_or_equal && sign != equal && sign != unequal)
      return interval(condition).most == 0;
    const Interval excess =
        interval(form_of(condition.operands[0]).add(form_of(condition.operands[1]), -1));
    if (sign == unequal) return excess.is_point() && excess.least == 0;
    return excess.least > (sign == less ? -1 : 0) || (sign == equal && excess.most < 0);
  }

  /// A sum holds at least this many times the item: once if it is a term, and more if it counts
  /// terms.
  [[nodiscard]] Wide share_in(const Expression& sum) const {
    if (node_.total == sum.slot) return 1;
    for (const Variable* const term : survey_.adders_to(sum.slot)) {
      const Node* const list = term->list;
      if (list == nullptr || list->is_ranged || list->least.operation != Operation::variable ||
          list->least.slot != node_.slot || survey_[list->slot].list != survey_[node_.slot].list ||
          survey_.has(Kind::choice))
        continue;
      return std::max<Wide>(term->range.least, 0);
    }
    return 0;
  }

  [[nodiscard]] LinearForm form_of(const Expression& part) const {
    using enum Operation;
    if (part.operation == variable)
      return part.slot == node_.slot ? own_ : LinearForm{{{part.slot, 1}}};
    if (part.operation == total)
      return LinearForm{{}, survey_.range_of(part)}.add(own_, share_in(part));
    if (part.operation == add || part.operation == subtract)
      return form_of(part.operands[0])
          .add(form_of(part.operands[1]), part.operation == add ? 1 : -1);
    for (std::size_t side = 0; side < 2 && part.operation == multiply; ++side) {
      if (part.operands[side].is_constant())
        return LinearForm().add(form_of(part.operands[1 - side]), part.operands[side].constant);
    }
    return {{}, interval(part)};
  }

  [[nodiscard]] Interval interval(const LinearForm& form) const {
    LinearForm sum{{}, form.rest};
    for (const auto& [slot, multiple] : form.multiples)
      sum.add({{}, survey_[slot].range}, multiple);
    return sum.rest;
  }

  [[nodiscard]] Interval interval(const Expression& part) const {
    return interval_of(part, [this](const Expression& name) {
      const bool is_own = name.operation == Operation::variable && name.slot == node_.slot;
      return is_own ? interval(own_) : survey_.range_of(name);
    });
  }

  const Survey& survey_;
  const Node& node_;
  bool is_upper_;
  std::vector<Expression> conditions_;
  LinearForm own_;
  int halvings_ = 0;
};

}  // namespace

bool is_nearer_impossible(const Survey& survey, const Node& node, bool is_upper,
                          std::uint64_t gap) {
  if (node.kind == Kind::requirement)
    return survey
               .interval(combine(Operation::equal, node.least.operands[0], node.least.operands[1]))
               .most == 0;
  if (!node.has_slot() || node.kind == Kind::big || node.is_prime) return false;
  const auto farthest = static_cast<std::int64_t>(
      std::min<std::uint64_t>(gap - 1, std::numeric_limits<std::int64_t>::max()));
  return Refutation(survey, node, is_upper).refutes({0, farthest});
}

}  // namespace maze::input
