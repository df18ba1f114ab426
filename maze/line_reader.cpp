#include "maze/line_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text.hpp"

namespace maze {
namespace {

constexpr int ctrl_z = 0x1A;

bool is_ascii_blank(int unit) {
  return unit == ' ' || unit == '\t' || unit == '\v' || unit == '\f';
}

/// If `line` ends in a no-break space, in UTF-8 or as Windows-1252's lone byte, makes it plain.
void flatten_no_break_space(std::string& line) {
  constexpr std::array<std::string_view, 4> spellings = {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x87",
                                                         "\xA0"};
  for (const std::string_view spelling : spellings) {
    const std::size_t at = line.size() - std::min(line.size(), spelling.size());
    if (std::string_view(line).substr(at) != spelling) continue;
    line.resize(at);
    line += ' ';
    return;
  }
}

}  // namespace

LineReader::LineReader(ByteSource source) : source_(std::move(source)) {
  const std::string_view head = source_.window(3);
  if (head.substr(0, 3) == "\xEF\xBB\xBF") {
    source_.consume(3);
  } else if (head.substr(0, 2) == "\xFF\xFE" || head.substr(0, 2) == "\xFE\xFF") {
    encoding_ = head[0] == '\xFF' ? Encoding::utf16_little_endian : Encoding::utf16_big_endian;
    source_.consume(2);
  }
}

std::optional<std::string_view> LineReader::next() {
  for (std::uint64_t blanks = 0; read_line(); blanks += line_.size() + 1) {
    const std::size_t first = line_.find_first_not_of(' ');
    if (first != std::string::npos) {
      return std::string_view(line_).substr(first, line_.find_last_not_of(' ') + 1 - first);
    }
    if (blanks > max_blank_run) throw TextError("the blank lines do not end");
  }
  return std::nullopt;
}

/// A unit is a byte, or 16 bits in UTF-16.
int LineReader::peek_unit() {
  if (encoding_ == Encoding::bytes) return source_.peek();
  const std::string_view pair = source_.window(2);
  // Tools that append a Ctrl-Z write one byte, whatever the encoding.
  if (pair.empty() || pair == "\x1A") return ByteSource::end_of_file;
  if (pair.size() == 1) throw TextError("the UTF-16 text ends in the middle of a character");
  const int first = static_cast<unsigned char>(pair[0]);
  const int second = static_cast<unsigned char>(pair[1]);
  return encoding_ == Encoding::utf16_big_endian ? first << 8 | second : second << 8 | first;
}

int LineReader::get_unit() {
  const int unit = peek_unit();
  if (unit != ByteSource::end_of_file) source_.consume(encoding_ == Encoding::bytes ? 1 : 2);
  return unit;
}

bool LineReader::read_line() {
  line_.clear();
  if (peek_unit() == ByteSource::end_of_file) return false;
  ++line_number_;
  // Plain letters need no closer look, and are most of any file.
  if (encoding_ == Encoding::bytes) {
    const std::string_view ahead = source_.window(1).substr(0, max_line_length);
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    line_ = ahead.substr(0, std::find_if_not(ahead.begin(), ahead.end(), is_plain) - ahead.begin());
    source_.consume(line_.size());
  }
  for (std::size_t length = line_.size(); length <= max_line_length; ++length) {
    const int unit = get_unit();
    if (unit == '\r' && peek_unit() == '\n') get_unit();
    if (unit == '\n' || unit == '\r' || unit == ByteSource::end_of_file) return true;
    if (unit == 0) throw TextError("a NUL byte: this is binary data, or UTF-16 without a BOM");

    if (unit == ctrl_z) {
      expect_end_after_ctrl_z();
    } else if (unit < 0x80) {
      line_ += is_ascii_blank(unit) ? ' ' : static_cast<char>(unit);
    } else {
      append_wide_unit(unit);
      flatten_no_break_space(line_);
    }
  }
  throw TextError(
      concat("the line ", excerpt(line_), " is longer than ", max_line_length, " characters"));
}

/// UTF-16 is stored as UTF-8, so that later steps see one encoding.
void LineReader::append_wide_unit(int unit) {
  if (encoding_ == Encoding::bytes) {
    line_ += static_cast<char>(unit);
    return;
  }
  if (unit < 0x800) {
    line_ += static_cast<char>(0xC0 | unit >> 6);
  } else {
    line_ += static_cast<char>(0xE0 | unit >> 12);
    line_ += static_cast<char>(0x80 | (unit >> 6 & 0x3F));
  }
  line_ += static_cast<char>(0x80 | (unit & 0x3F));
}

/// Text after a Ctrl-Z must not vanish unseen.
void LineReader::expect_end_after_ctrl_z() {
  for (std::size_t length = 0; length <= max_line_length; ++length) {
    const int unit = get_unit();
    if (unit == ByteSource::end_of_file) return;
    if (unit != '\r' && unit != '\n' && !is_ascii_blank(unit)) break;
  }
  throw TextError("a Ctrl-Z before the end of the file");
}

}  // namespace maze
