#include "harness/input/language/scanner.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace maze::input {
namespace {

bool is_in_names(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         is_digit(letter);
}

/// Such as "-5", "10^9" or "2e5", or else a name of one letter, perhaps with an offset.
bool looks_like_bound(std::string_view text, bool may_be_name) {
  text = text.substr(std::min(text.find_first_not_of(" -"), text.size()));
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  if (text.empty()) return false;
  if (is_digit(text[0]))
    return is_digit(text.back()) &&
           text.find_first_not_of("0123456789.e^* ") == std::string_view::npos;
  return may_be_name && is_in_names(text[0]) &&
         (text.size() == 1 ||
          (text.size() == 3 && contains("+-", text.substr(1, 1)) && is_digit(text[2])));
}

}  // namespace

std::optional<std::string> as_range_of_numbers(std::string_view listed) {
  for (const std::string_view sign : {"..", ",", "-"}) {
    const std::size_t at = listed.find(sign, 1);
    if (at == std::string_view::npos) continue;
    const std::string_view least = listed.substr(0, at);
    std::string_view most = listed.substr(at + sign.size());
    most.remove_prefix(std::min(most.find_first_not_of(' '), most.size()));
    if (!looks_like_bound(least, false) || !looks_like_bound(most, true)) continue;
    const bool is_range_of_digits = sign == "-" && listed.size() == 3 && is_digit(most[0]);
    if (!is_range_of_digits) return concat(least, "..", most);
  }
  return std::nullopt;
}

/// As in "[A-G]#?", where a comment would silently swallow the rest of the line.
bool Scanner::is_sharp_sign() const {
  if (at_ == 0 || !contains("]}\"", text_.substr(at_ - 1, 1))) return false;
  const std::string_view rest = text_.substr(at_ + 1, text_.find('\n', at_) - at_ - 1);
  return rest.find_first_of("?*+{,;~") == 0 || contains(rest, "~");
}

std::size_t Scanner::position() {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  if (at_ != skipped_.second) skipped_.first = at_;
  for (;;) {
    if (at(at_) == '#' && is_sharp_sign())
      fail_at(at_, "# starts a comment, and this looks like a letter");
    if (at(at_) == '#') at_ = std::min(text_.find('\n', at_), text_.size());
    if (text_.substr(at_, 2) == no_break_space) {
      at_ += 2;
    } else if (at(at_) == ' ' || at(at_) == '\t' || at(at_) == '\r') {
      ++at_;
    } else {
      return skipped_.second = at_;
    }
  }
}

std::string Scanner::text_from(std::size_t start) const {
  const std::size_t end = at_ == skipped_.second ? std::max(skipped_.first, start) : at_;
  const std::string_view code = text_.substr(start, end - start);
  return std::string(code.substr(0, code.find_last_not_of(" \t\r") + 1));
}

char Scanner::peek() {
  const char next = at(position());
  if (next == '\0' && at_ < text_.size()) fail("a description cannot hold a NUL byte");
  return next;
}

bool Scanner::take(std::string_view token) {
  if (text_.substr(position(), token.size()) != token) return false;
  if (is_in_names(token.back()) && is_in_names(at(at_ + token.size()))) return false;
  at_ += token.size();
  return true;
}

void Scanner::expect(std::string_view token) {
  if (!take(token)) fail(concat("expected '", token, "'"));
}

std::string Scanner::take_name() {
  const std::size_t start = position();
  if (is_digit(at(start))) return "";
  while (is_in_names(at(at_))) ++at_;
  return std::string(text_.substr(start, at_ - start));
}

