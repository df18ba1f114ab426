#pragma once

#include <string>
#include <string_view>

#include "common/file_tree.hpp"

namespace maze {

/// The archive has no dates or owners, so equal filess give equal bytes.
std::string to_zip(const FileTree& files);

/// Throws InputError.
FileTree from_zip(std::string_view bytes);

}  // namespace maze
