// Where the kit's own files are. All lie relative to the running program, in the build folder
// just as in an installation.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace maze::harness::installation {

/// "maze-solver" and the like. A variable such as MAZE_SOLVER names another.
std::filesystem::path program(std::string_view name);

std::filesystem::path supervisor();

/// The default problem, the single-file checkers and validators, and other data.
std::filesystem::path data_folder();

/// Where the data folder and this program are or may be: here, and in the usual prefixes.
std::vector<std::filesystem::path> copies_of(std::string_view program);

}  // namespace maze::harness::installation
