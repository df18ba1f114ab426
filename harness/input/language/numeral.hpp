// How an input spells its numbers. A decimal is held as a whole number of its last possible place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace maze::input {

/// A whole number of any size, held as its decimal digits.
class Big {
 public:
  Big() = default;
  explicit Big(std::int64_t number) : Big(std::to_string(number)) {}
  /// From digits, perhaps after a minus sign. Leading zeros are dropped, and no digit means 0.
  explicit Big(std::string_view text);

  [[nodiscard]] bool is_negative() const { return is_negative_; }
  [[nodiscard]] const std::string& digits() const { return digits_; }
  [[nodiscard]] std::string text() const { return (is_negative_ ? "-" : "") + digits_; }
  [[nodiscard]] std::optional<std::int64_t> narrow() const;

  /// The number of digits, with the sign of the number.
  [[nodiscard]] std::int64_t magnitude() const;

  /// The digits before its trailing zeros. A product takes time for each pair of these.
  [[nodiscard]] std::string_view leading_digits() const;

  /// Times 10 to that power.
  [[nodiscard]] Big shifted(std::size_t zeros) const;

  Big operator-() const;
  friend Big operator+(const Big& a, const Big& b);
  friend Big operator-(const Big& a, const Big& b) { return a + -b; }
  friend Big operator*(const Big& a, const Big& b);
  friend bool operator<(const Big& a, const Big& b);

 private:
  bool is_negative_ = false;
  std::string digits_ = "0";
};

/// How many digits may follow the point.
struct Places {
  int fewest = 0;
  int most = 0;

  [[nodiscard]] bool can_vary() const { return fewest < most; }
};

/// With exactly so many places, no plus sign, no leading zero, and no minus sign before 0.
std::optional<std::int64_t> parse_strictly(std::string_view token, int places = 0);

/// Likewise, with any number of places that is allowed.
std::optional<std::int64_t> parse_strictly(std::string_view token, Places places);
std::optional<Big> parse_big(std::string_view token, Places places);

/// "-0.00", which printf makes of a tiny negative number. Juries' data has it, so it passes for 0
/// where the places can vary, if it has them all.
bool is_rounded_to_minus_zero(std::string_view token, Places places);

/// A valid token without the zeros at its end, and perhaps the point, that it could do without.
std::string_view without_padding(std::string_view token, Places places);

/// How many such zeros it has.
int padding_of(std::string_view token, Places places);

/// "1250" with up to two places is "12.5", and "12.50" with a padding of 1 or more.
std::string spell(std::string units, Places places, int padding = 0);

/// 1250 with two places is "12.50".
inline std::string format_number(std::int64_t number, int places) {
  return spell(std::to_string(number), {places, places});
}

/// Exact for every 64-bit integer.
bool is_prime(std::int64_t number);

}  // namespace maze::input
