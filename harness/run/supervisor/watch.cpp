#include "harness/run/supervisor/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include "harness/run/supervisor/launch.hpp"
#include "harness/run/supervisor/process_tree.hpp"

namespace maze::harness {
namespace {

/// A program touches a few tens of MiB at most in this time.
constexpr std::chrono::milliseconds sample_period(10);

Seconds to_seconds(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

class Watch {
 public:
  explicit Watch(pid_t program) : program_(program) {}

  [[nodiscard]] bool program_ended() const { return program_ended_; }

  /// Collects the children that have ended. Returns whether any others remain.
  bool reap() {
    int status = 0;
    rusage used{};
    pid_t child = 0;
    while ((child = ::wait4(-1, &status, WNOHANG | __WALL, &used)) > 0) {
      reaped_cpu_ += to_seconds(used.ru_utime) + to_seconds(used.ru_stime);
      note_memory(static_cast<std::uint64_t>(used.ru_maxrss) * 1024);
      if (child != program_) continue;
      program_ended_ = true;
      usage_.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
      usage_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
    usage_.cpu = std::max(usage_.cpu, reaped_cpu_);
    return child == 0;
  }

  /// Measures the running processes, and says whether they may go on.
  bool within(const Limits& limits, int output) {
    const std::vector<Process> processes = descendants(program_);
    Seconds cpu = reaped_cpu_;
    for (const Process& process : processes) cpu += process.cpu;
    usage_.cpu = std::max(usage_.cpu, cpu);
    note_memory(combined_memory(processes));
    usage_.wall_expired = Clock::now() - started_ > limits.wall();

    // The JVM ignores both SIGXFSZ and failed writes, so the file size limit alone never stops it.
    struct stat written {};
    const bool flooding = ::fstat(output, &written) == 0 &&  //
                          static_cast<std::uint64_t>(written.st_size) > limits.output;
    return usage_.cpu <= limits.cpu && usage_.peak_memory <= limits.memory &&
           !usage_.wall_expired && !flooding;
  }

  /// Orphans come to us, so having no children proves that no descendant is left.
  Usage finish() {
    // A process that has gained privileges cannot be killed, and must not hang the harness.
    const auto give_up = Clock::now() + std::chrono::seconds(10);
    while (reap() && Clock::now() < give_up) {
      // In a sandbox we are process 1, and -1 reaches all of the sandbox and nothing else.
      ::kill(::getpid() == 1 ? -1 : -program_, SIGKILL);
      for (const Process& process : descendants(1)) ::kill(process.id, SIGKILL);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return usage_;
  }

 private:
  void note_memory(std::uint64_t bytes) {
    usage_.peak_memory = std::max(usage_.peak_memory, bytes);
  }

  pid_t program_;
  Clock::time_point started_ = Clock::now();
  bool program_ended_ = false;
  Seconds reaped_cpu_{};
  Usage usage_;
};

}  // namespace

std::optional<Usage> run_and_watch(const Order& order, const std::vector<Descriptor>& streams,
                                   int channel, int child_signals) {
  const Launch started = launch(order, streams);
  if (started.error != 0) {
    if (started.id > 0) ::waitpid(started.id, nullptr, 0);
    return Usage{.ending = Ending::not_started, .code = started.error};
  }

  Watch watch(started.id);
  for (auto next_sample = Clock::now() + sample_period; !watch.program_ended();) {
    std::array<pollfd, 2> events = {{{channel, POLLIN, 0}, {child_signals, POLLIN, 0}}};
    ::poll(events.data(), events.size(), static_cast<int>(sample_period.count()));
    if (events[0].revents != 0) {
      watch.finish();
      return std::nullopt;
    }
    signalfd_siginfo signal{};
    if (::read(child_signals, &signal, sizeof signal) > 0) watch.reap();
    if (!watch.program_ended() && Clock::now() >= next_sample) {
      if (!watch.within(order.limits, streams[STDOUT_FILENO].get())) break;
      next_sample = Clock::now() + sample_period;
    }
  }
  return watch.finish();
}

}  // namespace maze::harness
