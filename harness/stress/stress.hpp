// A whole stress run: build, play rounds or replay, investigate, report.
#pragma once

#include "common/command_line.hpp"

namespace maze::harness {

/// Returns the exit status.
int run_stress(const CommandLine& command);

}  // namespace maze::harness
