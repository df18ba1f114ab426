// Streams the lines of a maze or an answer as people save them, so that both forgive exactly the
// same things. Judges compile it with the standard library alone. It is only for formats that are
// ASCII, since it takes every byte A0 for a blank; other text goes through common/unicode.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/byte_source.hpp"
#include "common/errors.hpp"

namespace maze {

/// Text that cannot be split into lines. The message is the cause alone, without a position.
struct TextError : InputError {
  using InputError::InputError;
};

class LineReader {
 public:
  /// Far beyond any honest line; they turn an endless stream into an error.
  static constexpr std::size_t max_line_length = std::size_t{1} << 20;
  static constexpr std::uint64_t max_blank_run = std::uint64_t{1} << 24;

  explicit LineReader(ByteSource source);

  /// The next line that is not blank, trimmed, with every kind of blank turned into a space.
  /// The view lasts until the next call. Throws TextError or FileError.
  std::optional<std::string_view> next();

  [[nodiscard]] const std::string& name() const { return source_.name(); }

  /// The line last read, counted from 1.
  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }

  /// The raw bytes from the start of the next line, for a caller with a faster way to read them.
  /// Empty unless the file has one byte per ASCII character.
  std::string_view raw_window(std::size_t wanted) {
    return encoding_ == Encoding::bytes ? source_.window(wanted) : std::string_view();
  }

  /// Skips `lines` whole lines, `bytes` long in all, that raw_window() has shown.
  void skip_raw(std::size_t bytes, int lines) {
    source_.consume(bytes);
    line_number_ += lines;
  }

 private:
  enum class Encoding { bytes, utf16_little_endian, utf16_big_endian };

  int peek_unit();
  int get_unit();
  bool read_line();
  void append_wide_unit(int unit);
  void expect_end_after_ctrl_z();

  ByteSource source_;
  Encoding encoding_ = Encoding::bytes;
  std::uint64_t line_number_ = 0;
  std::string line_;
};

}  // namespace maze
