// Starts a program with its streams, folder and resource limits in place.
#pragma once

#include <sys/types.h>

#include <array>

#include "harness/run/channel.hpp"

namespace maze::harness {

struct Launch {
  pid_t id = -1;
  int error = 0;  // The errno, if the program could not be started.
  std::uint64_t stack_limit = 0;
};

/// The child leads a process group of its own. Even one that failed to start must be reaped.
Launch launch(Order order, const std::array<int, 3>& streams);

}  // namespace maze::harness
