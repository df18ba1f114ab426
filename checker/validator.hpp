// Validates an input file to the byte. It shares no parsing with the tolerant MazeReader.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/byte_source.hpp"

namespace maze::checker {

/// Judge data also has no N = 1, and at most max_judge_cases cases.
enum class Rules { any_input, judge_data };

/// The first violation as one line that names the file, line and column; nothing if all is valid.
std::optional<std::string> find_violation(ByteSource input, Rules rules);

/// The whole of a validator's work: checks the file at `path`, prints any violation, and returns
/// the exit status of the protocol, "testlib" or "kattis". Throws UsageError for another name.
int validate_file(const std::string& path, Rules rules, std::string_view protocol);

}  // namespace maze::checker
