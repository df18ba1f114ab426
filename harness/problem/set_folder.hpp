// Opens a package or a test set, whatever it is stored as, and gives it as a folder.
#pragma once

#include <memory>

#include "common/archive.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {

struct OpenedFolder {
  fs::path path;
  std::shared_ptr<const TemporaryFolder> unpacked =
      {};  // Holds `path`, unless that is the user's own.
};

/// A folder as it is, or an archive unpacked. Throws InputError.
OpenedFolder open_folder(const fs::path& path, Links links = Links::keep_those_inside);

/// Likewise, but the tests of an FPS file become 1.in, 1.out, ..., and a manifest that had to hide
/// in another file becomes one of its own.
OpenedFolder open_set(const fs::path& path);

inline constexpr const char* fps_file = "problem.xml";

/// Luogu refuses a file that it does not know, so there the manifest follows this line, as
/// comments.
inline constexpr const char* luogu_file = "config.yml";
inline constexpr std::string_view luogu_manifest_mark =
    "# The manifest, for maze-testset --verify:\n";

}  // namespace maze::harness
