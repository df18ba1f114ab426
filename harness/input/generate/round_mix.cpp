#include "harness/input/generate/round_mix.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace maze::input {
namespace {

/// The sizes of the first rounds. They rise slowly, so that the first failure is a small one.
constexpr std::array opening_sizes = {1,  2,  2,  3,  3,  4,  4,   5,   6,    7,   8,
                                      10, 12, 16, 20, 30, 50, 100, 300, 1000, 5000};
constexpr std::uint64_t rounds_per_size = 3;
constexpr std::uint64_t opening_rounds = opening_sizes.size() * rounds_per_size;
constexpr std::uint64_t full_size_period = 20;  // Full-size rounds are slow, so they are rare.
constexpr std::uint64_t bisection_period = 12;
constexpr std::uint64_t generation = 32;  // Enough rounds to keep many jobs busy.

Style opening_style(std::uint64_t round) {
  if (round <= 2)
    return {.fill = Fill::least, .values = round == 1 ? Values::least : Values::small};
  // Each size starts with small values, so that a slow reference shows whether size is its limit.
  const int size = opening_sizes.at(round / rounds_per_size);
  if (round % rounds_per_size == 0)
    return {.size = size, .fill = Fill::most, .values = Values::small};
  return {.size = size};
}

template <typename Enum>
Enum any_up_to(Enum last, Random& random) {
  return static_cast<Enum>(random.between(0, static_cast<int>(last)));
}

void change_size(const Variable& variable, ItemStyle& item, Random& random) {
  const std::int64_t most =
      std::min(std::max(-variable.range.least, variable.range.most).clamped(), Style::largest);
  const std::int64_t size = std::min(item.size.value_or(most), most);
  const int factor = random.between(2, 4);
  item.size = random.one_in(3) ? any_magnitude(random, {1, std::max<std::int64_t>(most, 1)})
              : size < most && random.one_in(2) ? std::min(size * factor, most)
                                                : size / factor;
}

/// Changes one item's size, values or order, or else one of the choices for the whole input.
Style changed_style(const Features& has, Style style, Random& random) {
  const int kind = random.below(8);
  if (kind < 2 && !has.counts.empty()) {
    const Variable& count = *random.pick(has.counts);
    change_size(count, style.items[count.node->name], random);
  } else if (kind < 6 && !has.free_items.empty()) {
    const Variable& variable = *random.pick(has.free_items);
    ItemStyle& item = style.items[variable.node->name];
    if (kind < 4 && !variable.node->is_text()) {
      change_size(variable, item, random);
    } else if (kind == 4 || (variable.list == nullptr && !variable.node->is_text())) {
      item.values = any_up_to(Values::multiples, random);
    } else {
      item.order = any_up_to(Order::thue_morse, random);
    }
  } else if (kind == 6) {
    style.order = any_up_to(Order::thue_morse, random);
  } else {
    style.seed = random.next();
    if (random.one_in(2)) style.shape = any_up_to(has.edges ? Shape::lattice : Shape::deep, random);
    if (random.one_in(2)) style.density = any_up_to(Density::dense, random);
    if (random.one_in(2)) style.texture = any_up_to(Texture::maze, random);
    if (random.one_in(2)) style.words = any_up_to(Words::reused, random);
  }
  return has.relevant_part_of(std::move(style));
}

}  // namespace

DrawRequest RoundMix::request(std::uint64_t round, std::uint64_t seed, const Pool& pool) const {
  constexpr std::uint64_t tiny_rounds = 14;  // Sizes up to 3, which any search can afford.
  Random random(scramble(seed));
  const std::uint64_t later_rounds =
      pace_ == Pace::hurried && round > tiny_rounds ? round - tiny_rounds : 0;
  const std::uint64_t largest_played = std::min<std::uint64_t>(later_rounds / 2, largest_.size());
  DrawRequest request = later_rounds % 2 == 1 && largest_played < largest_.size()
                            ? DrawRequest{largest_[largest_played].style}
                            : usual_request(round - largest_played, random, pool);
  request.style = has_.relevant_part_of(std::move(request.style));
  request.style.seed = request.style.seed.value_or(seed);
  request.examples = pool.pick_examples(random);
  return request;
}

DrawRequest RoundMix::usual_request(std::uint64_t round, Random& random, const Pool& pool) const {
  if (round < (pace_ == Pace::small_only ? 3 : opening_rounds)) return {opening_style(round)};
  if (round % full_size_period == full_size_period / 2 && pace_ != Pace::small_only)
    return {full_size_style((round - opening_rounds) / full_size_period, random, pool)};
  // A bisection costs some twenty answers, so it is rare.
  if (round % bisection_period == 1 && pool.has_two_outcomes())
    return {small_style(round, random), Derivation::bisected};
  return {small_style(round, random), round % 2 == 1 ? Derivation::varied : Derivation::drawn};
}

Style RoundMix::small_style(std::uint64_t round, Random& random) const {
  // Most rounds are quick. One in sixteen is of medium size, for bugs that need some length.
  const std::int64_t size =
      random.one_in(16) ? any_magnitude(random, {128, 2000}) : any_magnitude(random, {2, 128});
  if (round % full_size_period == 0 && has_.cases) return {.size = size, .cases = Cases::hundreds};
  if (random.one_in(2)) return {.size = size, .values = Values::plain};
  // An input without lists soon runs out of small values, and its bugs hide at special ones.
  if (!has_.sizes && !random.one_in(3)) return {.values = Values::special, .order = Order::random};
  return {.size = size};
}

/// Each listed style gets one round. After that, three rounds in four vary the best style so far.
Style RoundMix::full_size_style(std::uint64_t turn, Random& random, const Pool& pool) const {
  if (turn < largest_.size()) return largest_[turn].style;
  const Style& listed = largest_[turn / 4 % largest_.size()].style;
  if (turn % 4 == 0) return listed;
  const std::optional<Style> best =
      turn % 2 == 0 ? pool.pick_largest_answer(random) : pool.pick_slowest(random);
  Style style =
      best.value_or(random.one_in(2) ? listed : Style{.size = Style::largest, .fill = Fill::most});
  for (int changes = random.between(1, best ? 2 : 4); changes > 0; --changes)
    style = changed_style(has_, std::move(style), random);
  return style;
}

// The first generations are short, because a strict validator makes rounds costly until it has
// accepted an input. Later rounds learn one generation late, so that no job waits for another.
std::uint64_t rounds_known_at(std::uint64_t position) {
  return position < 2 * generation ? std::bit_floor(position) / 2
                                   : (position / generation - 1) * generation;
}

bool ends_generation(std::uint64_t rounds) {
  return rounds < generation ? std::has_single_bit(rounds) : rounds % generation == 0;
}

}  // namespace maze::input
