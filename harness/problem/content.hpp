// An input, an answer or an output, wherever it happens to be. Copies are cheap.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <variant>

#include "common/files.hpp"
#include "harness/run/memory_file.hpp"

namespace maze::harness {

class Content {
 public:
  /// One that is still to be made.
  Content() = default;
  explicit Content(std::string text) : place_(std::make_shared<std::string>(std::move(text))) {}

  /// This holds a descriptor open, so it suits what lives for one round.
  explicit Content(MemoryFile file) : place_(std::move(file)) {}

  /// Read anew at each use, so that a large test set costs no memory.
  static Content of_file(std::filesystem::path file) {
    Content content;
    content.place_ = std::move(file);
    return content;
  }

  [[nodiscard]] bool exists() const { return !std::holds_alternative<std::monostate>(place_); }

  /// Null unless it is a file on a disk.
  [[nodiscard]] const std::filesystem::path* path() const {
    return std::get_if<std::filesystem::path>(&place_);
  }

  [[nodiscard]] std::string text() const {
    if (const auto* file = std::get_if<MemoryFile>(&place_)) return file->contents();
    if (path() != nullptr) return read_file(*path());
    return exists() ? *std::get<Text>(place_) : "";
  }

  [[nodiscard]] std::uint64_t size() const {
    if (const auto* file = std::get_if<MemoryFile>(&place_)) return file->size();
    if (path() != nullptr) return file_size(*path());
    return exists() ? std::get<Text>(place_)->size() : 0;
  }

  /// In the form that programs are given.
  [[nodiscard]] MemoryFile file() const {
    const auto* const file = std::get_if<MemoryFile>(&place_);
    return file != nullptr ? *file : MemoryFile(text());
  }

 private:
  using Text = std::shared_ptr<const std::string>;

  std::variant<std::monostate, Text, MemoryFile, std::filesystem::path> place_;
};

}  // namespace maze::harness
