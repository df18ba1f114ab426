// The plan of a test set: its groups, and how each test is made. docs/judge-data.md has the syntax.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

namespace maze::harness {

struct PlannedTest {
  std::string name;
  Arguments arguments;  // The generator's, or "@FILE".
  std::string purpose;
  std::optional<fs::path> file = std::nullopt;
  std::string group = {};
  std::string origin = {};  // "plan.txt: line 3", for messages.
};

struct Plan {
  std::vector<Group> groups;       // If there are any, every test is in one.
  std::vector<PlannedTest> tests;  // In the order of their groups.
};

/// A test's file is looked for beside the plan, then in the problem's folder. Throws InputError.
Plan read_plan(const fs::path& file, const Problem& problem);

/// Keeps the groups that are `wanted`, by name or by number, and their tests; all if none is named.
/// Throws UsageError for an unknown group.
template <typename Tests>
void select_groups(std::vector<Group>& groups, Tests& tests, const Arguments& wanted) {
  if (wanted.empty()) return;
  groups = named_groups(groups, wanted);
  std::erase_if(tests,
                [&groups](const auto& test) { return find_group(groups, test.group) == nullptr; });
}

}  // namespace maze::harness
