#include "common/file_tree.hpp"

#include <algorithm>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze {
namespace fs = std::filesystem;

StoredFile read_stored_file(const fs::path& file) {
  std::error_code unreadable;
  const fs::perms mode = fs::status(file, unreadable).permissions();
  return {read_file(file), (mode & fs::perms::owner_exec) != fs::perms::none};
}

bool is_hidden(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
}

void sort_naturally(std::vector<fs::path>& paths) {
  std::sort(paths.begin(), paths.end(), [](const fs::path& a, const fs::path& b) {
    return natural_less(a.native(), b.native());
  });
}

std::vector<fs::path> visible_entries(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!is_hidden(entry)) entries.push_back(entry);
  }
  sort_naturally(entries);
  return entries;
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries = visible_entries(folder, error);
  if (error == std::errc::permission_denied)
    throw FileError(concat("cannot read ", folder.string(), ": ", error.message()));
  return entries;
}

std::vector<fs::path> visible_files(const fs::path& folder, bool follow_links) {
  constexpr int deepest = 32;
  std::vector<fs::path> files;
  const auto options =
      follow_links ? fs::directory_options::follow_directory_symlink : fs::directory_options::none;
  for (fs::recursive_directory_iterator entry(folder, options); entry != end(entry); ++entry) {
    if (entry.depth() > deepest) {
      throw InputError(concat(folder.string(), " has folders more than ", deepest, " deep"));
    }
    if (is_hidden(*entry)) {
      entry.disable_recursion_pending();
    } else if ((follow_links || !entry->is_symlink()) && entry->is_regular_file()) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  sort_naturally(files);
  return files;
}

fs::perms withheld_by(const fs::path& folder, const std::vector<fs::path>& files) {
  unsigned withheld = 0;
  for (const fs::path& file : files) {
    if (const fs::file_status status = fs::status(folder / file); fs::exists(status))
      withheld |= ~static_cast<unsigned>(status.permissions()) & 0066U;
  }
  return fs::perms(withheld | (withheld & 0044U) >> 2U);
}

void write_tree(const FileTree& files, const fs::path& folder) {
  fs::create_directories(folder);
  for (const auto& [path, file] : files) {
    fs::create_directories((folder / path).parent_path());
    write_file(folder / path, file.contents);
    if (file.executable) fs::permissions(folder / path, fs::perms(0111), fs::perm_options::add);
  }
}

}  // namespace maze
