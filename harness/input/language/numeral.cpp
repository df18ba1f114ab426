#include "harness/input/language/numeral.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "harness/input/language/wide.hpp"

namespace maze::input {
namespace {

bool has_smaller_digits(const std::string& a, const std::string& b) {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

/// From the amounts in each place, the lowest first. Their total must fit, and not be negative.
Big carried(const std::vector<std::int32_t>& amounts, bool is_negative) {
  std::string digits;
  std::int32_t carry = 0;
  for (const std::int32_t amount : amounts) {
    const std::int32_t digit = ((carry + amount) % 10 + 10) % 10;
    carry = (carry + amount - digit) / 10;
    digits += static_cast<char>('0' + digit);
  }
  if (is_negative) digits += '-';
  return Big(std::string(digits.rbegin(), digits.rend()));
}

int digit_in_place(std::string_view digits, std::size_t place) {
  return place < digits.size() ? digits[digits.size() - 1 - place] - '0' : 0;
}

int places_in(std::string_view token) {
  const std::size_t point = token.find('.');
  return point == std::string_view::npos
             ? 0
             : static_cast<int>(std::min<std::size_t>(token.size() - point - 1, 1'000'000));
}

/// The upper 64 bits of the product. Standard C++ has no wider type.
std::uint64_t high_product(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t low_half = 0xFFFF'FFFF;
  const std::uint64_t first =
      (a >> 32U) * (b & low_half) + ((a & low_half) * (b & low_half) >> 32U);
  const std::uint64_t second = (a & low_half) * (b >> 32U) + (first & low_half);
  return (a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U);
}

/// Arithmetic modulo an odd number below 2^63, in Montgomery's form: x is held as x * 2^64.
class Residues {
 public:
  explicit Residues(std::uint64_t modulus)
      : modulus_(modulus), inverse_(modulus), one_((0 - modulus) % modulus) {
    // Each step of Newton's method doubles the three bits that are right at the start.
    for (int step = 0; step < 5; ++step) inverse_ *= 2 - modulus * inverse_;
  }

  /// The Miller-Rabin test with one small base.
  [[nodiscard]] bool passes(int base) const {
    std::uint64_t square = 0;
    for (int i = 0; i < base; ++i) square += square >= modulus_ - one_ ? one_ - modulus_ : one_;
    std::uint64_t odd = modulus_ - 1;
    while (odd % 2 == 0) odd /= 2;
    std::uint64_t result = one_;
    for (std::uint64_t bits = odd; bits > 0; bits /= 2, square = times(square, square)) {
      if (bits % 2 == 1) result = times(result, square);
    }
    if (result == one_) return true;
    for (; odd < modulus_ - 1; odd *= 2, result = times(result, result)) {
      if (result == modulus_ - one_) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] std::uint64_t times(std::uint64_t a, std::uint64_t b) const {
    const std::uint64_t high = high_product(a, b);
    const std::uint64_t excess = high_product(a * b * inverse_, modulus_);
    return high - excess + (high < excess ? modulus_ : 0);
  }

  std::uint64_t modulus_;
  std::uint64_t inverse_;  // Of the modulus, modulo 2^64.
  std::uint64_t one_;
};

}  // namespace

Big::Big(std::string_view text) {
  const std::size_t first = text.find_first_not_of("-0");
  if (first == std::string_view::npos) return;
  is_negative_ = text.front() == '-';
  digits_ = text.substr(first);
}

std::optional<std::int64_t> Big::narrow() const {
  return digits_.size() > 19 ? std::nullopt : parse_strictly(text());
}

std::int64_t Big::magnitude() const {
  return static_cast<std::int64_t>(digits_.size()) * (is_negative_ ? -1 : 1);
}

std::string_view Big::leading_digits() const {
  return std::string_view(digits_).substr(0, digits_.find_last_not_of('0') + 1);
}

Big Big::shifted(std::size_t zeros) const {
  return Big(text() + std::string(zeros, '0'));
}

Big Big::operator-() const {
  return Big((is_negative_ ? "" : "-") + digits_);
}

Big operator+(const Big& a, const Big& b) {
  if (has_smaller_digits(a.digits_, b.digits_)) return b + a;
  const int sign = a.is_negative_ == b.is_negative_ ? 1 : -1;
  std::vector<std::int32_t> amounts(a.digits_.size() + 1);
  for (std::size_t place = 0; place < amounts.size(); ++place)
    amounts[place] = digit_in_place(a.digits_, place) + sign * digit_in_place(b.digits_, place);
  return carried(amounts, a.is_negative_);
}

Big operator*(const Big& a, const Big& b) {
  const std::string_view left = a.leading_digits();
  const std::string_view right = b.leading_digits();
  std::vector<std::int32_t> amounts(left.size() + right.size());
  for (std::size_t i = 0; i < left.size(); ++i) {
    for (std::size_t j = 0; j < right.size(); ++j)
      amounts[i + j] += digit_in_place(left, i) * digit_in_place(right, j);
  }
  return carried(amounts, a.is_negative_ != b.is_negative_)
      .shifted(a.digits_.size() - left.size() + b.digits_.size() - right.size());
}

bool operator<(const Big& a, const Big& b) {
  if (a.is_negative_ != b.is_negative_) return a.is_negative_;
  return a.is_negative_ ? has_smaller_digits(b.digits_, a.digits_)
                        : has_smaller_digits(a.digits_, b.digits_);
}

std::optional<std::int64_t> parse_strictly(std::string_view token, int places) {
  const bool is_negative = token.substr(0, 1) == "-";
  if (is_negative) token.remove_prefix(1);
  const std::size_t fraction = places > 0 ? places + 1 : 0;
  if (token.size() <= fraction || token.size() > 21) return std::nullopt;
  const std::size_t whole_digits = token.size() - fraction;
  if ((places > 0 && token[whole_digits] != '.') || (whole_digits > 1 && token[0] == '0'))
    return std::nullopt;
  constexpr std::uint64_t limit = std::uint64_t{1} << 63U;
  std::uint64_t size = 0;
  for (std::size_t i = 0; i < token.size(); ++i) {
    if (i == whole_digits) continue;
    if (token[i] < '0' || token[i] > '9' || size > limit / 10) return std::nullopt;
    size = 10 * size + (token[i] - '0');
  }
  if (is_negative ? size == 0 || size > limit : size >= limit) return std::nullopt;
  return static_cast<std::int64_t>(is_negative ? 0 - size : size);
}

std::optional<std::int64_t> parse_strictly(std::string_view token, Places places) {
  if (!places.can_vary()) return parse_strictly(token, places.most);
  const int written = places_in(token);
  if (written < places.fewest || written > places.most) return std::nullopt;
  const auto number = parse_strictly(token, written);
  return number ? (power(Wide(10), places.most - written) * *number).narrow() : std::nullopt;
}

std::optional<Big> parse_big(std::string_view token, Places places) {
  const int written = places_in(token);
  if (token.empty() || written < places.fewest || written > places.most) return std::nullopt;
  std::string units(token);
  if (written > 0) units.erase(units.size() - written - 1, 1);
  if (units.find_first_not_of("0123456789", units[0] == '-' ? 1 : 0) != std::string::npos)
    return std::nullopt;
  const Big number(units);
  if (spell(number.text(), {written, written}) != token) return std::nullopt;
  return number.shifted(places.most - written);
}

bool is_rounded_to_minus_zero(std::string_view token, Places places) {
  return places.can_vary() && token == "-0." + std::string(places.most, '0');
}

int padding_of(std::string_view token, Places places) {
  const auto zeros = static_cast<int>(token.size() - (token.find_last_not_of('0') + 1));
  return places.can_vary() ? std::min(zeros, places_in(token) - places.fewest) : 0;
}

std::string_view without_padding(std::string_view token, Places places) {
  token.remove_suffix(padding_of(token, places));
  if (token.back() == '.') token.remove_suffix(1);
  return token;
}

std::string spell(std::string units, Places places, int padding) {
  if (places.most == 0) return units;
  const std::size_t sign = units[0] == '-' ? 1 : 0;
  const auto fewest_digits = static_cast<std::size_t>(places.most) + 1;
  units.insert(sign, fewest_digits - std::min(fewest_digits, units.size() - sign), '0');
  units.insert(units.size() - places.most, ".");
  units.resize(units.size() - std::max(padding_of(units, places) - padding, 0));
  if (units.back() == '.') units.pop_back();
  return units;
}

bool is_prime(std::int64_t number) {
  // No composite number below 2^64 passes with all twelve, and none below 3.2e9 with the first
  // four.
  constexpr std::array<int, 12> bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const int base : bases) {
    if (number % base == 0) return number == base;
  }
  const Residues residues(number);
  return std::all_of(bases.begin(), number < 3'200'000'000 ? bases.begin() + 4 : bases.end(),
                     [&residues](int base) { return residues.passes(base); });
}

}  // namespace maze::input
