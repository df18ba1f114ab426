// What a run may use, and what it did use.
#pragma once

#include <chrono>
#include <cstdint>

namespace maze::harness {

using Seconds = std::chrono::duration<double>;
using Clock = std::chrono::steady_clock;

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

inline double in_mebibytes(std::uint64_t bytes) {
  return static_cast<double>(bytes) / mebibyte;
}

inline std::uint64_t from_mebibytes(double size) {
  return static_cast<std::uint64_t>(size * mebibyte);
}

/// Each limit covers a program together with every process that it starts.
struct Limits {
  Seconds cpu{};
  std::uint64_t memory = 0;               // Resident bytes.
  std::uint64_t output = 0;               // Bytes on stdout.
  std::uint64_t file = 64 * mebibyte;     // Bytes in any one file.
  std::uint64_t scratch = 64 * mebibyte;  // Bytes in a sandbox's scratch folder.
  std::uint64_t stack = 0;                // Bytes. With 0, only `memory` limits it.
  double overtime = 1;  // It may run on to this multiple of `cpu`, which shows how close it was.

  bool output_includes_errors = false;
  bool may_write_files = true;
  bool ignores_exit_code = false;

  /// The limit on computing and sleeping together. Time spent waiting for a core does not count.
  [[nodiscard]] Seconds wall() const { return 2 * cpu + Seconds(2); }

  /// The limit on all elapsed time, so that a run ends even if the machine gives it no core.
  [[nodiscard]] Seconds patience() const { return 10 * wall(); }
};

enum class Ending { exited, signalled, not_started };

struct Usage {
  Ending ending = Ending::exited;
  int code = 0;  // The exit status, the signal or the errno, according to `ending`.
  Seconds cpu{};
  Seconds asleep{};      // While none of its threads wanted a core.
  bool starved = false;  // It was stopped by patience().
  std::uint64_t peak_memory = 0;
  std::uint64_t output_bytes = 0;
  std::uint64_t error_bytes = 0;
  std::uint64_t stack_limit = 0;

  [[nodiscard]] bool exited_with(int status) const {
    return ending == Ending::exited && code == status;
  }
  [[nodiscard]] bool succeeded() const { return exited_with(0); }
  [[nodiscard]] bool was_killed_by(int signal) const {
    return ending == Ending::signalled && code == signal;
  }
};

}  // namespace maze::harness
