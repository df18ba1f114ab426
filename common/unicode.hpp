// The one place where the harness turns bytes into text, and the only user of ICU.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maze {

/// UTF-8 without a byte order mark. A mark picks the encoding, which is otherwise `unmarked`; bytes
/// that do not fit it become U+FFFD.
std::string decode_text(std::string_view bytes, const std::string& unmarked = "UTF-8");

/// `text` with the byte order mark, and in the encoding, that the `marked` bytes have.
std::string encode_like(std::string_view marked, std::string_view text);

bool is_known_encoding(const std::string& name);

/// A name as it is if it is UTF-8, and otherwise decoded from `encoding`.
std::string decode_name(const std::string& bytes, const std::string& encoding);

/// Without accents and capitals.
std::string folded(const std::string& text);

/// "sv" for "Swedish", in any case.
std::optional<std::string> language_code(const std::string& english_name);

bool has_byte_order_mark(std::string_view bytes);

/// Decoded if it has a byte order mark, with LF for every line end and no final Ctrl-Z. Other bytes
/// stay as they are, and so does all of binary data.
std::string normalize_text(std::string bytes);

/// With a space in the place of each tab and each no-break space.
std::string with_plain_blanks(std::string_view text);

/// The columns that UTF-8 text takes on a terminal: two for a Chinese character, none for an
/// accent.
std::size_t display_width(std::string_view text);

}  // namespace maze
