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
  Content() : Content(std::string()) {}
  explicit Content(std::string text) : place_(std::make_shared<std::string>(std::move(text))) {}

  /// This holds a descriptor open, so it suits what lives for one round.
  explicit Content(MemoryFile file) : place_(std::move(file)) {}

  /// Read anew at each use, so that a large test set costs no memory.
  static Content of_file(std::filesystem::path file) {
    Content content;
    content.place_ = std::move(file);
    return content;
  }

  [[nodiscard]] std::string text() const {
    if (const auto* file = std::get_if<MemoryFile>(&place_)) return file->contents();
    if (const auto* path = std::get_if<std::filesystem::path>(&place_)) return read_file(*path);
    return *std::get<Text>(place_);
  }

  [[nodiscard]] std::uint64_t size() const {
    if (const auto* file = std::get_if<MemoryFile>(&place_)) return file->size();
    if (const auto* path = std::get_if<std::filesystem::path>(&place_)) return file_size(*path);
    return std::get<Text>(place_)->size();
  }

  /// In the form that programs are given.
  [[nodiscard]] MemoryFile file() const {
    const auto* const file = std::get_if<MemoryFile>(&place_);
    return file != nullptr ? *file : MemoryFile(text());
  }

 private:
  using Text = std::shared_ptr<const std::string>;

  std::variant<Text, MemoryFile, std::filesystem::path> place_;
};

}  // namespace maze::harness
