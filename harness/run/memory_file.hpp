// A file with no name on any disk, so that nothing is left behind however the harness ends.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "common/descriptor.hpp"

namespace maze::harness {

/// Copies share the file.
class MemoryFile {
 public:
  /// An empty file that can be written.
  MemoryFile();

  /// A sealed file that holds `contents`.
  explicit MemoryFile(std::string_view contents);

  /// A sealed copy of the rest of an open file.
  explicit MemoryFile(const Descriptor& source);

  /// Makes the contents final, so that a program cannot change what a checker will read.
  void seal() const;

  [[nodiscard]] int descriptor() const { return file_->get(); }

  /// A path by which our own child processes can open the file.
  [[nodiscard]] std::string path() const;

  /// A read-only descriptor with a position of its own.
  [[nodiscard]] Descriptor open_for_reading() const;

  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] std::string contents() const;

 private:
  std::shared_ptr<const Descriptor> file_;
};

}  // namespace maze::harness
