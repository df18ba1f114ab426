// The plan of a test set: one line for each test, as "name | generator arguments | purpose".
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace maze::harness {

struct PlannedTest {
  std::string name;
  std::vector<std::string> arguments;
  std::string purpose;
  std::optional<std::filesystem::path> file = std::nullopt;  // If the arguments are "@FILE".
  std::string origin = {};                                   // "plan.txt: line 3", for messages.
};

/// A test's FILE is looked for beside the plan, then in `fallback_folder`. Throws InputError.
std::vector<PlannedTest> read_plan(const std::filesystem::path& plan,
                                   const std::filesystem::path& fallback_folder);

}  // namespace maze::harness
