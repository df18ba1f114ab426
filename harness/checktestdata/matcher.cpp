#include "harness/checktestdata/matcher.hpp"

#include <array>

#include "common/pattern.hpp"
#include "common/text.hpp"
#include "harness/checktestdata/datum.hpp"

namespace maze::checktestdata {

Matcher::Matcher(std::string_view written) {
  static const Pattern counted_class(
      "\\`(\\[([^][]|\n)+]|\\.)(|[*+]|\\{([0-9]{1,9})(,([0-9]{0,9}))?})\\'");
  // A range may start with a hyphen, as in [!-+--~], but regcomp() wants that spelt out.
  static const Pattern hyphen_after_range("[^[]-[^-]--[^]]");
  std::string expression(written);
  while (const auto at = hyphen_after_range.position_in(expression))
    expression.replace(*at + 3, 1, "[.-.]");
  const std::vector<std::string> parts = counted_class.groups_in(expression);
  const std::string anchored = concat("\\`(", parts.empty() ? expression : parts[0], ')');
  if (const int error = regcomp(&compiled_, anchored.c_str(), REG_EXTENDED); error != 0) {
    std::array<char, 100> cause{};
    regerror(error, &compiled_, cause.data(), cause.size());
    throw Fault{concat("this is no regular expression: ", cause.data())};
  }
  if (parts.empty()) return;
  letters_.emplace();
  for (std::size_t code = 1; code < letters_->size(); ++code)
    (*letters_)[code] = match_compiled(concat(static_cast<char>(code))).has_value();
  if (parts[2].empty()) return;
  least_ = parse_decimal(parts[3]).value_or(parts[2] == "+" ? 1 : 0);
  most_ = parse_decimal(parts[4].empty() ? parts[3] : parts[5]).value_or(std::string_view::npos);
}

std::optional<std::size_t> Matcher::match_compiled(std::string_view text) const {
  regmatch_t span{0, static_cast<regoff_t>(text.size())};
  if (regexec(&compiled_, text.data(), 1, &span, REG_STARTEND) != 0) return std::nullopt;
  return span.rm_eo;
}

std::optional<std::size_t> Matcher::match(std::string_view text) const {
  if (!letters_) return match_compiled(text);
  std::size_t length = 0;
  while (length < std::min(most_, text.size()) &&
         (*letters_)[static_cast<unsigned char>(text[length])])
    ++length;
  return length >= least_ ? std::optional(length) : std::nullopt;
}

}  // namespace maze::checktestdata
