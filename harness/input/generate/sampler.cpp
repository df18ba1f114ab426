#include "harness/input/generate/sampler.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "harness/input/language/numeral.hpp"

namespace maze::input {
namespace {

/// The value that lies `part` of `parts` along the range.
std::int64_t along(Range range, std::int64_t part, std::int64_t parts) {
  const auto count = static_cast<std::uint64_t>(parts);
  const auto steps = static_cast<std::uint64_t>(part);
  const std::uint64_t size = std::max(range.span(), range.span() + 1);
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(range.least) + size / count * steps +
                                   size % count * steps / count);
}

Wide power_up_to(int base, Wide limit) {
  Wide power = 1;
  while (power * base <= limit) power = power * base;
  return power;
}

std::int64_t root_of(Wide number) {
  std::int64_t root = 0;
  for (std::int64_t step = std::int64_t{1} << 31U; step > 0; step /= 2) {
    if (Wide(root + step) * (root + step) <= number) root += step;
  }
  return root;
}

/// At or beside a power of two or ten, a round number, a square, or a usual modulus.
std::int64_t special_value(Random& random, Range range) {
  const std::int64_t near = any_magnitude(random, range);
  const Wide size = std::max<Wide>({near, -Wide(near), 1});
  const int kind = random.below(10);  // Powers get 4 tenths, round numbers 2 and squares 3.
  Wide special = random.one_in(2) ? 1'000'000'007 : 998'244'353;
  if (kind < 4) {
    special = power_up_to(kind < 3 ? 2 : 10, size);
  } else if (kind < 6) {
    const Wide unit = power_up_to(10, size);
    special = size / unit * unit;
  } else if (kind < 9) {
    // A prime's square defeats trial division that stops early, which only runs up to about 1e6.
    std::int64_t root = kind < 8 ? root_of(size) : std::min<std::int64_t>(root_of(size), 1'000'000);
    while (kind == 8 && root > 2 && !is_prime(root)) --root;
    special = Wide(root) * root;
  }
  return range.nearest((near < 0 ? -special : special) + random.pick(std::array{-1, 0, 0, 1}));
}

/// Keys that share one bucket of std::unordered_map. libstdc++ grows its table through these sizes,
/// and hashes an integer to itself.
std::vector<std::int64_t> keys_for_one_bucket(Range range, std::int64_t length) {
  const std::int64_t first = range.nearest(1);
  std::int64_t buckets = 1;
  for (const std::int64_t size :
       {13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933}) {
    if (size <= length / 2 && Wide(size) * size + first <= range.most) buckets = size;
  }
  std::vector<std::int64_t> keys(length);
  for (std::int64_t i = 0; i < length; ++i) keys[i] = first + i % buckets * buckets;
  return keys;
}

/// Fills every slot that CPython probes for the key 1, and then asks for that key again and again.
/// A set also probes the nine slots after each.
std::vector<std::int64_t> keys_for_one_probe_chain(std::int64_t length, bool for_sets) {
  // CPython sizes its table by the number of keys. These are the largest that `length` can fill.
  const std::int64_t slots = length >= 90'000 ? 131'072 : length >= 25'000 ? 32'768 : 8192;
  const auto filled = static_cast<std::size_t>(slots * 3 / 8);
  std::vector<bool> is_taken(slots);
  std::vector<std::int64_t> keys;
  for (std::int64_t probe = 1; keys.size() < filled; probe = (5 * probe + 1) % slots) {
    for (std::int64_t slot = probe; slot < std::min(slots, probe + (for_sets ? 10 : 1)); ++slot) {
      if (!is_taken[slot]) keys.push_back(slot <= 1 ? slot + slots : slot);
      is_taken[slot] = true;
    }
  }
  keys.resize(length, 1);
  return keys;
}

/// Up to this size, a person can still follow an input by hand.
constexpr std::int64_t largest_tiny_size = 8;
/// Past this size, an input tests speed, and what is quadratic in the size no longer fits.
constexpr std::int64_t largest_moderate_size = 1000;

/// Small values are the likeliest, because most mistakes show on them.
Values any_values(Random& random) {
  using enum Values;
  return random.pick(std::array{small,    small,    small,  small,      small,   small,    small,
                                medium,   medium,   medium, any,        any,     any,      large,
                                extremes, extremes, narrow, magnitudes, special, multiples});
}

}  // namespace

