// The part of learning that changes one token at a time.
#include <array>
#include <limits>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/guess/learning.hpp"

namespace maze::harness {
namespace {

using input::Direction;

class TokenProbes {
 public:
  explicit TokenProbes(Inquiry& inquiry) : inquiry_(inquiry) {}

  /// Each edit starts from the example itself, which shows the bounds that other numbers set.
  void probe_each(const std::string& example, bool is_thorough) {
    for (std::size_t index = 0; index < items().size(); ++index) {
      if (items()[index].is_count) continue;
      copy_neighbours(index, example);
      for (const Direction direction : {Direction::up, Direction::down})
        push(index, example, direction);
      if (!is_thorough) continue;
      jump_to_stated(index, example);
      change_letters(index, example);
      change_places(index, example);
    }
  }

  /// Each edit starts from the last, since l can only reach its bound once r has.
  void push_together(const std::string& example, Direction direction) {
    const std::string* latest = &example;
    const std::size_t count = items().size();
    for (std::size_t turn = 0; turn < 3 * count; ++turn) {
      const std::size_t index = turn / count == 1 ? turn % count : count - 1 - turn % count;
      if (index < items().size() && !items()[index].is_count)
        latest = &push(index, *latest, direction);
    }
  }

  /// A value such as the -1 for "none" lies beyond a gap, which no push crosses.
  std::vector<std::string> find_outliers() {
    std::vector<std::string> outliers;
    for (const auto& [name, column, is_count] : items()) {
      const auto seen = column.decimals();
      const auto tokens = tokens_in(inquiry_.examples().front(), column);
      if (is_count || !seen || !column.integers() || tokens.empty()) continue;
      constexpr std::array<std::int64_t, 2> values = {0, -1};
      const auto* const outlier = std::ranges::find_if(values, [&](std::int64_t value) {
        return value < seen->values.least &&
               inquiry_.accepts(
                   TokenSite{&inquiry_.examples().front(), tokens[0]}.with(concat(value)));
      });
      if (outlier != values.end() && !inquiry_.unbounded.contains(name))
        outliers.push_back(concat("the validator also takes ", *outlier, " for ", name));
    }
    return outliers;
  }

 private:
  const std::vector<Guess::Item>& items() {
    if (std::exchange(guessed_from_, inquiry_.examples().size()) != inquiry_.examples().size())
      items_ = inquiry_.guess(Fit::relaxed).items;
    return items_;
  }

  /// A copy, since a new example changes the items.
  Guess::Item item_at(std::size_t index) {
    return index < items().size() ? items()[index] : Guess::Item{};
  }

  static std::vector<std::string_view> tokens_in(const std::string& example, const Column& column) {
    std::vector<std::string_view> tokens = column.tokens();
    std::erase_if(tokens, [&](std::string_view token) { return !lies_in_text(token, example); });
    return tokens;
  }

  /// Equal values are a common corner, so a false "distinct" or "!=" would hide many bugs.
  void copy_neighbours(std::size_t index, const std::string& example) {
    constexpr std::size_t most_sites = 3;
    constexpr std::size_t most_neighbours = 6;
    const auto own = tokens_in(example, item_at(index).column);
    for (std::size_t back = 0; back <= std::min(index, most_neighbours); ++back) {
      const Guess::Item neighbour = item_at(index - back);
      const auto others = tokens_in(example, neighbour.column);
      for (std::size_t i = back == 0 ? 1 : 0;
           i < std::min(own.size(), most_sites) && !others.empty(); ++i) {
        const std::string_view other = others[std::min(back == 0 ? i - 1 : i, others.size() - 1)];
        const bool are_alike =
            input::parse_strictly(other).has_value() == input::parse_strictly(own[i]).has_value();
        if (are_alike && inquiry_.offer(TokenSite{&example, own[i]}.with(other)) != nullptr) break;
      }
    }
  }

