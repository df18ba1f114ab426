// The options that --write-back was given, which the package keeps for every later command.
#pragma once

#include "harness/command/options.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

/// What the package needs in order to keep these options: their file, and a copy of each program
/// that lies outside it. Empty if it keeps just these already.
FileTree files_to_keep_options(const Options& options, Runner& runner, const Jury& jury,
                               Notes& notes);

}  // namespace maze::harness
