// Work that is worth keeping between runs: compiled programs and the default tests.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "common/file_tree.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {

/// Each entry is a folder of files with their digests. Callers get a checked copy and never use the
/// folder itself, so any process may replace or delete an entry at any time.
class Cache {
 public:
  /// Under XDG_CACHE_HOME or ~/.cache.
  static fs::path users_folder();

  /// If `folder` cannot be written, the cache lasts for this run only.
  explicit Cache(fs::path folder, std::uint64_t capacity = std::uint64_t{1} << 30U);
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;

  /// If this run stored anything, it evicts.
  ~Cache();

  [[nodiscard]] const fs::path& folder() const { return folder_; }

  /// Nothing if the entry is missing or damaged.
  [[nodiscard]] std::optional<FileTree> fetch(const std::string& name) const;

  /// `name` is KIND/KEY. An `attachment` is moved into the entry, and fetch() neither checks nor
  /// returns it.
  void store(const std::string& name, const FileTree& files, const fs::path& attachment = {}) const;

  /// Removes the entries used longest ago until the rest fit.
  void evict() const;

 private:
  std::optional<TemporaryFolder> stand_in_;
  fs::path folder_;
  std::uint64_t capacity_;
  mutable std::atomic<bool> has_grown_ = false;
};

}  // namespace maze::harness