  /// Returns the example in which the item has gone furthest.
  const std::string& push(std::size_t index, const std::string& example, Direction direction) {
    const std::string* latest = &example;
    // The outermost value has room in a sorted list, and the ends show a bound that grows with i.
    enum class Which { outermost, first, last };
    for (const Which which : {Which::outermost, Which::first, Which::last}) {
      Guess::Item item = item_at(index);
      for (auto& tokens : item.column.by_case)
        std::erase_if(tokens, [](std::string_view token) { return !Column{{{token}}}.decimals(); });
      const auto numbers = item.column.decimals();
      const auto tokens = tokens_in(*latest, item.column);
      if (!numbers || tokens.size() < (which == Which::outermost ? 1 : 2)) break;
      const auto value_of = [&](std::string_view token) {
        return input::parse_strictly(token, numbers->places).value_or(0);
      };
      const auto [lowest, highest] = std::ranges::minmax(tokens, {}, value_of);
      const std::string_view token = which == Which::first        ? tokens.front()
                                     : which == Which::last       ? tokens.back()
                                     : direction == Direction::up ? highest
                                                                  : lowest;
      if (const std::string* const pushed =
              push_token(item.name, {latest, token}, value_of(token), *numbers, direction))
        latest = pushed;
    }
    return *latest;
  }

  const std::string* push_token(const std::string& name, const TokenSite& site, std::int64_t value,
                                const Decimals& column, Direction direction) {
    // Distances count outwards, so that both directions are one search.
    const int sign = static_cast<int>(direction);
    const auto text_at = [&](std::int64_t far) {
      return site.with(input::format_number(sign * far, column.places.most));
    };
    const auto accepts = [&](std::int64_t far) { return inquiry_.accepts(text_at(far)); };
    if (value == std::numeric_limits<std::int64_t>::min()) return nullptr;
    const std::int64_t start = sign * value;
    const Numbers steps = steps_beyond(start, column.places.most);
    if (steps.empty()) return nullptr;
    // Most pushes end where an earlier one did.
    std::int64_t far =
        sign > 0 ? column.values.most : (-input::Wide(column.values.least)).clamped();
    if (far >= steps.back() || !accepts(far) || accepts(far + 1) || accepts(far + 2)) {
      const std::int64_t step = input::last_good(-1, std::ssize(steps),
                                                 [&](std::int64_t i) { return accepts(steps[i]); });
      if (step + 1 == std::ssize(steps)) return push_past_64_bits(name, site, sign);
      far = step < 0 ? start : steps[step];
      if (far + 1 < steps[step + 1] && accepts(far + 1))
        far = input::last_good(far + 1, steps[step + 1], accepts);
    }
    return far != start ? inquiry_.offer(text_at(far)) : nullptr;
  }

  [[nodiscard]] Numbers steps_beyond(std::int64_t start, int places) const {
    std::set<std::int64_t> steps;
    for (const std::int64_t landmark : inquiry_.landmarks()) {
      for (const input::Wide unit :
           {input::Wide(1), input::Wide(-1), power(input::Wide(10), places),
            -power(input::Wide(10), places)}) {
        if (const auto step = (unit * landmark).narrow(); step > start) steps.insert(*step);
      }
    }
    return {steps.begin(), steps.end()};
  }

  /// A rule such as "prime" refuses most values, so a search between them ends anywhere.
  void jump_to_stated(std::size_t index, const std::string& example) {
    constexpr int most_tries = 40;  // Few primes below a billion lie further apart.
    const Guess::Item item = item_at(index);
    const auto numbers = item.column.decimals();
    const auto tokens = tokens_in(example, item.column);
    const std::set<std::int64_t>& stated = inquiry_.stated.numbers;
    if (!numbers || numbers->places.most > 0 || tokens.size() != 1 || stated.empty() ||
        has_item(inquiry_.landmarks(), numbers->values.most))
      return;
    for (std::int64_t value = *stated.rbegin();
         value > std::max(numbers->values.most, *stated.rbegin() - most_tries); --value) {
      if (inquiry_.offer(TokenSite{&example, tokens[0]}.with(concat(value))) != nullptr) return;
    }
  }

