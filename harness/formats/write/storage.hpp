// A set of ours on disk, as a folder or as one file, and a new package to start from.
#pragma once

#include <filesystem>

#include "harness/formats/read/manifest.hpp"
#include "harness/formats/read/set_folder.hpp"

namespace maze::harness {

/// How a stored set differs from its manifest. The names are paths within it.
struct StoredSet {
  OpenedFolder folder;
  Manifest manifest;
  std::set<std::string> missing = {};
  std::set<std::string> changed = {};
  std::set<std::string> unlisted = {};
};

bool is_one_file(const fs::path& path);

/// Throws InputError if `path` is not a set that we wrote.
StoredSet inspect_set(const fs::path& path);

/// Throws UsageError unless `out` is absent or empty, or `force` is given and it holds nothing but
/// a set that we wrote.
void require_replaceable(const fs::path& out, bool force);

/// Makes `out` appear whole or not at all, after checking it once more. Files of an old set
/// that had been edited are kept; returns where.
std::optional<fs::path> store_set(const FileTree& package, const fs::path& out, bool force);

/// The folder appears whole. Throws UsageError if it holds anything already.
void write_new_package(const fs::path& folder, const std::string& type, std::uint64_t seed);

}  // namespace maze::harness
