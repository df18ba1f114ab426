#include "common/text.hpp"

#include <algorithm>
#include <charconv>

namespace maze {
namespace {

bool is_visible_ascii(char byte) {
  return byte >= ' ' && byte <= '~';
}

std::string escaped(char byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const auto value = static_cast<unsigned char>(byte);
  return concat("\\x", digits[value / 16], digits[value % 16]);
}

/// The length of the harmless character that starts `text`, or 0 if it needs escaping.
std::size_t harmless_length(std::string_view text) {
  if (is_visible_ascii(text.front())) return 1;
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < length) return 0;

  std::uint32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    const auto continuation = static_cast<unsigned char>(byte);
    if ((continuation & 0xC0U) != 0x80) return 0;
    code = code << 6 | (continuation & 0x3FU);
  }
  // Below these are C1 controls and overlong encodings.
  const std::uint32_t smallest = length == 2 ? 0xA0 : length == 3 ? 0x800 : 0x10000;
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < smallest || code > 0x10FFFF || surrogate || reorders ? 0 : length;
}

std::string escape_all_but(std::string_view kept, std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length =
        kept.find(text.front()) == std::string_view::npos ? harmless_length(text) : 1;
    safe += length == 0 ? escaped(text.front()) : std::string(text.substr(0, length));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

}  // namespace

std::string TextPart::joined(std::initializer_list<TextPart> parts) {
  std::string text;
  for (const TextPart& part : parts) {
    text += part.text_;
    if (part.kind_ == Kind::unsigned_number) text += std::to_string(part.number_);
    if (part.kind_ == Kind::signed_number)
      text += std::to_string(static_cast<std::int64_t>(part.number_));
  }
  return text;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
  return escape_all_but("", text);
}

std::string printable_lines(std::string_view text) {
  return escape_all_but("\n\t", text);
}

std::string excerpt(std::string_view text, std::size_t focus) {
  constexpr std::size_t width = 24;
  const std::size_t end = std::min(text.size(), std::max(focus + width / 2, width));
  const std::size_t begin = end - std::min(end, width);
  std::string shown = begin > 0 ? "\"..." : "\"";
  for (const char byte : text.substr(begin, end - begin)) {
    shown += is_visible_ascii(byte) ? std::string(1, byte) : escaped(byte);
  }
  return shown + (end < text.size() ? "...\"" : "\"");
}

std::size_t common_prefix(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

std::optional<std::uint64_t> parse_decimal(std::string_view text) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

}  // namespace maze
