// Opens a test set, whatever it is stored as, and finds its tests.
#pragma once

#include <memory>
#include <set>

#include "common/archive.hpp"
#include "common/note.hpp"
#include "harness/formats/read/manifest.hpp"
#include "harness/problem/problem.hpp"
#include "harness/problem/test.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {

/// Gives a folder or an archive as a folder.
struct OpenedFolder {
  fs::path path;
  /// Holds `path`, unless that is the user's own.
  std::shared_ptr<const TemporaryFolder> unpacked = {};
};

/// A folder as it is, or an archive unpacked. Throws InputError.
OpenedFolder open_folder(const fs::path& path, Links links = Links::keep_those_inside);

/// Like open_folder(), but the tests of an FPS file become 1.in, 1.out, ..., and a manifest that
/// had to hide in another file becomes one of its own.
OpenedFolder open_set(const fs::path& path);

/// Every X.in under `folder`, in natural order, with its X.ans or else X.out. A manifest of ours
/// gives their other fields, and finds them in any format's layout. Adds a doubt for each file
/// that looks like part of a test and is not used. Throws UsageError if there is no test.
TestSet find_tests(const fs::path& folder, const TestArguments& usual, Notes& notes);

/// Nothing unless the folder has a manifest of ours. Throws InputError.
std::optional<Manifest> find_manifest(const fs::path& folder, const TestArguments& usual = {});

inline constexpr const char* fps_file = "problem.xml";

/// Luogu refuses a file that it does not know, so there the manifest follows this line, as
/// comments.
inline constexpr const char* luogu_file = "config.yml";
inline constexpr std::string_view luogu_manifest_mark =
    "# The manifest, for maze-testset --verify:\n";

/// Among `files`, which are relative to `folder`: pairs such as in1.txt and ans1.txt, or
/// input/1.txt and output/1.txt, and the JSON files of cph and FastOlympicCoding. Those that it
/// uses leave `files`.
std::vector<Test> take_editor_tests(const fs::path& folder, std::set<fs::path>& files);

/// What a problem file of cph, which Competitive Companion fills, states besides its tests.
struct EditorSettings {
  fs::path file;
  std::map<std::string, std::string> options = {};  // By the names that the commands have for them.
  Notes notes = {};                                 // What it states in vain.
};

/// Nothing if the folder has no such file.
std::optional<EditorSettings> find_editor_settings(const fs::path& folder);

}  // namespace maze::harness
