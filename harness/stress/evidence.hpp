// A failure's files: minimal.in, minimal.ans, minimal.out and original.in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "harness/stress/investigation.hpp"

namespace maze::harness {

/// Throws UsageError unless a failure can be saved in `folder` without overwriting anything.
void require_room_for_evidence(const fs::path& folder);

/// Saves in `folder`, or else in a new one under stress-failures/, and returns where.
fs::path save_evidence(const Finding& finding, const std::optional<fs::path>& folder);

/// The input of a saved failure, or any input file. With `as_mazes` it must hold mazes, and comes
/// back clean, since a solution need not cope with how the file was saved.
std::string load_replay_input(const fs::path& path, bool as_mazes);

}  // namespace maze::harness
