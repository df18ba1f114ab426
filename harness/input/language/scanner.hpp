// Takes a description apart into names, numbers and signs.
#pragma once

#include "harness/input/language/description.hpp"

namespace maze::input {

/// Its value is the digits, with the point so many places from their end.
struct Numeral {
  std::string digits;
  std::int64_t places = 0;  // Negative for 2e5.
};

/// Each function first skips blanks and comments, but no line end. A mistake throws InputError.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  std::size_t position();
  void go_back_to(std::size_t position) { at_ = position; }

  /// What has been taken since `start`.
  [[nodiscard]] std::string text_from(std::size_t start) const;

  /// 0 at the end.
  char peek();

  /// Takes a sign, or a whole word, if it comes next.
  bool take(std::string_view token);
  void expect(std::string_view token);

  /// Empty if no name comes next.
  std::string take_name();

  /// Such as 12, 2e5 or 0.25. A digit must come next.
  Numeral take_numeral();
  Expression take_number();

  /// Whether the very next byte is this one, with no blank before it.
  [[nodiscard]] bool touches(char sign) const { return at(at_) == sign; }

  /// The text between double quotes, or the letters that a class such as [a-z_] lists.
  std::string take_quoted();
  std::vector<std::string> take_class();

  [[noreturn]] void fail(const std::string& cause) { fail_at(position(), cause); }
  [[noreturn]] void fail_at(std::size_t position, const std::string& cause) const {
    refuse(text_, position, cause);
  }

 private:
  [[nodiscard]] bool is_sharp_sign() const;
  [[nodiscard]] bool is_separator() const;
  [[nodiscard]] char at(std::size_t position) const {
    return position < text_.size() ? text_[position] : '\0';
  }
  std::string take_letter(std::size_t opening);

  std::string_view text_;
  std::size_t at_ = 0;
  std::pair<std::size_t, std::size_t> skipped_;  // The latest run of blanks and comments.
};

inline bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// "1..100" for "1,100" or "1-100": what stands in square brackets, if it was meant as numbers.
std::optional<std::string> as_range_of_numbers(std::string_view listed);

}  // namespace maze::input
