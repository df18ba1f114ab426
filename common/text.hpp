// Pieces of messages. Standard library only, because the single-file checkers include them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace maze {

/// Joins strings, characters and integers into one string.
template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text](const auto& part) {
    using Part = std::decay_t<decltype(part)>;
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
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
