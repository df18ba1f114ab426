// Pieces of messages. Standard library only, because the single-file checkers include them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace maze {

/// A string, a character or an integer, on its way into concat(). It must not outlive a string.
class TextPart {
 public:
  explicit TextPart(std::string_view text) : text_(text) {}
  explicit TextPart(const char* text) : text_(text) {}
  explicit TextPart(const std::string& text) : text_(text) {}
  explicit TextPart(const char& letter) : text_(&letter, 1) {}
  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  explicit TextPart(const Integer& number)
      : number_(static_cast<std::uint64_t>(number)),
        kind_(std::is_signed_v<Integer> ? Kind::signed_number : Kind::unsigned_number) {}

  static std::string joined(std::initializer_list<TextPart> parts);

 private:
  enum class Kind { text, signed_number, unsigned_number };

  std::string_view text_;
  std::uint64_t number_ = 0;
  Kind kind_ = Kind::text;
};

/// Joins strings, characters and integers into one string. Hundreds of messages call it, each with
/// other types, so the work is done in one function that is compiled once.
template <typename... Parts>
std::string concat(const Parts&... parts) {
  return TextPart::joined({TextPart(parts)...});
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// "1 move", "2 moves".
std::string counted(std::uint64_t count, std::string_view noun);

/// Makes foreign text safe to show on one line: control characters, text-direction overrides and
/// bytes that are not UTF-8 become \xNN.
std::string printable(std::string_view text);

/// Like printable(), but keeps line breaks and tabs.
std::string printable_lines(std::string_view text);

/// A short, quoted, pure ASCII piece of `text` that includes the byte at `focus`.
std::string excerpt(std::string_view text, std::size_t focus = 0);

/// The number of leading characters that two texts share.
std::size_t common_prefix(std::string_view a, std::string_view b);

/// Reads plain decimal digits; nothing if there is anything else, or on overflow.
std::optional<std::uint64_t> parse_decimal(std::string_view text);

}  // namespace maze
