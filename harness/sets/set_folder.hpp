// Opens a test set, whatever it is stored as, and finds its tests.
#pragma once

#include "harness/problem/opened_folder.hpp"
#include "harness/problem/problem.hpp"

namespace maze::harness {

/// Like open_folder(), but the tests of an FPS file become 1.in, 1.out, ..., and a manifest that
/// had to hide in another file becomes one of its own.
OpenedFolder open_set(const fs::path& path);

/// Every X.in under `folder`, in natural order, with its X.ans or else X.out. A manifest of ours
/// gives their titles and groups, and finds them in any format's layout. Throws UsageError if there
/// is none.
StoredTests find_tests(const Problem& problem, const fs::path& folder);

inline constexpr const char* fps_file = "problem.xml";

/// Luogu refuses a file that it does not know, so there the manifest follows this line, as
/// comments.
inline constexpr const char* luogu_file = "config.yml";
inline constexpr std::string_view luogu_manifest_mark =
    "# The manifest, for maze-testset --verify:\n";

}  // namespace maze::harness
