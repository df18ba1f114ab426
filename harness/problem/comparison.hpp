// Judging an output without a checker, as the ICPC format's default output validator does.
#pragma once

#include <optional>
#include <string_view>

#include "harness/build/language.hpp"
#include "harness/problem/token_match.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

/// Only decimal notation counts, so "inf", "nan" and "0x10" are words.
std::optional<double> parse_real(std::string_view token);

/// A way in which a rejected output is almost the answer.
enum class NearMiss { spelling_of_numbers, case_of_letters, order_of_tokens, text_around_numbers };

inline constexpr const char* numbers_only_flag = "numbers_only";
inline constexpr const char* outcomes_flag = "outcomes";  // The next flag lists them.
inline constexpr const char* lines_flag = "by_lines";

/// These two ask for a change, and are no flags of a Comparison themselves.
inline constexpr const char* any_case_flag = "any_case";
inline constexpr const char* plain_tokens_flag = "plain_tokens";

/// A Comparison's `flags` with the `changes`, and without those that the changes contradict.
Arguments with_changes(Arguments flags, const Arguments& changes);

class Comparison {
 public:
  /// Takes the format's flags: case_sensitive, space_change_sensitive, and float_tolerance,
  /// float_absolute_tolerance or float_relative_tolerance with a number. Our own ignore_bom lets an
  /// output start with a byte order mark, by_lines compares the layout too, and
  /// numbers_only compares what results_in() finds. Throws InputError.
  explicit Comparison(const Arguments& flags);

  [[nodiscard]] const token_match::Rules& rules() const { return rules_; }

  /// AC or WA.
  [[nodiscard]] Judgement judge(std::string_view output, std::string_view answer) const;

  [[nodiscard]] std::optional<NearMiss> find_near_miss(std::string_view output,
                                                       std::string_view answer) const;

  /// Of a rejected output, in a few words that quote neither it nor the answer.
  [[nodiscard]] std::string kind_of_difference(std::string_view output,
                                               std::string_view answer) const;

 private:
  [[nodiscard]] Judgement judge_tokens(std::string_view output, std::string_view answer,
                                       const char* unit) const;
  [[nodiscard]] bool lays_out_alike(std::string_view output, std::string_view answer) const;

  token_match::Rules rules_ = {};
  bool numbers_only_ = false;
  std::string outcomes_ = {};
};

}  // namespace maze::harness
