#include "harness/input/guess/items.hpp"

#include <numeric>

#include "common/text.hpp"

namespace maze::harness {

std::string ItemWriter::new_name(std::string_view preferred) {
  for (int round = 1;; ++round) {
    for (const char letter : preferred) {
      std::string name = concat(letter, round > 1 ? concat(round) : "");
      if (names_.insert(name).second) return name;
    }
  }
}

input::Range ItemWriter::range_of_size(const std::string& name, input::Range seen) {
  constexpr std::int64_t room_to_vary = 12;
  guess_.sizes.emplace_back(name, seen);
  if (const auto chosen = sizes_.find(name); chosen != sizes_.end()) return chosen->second;
  if (fit_ == Fit::exact) return seen;
  return {0, (input::Wide(seen.most) + room_to_vary).clamped()};
}

void ItemWriter::add_total(const std::string& term, bool is_repeated) {
  const bool is_summed = is_repeated || has_cases_;
  if (is_summed || contains(term, "*"))
    guess_.totals.push_back(is_summed ? concat("sum(", term, ')') : term);
}

std::string ItemWriter::size_range(const std::string& name, input::Range seen, bool is_repeated) {
  const auto [least, most] = range_of_size(name, seen);
  if (is_repeated) add_total(name, true);
  return concat(short_number(least), "..", short_number(most));
}

std::string ItemWriter::count_bounds(const std::string& name, const Column& column, Setting setting,
                                     bool is_free) {
  const std::vector<Numbers> numbers =
      column.integers().value_or(std::vector<Numbers>(column.by_case.size()));
  const input::Range range = range_of_size(name, column.decimals().value_or(Decimals{}).values);
  Relations relations(numbers, is_free || fit_ == Fit::relaxed ? std::vector<Known>() : known_);
  add_total(name, setting != Setting::alone);
  if (setting == Setting::alone) known_.push_back({name, numbers, true});
  return relations.bounds(range, true);
}

std::string ItemWriter::number_bounds(const std::string& name, const std::vector<Numbers>& numbers,
                                      input::Range range, Setting setting) {
  // The edits of an example need other values to choose from.
  if (fit_ == Fit::relaxed && range.span() < 3)
    range.most = (input::Wide(range.most) + 3).clamped();
  if (fit_ == Fit::relaxed && setting == Setting::alone)
    range.least = std::min<std::int64_t>(range.least, 1);
  std::vector<Known> known = known_;
  if (fit_ == Fit::relaxed || setting == Setting::in_array || setting == Setting::in_matrix)
    known.resize(std::min(known.size(), known_before_line_));
  const bool rises = std::ranges::all_of(numbers, [](const Numbers& each) {
    return std::ranges::adjacent_find(each, std::greater_equal()) == each.end();
  });
  // Values that rise are bounded by their position anyway.
  if (fit_ == Fit::exact && !rises &&
      (setting == Setting::in_rows || setting == Setting::in_array)) {
    Known& turn = known.emplace_back(Known{"i", numbers, true});
    for (Numbers& each : turn.by_case) std::iota(each.begin(), each.end(), 1);
  }
  const Relations relations(numbers, known);
  if (setting <= Setting::in_rows) {
    for (const std::string& other : relations.unequal) {
      const auto is_on_the_line = [&other](const Known& each) { return each.name == other; };
      if (std::any_of(known_.begin() + static_cast<std::ptrdiff_t>(known_before_line_),
                      known_.end(), is_on_the_line))
        conditions_ += concat("; require ", name, " != ", other);
    }
    known_.push_back({name, numbers});
  }
  // A count's own bound is not known yet, so no constant can be told from it.
  const auto is_its_count = [&](const Known& each) {
    return each.is_count && contains(relations.most, each.name);
  };
  if (std::ranges::any_of(known, is_its_count)) range.most = relations.highest_most;
  return relations.bounds(range, false);
}

std::string ItemWriter::word_bounds(const std::string& name, const Column& column,
                                    Setting setting) {
  for (const auto& [other, words] : listed_words_) {
    if (fit_ == Fit::exact && words.lengths().most > 1 && column.is_drawn_from(words))
      return "in " + other;
  }
  if (std::string keywords = column.alternatives(); !keywords.empty()) return keywords;
  const auto is_as_long = [&column](const auto& earlier) {
    return std::ranges::equal(earlier.second.tokens(), column.tokens(), {}, &std::string_view::size,
                              &std::string_view::size);
  };
  if (const auto twin = std::ranges::find_if(lone_words_, is_as_long);
      twin != lone_words_.end() && setting == Setting::alone && fit_ == Fit::exact)
    return concat(column.letters(), "{len(", twin->first, ")}");
  if (setting == Setting::alone && column.lengths().most > 1)
    lone_words_.emplace_back(name, column);
  if (setting != Setting::alone) listed_words_.emplace_back(name, column);
  if (column.lengths().most <= 1 && column.lengths().least == 1) return column.letters();
  if (column.is_balanced_brackets())
    return concat("brackets(",
                  size_range(name, {column.lengths().least / 2, column.lengths().most / 2}), ')');
  return concat(column.letters(), '{',
                size_range(name, column.lengths(), has_cases_ || setting != Setting::alone), '}');
}

std::string ItemWriter::bounds(const std::string& name, const Column& column, Setting setting) {
  const bool is_listed = setting == Setting::in_rows || setting == Setting::in_array;
  const auto decimals = column.decimals();
  for (const char separator :
       std::string_view(decimals || setting > Setting::in_rows ? "" : ",:/-")) {
    std::string joined;
    for (const Column& field : column.fields(separator)) {
      const std::string own = joined.empty() ? name : new_name("fgh");
      joined += joined.empty() ? "" : concat(" ~ \"", separator, "\" ~ ", own, ": ");
      joined += bounds(own, field, setting);
    }
    if (!joined.empty()) return joined;
  }
  guess_.items.push_back({name, column});
  std::string text = column.big_range();
  if (const auto numbers = column.integers(); numbers && decimals) {
    text = number_bounds(name, *numbers, decimals->values, setting);
  } else if (decimals || column.tokens().empty()) {
    text = column.describe(fit_);
  } else if (text.empty()) {
    text = word_bounds(name, column, setting);
  }
  return is_listed && fit_ == Fit::exact ? text + order_of(column) : text;
}

std::string ItemWriter::end_line(const std::string& items, Setting setting) {
  if (setting != Setting::alone) known_.resize(known_before_line_);
  known_before_line_ = known_.size();
  return items + std::exchange(conditions_, "");
}

}  // namespace maze::harness
