// Tests that lie in a folder.
#pragma once

#include <vector>

#include "harness/problem/jury.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

/// Every X.in under `folder`, in natural order, with its X.ans or else X.out. Inputs come back
/// clean, so that no contestant fails on how a file was saved. Throws UsageError if there is no
/// test, and JuryFault for a bad input or a wrong answer.
std::vector<Test> load_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const fs::path& folder);

}  // namespace maze::harness
