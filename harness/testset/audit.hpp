// Measures a test set's strength: which tests catch which mistake.
#pragma once

#include <vector>

#include "harness/judge/test_suite.hpp"

namespace maze::harness {

/// Runs every solution under `folder` on every test, and prints the table. Returns the exit status,
/// which is success if all the accepted solutions pass and all the others are caught.
int audit(Workbench& bench, const std::vector<Test>& tests, const fs::path& folder);

}  // namespace maze::harness
