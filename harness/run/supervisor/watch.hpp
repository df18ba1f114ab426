// Launches one program, and watches it and all that it starts until nothing of it is left.
#pragma once

#include <optional>
#include <vector>

#include "common/descriptor.hpp"
#include "harness/run/supervisor/warm_start.hpp"

namespace maze::harness {

/// `child_signals` is a signalfd for SIGCHLD. Returns nothing if the harness closes `channel`
/// first. Either way, no process of the program is running when it returns.
std::optional<Report> run_and_watch(const Order& order, std::vector<Descriptor> files, int channel,
                                    int child_signals, WarmInterpreters& interpreters);

}  // namespace maze::harness
