// A file, or text in memory, read front to back through a window of fixed size.
#pragma once

#include <array>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace maze {

class ByteSource {
 public:
  static constexpr int end_of_file = -1;

  /// Opens `path`; "-" is standard input. Throws FileError.
  static ByteSource open(const std::string& path);

  /// Reads `text`, which must outlive the source. Messages call it `name`.
  static ByteSource in_memory(std::string name, std::string_view text);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The unread bytes at hand: at least `wanted` (a few KiB at most), unless the file ends first.
  std::string_view window(std::size_t wanted) {
    if (unread_.size() < wanted) refill();
    return unread_;
  }

  /// Skips bytes that window() has shown.
  void consume(std::size_t count) { unread_.remove_prefix(count); }

  int peek() { return window(1).empty() ? end_of_file : static_cast<unsigned char>(unread_[0]); }

  int get() {
    const int byte = peek();
    if (byte != end_of_file) consume(1);
    return byte;
  }

 private:
  struct Closer {
    void operator()(std::FILE* file) const;
  };
  using Buffer = std::array<char, std::size_t{1} << 16>;

  ByteSource() = default;
  void refill();

  std::string name_;
  std::unique_ptr<std::FILE, Closer> file_;  // Null once everything has been read.
  std::unique_ptr<Buffer> buffer_;
  std::string_view unread_;
};

}  // namespace maze
