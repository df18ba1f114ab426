#include "common/lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>
#include <utility>

#include "common/text.hpp"

namespace maze {
namespace {

std::string shortened(std::string_view line) {
  constexpr std::size_t width = 400;
  return printable_lines(line.substr(0, width)) + (line.size() > width ? "..." : "");
}

std::string joined(std::span<const std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines) text += shortened(line) + '\n';
  return text;
}

/// Puts its length before each number, which makes plain string order natural.
std::string sort_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const std::string_view digits = name.substr(0, name.find_first_not_of("0123456789"));
    const std::string_view number =
        digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
    key += digits.empty() ? concat(name.front())
                          : concat('0', static_cast<char>(number.size()), number);
    name.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  return key;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;
       at += pieces.back().size()) {
    pieces.push_back(text.substr(at, text.find_first_of(separators, at) - at));
  }
  return pieces;
}

std::vector<std::string> words_of(std::string_view text) {
  const auto words = split(text, whitespace);
  return {words.begin(), words.end()};
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(whitespace), text.size()));
  return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  return fmt::to_string(fmt::join(pieces, separator));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string changed;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    changed.append(text.substr(0, at)) += to;
  }
  return changed += text;
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

std::string first_lines(std::string_view text, std::size_t count) {
  const auto lines = split(text, "\r\n");
  return joined(std::span(lines).first(std::min(count, lines.size()))) +
         (lines.size() > count ? concat("(", counted(lines.size() - count, "more line"), ")\n")
                               : "");
}

std::string last_lines(std::string_view text, std::size_t count) {
  const auto lines = split(text, "\r\n");
  return joined(std::span(lines).last(std::min(count, lines.size())));
}

std::string first_line(std::string_view text) {
  const auto lines = split(text, "\r\n");
  return lines.empty() ? "" : shortened(lines.front());
}

std::string quoted_name(std::string_view name) {
  return concat('"', printable(shortened(name)), '"');
}

bool natural_less(std::string_view a, std::string_view b) {
  return std::pair(sort_key(a), a) < std::pair(sort_key(b), b);
}

std::string indented(std::string_view lines) {
  std::string text;
  for (const std::string_view line : split(lines, "\n")) text += concat("  ", line, '\n');
  return text;
}

}  // namespace maze
