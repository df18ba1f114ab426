// A failure's files: minimal.in, minimal.ans, minimal.out and original.in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "harness/shrink/counterexample.hpp"

namespace maze::harness {

/// Throws UsageError unless a failure can be saved in `folder` without overwriting anything.
void require_room_for_failure(const fs::path& folder);

/// Saves in `folder`, or else in a new one under stress-failures/, and returns where.
fs::path save_failure(const Counterexample& example, const std::optional<fs::path>& folder);

/// The input of a saved failure, or `path` itself if it is a file.
fs::path input_to_replay(const fs::path& path);

}  // namespace maze::harness
