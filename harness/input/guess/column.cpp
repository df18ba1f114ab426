#include "harness/input/guess/column.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::harness {
namespace {

using LetterCounts = std::map<std::string_view, std::size_t>;

void count_letters(const std::vector<std::string_view>& words, LetterCounts& counts) {
  for (const std::string_view word : words) {
    for (std::string_view rest = word; !rest.empty();
         rest.remove_prefix(input::first_letter(rest).size()))
      ++counts[input::first_letter(rest)];
  }
}

bool is_digits(std::string_view token) {
  return !token.empty() && token.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whether one is the other with a letter more, less or changed.
bool are_one_edit_apart(std::string_view a, std::string_view b) {
  const std::size_t same = common_prefix(a, b);
  return a.size() + b.size() > 2 && a.substr(same + (a.size() >= b.size() ? 1 : 0)) ==
                                        b.substr(same + (b.size() >= a.size() ? 1 : 0));
}

std::string short_decimal(std::int64_t number, int places) {
  for (; places > 0 && number % 10 == 0; number /= 10) --places;
  return places == 0 ? short_number(number) : input::format_number(number, places);
}

}  // namespace

std::optional<std::vector<std::vector<std::int64_t>>> Column::integers() const {
  std::vector<std::vector<std::int64_t>> all;
  for (const auto& tokens : by_case) {
    all.emplace_back();
    for (const std::string_view token : tokens) {
      const auto value = input::parse_strictly(token);
      if (!value) return std::nullopt;
      all.back().push_back(*value);
    }
  }
  return all;
}

std::vector<std::string_view> Column::tokens() const {
  std::vector<std::string_view> all;
  for (const auto& own : by_case) append(all, own);
  return all;
}

std::optional<Decimals> Column::decimals() const {
  const std::vector<std::string_view> all = tokens();
  if (all.empty()) return std::nullopt;
  const auto places_of = [](std::string_view token) {
    return static_cast<int>(token.size() - 1 - std::min(token.find('.'), token.size() - 1));
  };
  const auto [fewest, most] = std::ranges::minmax(all, {}, places_of);
  const input::Places places{places_of(fewest), places_of(most)};
  std::optional<input::Range> range;
  for (const std::string_view token : all) {
    const auto value = places.most <= 18 ? input::parse_strictly(token, places) : std::nullopt;
    if (!value) return std::nullopt;
    range = range ? input::Range{std::min(range->least, *value), std::max(range->most, *value)}
                  : input::Range{*value, *value};
  }
  return Decimals{range.value(), places};
}

input::Range Column::lengths() const {
  const std::vector<std::string_view> all = tokens();
  if (all.empty()) return {};
  const auto [shortest, longest] = std::ranges::minmax(all, {}, &std::string_view::size);
  return {std::ssize(shortest), std::ssize(longest)};
}

std::string Column::describe(Fit fit) const {
  const auto numbers = decimals();
  if (!numbers) {
    const std::int64_t longest = lengths().most;
    if (longest == 0) return "1..100";
    if (is_balanced_brackets()) return concat("brackets(1..", longest / 2, ')');
    return concat(letters(), "{1..", longest, '}');
  }
  auto [least, most] = numbers->values;
  const auto [fewest_places, places] = numbers->places;
  const bool is_rounded = fit < Fit::exact;
  if (places == 0 && is_rounded) {
    const std::string lower = least < -1'000'000'000'000'000'000 ? concat(least)
                              : least < 0                        ? '-' + upper_bound_for(-least)
                              : least == 0 || fit == Fit::loose  ? "0"
                                                                 : "1";
    return concat(lower, "..", most < 0 ? "-1" : upper_bound_for(most));
  }
  if (is_rounded) least = std::min<std::int64_t>(least, 1);
  if (fewest_places == places && places > 0)
    return concat(input::format_number(least, places), "..", input::format_number(most, places));
  return concat(short_decimal(least, places), "..", short_decimal(most, places),
                places > 0 ? concat(" places ", fewest_places, "..", places) : "");
}

std::string Column::alternatives() const {
  constexpr std::size_t most_keywords = 12;
  Column numbers{{{}}};
  std::set<std::string_view> words;
  for (const std::string_view token : tokens()) {
    input::parse_strictly(token) ? numbers.by_case[0].push_back(token) : void(words.insert(token));
    if (words.size() > most_keywords) return "";
  }
  const bool has_numbers = !numbers.by_case[0].empty();
  if (words.empty() || (lengths().most == 1 && !has_numbers)) return "";
  std::vector<std::string> all;
  if (has_numbers) all.push_back(numbers.describe(Fit::exact));
  for (const std::string_view word : words) {
    const auto is_an_edit = [word](std::string_view other) {
      return other != word && are_one_edit_apart(word, other);
    };
    if (word.empty() || is_digits(word) || std::ranges::any_of(words, is_an_edit)) return "";
    all.push_back(concat('"', escaped(word), '"'));
  }
  return join(all, " | ");
}

std::string Column::big_range() const {
  const auto is_less = [](std::string_view a, std::string_view b) {
    const bool is_negative = a.starts_with('-');
    if (is_negative != b.starts_with('-')) return is_negative;
    return is_negative ? std::pair(b.size(), b) < std::pair(a.size(), a)
                       : std::pair(a.size(), a) < std::pair(b.size(), b);
  };
  const auto is_integer = [](std::string_view token) {
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    return token == "0" || (is_digits(digits) && digits[0] != '0');
  };
  const auto spelt = [](std::string_view token) {
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    const std::string_view minus = token.substr(0, token.size() - digits.size());
    if (input::parse_strictly(token)) return std::string(token);
    if (digits.find_first_not_of('9') == std::string_view::npos)
      return concat(minus, "10^", digits.size(), minus.empty() ? "-1" : "+1");
    return concat(minus, digits[0] == '1' ? "" : concat(digits[0], '*'), "10^", digits.size() - 1);
  };
  const std::vector<std::string_view> all = tokens();
  if (all.empty() || integers() || !std::ranges::all_of(all, is_integer)) return "";
  const auto [least, most] = std::ranges::minmax(all, is_less);
  return concat(spelt(least), "..", spelt(most));
}

std::vector<Column> Column::fields(char separator) const {
  const std::vector<std::string_view> all = tokens();
  const std::size_t count = all.empty() ? 0 : split(all[0], concat(separator)).size();
  if (count < 2) return {};
  std::vector<Column> parts(count, {decltype(by_case)(by_case.size())});
  for (std::size_t each = 0; each < by_case.size(); ++each) {
    for (const std::string_view token : by_case[each]) {
      const auto pieces = split(token, concat(separator));
      if (pieces.size() != count || std::ranges::count(token, separator) + 1 != std::ssize(pieces))
        return {};
      for (std::size_t i = 0; i < count; ++i) parts[i].by_case[each].push_back(pieces[i]);
    }
  }
  const auto is_numeric = [](const Column& part) {
    return part.decimals() || std::ranges::all_of(part.tokens(), is_digits);
  };
  return std::ranges::any_of(parts, is_numeric) ? parts : std::vector<Column>();
}

bool Column::is_drawn_from(const Column& other) const {
  for (std::size_t each = 0; each < by_case.size(); ++each) {
    const std::set known(other.by_case[each].begin(), other.by_case[each].end());
    if (!std::ranges::all_of(by_case[each],
                             [&known](std::string_view token) { return known.contains(token); }))
      return false;
  }
  return true;
}

std::string Column::letters() const {
  LetterCounts counts;
  for (const auto& words : by_case) count_letters(words, counts);
  // The first letter is taken for the plainest.
  std::string listed = counts.erase(".") > 0 ? "." : "";
  for (auto first = counts.begin(); first != counts.end();) {
    auto last = first;
    const auto follows = [](std::string_view a, std::string_view b) {
      return a.size() + b.size() == 2 && std::isalnum(a[0]) != 0 && b[0] == a[0] + 1 &&
             std::isalnum(b[0]) != 0;
    };
    while (std::next(last) != counts.end() && follows(last->first, std::next(last)->first)) ++last;
    if (std::distance(first, last) < 3) last = first;
    listed += last == first ? escaped(first->first) : concat(first->first, '-', last->first);
    first = std::next(last);
  }
  return concat('[', listed.empty() ? "a-z" : listed, ']');
}

std::string Column::unique_letters() const {
  std::map<std::string_view, std::size_t> cases_with_one;
  std::size_t cells = 0;
  for (const auto& rows : by_case) {
    LetterCounts counts;
    count_letters(rows, counts);
    for (const auto& [letter, count] : counts) {
      cases_with_one[letter] += count == 1 ? 1 : 0;
      cells += count;
    }
  }
  std::string unique;
  std::size_t others = 0;
  for (const auto& [letter, cases] : cases_with_one) {
    if (cases == by_case.size()) unique += escaped(letter);
    if (cases != by_case.size()) ++others;
  }
  // Among many kinds of letter, some occur once by chance.
  return others > 0 && cells >= 4 * others ? unique : "";
}

bool Column::is_balanced_brackets() const {
  const auto is_balanced = [](std::string_view word) {
    int open = 0;
    for (const char letter : word) {
      open += letter == '(' ? 1 : -1;
      if (open < 0 || (letter != '(' && letter != ')')) return false;
    }
    return open == 0;
  };
  return std::ranges::all_of(
      by_case, [&](const auto& words) { return std::ranges::all_of(words, is_balanced); });
}

std::string upper_bound_for(std::int64_t largest) {
  std::int64_t unit = 1;
  int zeros = 0;
  for (; unit <= largest / 10; ++zeros) unit *= 10;
  const std::int64_t digit = largest / unit + (largest % unit > 0 ? 1 : 0);
  const bool is_near =
      zeros >= 2 && zeros < 18 && digit * unit - largest <= unit / 2 && largest % 10 != 9;
  if (!is_near) return concat(largest);
  return short_number(digit * unit);
}

std::string short_number(std::int64_t number) {
  const std::string digits = concat(number);
  const std::size_t zeros = digits.size() - 1 - digits.find_last_not_of('0');
  return number == 0 || zeros < 5 ? digits
                                  : concat(digits.substr(0, digits.size() - zeros), 'e', zeros);
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text)
    safe += contains("\\]-\",|^", concat(letter)) ? concat('\\', letter) : concat(letter);
  return safe;
}

}  // namespace maze::harness
