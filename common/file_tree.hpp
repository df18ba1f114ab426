// The files of a folder or an archive, held in memory.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace maze {

struct StoredFile {
  std::string contents;
  bool executable = false;
};

/// By relative path, with / between its parts.
using FileTree = std::map<std::string, StoredFile>;

/// Throws FileError.
StoredFile read_stored_file(const std::filesystem::path& file);

/// Whether an editor, an archiver or a version control system left this name there.
bool is_hidden(const std::filesystem::path& path);

void sort_naturally(std::vector<std::filesystem::path>& paths);

/// What lies directly in `folder` and is not hidden, in natural order. Nothing if it is no folder.
std::vector<std::filesystem::path> visible_entries(const std::filesystem::path& folder);
std::vector<std::filesystem::path> visible_entries(const std::filesystem::path& folder,
                                                   std::error_code& error);

/// The regular files at any depth that are not hidden, relative to `folder` and in natural order.
/// Throws InputError past a depth of 32, which also ends a circle of links.
std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder,
                                                 bool follow_links);

/// The rights of group and others that some of these files in `folder` do not give. A right to
/// execute goes with the right to read.
std::filesystem::perms withheld_by(const std::filesystem::path& folder,
                                   const std::vector<std::filesystem::path>& files);

/// Creates `folder` if need be.
void write_tree(const FileTree& files, const std::filesystem::path& folder);

}  // namespace maze
