// Writes tests into the package that they were made for. Only files that the kit made, and that
// nobody has edited since, are replaced.
#pragma once

#include <set>

#include "common/descriptor.hpp"
#include "common/file_tree.hpp"
#include "common/note.hpp"
#include "harness/problem/problem.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {

/// The plan, with the stored tests that it does not make: the user's own, and those that were added
/// to catch a solution. Throws UsageError if the package cannot take these tests.
TestSet tests_to_write_back(const Problem& problem, TestSet plan);

/// Adds the description's validator too. Returns the tests that are new or were made again.
/// The `settings` are further files for the package, which go in together with the tests.
std::vector<Test> write_back(const Problem& problem, const TestSet& set, std::uint64_t seed,
                             const FileTree& settings, Notes& notes);

/// Waits for any other holder. It must be taken before the package is read.
class PackageLock {
 public:
  explicit PackageLock(const fs::path& package);

 private:
  Descriptor file_;
};

/// The paths are within the package.
struct PackageUpdate {
  FileTree written = {};
  std::map<std::string, std::string> moved = {};  // From the old path to the new.
  std::set<std::string> removed = {};
};

/// Whenever it fails or is killed, the package's path leads to the old state or to the new. Where
/// the file system cannot swap two folders, a kill can leave a mixture, and a note says so.
void apply_update(const PackageUpdate& update, const fs::path& package, Notes& notes);

}  // namespace maze::harness
