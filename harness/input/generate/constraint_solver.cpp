#include "harness/input/generate/constraint_solver.hpp"

#include <algorithm>

namespace maze::input {

bool ConstraintSolver::allows(std::int64_t value) {
  for (std::size_t which = 0; which < condition_count(); ++which) {
    if (!may_hold(which, condition(which), value)) return false;
  }
  return true;
}

std::optional<std::int64_t> ConstraintSolver::adjust(Range range, std::int64_t value) {
  constexpr int most_turns = 8;  // Meeting one condition may break another, perhaps for ever.
  for (int turn = 0; turn < most_turns; ++turn) {
    std::size_t broken = 0;
    while (broken < condition_count() && may_hold(broken, condition(broken), value)) ++broken;
    if (broken == condition_count()) return value;
    const auto mended = mend(broken, range, value);
    if (!mended) break;
    value = *mended;
  }
  return std::nullopt;
}

/// The gap between the sides of an equation, and then the small steps that fix parity and the like.
std::vector<Wide> ConstraintSolver::steps_to_try(std::size_t which, std::int64_t value) {
  const Expression& constraint = condition(which);
  std::vector<Wide> steps;
  if (constraint.operation == Operation::equal) {
    const Interval left = interval(which, constraint.operands[0], value);
    const Interval right = interval(which, constraint.operands[1], value);
    steps.push_back(left.least > right.most ? left.least - right.most : right.least - left.most);
    const Expression& side = constraint.operands[0];
    if (side.operation == Operation::remainder)
      steps.push_back(interval(which, side.operands[1], value).least - steps[0]);
  }
  for (int step = 1; step <= 4; ++step) steps.emplace_back(step);
  return steps;
}

std::optional<std::int64_t> ConstraintSolver::mend(std::size_t which, Range range,
                                                   std::int64_t value) {
  const Expression& constraint = condition(which);
  for (const Wide step : steps_to_try(which, value)) {
    for (const Wide other : {Wide(value) - step, Wide(value) + step}) {
      if (range.holds(other) && may_hold(which, constraint, other.clamped()))
        return other.clamped();
    }
  }
  const auto bisect = [&](const Expression& part, std::int64_t good, std::int64_t bad) {
    return last_good(good, bad, [&](std::int64_t each) { return may_hold(which, part, each); });
  };
  for (const std::int64_t anchor : {range.least, range.most, range.nearest(0)}) {
    if (may_hold(which, constraint, anchor)) return bisect(constraint, anchor, value);
  }
  if (constraint.operation == Operation::equal) {
    // If one side of the equation is monotonic, binary search finds where it meets the other.
    const Expression below =
        combine(Operation::less_or_equal, constraint.operands[0], constraint.operands[1]);
    const bool rises = may_hold(which, below, range.least);
    const std::int64_t crossing =
        bisect(below, rises ? range.least : range.most, rises ? range.most : range.least);
    if (may_hold(which, constraint, crossing)) return crossing;
  }
  // a[x] is not monotonic in x, so only a scan can find x. Every value may need one, so it is cut.
  constexpr std::uint64_t longest_scan = 300;
  const std::uint64_t scan =
      constraint.uses(Operation::element) ? std::min<std::uint64_t>(range.span(), longest_scan) : 0;
  for (std::uint64_t step = 0; step < scan; ++step) {
    value = value == range.most ? range.least : value + 1;
    if (may_hold(which, constraint, value)) return value;
  }
  return std::nullopt;
}

Range ConstraintSolver::narrow(Range range) {
  for (std::size_t which = 0; which < condition_count(); ++which) {
    const Operation operation = condition(which).operation;
    if (operation < Operation::less || operation > Operation::equal ||
        condition(which).uses(Operation::remainder))
      continue;
    range = narrow_by(which, 0, range);
    if (operation == Operation::equal) range = narrow_by(which, 1, range);
  }
  return range;
}

Range ConstraintSolver::narrow_by(std::size_t which, std::size_t lower_side, Range range) {
  const Expression& constraint = condition(which);
  const auto slack = [&](std::int64_t value) {
    return interval(which, constraint.operands[1 - lower_side], value).most -
           interval(which, constraint.operands[lower_side], value).least -
           (constraint.operation == Operation::less ? 1 : 0);
  };
  const Wide at_least = slack(range.least);
  const Wide at_most = slack(range.most);
  if ((at_least < 0) == (at_most < 0)) return range;
  const bool falls = at_most < 0;
  std::int64_t good = falls ? range.least : range.most;
  std::int64_t bad = falls ? range.most : range.least;
  // Most comparisons are linear, and then this guess leaves nothing to bisect.
  const Wide slope = (at_least - at_most) / (Wide(range.most) - range.least);
  const Wide guess = slope == 0 ? good : Wide(good) + std::max(at_least, at_most) / slope;
  for (const Wide probe : {guess, guess + (falls ? 1 : -1)}) {
    if (std::min(good, bad) < probe && probe < std::max(good, bad))
      (slack(probe.clamped()) >= 0 ? good : bad) = probe.clamped();
  }
  (falls ? range.most : range.least) =
      last_good(good, bad, [&](std::int64_t value) { return slack(value) >= 0; });
  return range;
}

Interval Lookahead::interval(std::size_t /*which*/, const Expression& part, std::int64_t value) {
  value_ = value;
  later_.clear();
  return interval(part);
}

/// A constraint on every index is checked at each index, once its arrays have been drawn. The index
/// stays bound to the first failure, so that the caller can adjust the value for that place.
bool Lookahead::may_hold(std::size_t which, const Expression& part, std::int64_t value) {
  const std::optional<std::size_t> index = own_.constraints[which].index_slot;
  known_index_.reset();
  bool is_ahead = !index || *index < slot_;
  for_each_part(part, [&](const Expression& each) {
    is_ahead |= each.operation == Operation::element && each.slot >= slot_;
  });
  if (is_ahead) return interval(which, part, value).most != 0;
  known_index_ = index;
  const Indexes indexes = indexes_for(part, index.value(), bindings_);
  for (std::int64_t each = indexes.first; each <= indexes.last; ++each) {
    bindings_.values[index.value()] = each;
    if (interval(which, part, value).most == 0) return false;
  }
  return true;
}

Interval Lookahead::interval(const Expression& part) {
  return interval_of(part, [this](const Expression& name) {
    return name.operation == Operation::variable ? variable(name.slot)
           : name.operation == Operation::total  ? total(name)
                                                 : element(name);
  });
}

Interval Lookahead::variable(std::size_t slot) {
  if (slot == slot_) return {value_, value_};
  if (slot < slot_ || slot == known_index_) return {bindings_.values[slot], bindings_.values[slot]};
  if (const auto planned = remaining_.planned.find(slot); planned != remaining_.planned.end())
    return {planned->second, planned->second};
  const Variable& later = survey_[slot];
  if (later.node == nullptr || later.node->kind == Kind::reference ||
      (later.node->least.is_constant() && later.node->most.is_constant()))
    return later.range;
  if (!later_.contains(slot)) {
    const Interval range{std::max(interval(later.node->least).least, later.range.least),
                         interval(later.node->most).most};
    later_[slot] = {std::min(range.least, range.most), range.most};
  }
  return later_[slot];
}

Interval Lookahead::element(const Expression& name) {
  const std::vector<std::int64_t>& elements = bindings_.elements[name.slot];
  const Interval place = interval(name.operands[0]);
  if (name.slot >= slot_ || !place.is_point() || !Range{1, std::ssize(elements)}.holds(place.least))
    return survey_.range_of(name);
  const std::int64_t known = elements[place.least.clamped() - 1];
  return {known, known};
}

/// The sum so far, plus this number's term, plus the least and the most that later terms can add.
Interval Lookahead::total(const Expression& name) {
  const Wide so_far = bindings_.totals[name.slot];
  const Wide to_come = Wide(remaining_.in_own_list) + remaining_.in_outer_lists;
  const Interval whole = survey_.range_of(name);
  const Variable* adder = own_.node->total == name.slot ? &own_ : nullptr;
  bool is_open_ended = remaining_.in_outer_lists > 0;
  for (const Variable* const other : survey_.adders_to(name.slot)) {
    if (other->node->slot <= slot_) continue;
    const bool is_own = adder == nullptr && other->inputs.contains(slot_);
    if (is_own) adder = other;
    is_open_ended |= !is_own || other->list != own_.list;
  }
  if (adder == nullptr)
    return is_open_ended || to_come > 0 ? Interval{so_far + whole.least, so_far + whole.most}
                                        : Interval{so_far, so_far};
  const Interval now = variable(adder->node->slot);
  const Wide least_later = to_come * (remaining_.are_as_large ? now.least : adder->range.least);
  return {so_far + now.least + (is_open_ended && whole.least < 0 ? whole.least : least_later),
          so_far + now.most + (is_open_ended ? whole.most : to_come * adder->range.most)};
}

}  // namespace maze::input
