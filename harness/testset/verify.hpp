// Rechecks a stored set.
#pragma once

#include <vector>

#include "harness/testset/storage.hpp"

namespace maze::harness {

/// Compares every file with the manifest, then validates and solves every test again.
/// Returns the tests. Throws InputError with a line for each problem.
std::vector<Test> verify_set(Workbench& bench, const fs::path& path);

}  // namespace maze::harness
