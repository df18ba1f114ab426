#include "harness/kit.hpp"

#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <string>

namespace maze::harness::kit {
namespace fs = std::filesystem;
namespace {

fs::path prefix() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

std::optional<fs::path> path_variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace

fs::path program(std::string_view name) {
  std::string variable;
  for (const char letter : name) {
    variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return path_variable(variable).value_or(prefix() / "bin" / name);
}

fs::path supervisor() {
  return prefix() / MAZE_LIBEXEC / "maze-supervisor";
}

fs::path problem_folder() {
  return fs::weakly_canonical(prefix() / MAZE_SHARE / "problem");
}

fs::path standalone_folder() {
  return prefix() / MAZE_SHARE / "standalone";
}

std::optional<fs::path> cache_folder() {
  auto base = path_variable("XDG_CACHE_HOME");
  if (const auto home = path_variable("HOME"); !base && home) base = *home / ".cache";
  if (!base) return std::nullopt;
  fs::path folder = fs::absolute(*base) / "maze-judge-kit";
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  if (::access(folder.c_str(), W_OK) != 0) return std::nullopt;
  return folder;
}

std::vector<fs::path> answer_sources() {
  std::vector<fs::path> paths{problem_folder()};
  for (const fs::path& root : {prefix(), fs::path("/usr"), fs::path("/usr/local")}) {
    paths.push_back(root / MAZE_SHARE);
    for (const char* name : {"maze-solver", "maze-brute", "maze-checker"}) {
      paths.push_back(root / "bin" / name);
    }
  }
  return paths;
}

}  // namespace maze::harness::kit
