// The files of a folder or an archive, held in memory.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace maze {

struct StoredFile {
  std::string contents;
  bool executable = false;
};

/// By relative path, with / between its parts.
using FileTree = std::map<std::string, StoredFile>;

/// Creates `folder` if need be.
void write_tree(const FileTree& files, const std::filesystem::path& folder);

}  // namespace maze
