#include "harness/problem/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
std::optional<double> parse_real(std::string_view token) {
  double value = 0;
  return token_match::read_real(std::string(token), value) ? std::optional(value) : std::nullopt;
}

namespace {

bool has_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// With blanks between them, and each in its shortest spelling: "x=-07.50, 3-2" gives "-7.5 3 2".
std::string numbers_in(std::string_view text) {
  std::string numbers;
  const auto end_of_digits = [text](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
  };
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos;) {
    const bool is_negative = at > 0 && text[at - 1] == '-' && !has_digit_at(text, at - 2);
    std::size_t end = end_of_digits(at);
    while (text[at] == '0' && at + 1 < end) ++at;
    std::string number(text.substr(at, end - at));
    if (has_digit_at(text, end + 1) && text[end] == '.') {
      const std::string_view decimals = text.substr(end, end_of_digits(end + 1) - end);
      number += decimals.substr(0, decimals.find_last_not_of("0.") + 1);
      end += decimals.size();
    }
    const std::size_t exponent = end + (has_digit_at(text, end + 1) ? 1 : 2);
    if (has_digit_at(text, exponent) && contains("eE", text.substr(end, 1)) &&
        (exponent == end + 1 || contains("+-", text.substr(end + 1, 1)))) {
      number += text.substr(end, end_of_digits(exponent) - end);
      end = end_of_digits(exponent);
    }
    numbers += concat(numbers.empty() ? "" : " ", is_negative && number != "0" ? "-" : "", number);
    at = end;
  }
  return numbers;
}

}  // namespace

Arguments with_changes(Arguments flags, const Arguments& changes) {
  for (const std::string& change : changes) {
    if (change == plain_tokens_flag) {
      flags = {"case_sensitive", "ignore_bom"};
    } else if (change == any_case_flag) {
      std::erase(flags, "case_sensitive");
    } else {
      // A new tolerance takes the place of the old ones, which are the only flags with a number.
      std::erase_if(flags, [&change](const std::string& old) {
        return old == change ||
               (change == "float_tolerance" && (old.starts_with("float_") || parse_real(old)));
      });
      flags.push_back(change);
    }
  }
  return flags;
}

Comparison::Comparison(const Arguments& flags) {
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const std::string& name = *flag;
    const bool absolute = name == "float_tolerance" || name == "float_absolute_tolerance";
    const bool relative = name == "float_tolerance" || name == "float_relative_tolerance";
    if (absolute || relative) {
      const auto tolerance = ++flag != flags.end() ? parse_real(*flag) : std::nullopt;
      if (!tolerance || *tolerance < 0)
        throw InputError(name + " needs a number that is not negative");
      rules_.has_tolerance = true;
      if (absolute) rules_.absolute_tolerance = *tolerance;
      if (relative) rules_.relative_tolerance = *tolerance;
    } else if (name == "case_sensitive") {
      rules_.is_case_sensitive = true;
    } else if (name == "space_change_sensitive") {
      rules_.is_space_sensitive = true;
    } else if (name == numbers_only_flag) {
      numbers_only_ = true;
    } else if (name == "ignore_bom") {
      rules_.ignores_bom = true;
    } else {
      throw InputError(concat("the default comparison has no flag ", excerpt(name)));
    }
  }
}

std::optional<NearMiss> Comparison::find_near_miss(std::string_view output,
                                                   std::string_view answer) const {
  Comparison lenient = *this;
  lenient.rules_.is_case_sensitive = false;
  if (lenient.judge(output, answer).accepted()) return NearMiss::case_of_letters;
  lenient.rules_.has_tolerance = true;
  lenient.rules_.absolute_tolerance = lenient.rules_.relative_tolerance = 1e-4;
  const bool has_decimals = contains(output, ".") || contains(answer, ".");
  if (has_decimals && rules_.absolute_tolerance == 0 && lenient.judge(output, answer).accepted())
    return NearMiss::spelling_of_numbers;
  const auto sorted_tokens = [](std::string_view text) {
    std::vector<std::string_view> tokens = split(text, whitespace);
    std::sort(tokens.begin(), tokens.end());
    return tokens;
  };
  if (sorted_tokens(output) == sorted_tokens(answer)) return NearMiss::order_of_tokens;
  lenient = *this;
  lenient.numbers_only_ = true;
  return lenient.judge(output, answer).accepted() ? std::optional(NearMiss::text_around_numbers)
                                                  : std::nullopt;
}

std::string Comparison::kind_of_difference(std::string_view output, std::string_view answer) const {
  static const std::map<NearMiss, std::string> near_misses = {
      {NearMiss::case_of_letters, "only the capital letters differ"},
      {NearMiss::spelling_of_numbers,
       "a number is nearly right, but rounded or written differently"},
      {NearMiss::order_of_tokens, "the right values are in another order"},
      {NearMiss::text_around_numbers, "the numbers are right, but the text around them differs"}};
  const Arguments found = words_of(output);
  const Arguments expected = words_of(answer);
  if (found.empty()) return "it prints nothing";
  if (join(found, "") == join(expected, ""))
    return "a blank or a line feed is missing or misplaced";
  if (const auto miss = find_near_miss(output, answer)) return near_misses.at(*miss);
  const auto [own, right] = std::ranges::mismatch(
      found, expected,
      [this](const std::string& a, const std::string& b) { return matches(rules_, a, b); });
  if (own == found.end()) return "the output stops too early";
  if (right == expected.end()) return "the right output is followed by more";
  if (!expected.empty() && join(found, " ").ends_with(' ' + join(expected, " ")))
    return "other text comes before the right output";
  if (!parse_real(*right)) return "a word is not the expected one";
  return parse_real(*own) || numbers_only_ ? "a number is wrong"
                                           : "there is text where a number is expected";
}

Judgement Comparison::judge(std::string_view output, std::string_view answer) const {
  const std::string numbers = numbers_only_ ? numbers_in(answer) : "";
  return numbers.empty() ? judge_tokens(output, answer, "token")
                         : judge_tokens(numbers_in(output), numbers, "number");
}

Judgement Comparison::judge_tokens(std::string_view output, std::string_view answer,
                                   const char* unit) const {
  const auto [token, is_in_space, found, expected] = first_difference(rules_, output, answer);
  if (token == 0) return {};
  if (is_in_space) {
    return {Verdict::wrong_answer, fmt::format("the space after token {}: expected {}, found {}",
                                               token - 1, excerpt(expected), excerpt(found))};
  }
  const auto show = [at = common_prefix(found, expected)](std::string_view text) {
    return text.empty() ? "the end of the output" : excerpt(text, at);
  };
  return {Verdict::wrong_answer,
          fmt::format("{} {}: expected {}, found {}", unit, token, show(expected), show(found))};
}

}  // namespace maze::harness
