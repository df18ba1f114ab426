// The files of a program: those that its compiler read, and those beside it that it imports.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "harness/build/language.hpp"

namespace maze::harness {

/// From the rules for Make that the compiler printed, leaving out the files in `own_folder`.
std::string record_includes(std::string_view rules, const std::filesystem::path& own_folder);

bool includes_are_unchanged(std::string_view record);

std::vector<std::string> included_files(std::string_view record);

/// Those that are the user's own, and so would be missing on a judge.
std::vector<std::filesystem::path> local_files(std::string_view record);

/// The file, and the modules beside it that it imports, however indirectly. By their names.
FileTree with_imported_modules(const Languages& languages, const fs::path& file,
                               const Language& language);

/// All that building or running it reads, by their paths from its folder: a folder's files, or a
/// file with its modules and the files beside it that they name. `includes` is the compiler's
/// record, if it has been built.
FileTree files_of_program(const Languages& languages, const fs::path& path,
                          std::string_view includes = "");

/// Covers the files' names and contents.
std::string digest_of_files(const FileTree& files);

}  // namespace maze::harness
