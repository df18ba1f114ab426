// Talking to the person at the terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/run/limits.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

/// `text` in the verdict's colour, if stdout is a terminal and NO_COLOR is not set.
std::string painted(std::string_view text, Verdict verdict);

/// A printable command that a shell splits into exactly these words.
std::string shell_command(const std::vector<std::string>& words);

/// "3,941,424".
std::string with_commas(std::uint64_t number);

using Table = std::vector<std::vector<std::string>>;

/// The rows, with each column as wide as its widest cell.
std::string aligned(const Table& table);

/// Progress on stderr: a bar on a terminal, and elsewhere a plain line now and then.
/// Callers that share one between threads must lock it.
class Progress {
 public:
  /// A `total` of 0 means that it is not known.
  Progress(std::string unit, std::uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::uint64_t done);

 private:
  std::string unit_;
  std::uint64_t total_;
  bool on_terminal_;
  bool drawn_ = false;
  Clock::time_point last_shown_ = Clock::now();
};

}  // namespace maze::harness
