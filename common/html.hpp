// Foreign text for a page.
#pragma once

#include <string>
#include <string_view>

#include "common/text.hpp"

namespace maze {

/// Safe in an element and in a quoted attribute. Control characters become \xNN.
inline std::string html_escaped(std::string_view text) {
  std::string html;
  for (const char letter : printable_lines(text)) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    html += special ? concat("&#", static_cast<int>(letter), ';') : std::string(1, letter);
  }
  return html;
}

}  // namespace maze
