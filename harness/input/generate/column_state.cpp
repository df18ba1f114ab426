#include "harness/input/generate/column_state.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "harness/input/generate/constraint_solver.hpp"

namespace maze::input {
namespace {

/// Moves the values apart, within `range` and keeping their order, until no two are equal. Equal
/// values are ordered by their places, or at `random`. Returns false if there is no room.
bool make_distinct(std::vector<std::int64_t>& values, Range range, Random* random) {
  if (values.empty()) return true;
  if (range.least > range.most || range.span() < values.size() - 1) return false;
  std::vector<std::size_t> places(values.size());
  std::iota(places.begin(), places.end(), 0);
  if (random != nullptr) random->shuffle(places);
  std::ranges::stable_sort(places, {}, [&values](std::size_t place) { return values[place]; });
  Wide floor = range.least;
  auto still_to_come = static_cast<std::int64_t>(values.size());
  for (const std::size_t place : places) {
    values[place] = std::clamp(values[place], floor.clamped(), range.most - --still_to_come);
    floor = Wide(values[place]) + 1;
  }
  return true;
}

/// Makes an array in `bindings` keep the conditions on its elements, such as a[i] != i, with few
/// changes. The elements stay within their `ranges`, and sorted or distinct if they must be. With
/// `random`, they may also be rearranged, and need not move to the very nearest value.
class ElementFit : public ConstraintSolver {
 public:
  ElementFit(const Survey& survey, const Node& element, Bindings& bindings,
             const std::vector<Range>& ranges, Random* random)
      : survey_(survey),
        element_(element),
        bindings_(bindings),
        values_(bindings.elements[element.slot]),
        ranges_(ranges),
        domain_(element, bindings),
        random_(random),
        starts_(values_.size() + 2) {
    for (const Constraint& rule : survey[element.slot].element_rules) add_instances(rule);
    std::ranges::stable_sort(instances_, {}, &Instance::place);
    for (const Instance& each : instances_) ++starts_[each.place + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  }

  FitResult fit() {
    if (random_ != nullptr && is_chained_ && !element_.is_sorted) rearrange();
    if (element_.is_distinct && !element_.is_sorted) return {repair_distinct()};
    open_ = ranges_;
    // Going backwards first finds the room that each element must leave for those after it.
    for (std::size_t left = is_chained_ ? values_.size() : 0; left > 0; --left) {
      here_ = left - 1;
      const Range room = open_[here_] = narrow(ranges_[here_]);
      if (!adjust(room, room.least))
        return {false, static_cast<std::int64_t>(values_.size() - std::max<std::size_t>(here_, 1))};
    }
    for (here_ = 0; here_ < values_.size(); ++here_) {
      if (!open_[here_].holds(values_[here_]) || !allows(values_[here_])) {
        const Range room = narrow(open_[here_]);
        const auto value = allowed_near(room, moved_into(room));
        if (!value) return {false};
        values_[here_] = *value;
      }
      open_[here_] = {values_[here_], values_[here_]};
    }
    return {};
  }

 private:
  /// A rule at one value of its index, filed under a place whose element it names.
  struct Instance {
    std::size_t place;
    const Constraint* rule;
    std::int64_t index;
  };

  void add_instances(const Constraint& rule) {
    const Indexes indexes =
        rule.index_slot ? indexes_for(rule.condition, *rule.index_slot, bindings_, element_.slot)
                        : Indexes{0, 0};
    std::vector<std::size_t> places;
    for (std::int64_t index = indexes.first; index <= indexes.last; ++index) {
      if (rule.index_slot) bindings_.values[*rule.index_slot] = index;
      bool all_exist = true;
      places.clear();
      for_each_part(rule.condition, [&](const Expression& part) {
        if (part.operation != Operation::element || part.slot > element_.slot) return;
        all_exist = all_exist && evaluate(part, bindings_);
        if (all_exist && part.slot == element_.slot) places.push_back(place_of(part));
      });
      std::ranges::sort(places);
      places.erase(std::unique(places.begin(), places.end()), places.end());
      if (!all_exist) continue;
      is_chained_ |= places.size() > 1;
      for (const std::size_t place : places) instances_.push_back({place, &rule, index});
    }
  }

  [[nodiscard]] std::size_t place_of(const Expression& name) const {
    return evaluate(name.operands[0], bindings_).value_or(0).clamped() - 1;
  }

  [[nodiscard]] std::size_t condition_count() const override {
    return starts_[here_ + 1] - starts_[here_];
  }
  [[nodiscard]] const Expression& condition(std::size_t which) const override {
    return instances_[starts_[here_] + which].rule->condition;
  }

  Interval interval(std::size_t which, const Expression& part, std::int64_t value) override {
    const Instance& instance = instances_[starts_[here_] + which];
    index_slot_ = instance.rule->index_slot;
    if (index_slot_) bindings_.values[*index_slot_] = instance.index;
    tried_ = value;
    return interval_of(part, [this](const Expression& name) { return range_of_name(name); });
  }

  [[nodiscard]] Interval range_of_name(const Expression& name) const {
    const bool is_element = name.operation == Operation::element;
    if (name.operation == Operation::total ||
        (name.slot > element_.slot && name.slot != index_slot_))
      return survey_.range_of(name);
    const std::size_t place =
        is_element && name.slot == element_.slot ? place_of(name) : values_.size();
    if (place == here_) return {tried_, tried_};
    if (place < open_.size()) return {open_[place].least, open_[place].most};
    const std::optional<Wide> known = evaluate(name, bindings_);
    return known ? Interval{*known, *known} : survey_.range_of(name);
  }

  bool holds_at(std::size_t place) {
    here_ = place;
    return ranges_[place].holds(values_[place]) && allows(values_[place]);
  }

  /// Sorts the values up or down if that breaks fewer rules. Otherwise, values that must rise would
  /// be pushed against their bound after a few places.
  void rearrange() {
    constexpr std::size_t samples = 200;  // Enough to compare three orders of a long array.
    const auto count_broken = [this] {
      int broken = 0;
      for (std::size_t place = 0; place < values_.size(); place += values_.size() / samples + 1)
        broken += holds_at(place) ? 0 : 1;
      return broken;
    };
    int fewest = count_broken();
    std::vector<std::int64_t> best = values_;
    std::ranges::sort(values_);
    for (int turn = 0; turn < 2 && fewest > 0; ++turn, std::ranges::reverse(values_)) {
      if (const int broken = count_broken(); broken < fewest)
        std::tie(fewest, best) = std::tie(broken, values_);
    }
    values_ = std::move(best);
  }

  /// Moves the value a random way into `room`, so that a condition is not always only just met.
  std::int64_t moved_into(Range room) {
    const std::int64_t value = values_[here_];
    if (random_ == nullptr || room.holds(value) || value == ranges_[here_].least ||
        value == ranges_[here_].most)
      return room.nearest(value);
    const auto share = static_cast<std::int64_t>(room.span() / (values_.size() - here_ + 1));
    const std::int64_t step = any_magnitude(
        *random_,
        {0, std::max<std::int64_t>(share, room.span() < 100 ? room.most - room.least : 0)});
    return room.nearest(value < room.least ? Wide(room.least) + step : Wide(room.most) - step);
  }

  std::optional<std::int64_t> allowed_near(Range room, std::int64_t wanted) {
    constexpr int most_tries = 20;  // Each try may have to search for a prime.
    const auto adjusted = adjust(room, wanted);
    if (!adjusted || Domain::is_whole(element_)) return adjusted;
    for (const Direction direction : {Direction::down, Direction::up}) {
      Wide value = *adjusted;
      for (int tries = 0; tries < most_tries && room.holds(value);
           ++tries, value = value + static_cast<int>(direction)) {
        value = domain_.first_from(value.clamped(), direction, room);
        if (room.holds(value) && allows(value.clamped())) return value.clamped();
      }
    }
    return std::nullopt;
  }

  /// An element that breaks a rule trades places with another, or else takes an unused value.
  bool repair_distinct() {
    constexpr int most_tries = 200;  // After so many, drawing the array again is the better bet.
    Random own(values_.size());
    Random& random = random_ != nullptr ? *random_ : own;
    std::unordered_set<std::int64_t> used;
    for (std::size_t place = 0; place < values_.size(); ++place) {
      for (int tries = 0; !holds_at(place); ++tries) {
        if (tries == most_tries) return false;
        const std::size_t other =
            tries == 0 ? (place + 1) % values_.size() : random.within(0, std::ssize(values_) - 1);
        std::swap(values_[place], values_[other]);
        if (holds_at(place) && (other > place || holds_at(other))) break;
        std::swap(values_[place], values_[other]);
        if (used.empty()) used.insert(values_.begin(), values_.end());
        here_ = place;
        const Range room = narrow(ranges_[place]);
        const auto fresh = allowed_near(
            room, tries == 0 ? room.nearest(values_[place]) : random.within(room.least, room.most));
        if (fresh && used.insert(*fresh).second) used.erase(std::exchange(values_[place], *fresh));
      }
    }
    return true;
  }

  const Survey& survey_;
  const Node& element_;
  Bindings& bindings_;
  std::vector<std::int64_t>& values_;
  const std::vector<Range>& ranges_;
  Domain domain_;
  Random* random_;
  std::vector<Instance> instances_;
  std::vector<std::size_t> starts_;  // Where each place's instances begin.
  bool is_chained_ = false;          // A rule ties elements to one another.
  std::vector<Range> open_;          // What each element may still become.
  std::size_t here_ = 0;
  std::int64_t tried_ = 0;
  std::optional<std::size_t> index_slot_;
};

}  // namespace

void Distinctness::begin_value() {
  close_path();
  path.prefix = 0;
  path.choices.clear();
}

Wide Distinctness::first_free(Wide value, Direction direction) const {
  const auto runs = spent_.find(path.prefix);
  if (runs == spent_.end()) return value;
  const auto after = runs->second.upper_bound(value.clamped());
  if (after == runs->second.begin()) return value;
  const auto [first, last] = *std::prev(after);
  if (!Range{first, last}.holds(value)) return value;
  return direction == Direction::up ? Wide(last) + 1 : Wide(first) - 1;
}

void Distinctness::take(std::int64_t value, Range range) {
  // No input has 2^32 values, so a choice before the last 32 can never be used up.
  constexpr std::ptrdiff_t choices_to_keep = 32;
  std::vector<Choice>& choices = path.choices;
  if (std::ssize(choices) == 2 * choices_to_keep)
    choices.erase(choices.begin(), choices.begin() + choices_to_keep);
  if (range.span() > 0 || choices.empty()) choices.push_back({path.prefix, value, range});
  path.prefix = scramble(path.prefix + scramble(static_cast<std::uint64_t>(value)) + 1);
}

void Distinctness::close_path() {
  for (auto choice = path.choices.rbegin(); choice != path.choices.rend(); ++choice) {
    const Range run = exclude(choice->prefix, {choice->value, choice->value});
    if (!run.holds(choice->range.least) || !run.holds(choice->range.most)) return;
  }
}

Range Distinctness::exclude(std::uint64_t prefix, Range values) {
  std::map<std::int64_t, std::int64_t>& runs = spent_[prefix];
  auto run = runs.upper_bound(values.least);
  if (run != runs.begin() && Wide(std::prev(run)->second) + 1 >= values.least) --run;
  for (; run != runs.end() && Wide(run->first) - 1 <= values.most; run = runs.erase(run))
    values = {std::min(values.least, run->first), std::max(values.most, run->second)};
  runs.emplace_hint(run, values.least, values.most);
  return values;
}

ColumnState::ColumnState(const Survey& survey, const Node& node)
    : node_(&node),
      // Moving the numbers apart afterwards would break a constraint on each, such as being even.
      is_spread_out_(
          node.kind == Kind::number && node.is_distinct && Domain::is_whole(node) &&
          (survey[node.slot].constraints.empty() || !survey[node.slot].has_fixed_constraints)),
      has_element_rules_(node.has_slot() && !survey[node.slot].element_rules.empty()),
      is_in_array_(node.has_slot() && survey[node.slot].is_in_array()),
      needs_two_passes_(node.is_sorted || is_spread_out_ || has_element_rules_) {}

void ColumnState::begin_pass(Pass pass, bool may_be_moved) {
  pass_ = needs_two_passes_ ? pass : Pass::only;
  may_be_moved_ = may_be_moved;
  count_ = 0;
  // Taken values need no tracking if they will be spread out, or if a plan, which is distinct
  // already, is sure to be followed.
  const bool is_safe = pass_ == Pass::replaying
                           ? node_->is_sorted || (is_in_array_ && !may_be_moved)
                           : is_spread_out_;
  taken_.reset();
  if (node_->is_distinct && !is_safe) taken_.emplace();
}

FitResult ColumnState::arrange(const Survey& survey, Bindings& bindings, Random* random) {
  if (!needs_two_passes_) return {};
  if (node_->kind != Kind::number) {
    tokens_.resize(count_);
    std::ranges::stable_sort(tokens_, [this](const std::string& a, const std::string& b) {
      return node_->precedes(a, b);
    });
    return {};
  }
  numbers_.resize(count_);
  // Too few values are fatal to an array, but the rows of a repeat may take another branch.
  if (is_spread_out_ && widest_ && !make_distinct(numbers_, *widest_, random)) {
    if (is_in_array_) return {false};
    // Its lower bound may be another column, which has been spread out too.
    make_distinct(numbers_, {survey[node_->slot].range.least.clamped(), widest_->most}, random);
  }
  if (node_->is_sorted) std::ranges::sort(numbers_);
  if (!has_element_rules_) return {};
  ranges_.resize(count_);
  bindings.elements[node_->slot] = std::move(numbers_);
  const FitResult result = ElementFit(survey, *node_, bindings, ranges_, random).fit();
  numbers_ = std::move(bindings.elements[node_->slot]);
  return result;
}

void ColumnState::go_back_to(const Mark& mark) {
  count_ = mark.count;
  if (taken_) taken_->path = mark.path;
}

void ColumnState::begin_value() {
  is_in_value_ = true;
  if (taken_) taken_->begin_value();
}

void ColumnState::note_number(std::int64_t number, Range range) {
  if (pass_ == Pass::only) return;
  numbers_.resize(std::max(numbers_.size(), count_ + 1));
  numbers_[count_] = number;
  if (pass_ == Pass::replaying) return;
  widest_ = Range{std::min(widest_.value_or(range).least, range.least),
                  std::max(widest_.value_or(range).most, range.most)};
  if (!has_element_rules_) return;
  ranges_.resize(count_);
  ranges_.push_back(range);
}

void ColumnState::end_value(std::optional<std::string_view> token) {
  is_in_value_ = false;
  if (!token) return;
  if (pass_ == Pass::collecting && node_->kind != Kind::number) {
    tokens_.resize(count_);
    tokens_.emplace_back(*token);
  }
  ++count_;
}

std::optional<std::int64_t> ColumnState::planned_number() const {
  if (pass_ != Pass::replaying) return std::nullopt;
  if (count_ < tokens_.size()) return node_->measure(tokens_[count_]);
  return count_ < numbers_.size() ? std::optional(numbers_[count_]) : std::nullopt;
}

std::optional<Range> ColumnState::room_in(Range range) const {
  if (pass_ != Pass::replaying || !node_->is_sorted) return range;
  const Wide step = node_->is_distinct ? 1 : 0;
  const Wide least =
      count_ == 0 ? range.least : std::max<Wide>(range.least, step + numbers_[count_ - 1]);
  const std::int64_t later = std::max<std::int64_t>(std::ssize(numbers_) - count() - 1, 0);
  const Wide most = Wide(range.most) - (may_be_moved_ && is_in_array_ ? step * later : 0);
  return least <= most ? std::optional(Range{least.clamped(), most.clamped()}) : std::nullopt;
}

}  // namespace maze::input
