#include "harness/problem/results.hpp"

#include <cctype>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool has_at(std::string_view text, std::size_t at, std::string_view choices) {
  return at < text.size() && choices.find(text[at]) != std::string_view::npos;
}

bool has_letter_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
}

/// These two move `at` past what they return.
std::string take_digits(std::string_view text, std::size_t& at) {
  const std::size_t start = at;
  while (has_at(text, at, decimal_digits)) ++at;
  return std::string(text.substr(start, at - start));
}

std::string take_word(std::string_view text, std::size_t& at) {
  const std::size_t start = at;
  while (has_letter_at(text, at)) ++at;
  if (at == start && has_at(text, at, "<>=")) ++at;
  return std::string(text.substr(start, at - start));
}

std::string as_outcome(const std::string& word) {
  return word.size() == 1 ? word : lower_case(word);
}

/// The full stop in "No.5" and in "wait...5" is no decimal point.
bool starts_number(std::string_view text, std::size_t at) {
  return has_at(text, at, decimal_digits) ||
         (text[at] == '.' && has_at(text, at + 1, decimal_digits) && !has_letter_at(text, at - 1) &&
          !has_at(text, at - 1, ".0123456789"));
}

/// Without its sign. It works on the digits, since a double would take two long numbers for equal.
std::string take_number(std::string_view text, std::size_t& at) {
  constexpr std::uint64_t largest_exponent = 400;  // Past a double's. A longer one is text.
  std::string digits = take_digits(text, at);
  std::size_t point = digits.size();
  if (has_at(text, at, ".") && has_at(text, at + 1, decimal_digits))
    digits += take_digits(text, ++at);
  std::size_t end = at + (has_at(text, at + 1, "+-") ? 2 : 1);
  const auto exponent =
      has_at(text, at, "eE") ? parse_decimal(take_digits(text, end)) : std::nullopt;
  if (exponent && *exponent <= largest_exponent) {
    const bool is_negative = text[at + 1] == '-';
    digits.insert(is_negative ? 0 : digits.size(), *exponent, '0');
    point += is_negative ? 0 : *exponent;
    at = end;
  }
  std::string number = concat('0', digits.substr(0, point), '.', digits.substr(point));
  number.erase(number.find_last_not_of('0') + 1);
  number.erase(0, std::min(number.find_first_not_of('0'), number.find('.') - 1));
  if (number.ends_with('.')) number.pop_back();
  return number;
}

}  // namespace

Outcomes outcomes_in(std::string_view answer) {
  static const auto telling =
      split("yes no true false possible impossible valid invalid not odd even prime", " ");
  const auto is_telling = [](const std::string& word) { return has_item(telling, word); };
  Outcomes outcomes;
  for (const std::string_view line : split(answer, "\n")) {
    const std::size_t tail = line.find_last_of("0123456789:?") + 1;
    std::vector<std::string> words;
    for (std::size_t at = tail; at < line.size(); ++at) {
      if (has_letter_at(line, at)) words.push_back(as_outcome(take_word(line, at)));
    }
    if (has_at(line, tail - 1, ":") || (tail == 0 && words.size() == 1))
      outcomes.insert(words.begin(), words.end());
    std::ranges::copy_if(words, std::inserter(outcomes, outcomes.end()), is_telling);
    std::size_t start = 0;
    if (const std::string first = lower_case(take_word(line, start));
        first == "yes" || (first == "no" && !has_at(line, start, ".")))
      outcomes.insert(first);
  }
  if (!outcomes.empty()) outcomes.insert("not");
  return outcomes;
}

Outcomes outcomes_among(const std::vector<std::string>& answers) {
  std::set<Outcomes> vocabularies;
  for (const std::string& answer : answers) {
    Outcomes words;
    for (std::size_t at = 0; at < answer.size();) {
      if (const std::string word = take_word(answer, at); word.empty()) {
        ++at;
      } else {
        words.insert(as_outcome(word));
      }
    }
    vocabularies.insert(words);
  }
  Outcomes outcomes;
  for (const Outcomes& one : vocabularies) {
    for (const Outcomes& other : vocabularies) {
      // An answer that only lacks some words may have fewer lines, and "1 apple" is "2 apples".
      const auto is_missing_from = [](const Outcomes& words) {
        return [&words](const std::string& word) {
          return !words.contains(word) && !words.contains(word + 's') &&
                 !(word.ends_with('s') && words.contains(word.substr(0, word.size() - 1)));
        };
      };
      if (std::ranges::any_of(other, is_missing_from(one)))
        std::ranges::copy_if(one, std::inserter(outcomes, outcomes.end()), is_missing_from(other));
    }
  }
  return outcomes;
}

std::string results_in(std::string_view text, const Outcomes& outcomes) {
  std::string plain(text);
  for (const auto& [from, to] :
       {std::pair("\u2212", "-"), {"-$", "-"}, {"-€", "-"}, {"-£", "-"}, {"n't", " not"}})
    plain = replace_all(plain, from, to);
  std::vector<std::string> results;
  for (std::size_t at = 0; at < plain.size();) {
    if (starts_number(plain, at)) {
      const bool is_negative = has_at(plain, at - 1, "-") && !has_at(plain, at - 2, "-0123456789");
      const std::string number = take_number(plain, at);
      results.push_back(is_negative && number != "0" ? '-' + number : number);
    } else if (const std::string word = take_word(plain, at); word.empty()) {
      ++at;
    } else if (outcomes.contains(as_outcome(word))) {
      results.push_back(word);
    }
  }
  return join(results, " ");
}

}  // namespace maze::harness
