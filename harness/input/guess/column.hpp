// The tokens that play one role in some inputs, such as the second number of every query.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/input/generate/ranges.hpp"

namespace maze::harness {

/// How closely a guess keeps to its examples.
enum class Fit {
  tight,    // To what they have in common, unless that looks like chance. Bounds are rounded.
  loose,    // It leaves that to a validator.
  exact,    // To all that holds in every one, for examples that were chosen to refute the rest.
  relaxed,  // To their bounds, and to no rule. It draws the inputs that might refute one.
};

using Numbers = std::vector<std::int64_t>;

/// A column of numbers, as whole numbers of the last place that any has.
struct Decimals {
  input::Range values;
  input::Places places;
};

struct Column {
  std::vector<std::vector<std::string_view>> by_case;  // They lie in the examples' texts.

  [[nodiscard]] std::vector<std::string_view> tokens() const;

  /// Nothing unless all are such.
  [[nodiscard]] std::optional<std::vector<Numbers>> integers() const;
  [[nodiscard]] std::optional<Decimals> decimals() const;

  /// "1..1e9" or "0.00..9.99", or else the letters and the lengths of a word.
  [[nodiscard]] std::string describe(Fit fit) const;

  /// Such as `0..99 | "none"`, for a few words that are not edits of one another. Empty otherwise.
  [[nodiscard]] std::string alternatives() const;

  /// The range of integers that go beyond 64 bits. Empty if these are none.
  [[nodiscard]] std::string big_range() const;

  /// The parts between the separator, if every token has as many and some are digits.
  [[nodiscard]] std::vector<Column> fields(char separator) const;

  /// Such as "[a-z]".
  [[nodiscard]] std::string letters() const;
  [[nodiscard]] input::Range lengths() const;

  /// Those that occur exactly once in each case.
  [[nodiscard]] std::string unique_letters() const;

  [[nodiscard]] bool is_balanced_brackets() const;
  [[nodiscard]] bool is_drawn_from(const Column& other) const;  // In each case.
};

/// The round number that a bound probably is, given the largest value seen.
std::string upper_bound_for(std::int64_t largest);

/// "2e5" for 200000.
std::string short_number(std::int64_t number);

/// As a token or a class of letters needs it.
std::string escaped(std::string_view text);

}  // namespace maze::harness
