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

/// Each limit covers a program together with every process that it starts.
struct Limits {
  Seconds cpu{};
  std::uint64_t memory = 0;  // Resident bytes.
  std::uint64_t output = 0;  // Bytes on stdout, and in any one file.

  /// Stops a sleeping program, yet leaves a running one room on a busy machine.
  [[nodiscard]] Seconds wall() const { return 2 * cpu + Seconds(2); }
};

enum class Ending { exited, signalled, not_started };

struct Usage {
  Ending ending = Ending::exited;
  int code = 0;  // The exit status, the signal or the errno, according to `ending`.
  bool wall_expired = false;
  Seconds cpu{};
  std::uint64_t peak_memory = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace maze::harness
