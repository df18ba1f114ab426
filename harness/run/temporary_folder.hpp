// Folders for work in progress.
#pragma once

#include <filesystem>
#include <string>

#include "common/descriptor.hpp"

namespace maze::harness {

namespace fs = std::filesystem;

/// Removes the temporary folders in `parent` whose owners were killed. Looks only once in a run.
void clear_abandoned_folders(const fs::path& parent);

/// Removed with all its contents on destruction, or else by a later run.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor lock_;
};

/// A path for messages. One in a temporary folder is given from there on, so that a file unpacked
/// from an archive reads as ARCHIVE/FILE.
std::string shown_path(const fs::path& path);

/// Renames the finished folder `draft` to `destination` in one step. Returns false, and leaves
/// both alone, if `destination` already holds something.
bool publish_folder(const fs::path& draft, const fs::path& destination);

}  // namespace maze::harness
