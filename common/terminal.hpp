// Talking to the person at the terminal.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "common/note.hpp"

namespace maze {

enum class Colour { red = 31, green = 32, magenta = 35 };

/// `text` in colour, if stdout is a terminal and NO_COLOR is not set.
std::string painted(std::string_view text, Colour colour);

/// On stderr.
void print_note(const Note& note);

/// A printable command that a shell splits into exactly these words.
std::string shell_command(const std::vector<std::string>& words);

/// "3,941,424".
std::string with_commas(std::uint64_t number);

using Table = std::vector<std::vector<std::string>>;

/// The rows, with each column as wide as its widest cell. A row's last cell widens nothing.
std::string aligned(const Table& table);

/// Progress on stderr: a bar on a terminal, and elsewhere a plain line now and then.
/// Safe to share between threads.
class Progress {
 public:
  /// A `total` of 0 means that it is not known.
  Progress(std::string unit, std::uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Counts one more as done.
  void advance();

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  std::string unit_;
  std::uint64_t done_ = 0;
  std::uint64_t total_;
  bool on_terminal_;
  bool drawn_ = false;
  Clock::time_point last_shown_ = Clock::now();
};

}  // namespace maze
