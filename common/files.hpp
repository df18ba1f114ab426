// Whole files and standard output. No failed write goes unnoticed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace maze {

/// Throws std::system_error for errno, saying what could not be done.
[[noreturn]] void throw_errno(const std::string& action);

/// Stops soon after `most` bytes, so that an endless file can be refused. Throws FileError.
std::string read_file(const std::filesystem::path& path, std::size_t most = std::string::npos);

/// Writes all of `text` to a descriptor that messages call `name`.
void write_all(int descriptor, std::string_view text, const std::string& name);

/// Replaces a regular file in one step, so that it is never seen half written, and keeps its mode.
/// Devices, pipes and links are written through.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Absolute, with links followed and no final slash. It need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

/// Whether `path` is `folder` or below it, going by their names alone.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Writes to standard output at once.
void print(std::string_view text);

/// Writes to standard error. A failure is dropped, because there is nowhere left to report it.
void print_error(std::string_view text);

/// Collects output into large writes. What is still held when an error unwinds is never written.
class BufferedOutput {
 public:
  BufferedOutput() { pending_.reserve(2 * batch_size); }

  void write(std::string_view text) {
    pending_ += text;
    flush_if_full();
  }

  void write_line(std::string_view text) {
    pending_ += text;
    pending_ += '\n';
    flush_if_full();
  }

  void flush() {
    print(pending_);
    pending_.clear();
  }

 private:
  static constexpr std::size_t batch_size = std::size_t{1} << 15;

  void flush_if_full() {
    if (pending_.size() >= batch_size) flush();
  }

  std::string pending_;
};

}  // namespace maze
