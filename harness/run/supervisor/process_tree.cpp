#include "harness/run/supervisor/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <iterator>
#include <memory>
#include <optional>
#include <string>

#include "common/descriptor.hpp"

namespace maze::harness {
namespace {

/// Empty if the process has gone or hides the file.
std::string read_proc_file(pid_t id, const char* name) {
  const std::string path = "/proc/" + std::to_string(id) + "/" + name;
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> buffer{};
  const ssize_t length = file ? ::read(file.get(), buffer.data(), buffer.size()) : 0;
  return {buffer.data(), length > 0 ? static_cast<std::size_t>(length) : 0};
}

/// The numeric fields of a stat file, by their numbers in proc(5).
using StatFields = std::array<long long, 25>;
enum StatField {
  state = 3,
  parent_id = 4,
  first_cpu = 14,
  last_cpu = 17,
  threads = 20,
  resident_pages = 24
};

std::optional<StatFields> read_stat(pid_t id, const std::string& name = "stat") {
  std::string text = read_proc_file(id, name.c_str());
  // The name, in brackets, may itself hold blanks and brackets. One letter of state follows it.
  const std::size_t name_end = text.rfind(')');
  if (name_end == std::string::npos || name_end + 3 > text.size()) return std::nullopt;
  StatFields fields{};
  fields[state] = static_cast<unsigned char>(text[name_end + 2]);
  char* at = &text[name_end + 3];
  for (std::size_t i = parent_id; i < fields.size(); ++i) fields[i] = std::strtoll(at, &at, 10);
  return fields;
}

std::vector<pid_t> ids_in(const std::string& folder) {
  const auto close = [](DIR* listing) { ::closedir(listing); };
  const std::unique_ptr<DIR, decltype(close)> listing(::opendir(folder.c_str()), close);
  std::vector<pid_t> ids;
  while (const dirent* const entry = listing ? ::readdir(listing.get()) : nullptr) {
    const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
    if (id > 0) ids.push_back(id);
  }
  return ids;
}

bool is_runnable(const StatFields& fields) {
  return fields[state] == 'R' || fields[state] == 'D';
}

std::vector<pid_t> threads_of(pid_t id) {
  return ids_in("/proc/" + std::to_string(id) + "/task");
}

std::optional<Process> read_process(pid_t id) {
  static const auto ticks_per_second = static_cast<double>(::sysconf(_SC_CLK_TCK));
  static const long long page_size = ::sysconf(_SC_PAGESIZE);
  const auto fields = read_stat(id);
  if (!fields) return std::nullopt;

  long long ticks = 0;
  for (int i = first_cpu; i <= last_cpu; ++i) ticks += (*fields)[i];
  long long pages = (*fields)[resident_pages];
  // Once its main thread has exited, a process shows no memory, though other threads still use it.
  if (pages == 0 && (*fields)[threads] > 1) {
    for (const pid_t thread : threads_of(id)) {
      if (const auto own = read_stat(thread)) pages = std::max(pages, (*own)[resident_pages]);
    }
  }
  return Process{id,
                 static_cast<pid_t>((*fields)[parent_id]),
                 Seconds(static_cast<double>(ticks) / ticks_per_second),
                 Seconds(static_cast<double>((*fields)[first_cpu] + (*fields)[first_cpu + 1]) /
                         ticks_per_second),
                 static_cast<std::uint64_t>(pages * page_size),
                 is_runnable(*fields),
                 (*fields)[threads] > 1};
}

/// A process that hides its share is charged for all its pages, and one that has gone for none.
std::uint64_t share_of_memory(const Process& process) {
  const std::string rollup = read_proc_file(process.id, "smaps_rollup");
  if (const std::size_t share = rollup.find("\nPss:"); share != std::string::npos)
    return std::strtoull(&rollup[share + 5], nullptr, 10) * 1024;
  return read_process(process.id).value_or(Process{}).resident;
}

/// A child of vfork() or posix_spawn() has no memory of its own until it starts its program, and
/// /proc shows all of its parent's under both ids. Where the kernel will not say, both are charged.
bool borrows_memory(const Process& process) {
  return ::syscall(SYS_kcmp, process.id, process.parent, KCMP_VM, 0, 0) == 0;
}

}  // namespace

std::vector<Process> descendants(pid_t lowest_id, const std::vector<pid_t>& excepted) {
  std::vector<Process> candidates;
  for (const pid_t id : ids_in("/proc")) {
    if (id < lowest_id || std::ranges::count(excepted, id) > 0) continue;
    if (const auto process = read_process(id)) candidates.push_back(*process);
  }
  std::vector<Process> found;
  const auto add_children_of = [&](pid_t parent) {
    for (Process& process : candidates) {
      if (process.parent != parent) continue;
      found.push_back(process);
      // Clearing the link ends the search even if ids were reused while /proc was being read.
      process.parent = 0;
    }
  };
  add_children_of(::getpid());
  for (std::size_t next = 0; next < found.size();) add_children_of(found[next++].id);
  return found;
}

bool has_other_child(const std::vector<pid_t>& excepted) {
  const std::string own = "task/" + std::to_string(::getpid()) + "/children";
  const std::string listed = read_proc_file(::getpid(), own.c_str());
  // Not every kernel has that list, which spares reading all of /proc.
  if (listed.empty()) return !descendants(1, excepted).empty();
  return std::ranges::count(listed, ' ') > std::ssize(excepted);
}

bool wants_to_run(const Process& process) {
  if (process.runnable || !process.has_threads) return process.runnable;
  for (const pid_t thread : threads_of(process.id)) {
    // A thread's own file is under task/; the one under its id alone is built from all threads.
    const auto fields = read_stat(process.id, "task/" + std::to_string(thread) + "/stat");
    if (fields && is_runnable(*fields)) return true;
  }
  return false;
}

Activity blocked_in(const std::vector<Process>& processes) {
  Activity activity = Activity::reading;
  for (const Process& process : processes) {
    const std::string call = read_proc_file(process.id, "syscall");
    const auto is = [&call](long number) { return call.starts_with(std::to_string(number) + ' '); };
    if (is(SYS_nanosleep) || is(SYS_clock_nanosleep)) return Activity::sleeping;
    const bool awaits_input_or_child = is(SYS_read) || is(SYS_wait4) || is(SYS_waitid);
    if (process.has_threads || !awaits_input_or_child) activity = Activity::waiting;
  }
  return processes.empty() ? Activity::running : activity;
}

std::chrono::nanoseconds exact_cpu_time(const std::vector<Process>& processes) {
  std::chrono::nanoseconds total{};
  for (const Process& process : processes) {
    clockid_t clock = 0;
    timespec time{};
    if (::clock_getcpuclockid(process.id, &clock) == 0 && ::clock_gettime(clock, &time) == 0)
      total += std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }
  return total;
}

// The shares are read one after another, and a process that ends meanwhile leaves its share to the
// others, where it would count again. So each is read twice, and the smaller counts: it is no more
// than the process had between the two passes.
std::uint64_t combined_memory(const std::vector<Process>& processes) {
  std::vector<Process> owners;
  std::remove_copy_if(processes.begin(), processes.end(), std::back_inserter(owners),
                      borrows_memory);
  std::vector<std::uint64_t> first_pass(owners.size());
  std::transform(owners.begin(), owners.end(), first_pass.begin(), share_of_memory);
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < owners.size(); ++i)
    total += std::min(first_pass[i], share_of_memory(owners[i]));
  return total;
}

}  // namespace maze::harness
