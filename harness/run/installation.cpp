#include "harness/run/installation.hpp"

#include <cctype>
#include <cstdlib>
#include <string>

namespace maze::harness::installation {
namespace fs = std::filesystem;
namespace {

fs::path prefix() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

}  // namespace

fs::path program(std::string_view name) {
  std::string variable;
  for (const char letter : name) {
    variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  const char* const other = std::getenv(variable.c_str());
  return other != nullptr && *other != '\0' ? other : prefix() / "bin" / name;
}

fs::path supervisor() {
  return prefix() / MAZE_LIBEXEC / "maze-supervisor";
}

fs::path data_folder() {
  return prefix() / MAZE_SHARE;
}

std::vector<fs::path> copies_of(std::string_view program) {
  std::vector<fs::path> paths;
  for (const fs::path& root : {prefix(), fs::path("/usr"), fs::path("/usr/local")}) {
    paths.push_back(root / MAZE_SHARE);
    paths.push_back(root / "bin" / program);
  }
  return paths;
}

}  // namespace maze::harness::installation
