#include <algorithm>
#include <map>

#include "common/text.hpp"
#include "harness/input/guess/guess.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::harness {
namespace {

using LetterCounts = std::map<std::string_view, std::size_t>;

void count_letters(const std::vector<const std::string*>& words, LetterCounts& counts) {
  for (const std::string* const word : words) {
    for (std::string_view rest = *word; !rest.empty();
         rest.remove_prefix(input::first_letter(rest).size()))
      ++counts[input::first_letter(rest)];
  }
}

/// The least and the most, if all have so many places.
std::optional<std::pair<std::int64_t, std::int64_t>> range_in(const Column& column, int places) {
  std::optional<std::pair<std::int64_t, std::int64_t>> range;
  for (const auto& tokens : column.by_case) {
    for (const std::string* const token : tokens) {
      const auto value = input::parse_strictly(*token, places);
      if (!value) return std::nullopt;
      range = range ? std::pair(std::min(range->first, *value), std::max(range->second, *value))
                    : std::pair(*value, *value);
    }
  }
  return range;
}

}  // namespace

std::optional<std::vector<std::vector<std::int64_t>>> Column::integers() const {
  std::vector<std::vector<std::int64_t>> all;
  for (const auto& tokens : by_case) {
    all.emplace_back();
    for (const std::string* const token : tokens) {
      const auto value = input::parse_strictly(*token);
      if (!value) return std::nullopt;
      all.back().push_back(*value);
    }
  }
  return all;
}

std::string Column::describe(Fit fit) const {
  if (const auto range = range_in(*this, 0)) {
    const auto [least, most] = *range;
    const std::string lower = least < -1'000'000'000'000'000'000 ? concat(least)
                              : least < 0                        ? '-' + upper_bound_for(-least)
                              : least == 0 || fit == Fit::loose  ? "0"
                                                                 : "1";
    return concat(lower, "..", most < 0 ? "-1" : upper_bound_for(most));
  }
  for (int places = 1; places <= 18; ++places) {
    if (const auto range = range_in(*this, places))
      return concat(input::format_number(std::min<std::int64_t>(range->first, 1), places), "..",
                    input::format_number(range->second, places));
  }
  std::size_t longest = 0;
  for (const auto& words : by_case) {
    for (const std::string* const word : words) longest = std::max(longest, word->size());
  }
  if (longest == 0) return "1..100";
  if (is_balanced_brackets()) return concat("brackets(1..", longest / 2, ')');
  return concat(letters(), "{1..", longest, '}');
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
  const auto is_balanced = [](const std::string* word) {
    int open = 0;
    for (const char letter : *word) {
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
  return digit * unit <= 10'000 ? concat(digit * unit)
         : digit == 10          ? concat("1e", zeros + 1)
                                : concat(digit, 'e', zeros);
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text)
    safe += contains("\\]-\"", concat(letter)) ? concat('\\', letter) : concat(letter);
  return safe;
}

}  // namespace maze::harness
