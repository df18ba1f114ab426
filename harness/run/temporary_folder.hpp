// Folders for work in progress.
#pragma once

#include <filesystem>

namespace maze::harness {

namespace fs = std::filesystem;

/// Removed with all its contents on destruction.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// Renames the finished folder `draft` to `destination` in one step. Returns false, and leaves
/// both alone, if `destination` already holds something.
bool publish_folder(const fs::path& draft, const fs::path& destination);

}  // namespace maze::harness
