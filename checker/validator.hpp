// Validates an input file to the byte. It shares no parsing with the tolerant MazeReader.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "common/byte_source.hpp"
#include "maze/maze.hpp"

namespace maze::checker {

/// Judge data also has no N = 1, and at most max_judge_cases cases.
enum class Rules { any_input, judge_data };

/// What a group of tests promises besides.
struct Bounds {
  std::uint64_t size = max_size;
  std::uint64_t cells = std::numeric_limits<std::uint64_t>::max();  // In all the file's mazes.
};

/// The first violation as one line that names the file, line and column; nothing if all is valid.
std::optional<std::string> find_violation(ByteSource input, Rules rules, Bounds bounds = {});

/// The whole of a validator's work: checks the file at `path`, prints any violation, and returns
/// the exit status of the protocol, "testlib" or "kattis". Throws UsageError for another name.
int validate_file(const std::string& path, Rules rules, Bounds bounds, std::string_view protocol);

}  // namespace maze::checker