NumberStream::NumberStream(Values values, Order order, bool is_exact, std::int64_t size,
                           std::uint64_t seed)
    : values_(values), order_(order), seed_(seed) {
  Random random(seed);
  const std::int64_t scale = std::clamp<std::int64_t>(size, 2, 50);
  width_ =
      random.pick(values == Values::medium
                      ? std::array<std::int64_t, 8>{20, 30, 50, 100, 100, 1000, 10'000, 1'000'000}
                      : std::array<std::int64_t, 8>{1, 1, 2, 2, 3, 5, scale, 2 * scale});
  period_ = random.between(2, 4);
  has_flaws_ =
      order == Order::nearly_equal || (order != Order::equal && !is_exact && random.one_in(4));
}

Range NumberStream::window_in(Range range) const {
  if (range.least != last_range_.least || range.most != last_range_.most) {
    last_range_ = range;
    last_window_ = find_window_in(range);
  }
  return last_window_;
}

Range NumberStream::find_window_in(Range range) const {
  const auto around = [&](Wide centre) {
    return Range{range.nearest(centre - width_), range.nearest(centre + width_)};
  };
  switch (values_) {
    case Values::least:
      return {range.least, range.least};
    case Values::most:
      return {range.most, range.most};
    case Values::small:
    case Values::medium:
      return range.near_zero(width_);
    case Values::large:
      return around(range.most);
    case Values::narrow:
      return around(seed_ % 3 == 0 ? range.least : Random(seed_).within(range.least, range.most));
    default:
      return range;
  }
}

/// The key of the value at this place. Places with equal keys get equal values.
std::uint64_t NumberStream::key_at(Random& random, Place place) const {
  const auto index = static_cast<std::uint64_t>(place.index);
  switch (order_) {
    case Order::equal:
    case Order::nearly_equal:
      return 0;
    case Order::periodic:
      return index % period_;
    case Order::palindrome:
      return std::min(place.index, place.length - 1 - place.index);
    case Order::runs:
      return place.index / std::max<std::int64_t>(2, place.length / (2 * period_));
    case Order::few:
      return random.within(1, period_);
    default:
      return random.next();
  }
}

std::int64_t NumberStream::value_for(std::uint64_t key, Range range) const {
  Random random(seed_ ^ scramble(key + 1));
  switch (values_) {
    case Values::extremes:
      return range.nearest(random.pick(
          std::array<Wide, 8>{range.least, range.least, range.most, range.most, range.most, 0,
                              Wide(range.least) + 1, Wide(range.most) - 1}));
    case Values::magnitudes:
      return any_magnitude(random, range);
    case Values::special:
      return special_value(random, range);
    case Values::multiples: {
      constexpr int most_factor = 12;  // Small factors often share divisors, which tests a gcd.
      Random shared(seed_);
      const std::int64_t unit =
          any_magnitude(shared, {1, std::max<std::int64_t>(range.most / most_factor, 1)});
      const Wide multiple =
          Wide(unit) * random.between(range.least < 0 ? -most_factor : 1, most_factor);
      return range.nearest(multiple);
    }
    default: {
      const Range window = window_in(range);
      return random.within(window.least, window.most);
    }
  }
}

std::int64_t NumberStream::next(Random& random, Range range, Place place) {
  if (has_flaws_ && random.within(1, place.length) == 1) return value_for(random.next(), range);
  const Range window = window_in(range);
  const std::int64_t from_end = place.length - 1 - place.index;
  switch (order_) {
    case Order::rising:
      return along(window, place.index, place.length);
    case Order::falling:
      return along(window, from_end, place.length);
    case Order::peak:
      return along(window, std::min(2 * place.index, 2 * from_end + 1), place.length);
    case Order::zigzag:
      return along(window,
                   place.index % 2 == 0 ? place.index / 2 : place.length - 1 - place.index / 2,
                   place.length);
    case Order::thue_morse:
      return window.nearest(Wide(window.least) +
                            std::popcount(static_cast<std::uint64_t>(place.index)) % 2);
    case Order::cpp_hash:
    case Order::python_hash:
      if (std::ssize(colliding_keys_) != place.length) {
        colliding_keys_ = order_ == Order::cpp_hash
                              ? keys_for_one_bucket(range, place.length)
                              : keys_for_one_probe_chain(place.length, values_ != Values::small);
      }
      return range.nearest(colliding_keys_[place.index]);
    default:
      return value_for(key_at(random, place), range);
  }
}

Sampler::Sampler(const Survey& survey, const Style& style, Random& random)
    : style_(style),
      random_(random),
      default_values_(style.values.value_or(any_values(random))),
      cases_(style.cases.value_or(random.pick(
          std::array{Cases::one, Cases::few, Cases::few, Cases::few, Cases::large_first}))),
      input_seed_(random.next()),
      items_(survey.variables().size()),
      choices_made_(items_.size()) {
  if (std::ranges::none_of(survey.variables(), &Variable::counts_cases) && !style.cases)
    cases_ = random.one_in(4) ? Cases::large_first : Cases::few;
  // Plain numbers mostly get up to 6 bits, because coincidences are rare among larger ones.
  const int bits = random.between(1, random.one_in(4) ? 30 : 6);
  plain_scale_ = random.within(std::int64_t{1} << (bits - 1), std::int64_t{1} << bits);

  std::vector<std::size_t> words;
  for (const Variable& each : survey.variables()) {
    if (each.node == nullptr) continue;
    if (style.items.contains(each.node->name))
      items_[each.node->slot] = style.items.at(each.node->name);
    if (each.node->kind == Kind::word) words.push_back(each.node->slot);
  }
  const Words open =
      random.pick(std::array{Words::fresh, Words::fresh, Words::mixed, Words::reused});
  if (words.empty()) return;
  const bool is_patterned = style.order.value_or(Order::random) != Order::random;
  words_ = style.words.value_or(is_patterned || style.size > largest_moderate_size ? Words::fresh
                                                                                   : open);
  if (words.size() == 1 && words_ == Words::reused) words_ = Words::mixed;
  // One item defines the words that the others reuse. In most problems that is the first word of
  // the input or the last of its row, and never one whose list may be empty.
  const Node* const first_list = survey[words.front()].list;
  const bool may_be_absent =
      first_list != nullptr && first_list->is_ranged && survey[first_list->slot].range.least == 0;
  fresh_words_ = random.one_in(2) && !may_be_absent ? words.front() : words.back();
}

Random Sampler::random_for(const Variable& variable) {
  const std::size_t slot = variable.node->slot;
  return Random(scramble(input_seed_ + slot) + ++choices_made_[slot]);
}

Range Sampler::window(const Variable& variable, Range range) const {
  const bool is_text = variable.node->is_text();
  if (const auto size = item(variable).size; size && !is_text) return range.near_zero(*size);
  const bool is_plain = values_of(variable) == Values::plain && !variable.is_reference;
  return is_plain ? range.near_zero(plain_scale_) : range;
}

bool Sampler::shares_total(const Variable& variable) const {
  if (item(variable).size) return false;
  if (variable.is_count) return cases_ != Cases::large_first;
  return values_of(variable) != Values::most &&
         (style_.values || (input_seed_ + variable.node->slot) % 4 != 0);
}

std::int64_t Sampler::count_of_cases(Range range) {
  if (cases_ == Cases::many || cases_ == Cases::full) return range.most;
  if (cases_ == Cases::one) return range.nearest(1);
  if (cases_ == Cases::hundreds) return range.nearest(random_.between(100, 600));
  // Tiny inputs must stay readable and large ones quick, so both get few cases.
  const int most = style_.size <= 2 || style_.size > 100 ? 3 : random_.pick(std::array{3, 8, 20});
  return range.nearest(random_.between(2, most));
}

std::int64_t Sampler::count(const Variable& variable, Range range, std::int64_t size) {
  const std::optional<std::int64_t> own_size = item(variable).size;
  if (own_size) return range.nearest(*own_size);
  if (style_.fill == Fill::least) return range.least;
  if (variable.counts_cases) return count_of_cases(range);
  Random own = random_for(variable);
  Wide top = size;
  if (variable.counts_edges) {
    const bool is_dense = style_.density ? style_.density == Density::dense : own.one_in(3);
    top = is_dense && size <= largest_moderate_size ? Wide(size) * size : Wide(size) * 3 / 2;
  } else if (!style_.fill && size <= largest_tiny_size && own.one_in(8)) {
    top = 2 * size;  // In a tiny input, one count sometimes far exceeds the others.
  }
  const Range allowed{
      range.least,
      range.nearest(range.least > top ? Wide(range.least) + std::min<std::int64_t>(size, 3) : top)};
  if (variable.counts_edges && style_.density == Density::sparse)
    return own.within(allowed.least, allowed.least + static_cast<std::int64_t>(allowed.span() / 8));
  // A second count is often meant to be much smaller than the first, as a pattern is than its text.
  const bool is_first = !std::exchange(has_drawn_count_, true);
  if (!is_first && !style_.fill && !variable.counts_edges && own.one_in(4))
    return own.within(allowed.least, allowed.nearest(Wide(allowed.least) + 3));
  return style_.fill == Fill::most || own.one_in(2) ? allowed.most
                                                    : own.within(allowed.least, allowed.most);
}

std::int64_t Sampler::size_of_case(Place place) {
  if (cases_ == Cases::many) return std::min<std::int64_t>(style_.size, 4);
  if (cases_ == Cases::hundreds) return random_.within(1, std::max<std::int64_t>(style_.size, 1));
  if (cases_ == Cases::large_first && place.index > 0)
    return std::min<std::int64_t>(style_.size, random_.between(1, 5));
  return style_.size;
}

/// Positions and letters need other values than the input's ordinary numbers do.
Values Sampler::values_for_role(const Variable& variable, bool has_stated_order,
                                Random& own) const {
  using enum Values;
  if (has_exact_values(variable)) return values_of(variable);
  if (variable.is_reference) {
    // A position mostly covers its whole range, however small the other numbers are.
    const Values drawn = own.pick(std::array{any, any, any, any, any, small, large, extremes});
    if (style_.values != large) return has_stated_order ? any : drawn;
    // Large values test for overflow, which needs wide queries: a small l and a large r.
    const bool is_left_end =
        variable.node->least.is_constant() && variable.list != nullptr && !variable.is_in_array();
    return is_left_end ? small : large;
  }
  if (!variable.node->is_text()) return default_values_;
  if (style_.values)
    return default_values_ == small || default_values_ == large ? default_values_ : any;
  // Words match one another only in a small alphabet, so they share one that is mostly small.
  return Random(input_seed_).pick(std::array{small, small, small, small, any, large});
}

NumberStream Sampler::stream(const Variable& variable) {
  using enum Order;
  const Node& node = *variable.node;
  Random own = random_for(variable);
  const std::optional<Order> stated_order =
      item(variable).order ? item(variable).order : style_.order;
  Order order = stated_order.value_or(
      values_of(variable) == Values::plain || own.one_in(2)
          ? random
          : own.pick(std::array{equal, rising, falling, peak, zigzag, periodic, palindrome, runs,
                                few, few, nearly_equal}));
  const Values values = values_for_role(variable, stated_order.has_value(), own);
  // Queries whose positions all followed one pattern would reach little of their array.
  if (variable.is_reference && !variable.is_in_array() && !has_exact_values(variable) &&
      !item(variable).order)
    order = random;
  if (node.is_text() && order >= cpp_hash) order = thue_morse;
  // Lists that share a seed come out alike, which gives words with a common prefix.
  const bool is_alike = node.is_text() && stated_order == nearly_equal;
  return {values, order, stated_order.has_value(), style_.size,
          is_alike || (values != Values::plain && own.one_in(4)) ? input_seed_ : own.next()};
}

bool Sampler::always_reuses(const Variable& word) const {
  return words_ == Words::reused && word.node->slot != fresh_words_;
}

bool Sampler::reuses_word(const Variable& word, std::int64_t rows) {
  if (words_ == Words::mixed) return random_.one_in(2);
  // About one input in three gets a new word here, at a random row, and not always near its start.
  return always_reuses(word) && random_.within(0, 3 * rows) > 0;
}

std::int64_t Sampler::branch(const Node& choice, Place place) {
  Random own(input_seed_ + choice.position);
  const auto branches = static_cast<int>(choice.children.size() + choice.ranges.size());

  const int favourite = own.below(branches);
  const int manner = own.below(5);
  // Manner 0 takes the branches in blocks, such as all updates before all queries. Manner 1 mostly
  // takes one branch, and the others mix the branches evenly.
  if (manner == 0 && place.length > 1)
    return (favourite + place.index * branches / place.length) % branches;
  return manner == 1 && !random_.one_in(4) ? favourite : random_.below(branches);
}

std::int64_t Sampler::unit(const Variable& decimal) {
  const Places places = decimal.node->places;
  const Values values = values_of(decimal);
  if (!places.can_vary() || values == Values::least || values == Values::most) return 1;
  Random own(input_seed_ + decimal.node->slot);
  const int manner = own.below(4);
  const int wanted = manner == 0   ? places.most
                     : manner == 1 ? random_.between(0, places.most)
                                   : random_.between(0, std::min(own.between(0, 2), places.most));
  return power(Wide(10), places.most - wanted).clamped();
}

int Sampler::padding(const Node& decimal) {
  return decimal.places.can_vary() && scramble(input_seed_) % 6 == 0
             ? random_.between(0, decimal.places.most)
             : 0;
}

Big Sampler::big(const Variable& variable, std::int64_t digits) {
  constexpr std::int64_t large_digits = 45;  // More than __int128 holds.
  const Node& node = *variable.node;
  const Values values = values_of(variable);
  const bool is_at_bound = values == Values::least || values == Values::most;
  if (is_at_bound || (values == Values::extremes && !random_.one_in(4))) {
    const Big step(is_at_bound ? 0 : random_.below(2));
    return (is_at_bound ? values == Values::least : random_.one_in(2)) ? node.big_least + step
                                                                       : node.big_most - step;
  }
  digits = std::min(std::max(digits, values == Values::large ? large_digits : 1) + node.places.most,
                    node.most.constant.clamped());
  NumberStream order = stream(variable);
  std::string text(1, static_cast<char>('0' + random_.between(digits == 1 ? 0 : 1, 9)));
  for (std::int64_t index = 1; index < digits; ++index)
    text += static_cast<char>('0' + order.next(random_, {0, 9}, {index, digits}));
  Big number(text);
  if (values == Values::special || values == Values::magnitudes) {
    number = Big(1).shifted(digits - 1);
    if (random_.one_in(2)) {
      number = Big(1);
      for (int bits = random_.pick(std::array{31, 32, 53, 63, 64, 127, 128}); bits > 0; --bits)
        number = number + number;
    }
    number = number + Big(random_.between(-1, 1));
  }
  if (node.big_least.is_negative() && (node.big_most < Big(1) || random_.one_in(2)))
    number = -number;
  // Nearly every number with as many digits as a bound such as 1e100 exceeds it, so one digit goes.
  const bool is_outside = number < node.big_least || node.big_most < number;
  return is_outside && digits > 1 ? Big(number.text().substr(0, number.text().size() - 1)) : number;
}

void Sampler::place_blanks(const Node& word, std::vector<std::int32_t>& letters) {
  const auto blank = static_cast<std::int32_t>(word.letters.size() - 1);
  if (letters.empty() || default_values_ == Values::least) return;
  for (std::int32_t& letter : letters) letter = random_.one_in(6) ? blank : letter;
  if (scramble(input_seed_) % 8 == 0) return;
  for (std::int32_t* const end : {&letters.front(), &letters.back()})
    *end = *end == blank ? 0 : *end;
}

std::optional<Shape> Sampler::pattern() const {
  using enum Shape;
  if (style_.shape) return style_.shape >= layered ? style_.shape : std::nullopt;
  Random own(input_seed_);
  const Shape pattern = own.pick(std::array{layered, diamonds, cliques, lattice});
  return own.one_in(3) ? std::optional(pattern) : std::nullopt;
}

Shape Sampler::shape() {
  using enum Shape;
  return style_.shape.value_or(random_.pick(std::array{random, random, random, random, random, path,
                                                       star, caterpillar, binary, broom, deep}));
}

Texture Sampler::texture() {
  using enum Texture;
  if (!style_.texture && (default_values_ == Values::least || default_values_ == Values::most))
    return default_values_ == Values::least ? empty : full;
  return style_.texture.value_or(
      random_.pick(std::array{empty, full, sparse, sparse, sparse, sparse, random, random, random,
                              random, stripes, checkers, snake, snake, maze, maze}));
}

}  // namespace maze::input
