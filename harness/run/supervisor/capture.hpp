// Collects a program's stdout and stderr. Both are pipes: a file could be erased by a program that
// opens /dev/stdout, and the supervisor, unlike the harness, is never paused by Ctrl-Z.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "common/descriptor.hpp"

namespace maze::harness {

class Capture {
 public:
  /// Copies stdout to the file `output`, up to one byte past `output_limit`.
  Capture(int output, std::uint64_t output_limit);

  /// Each for stdout, then stderr.
  [[nodiscard]] std::array<int, 2> write_ends() const {
    return {out_.write.get(), err_.write.get()};
  }
  [[nodiscard]] std::array<int, 2> read_ends() const { return {out_.read.get(), err_.read.get()}; }

  /// Reads what is waiting, up to a pipe's usual size from each. Returns how much that was.
  std::size_t drain();

  [[nodiscard]] std::uint64_t output_bytes() const { return out_.total; }
  [[nodiscard]] std::uint64_t error_bytes() const { return err_.total; }

  /// The start of stderr, where compilers put the cause, and its end.
  [[nodiscard]] std::string errors() const;

 private:
  struct Pipe {
    Pipe();
    std::string_view read_some();

    Descriptor read;
    Descriptor write;
    std::uint64_t total = 0;
  };

  int output_;
  std::uint64_t room_;
  Pipe out_;
  Pipe err_;
  std::string errors_;
};

}  // namespace maze::harness
