// A package on disk: a folder, or one file if the name ends in .zip or .xml.
#pragma once

#include <set>
#include <string>

#include "common/file_tree.hpp"
#include "harness/problem/jury.hpp"
#include "harness/run/workers.hpp"
#include "harness/sets/manifest.hpp"

namespace maze::harness {

struct StoredSet {
  Manifest manifest;
  FileTree listed_files;           // Those that the manifest lists and that exist.
  std::set<std::string> unlisted;  // Any others, which are not read.
};

bool is_one_file(const fs::path& path);

/// Throws InputError if `path` is not a set that we wrote.
StoredSet load_set(const fs::path& path);

/// Compares every file with the manifest, then validates and solves every test again.
/// Throws InputError with a line for each problem.
TestSet verify_set(Workers& workers, const Problem& problem, const Jury& jury,
                   const fs::path& path);

/// Throws UsageError unless `out` is absent or empty, or `force` is given and it holds nothing but
/// a set that we wrote.
void require_replaceable(const fs::path& out, bool force);

/// Makes `out` appear whole or not at all, after checking it once more. Files of an old set
/// that had been edited are kept; returns where.
std::optional<fs::path> store_set(const FileTree& package, const fs::path& out, bool force);

}  // namespace maze::harness
