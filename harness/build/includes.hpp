// The record of which files a compiler read, by which a cached program is known to be current.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace maze::harness {

/// From the rules for Make that the compiler printed, leaving out the files in `own_folder`.
std::string record_includes(std::string_view rules, const std::filesystem::path& own_folder);

bool includes_are_unchanged(std::string_view record);

std::vector<std::string> included_files(std::string_view record);

/// Those that are the user's own, and so would be missing on a judge.
std::vector<std::filesystem::path> local_files(std::string_view record);

}  // namespace maze::harness