Numeral Scanner::take_numeral() {
  const auto take_digits = [this] {
    const std::size_t start = at_;
    while (is_digit(at(at_))) ++at_;
    return text_.substr(start, at_ - start);
  };
  position();
  Numeral numeral{std::string(take_digits())};
  if (at(at_) == '.' && is_digit(at(at_ + 1))) {
    ++at_;
    const std::string_view fraction = take_digits();
    numeral.digits += fraction;
    numeral.places = static_cast<std::int64_t>(fraction.size());
  }
  const bool is_negative = at(at_ + 1) == '-';
  const std::size_t digits = at_ + (is_negative || at(at_ + 1) == '+' ? 2 : 1);
  if ((at(at_) == 'e' || at(at_) == 'E') && is_digit(at(digits))) {
    at_ = digits;
    const std::int64_t exponent =
        std::min(Big(take_digits()).narrow().value_or(most_values), most_values);
    numeral.places += is_negative ? exponent : -exponent;
  }
  if (is_in_names(at(at_))) fail_at(at_, "expected a sign after the number, such as *");
  return numeral;
}

Expression Scanner::take_number() {
  Expression number = constant_of(0);
  number.position = position();
  const auto [digits, places] = take_numeral();
  for (const char digit : digits) number.constant = number.constant * 10 + (digit - '0');
  if (places > 18) fail_at(number.position, "a decimal may have at most 18 places");
  if (places < 0) number.constant = number.constant * power(Wide(10), -places);
  number.places = static_cast<int>(std::max<std::int64_t>(places, 0));
  if (number.constant.is_huge()) fail_at(number.position, "this number overflows 64 bits");
  return number;
}

/// A backslash takes the special meaning from the next letter.
std::string Scanner::take_letter(std::size_t opening) {
  if (at(at_) == '\\' && contains("dDwWsS", text_.substr(at_ + 1, 1)) && at(opening) == '[')
    fail_at(at_, "the language has no such classes; list the letters");
  if (at(at_) == '\\') ++at_;
  if (at(at_) == '\0' || at(at_) == '\n') fail_at(opening, "this is never closed");
  if (static_cast<unsigned char>(at(at_)) < ' ')
    fail_at(at_, "a token cannot hold a tab or a control character");
  std::string letter(first_letter(text_.substr(at_)));
  at_ += letter.size();
  return letter;
}

std::string Scanner::take_quoted() {
  const std::size_t opening = position();
  expect("\"");
  std::string text;
  while (at(at_) != '"') text += take_letter(opening);
  ++at_;
  if (text.empty()) fail_at(opening, "a token cannot be empty");
  return text;
}

/// As in [L,R], ["a"|"b"], [a..z] or [^a], which list the letters of no real input.
bool Scanner::is_separator() const {
  const auto is_listed = [](char letter) {
    return is_in_names(letter) || letter == '"' || letter == '\'';
  };
  const std::string_view rest = text_.substr(at_, text_.find(']', at_) - at_);
  if (at(at_ - 1) == '[') return rest.size() > 1 && rest[0] == '^' && !contains(rest, "<");
  const std::size_t length = rest.substr(0, 2) == ".." || rest.substr(0, 2) == ", " ? 2
                             : rest.find_first_of(",|/") == 0                       ? 1
                                                                                    : 0;
  return length > 0 && is_listed(at(at_ - 1)) && at(at_ - 2) != '\\' && is_listed(at(at_ + length));
}

std::vector<std::string> Scanner::take_class() {
  const std::size_t opening = position();
  expect("[");
  std::vector<std::string> letters;
  const auto add = [&letters](const std::string& letter) {
    if (std::find(letters.begin(), letters.end(), letter) == letters.end())
      letters.push_back(letter);
  };
  while (at(at_) != ']') {
    const std::size_t start = at_;
    if (is_separator())
      fail_at(start,
              "this would be one more letter. Write [LR], [a-z] or \"YES\" | \"NO\"; if it is "
              "meant as one, put it last");
    const std::string first = take_letter(opening);
    add(first);
    if (at(at_) != '-' || at(at_ + 1) == ']') continue;
    ++at_;
    const std::string last = take_letter(opening);
    if (last < first || static_cast<unsigned char>(last[0]) > '~' || (first + last).size() > 2)
      fail_at(start,
              "a range of letters must be ASCII, and run upwards; write \\- for a minus sign");
    for (char letter = first[0]; letter < last[0];) add(std::string(1, ++letter));
  }
  ++at_;
  if (letters.empty()) fail_at(opening, "this lists no letter");
  return letters;
}

}  // namespace maze::input
