// Solutions filed in folders that are named for the verdict they should get.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/run/verdict.hpp"

namespace maze::harness {

struct FiledSolution {
  fs::path path;
  std::optional<Verdict> expected;  // Nothing outside a verdict's folder: any failure will do.
};

/// The named files, and the programs at any depth under the named folders, in natural order.
/// Says on stderr what it passes over. Throws UsageError for a missing path, or if it finds
/// nothing.
std::vector<fs::path> find_programs(const std::vector<std::string>& paths);

/// "accepted", "wrong_answer", ...
std::string_view folder_of(Verdict verdict);

/// Throws UsageError if `folder` holds no program.
std::vector<FiledSolution> find_solutions(const fs::path& folder);

}  // namespace maze::harness
