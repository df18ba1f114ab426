// The plan of a test set: its groups, and how each test is made. docs/judge-data.md has the syntax.
#pragma once

#include "harness/problem/problem.hpp"

namespace maze::harness {

inline fs::path plan_file_of(const Problem& problem) {
  return problem.folder.empty() ? fs::path() : problem.folder / "generators/plan.txt";
}

/// The tests come in the order of their groups. A test's file is looked for beside the plan, then
/// among the problem's generators and samples. Throws InputError.
TestSet read_plan(const fs::path& file, const Problem& problem);

}  // namespace maze::harness