  /// The bound is then a stated power of ten, or there is none.
  const std::string* push_past_64_bits(const std::string& name, const TokenSite& site, int sign) {
    constexpr std::int64_t most_zeros = 100'000;
    const std::string minus = sign < 0 ? "-" : "";
    for (const std::int64_t zeros : inquiry_.stated.numbers) {
      if (zeros < 19 || zeros > most_zeros ||
          inquiry_.accepts(site.with(concat(minus, '2', std::string(zeros, '0')))))
        continue;
      if (inquiry_.offer(site.with(concat(minus, '1', std::string(zeros, '0')))) != nullptr ||
          inquiry_.offer(site.with(minus + std::string(zeros, '9'))) != nullptr)
        return nullptr;
      break;
    }
    inquiry_.unbounded.insert(name);
    return nullptr;
  }

  void change_places(std::size_t index, const std::string& example) {
    const Guess::Item item = item_at(index);
    const auto numbers = item.column.decimals();
    const auto tokens = tokens_in(example, item.column);
    if (!numbers || tokens.empty()) return;
    const std::string_view token = tokens.front();
    const std::string whole(token.substr(0, token.find('.')));
    const auto text_with = [&](std::int64_t places) {
      std::string fraction(token.substr(std::min(whole.size() + 1, token.size())));
      fraction.resize(places, '0');
      return TokenSite{&example, token}.with(places == 0 ? whole : concat(whole, '.', fraction));
    };
    const auto accepts = [&](std::int64_t places) { return inquiry_.accepts(text_with(places)); };
    // A validator that takes any number of places says nothing by taking more.
    constexpr int any_number = 40;
    if (!accepts(numbers->places.most + 1) || !accepts(any_number)) {
      const auto digits =
          std::ssize(concat(std::max(numbers->values.most, -(numbers->values.least + 1))));
      const std::int64_t room = std::max<std::int64_t>(18 - digits, 0);
      if (accepts(numbers->places.most + 1))
        inquiry_.offer(text_with(
            input::last_good(numbers->places.most, numbers->places.most + room + 1, accepts)));
    }
    if (numbers->places.fewest > 0)
      inquiry_.offer(text_with(input::last_good(numbers->places.fewest, -1, accepts)));
  }

  void change_letters(std::size_t index, const std::string& example) {
    const Guess::Item item = item_at(index);
    std::vector<std::string_view> tokens = tokens_in(example, item.column);
    if (tokens.empty()) return;
    const TokenSite first{&example, tokens.front()};
    // A keyword that no sample has may be in the validator's source.
    if (!inquiry_.accepts(first.with("qzj"))) {
      for (const std::string& word : inquiry_.stated.words) {
        if (!input::parse_strictly(word)) inquiry_.offer(first.with(word));
      }
    }
    if (item.column.decimals() || !item.column.big_range().empty()) return;
    const std::string_view word = std::ranges::max(tokens, {}, &std::string_view::size);
    const TokenSite middle{&example, word.substr(word.size() / 2, 1)};
    if (inquiry_.accepts(middle.with("\1")))
      return void(inquiry_.unbounded.insert("the letters of " + item.name));
    inquiry_.offer(middle.with(""));
    inquiry_.offer(middle.with(concat(middle.token, middle.token)));
    for (char letter = ' '; letter <= '~'; ++letter) inquiry_.offer(middle.with(concat(letter)));
  }

  Inquiry& inquiry_;
  std::vector<Guess::Item> items_;
  std::size_t guessed_from_ = 0;
};

}  // namespace

std::vector<std::string> find_outliers(Inquiry& inquiry) {
  return TokenProbes(inquiry).find_outliers();
}

void probe_tokens(Inquiry& inquiry, const std::string& example, bool is_thorough) {
  TokenProbes probes(inquiry);
  probes.probe_each(example, is_thorough);
  if (!is_thorough) return;
  probes.push_together(example, Direction::up);
  probes.push_together(example, Direction::down);
}

}  // namespace maze::harness
