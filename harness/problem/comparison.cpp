#include "harness/problem/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/results.hpp"

namespace maze::harness {
std::optional<double> parse_real(std::string_view token) {
  double value = 0;
  return token_match::read_real(std::string(token), value) ? std::optional(value) : std::nullopt;
}

namespace {

/// The part of `text` from the start of the line in which `at` lies, and that line's number.
std::pair<std::string_view, std::size_t> from_line_at(std::string_view text, std::size_t at) {
  const std::string_view before = text.substr(0, at);
  return {text.substr(before.rfind('\n') + 1), std::ranges::count(before, '\n') + 1};
}

std::string_view without_last_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

constexpr std::size_t longest_whole_line = 80;

/// Names the first line that differs, from those in which the `difference` starts.
std::string line_difference(std::string_view output, std::string_view answer,
                            const token_match::Difference<std::string_view>& difference) {
  // A text that has ended has no place for the token, so the comparison starts at its last one.
  output = without_last_blanks(output);
  answer = without_last_blanks(answer);
  auto [found, number] = from_line_at(output, difference.in_output);
  auto [expected, answers_number] = from_line_at(answer, difference.in_answer);
  const auto next_line = [](std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return without_last_blanks(line);
  };
  for (; number < answers_number; ++number) next_line(found);
  for (; answers_number < number; ++answers_number) next_line(expected);
  for (;; ++number) {
    const bool output_has_ended = found.empty();
    const bool answer_has_ended = expected.empty();
    const std::string_view own = next_line(found);
    const std::string_view right = next_line(expected);
    if (own == right && !output_has_ended && !answer_has_ended) continue;
    const std::size_t at = common_prefix(own, right);
    const auto show = [at](std::string_view line, bool has_ended) {
      // An excerpt spells out what is not ASCII, which shows a no-break space but hides a column.
      const bool is_legible = line.size() <= longest_whole_line && !contains(line, "\u00A0");
      return has_ended      ? "the end of the output"
             : line.empty() ? "an empty line"
             : is_legible   ? concat('"', printable(line), '"')
                            : excerpt(line, at);
    };
    // The later bytes of a letter in UTF-8 start with the bits 10.
    const auto starts_letter = [](unsigned char byte) { return byte >> 6 != 2; };
    const auto column =
        std::ranges::count_if(own.substr(0, at + 1), starts_letter) + (at == own.size() ? 1 : 0);
    return concat("line ", number, ", column ", column, ": expected ",
                  show(right, answer_has_ended), ", found ", show(own, output_has_ended));
  }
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
        return old == change || (change == lines_flag && old == "space_change_sensitive") ||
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
    } else if (name == outcomes_flag && flag + 1 != flags.end()) {
      outcomes_ = *++flag;
    } else if (name == lines_flag) {
      rules_.compares_lines = true;
    } else if (name == "ignore_bom") {
      rules_.ignores_bom = true;
    } else {
      throw InputError(concat("the default comparison has no flag ", excerpt(name)));
    }
  }
}

std::optional<NearMiss> Comparison::find_near_miss(std::string_view output,
                                                   std::string_view answer) const {
  if (rules_.compares_lines) return std::nullopt;  // The user has asked for the very text.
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
  // An answer without a number is compared in full, or any words would pass.
  if (numbers_only_ && answer.find_first_of("0123456789") != std::string_view::npos) {
    Outcomes outcomes = outcomes_in(answer);
    for (const std::string_view word : split(outcomes_, " ")) outcomes.emplace(word);
    return judge_tokens(results_in(output, outcomes), results_in(answer, outcomes),
                        outcomes.empty() ? "number" : "result");
  }
  Judgement judgement = judge_tokens(output, answer, "token");
  judgement.has_other_layout = judgement.accepted() && !lays_out_alike(output, answer);
  return judgement;
}

bool Comparison::lays_out_alike(std::string_view output, std::string_view answer) const {
  token_match::Rules strict = rules_;
  strict.compares_lines = true;
  return output == answer || first_difference(strict, output, answer).token == 0;
}

Judgement Comparison::judge_tokens(std::string_view output, std::string_view answer,
                                   const char* unit) const {
  const auto difference = first_difference(rules_, output, answer);
  const auto [token, is_in_space, found, expected, in_output, in_answer] = difference;
  if (token == 0) return {};
  if (rules_.compares_lines && !rules_.is_space_sensitive)
    return {Verdict::wrong_answer, line_difference(output, answer, difference)};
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
