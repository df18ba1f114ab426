#include "common/file_tree.hpp"

#include "common/files.hpp"

namespace maze {
namespace fs = std::filesystem;

void write_tree(const FileTree& files, const fs::path& folder) {
  fs::create_directories(folder);
  for (const auto& [path, file] : files) {
    fs::create_directories((folder / path).parent_path());
    write_file(folder / path, file.contents);
    if (file.executable) fs::permissions(folder / path, fs::perms(0111), fs::perm_options::add);
  }
}

}  // namespace maze
