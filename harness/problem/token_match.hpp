// Compares an output with an answer token by token, for the engine and for the checker that an
// export carries. Judges compile this, so it needs only C++11.
#ifndef TOKEN_MATCH_HPP
#define TOKEN_MATCH_HPP

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

namespace token_match {

struct Rules {
  bool is_case_sensitive;
  bool is_space_sensitive;
  bool compares_lines;  // Spaces count, but for blanks at the end of a line and at the very end.
  bool ignores_bom;
  bool has_tolerance;
  double absolute_tolerance;
  double relative_tolerance;
};

/// Only decimal notation counts, so "inf", "nan" and "0x10" are words.
inline bool read_real(const std::string& token, double& value) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string::npos)
    return false;
  char* end = nullptr;
  value = std::strtod(token.c_str(), &end);
  return *end == '\0' && std::isfinite(value);
}

/// Text is std::string or std::string_view.
template <typename Text>
bool matches(const Rules& rules, const Text& found, const Text& expected) {
  if (found == expected) return true;
  double right = 0;
  double given = 0;
  if (rules.has_tolerance && read_real(std::string(expected), right))
    return read_real(std::string(found), given) &&
           std::abs(given - right) <=
               std::max(rules.absolute_tolerance, rules.relative_tolerance * std::abs(right));
  const auto small = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return !rules.is_case_sensitive && found.size() == expected.size() &&
         std::equal(found.begin(), found.end(), expected.begin(),
                    [&small](char one, char other) { return small(one) == small(other); });
}

template <typename Text>
struct Difference {
  std::size_t token;  // From 1; 0 if there is no difference.
  bool is_in_space;   // In the one before that token.
  Text found;         // A token is empty at the end of its text.
  Text expected;
  std::size_t in_output;  // Where they start.
  std::size_t in_answer;
};

/// A run of blanks, without those that end a line.
template <typename Text>
std::string visible_part(const Text& space) {
  std::string visible(std::count(space.begin(), space.end(), '\n'), '\n');
  return visible.append(space.begin() + (space.rfind('\n') + 1), space.end());
}

/// The blanks, or else the token, that start at `at`, which moves past them.
template <typename Text>
Text take_run(const Text& text, std::size_t& at, bool of_blanks) {
  const auto is_blank = [](char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  };
  const std::size_t start = at;
  while (at < text.size() && is_blank(text[at]) == of_blanks) ++at;
  return text.substr(start, at - start);
}

template <typename Text>
Difference<Text> first_difference(const Rules& rules, const Text& output, const Text& answer) {
  const auto start_of = [&rules](const Text& text) -> std::size_t {
    return rules.ignores_bom && text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0;
  };
  std::size_t in_output = start_of(output);
  std::size_t in_answer = start_of(answer);
  for (std::size_t token = 1; in_output < output.size() || in_answer < answer.size(); ++token) {
    const std::size_t output_start = in_output;
    const std::size_t answer_start = in_answer;
    const Text found_space = take_run(output, in_output, true);
    const Text expected_space = take_run(answer, in_answer, true);
    const Text found = take_run(output, in_output, false);
    const Text expected = take_run(answer, in_answer, false);
    const bool is_misplaced = rules.compares_lines && !found.empty() && !expected.empty() &&
                              found_space != expected_space &&
                              visible_part(found_space) != visible_part(expected_space);
    if (!is_misplaced && !matches(rules, found, expected))
      return {token, false, found, expected, in_output - found.size(), in_answer - expected.size()};
    if (is_misplaced || (rules.is_space_sensitive && found_space != expected_space))
      return {token, true, found_space, expected_space, output_start, answer_start};
  }
  return {0, false, Text(), Text(), 0, 0};
}

}  // namespace token_match

#endif
