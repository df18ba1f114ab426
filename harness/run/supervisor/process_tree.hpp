// The processes below this one, as /proc shows them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "harness/run/channel.hpp"

namespace maze::harness {

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  Seconds cpu{};  // Includes the children that it has reaped.
  Seconds own_cpu{};
  std::uint64_t resident = 0;
  bool runnable = false;  // Its main thread.
  bool has_threads = false;
};

/// Looks only at ids from `lowest_id` up. Ids grow until they wrap around, so starting at the
/// program's own id spares a frequent caller the rest of the machine.
/// The `excepted` children, and their own, are left out.
std::vector<Process> descendants(pid_t lowest_id, const std::vector<pid_t>& excepted);

/// Whether we have any child but the `excepted` ones.
bool has_other_child(const std::vector<pid_t>& excepted);

/// Whether any thread is running, or waiting for a core or a disk.
bool wants_to_run(const Process& process);

/// What processes are blocked in, none of which wants to run.
Activity blocked_in(const std::vector<Process>& processes);

/// Their own CPU time to the nanosecond, which stays the same only if none of them runs.
std::chrono::nanoseconds exact_cpu_time(const std::vector<Process>& processes);

/// Resident bytes, counting a page that several of the processes share only once.
std::uint64_t combined_memory(const std::vector<Process>& processes);

}  // namespace maze::harness
