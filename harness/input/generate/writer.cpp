#include "harness/input/generate/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <numeric>
#include <utility>

#include "harness/input/language/cursor.hpp"

namespace maze::input {
namespace {

Range between(Wide a, Wide b) {
  return {std::min(a, b).clamped(), std::max(a, b).clamped()};
}

/// A 64-bit key for a big number. Neighbours get neighbouring keys, and others seldom collide.
std::int64_t key_of(const Big& number) {
  constexpr std::int64_t modulus = 576'460'752'303'423'433;  // The last prime below 2^59.
  std::int64_t rest = 0;
  for (const char digit : number.digits()) rest = (10 * rest + digit - '0') % modulus;
  return ((number.is_negative() ? modulus - rest : rest) + modulus / 3) % modulus;
}

/// Whether a bounded sum limits the column. If so, a shorter list has room for more values, so the
/// place where the column ran out says nothing about the length that would fit.
bool shares_a_total(const Survey& survey, const Node& column) {
  bool does = false;
  for_each_node(column, [&](const Node& node) {
    if (!node.has_slot()) return;
    for (const Constraint& constraint : survey[node.slot].constraints)
      does |= constraint.condition.uses(Operation::total);
  });
  return does;
}

/// Changes letters until each occurs as often as `wanted` says, where -1 means any number of times.
void recount_letters(std::vector<std::int32_t>& letters, const std::vector<std::int64_t>& wanted) {
  std::vector<std::size_t> order(letters.size());
  std::iota(order.begin(), order.end(), 0);
  Random(letters.size() + std::accumulate(letters.begin(), letters.end(), std::uint64_t{0}))
      .shuffle(order);
  std::vector<std::int64_t> missing = wanted;
  std::vector<std::size_t> spare;  // Those that may change, and after them those that must.
  std::vector<std::size_t> surplus;
  for (const std::size_t place : order) {
    const std::int32_t letter = letters[place];
    if (wanted[letter] < 0) {
      spare.push_back(place);
    } else if (missing[letter]-- <= 0) {
      surplus.push_back(place);
    }
  }
  const auto filler = static_cast<std::int32_t>(std::ranges::find(wanted, -1) - wanted.begin());
  for (const std::size_t place : surplus) letters[place] = filler;
  spare.insert(spare.end(), surplus.begin(), surplus.end());
  for (std::size_t letter = 0; letter < wanted.size(); ++letter) {
    for (; missing[letter] > 0; --missing[letter], spare.pop_back())
      letters[spare.back()] = static_cast<std::int32_t>(letter);
  }
}

}  // namespace

Writer::Mark Writer::mark() const {
  Mark mark{text.size(), wants_blank_, bindings.mark(), {}};
  mark.columns.reserve(columns_.size());
  for (const ColumnState& column : columns_) mark.columns.push_back(column.mark());
  return mark;
}

void Writer::go_back_to(const Mark& mark) {
  text.resize(mark.size);
  token_start_ = mark.size;
  wants_blank_ = mark.wants_blank;
  bindings.go_back_to(mark.bindings);
  note_set_sizes();
  for (std::size_t i = 0; i < mark.columns.size(); ++i) columns_[i].go_back_to(mark.columns[i]);
}

void Writer::note_set_sizes() {
  for (std::size_t token_set = 0; token_set < bindings.token_sets.size(); ++token_set)
    bindings.values[token_set] = std::ssize(bindings.token_sets[token_set].tokens());
}

std::optional<std::size_t> Writer::column_of(const Node& node) const {
  for (std::size_t i = node.is_column() || node.is_indexed ? columns_.size() : 0; i > 0; --i) {
    if (&columns_[i - 1].node() == &node) return i - 1;
  }
  return std::nullopt;
}

template <typename Visit>
void Writer::for_each_distinctness(const Visit& visit) {
  for (std::size_t i = first_active_; i < columns_.size(); ++i) {
    if (Distinctness* const taken = columns_[i].distinctness()) visit(*taken);
  }
}

bool Writer::needs_distinct_value() {
  bool does = false;
  for_each_distinctness([&does](const Distinctness&) { does = true; });
  return does;
}

std::optional<std::int64_t> Writer::planned_number(const Node& node) const {
  const auto column = column_of(node);
  return column ? columns_[*column].planned_number() : std::nullopt;
}

Remaining Writer::remaining_after(const Node& node) const {
  Remaining remaining;
  for (const Place each : places_)
    remaining.in_outer_lists += std::exchange(remaining.in_own_list, each.length - 1 - each.index);
  // A planned column ignores the plans of later ones, so in a conflict the later one gives way.
  if (planned_number(node)) return remaining;
  for (const ColumnState& column : columns_) {
    const auto planned = column.node().slot > node.slot ? column.planned_number() : std::nullopt;
    if (planned) remaining.planned[column.node().slot] = *planned;
  }
  return remaining;
}

bool Writer::write_recorded(const Node& node, const std::function<bool()>& write_it) {
  const auto column = column_of(node);
  if (column) columns_[*column].begin_value();
  const bool is_written = column && columns_[*column].replays_tokens()
                              ? write_planned(node, columns_[*column].planned_token())
                              : write_it();
  if (column)
    columns_[*column].end_value(is_written ? std::optional(latest_token()) : std::nullopt);
  if (is_written && node.token_set) {
    bindings.token_sets[*node.token_set].add(latest_token());
    note_set_sizes();
  }
  return is_written;
}

bool Writer::write_planned(const Node& node, const std::string* token) {
  if (token == nullptr || !record_unchanged(fingerprint_of(*token))) return false;
  const std::int64_t measure = node.measure(*token);
  if (node.kind == Kind::word && !range_of(node, bindings).value_or(Range{1, 0}).holds(measure))
    return false;
  node.bind(bindings, measure, *token);
  return write_text(*token);
}

bool Writer::write_list(const Node& list, std::int64_t length,
                        const std::function<bool(std::int64_t)>& write_element) {
  const std::size_t first_column = columns_.size();
  const bool may_be_moved = needs_distinct_value();
  bool needs_two_passes = false;
  for (const Node* const node : survey_[list.slot].columns)
    needs_two_passes |= columns_.emplace_back(survey_, *node).needs_two_passes();
  places_.push_back({0, length});
  bool is_written = !needs_two_passes || collect_and_arrange(list, first_column, write_element);
  for (std::size_t i = first_column; i < columns_.size(); ++i)
    columns_[i].begin_pass(ColumnState::Pass::replaying, may_be_moved);
  is_written = is_written && run_pass(list, write_element);
  places_.pop_back();
  columns_.erase(columns_.begin() + static_cast<std::ptrdiff_t>(first_column), columns_.end());
  return is_written;
}

bool Writer::collect_and_arrange(const Node& list, std::size_t first_column,
                                 const std::function<bool(std::int64_t)>& write_element) {
  const Mark start = mark();
  for (std::size_t i = first_column; i < columns_.size(); ++i)
    columns_[i].begin_pass(ColumnState::Pass::collecting, false);
  const std::size_t outer_active = std::exchange(first_active_, first_column);
  FitResult result{run_pass(list, write_element), capacity};
  first_active_ = outer_active;
  for (std::size_t i = first_column; result.fits && i < columns_.size(); ++i)
    result = columns_[i].arrange(survey_, bindings, random_);
  capacity = result.capacity;
  go_back_to(start);
  return result.fits;
}

bool Writer::run_pass(const Node& list, const std::function<bool(std::int64_t)>& write_element) {
  list.begin_list(bindings);
  for (std::int64_t index = 0; index < places_.back().length; ++index) {
    places_.back().index = index;
    bindings.values[list.index_slot] = index + 1;
    wants_blank_ |= index > 0;
    for (const std::size_t token_set : survey_[list.slot].own_token_sets) {
      bindings.token_sets[token_set].shorten_to(0);
      note_set_sizes();
    }
    if (!write_element(index)) return false;
  }
  return true;
}

std::optional<std::int64_t> Writer::first_usable(Range range, std::int64_t from,
                                                 Direction direction, const Limits& limits) {
  constexpr int most_refusals = 64;  // An unlimited search would take quadratic time.
  const int step = static_cast<int>(direction);
  Wide value = from;
  for (int refusals = 0; range.holds(value) && refusals < most_refusals;) {
    Wide next = value;
    for_each_distinctness(
        [&](const Distinctness& taken) { next = taken.first_free(next, direction); });
    if (std::exchange(value, next) != next) continue;
    next = limits.domain.first_from(value.clamped(), direction, range);
    const bool is_constrained = next == value && limits.constraints != nullptr;
    if (is_constrained) {
      const Range rest = between(value, direction == Direction::up ? range.most : range.least);
      const auto adjusted = limits.constraints->adjust(rest, value.clamped());
      if (!adjusted) break;
      next = *adjusted;
      refusals += limits.are_fixed ? 0 : 1;
    }
    if (next == value) return value.clamped();
    // The skipped values are remembered, or every later search would go through them again.
    for_each_distinctness([&](Distinctness& taken) {
      if (!is_constrained || limits.are_fixed || !taken.path.choices.empty())
        taken.exclude(between(value, next - step));
    });
    value = next;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Writer::pick(Range range, std::int64_t preferred,
                                         const Limits& limits) {
  std::optional<std::int64_t> value = first_usable(range, preferred, Direction::up, limits);
  if (!value) value = first_usable(range, preferred, Direction::down, limits);
  collisions += value != preferred ? 1 : 0;
  for (std::size_t i = first_active_; i < columns_.size(); ++i) {
    Distinctness* const taken = columns_[i].distinctness();
    if (taken == nullptr) continue;
    value ? taken->take(*value, range) : taken->close_path();
    if (!value && taken->path.choices.empty() && !shares_a_total(survey_, columns_[i].node()))
      capacity = columns_[i].count();
  }
  return value;
}

std::optional<std::int64_t> Writer::nearest_legal(const Node& node, Range range,
                                                  std::int64_t preferred) {
  if (Domain::is_whole(node) && !needs_distinct_value()) return range.nearest(preferred);
  Limits limits{Domain(node, bindings), nullptr, survey_[node.slot].has_fixed_constraints};
  Lookahead constraints(survey_, node.slot, bindings, remaining_after(node));
  if (!survey_[node.slot].constraints.empty()) {
    limits.constraints = &constraints;
    range = constraints.narrow(range);
  }
  const auto near = limits.domain.near(preferred, range);
  return pick(range, near.value_or(range.least), limits);
}

std::optional<std::int64_t> Writer::nearest_legal_branch(const Node& choice,
                                                         std::int64_t preferred) {
  return needs_distinct_value() ? pick({0, std::ssize(choice.children) - 1}, preferred, {})
                                : preferred;
}

bool Writer::record_unchanged(std::uint64_t fingerprint) {
  using Bounds = std::numeric_limits<std::int64_t>;
  const auto key = static_cast<std::int64_t>(fingerprint);
  bool is_new = true;
  for_each_distinctness([&](Distinctness& taken) {
    is_new &= taken.first_free(key, Direction::up) == key;
    taken.take(key, {Bounds::min(), Bounds::max()});
  });
  return is_new;
}

bool Writer::write_text(std::string_view token) {
  if (!token.empty() && std::exchange(wants_blank_, false) && !text.empty() && text.back() != '\n')
    text += ' ';
  token_start_ = text.size();
  text += token;
  return true;
}

bool Writer::write_line_end() {
  text += '\n';
  return true;
}

bool Writer::write_number(const Node& node, Range range, std::int64_t preferred, int padding) {
  const auto column = column_of(node);
  const auto room = column ? columns_[*column].room_in(range) : range;
  const auto number = room ? nearest_legal(node, *room, preferred) : std::nullopt;
  if (!number) return false;
  if (column) columns_[*column].note_number(*number, range);
  node.bind(bindings, *number);
  return write_integer(*number, node.places, padding);
}

bool Writer::write_integer(std::int64_t units, Places places, int padding) {
  std::array<char, 20> digits{};
  const std::string_view plain(digits.data(),
                               std::to_chars(digits.begin(), digits.end(), units).ptr);
  return places.most == 0 ? write_text(plain)
                          : write_text(spell(std::string(plain), places, padding));
}

bool Writer::write_big(const Node& node, const Big& preferred, int padding) {
  if (node.big_most < node.big_least) return false;
  Big number = std::clamp(preferred, node.big_least, node.big_most);
  if (needs_distinct_value()) {
    const auto room = [](const Big& gap) {
      return std::min(gap.narrow().value_or(most_values), most_values);
    };
    const std::int64_t key = key_of(number);
    const auto free =
        pick({key - room(number - node.big_least), key + room(node.big_most - number)}, key, {});
    if (!free) return false;
    number = number + Big(*free - key);
  }
  return write_text(spell(number.text(), node.places, padding));
}

bool Writer::meet_letter_counts(const Node& word, std::vector<std::int32_t>& letters) {
  std::vector<std::int64_t> wanted(word.letters.size(), -1);
  bool is_changed = false;
  bindings.values[word.slot] = std::ssize(letters);
  for (const Node& count : word.derived) {
    if (count.letters.empty()) continue;
    const std::int64_t letter = find_letter(word, count.letters.front()).value();
    const std::int64_t present = std::ranges::count(letters, letter);
    const Range range = range_of(count, bindings).value();
    const auto adjusted = Lookahead(survey_, count.slot, bindings, remaining_after(count))
                              .adjust(range, range.nearest(present));
    if (!adjusted) return false;
    is_changed |= *adjusted != present;
    wanted[letter] = bindings.values[count.slot] = *adjusted;
  }
  if (is_changed) recount_letters(letters, wanted);
  return true;
}

bool Writer::write_word(const Node& word, std::vector<std::int32_t> letters) {
  if (!word.derived.empty() && !meet_letter_counts(word, letters)) return false;
  const bool must_differ = needs_distinct_value();
  const Range alphabet{0, std::ssize(word.letters) - 1};
  std::string token;
  for (const std::int32_t preferred : letters) {
    const auto letter = must_differ ? pick(alphabet, preferred, {}) : preferred;
    if (!letter) return false;
    for (const char byte : word.letters[*letter]) token += byte;
  }
  word.bind(bindings, std::ssize(letters), token);
  return write_text(token);
}

bool Writer::write_reference(const Node& node, std::int64_t preferred) {
  constexpr std::int64_t most_tries = 64;  // Scanning the whole set would take quadratic time.
  const std::vector<std::string>& tokens = bindings.token_sets[node.source_set].tokens();
  const std::int64_t size = std::ssize(tokens);
  Lookahead constraints(survey_, node.slot, bindings, remaining_after(node));
  for (std::int64_t tries = 0; tries < std::min(size, most_tries); ++tries) {
    const std::int64_t near = (preferred % size + size + tries) % size;
    if (!survey_[node.slot].constraints.empty() && !constraints.allows(node.measure(tokens[near])))
      continue;
    const auto place = needs_distinct_value() ? pick({0, size - 1}, near, {}) : near;
    if (!place) return false;
    node.bind(bindings, node.measure(tokens[*place]), tokens[*place]);
    return write_text(tokens[*place]);
  }
  return false;
}

std::uint64_t fingerprint_of(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char byte : text) hash = scramble(hash + static_cast<unsigned char>(byte) + 1);
  return hash;
}

}  // namespace maze::input
