// Where the kit's own files are. All lie relative to the running program, in the build folder
// just as in an installation.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace maze::harness::kit {

/// "maze-solver" and the like. A variable such as MAZE_SOLVER names another.
std::filesystem::path program(std::string_view name);

std::filesystem::path supervisor();

/// The statement, the sample, the test plan and the solutions.
std::filesystem::path problem_folder();

/// The single-file checkers and validators.
std::filesystem::path standalone_folder();

/// Under XDG_CACHE_HOME or ~/.cache, and created if need be. Nothing if it cannot be written.
std::optional<std::filesystem::path> cache_folder();

/// The parts of the kit, here and in the usual prefixes, that would hand a submission the answers.
std::vector<std::filesystem::path> answer_sources();

}  // namespace maze::harness::kit
