#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace maze {

/// The digest as 64 lower-case hexadecimal digits.
std::string sha256(std::string_view data);

std::string base64(std::string_view bytes);

/// Of a file, or of the names and contents of the files in a folder.
std::string digest_of(const std::filesystem::path& path);

}  // namespace maze
