#include "harness/run/supervisor/watch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <map>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include "harness/run/supervisor/process_tree.hpp"

namespace maze::harness {
namespace {

struct Child {
  const Order& order;
  const std::array<int, 3>& streams;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  rlim_t stack_limit;
  int error = 0;
};

/// Sets a limit as far as the inherited hard limit allows.
bool set_limit(decltype(RLIMIT_CPU) resource, rlim_t soft, rlim_t hard) {
  rlimit inherited{};
  if (::getrlimit(resource, &inherited) != 0) return false;
  const rlimit wanted{std::min(soft, inherited.rlim_max), std::min(hard, inherited.rlim_max)};
  return ::setrlimit(resource, &wanted) == 0;
}

/// By default well above the memory limit, so that deep recursion is an MLE and not a crash. It is
/// finite because it is also the size of each thread's stack, which would otherwise be 2 MiB; and
/// the kernel refuses a stack that is larger than the machine.
rlim_t choose_stack_limit(const Limits& limits) {
  static const auto machine =
      static_cast<rlim_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
  rlimit inherited{};
  ::getrlimit(RLIMIT_STACK, &inherited);
  return std::min<rlim_t>({limits.stack > 0 ? limits.stack : limits.memory + 256 * mebibyte,
                           machine / 4 * 3, inherited.rlim_max});
}

rlim_t cpu_backstop(const Limits& limits) {
  return static_cast<rlim_t>(std::ceil(2 * limits.overtime * limits.cpu.count())) + 2;
}

// Address space is not limited: sanitizers and the JVM reserve far more than they touch, and a
// failed allocation would look like a crash. The supervisor watches resident memory instead. The
// CPU limit is only a backstop, because it counts whole seconds, and counts them coarsely under
// load.
bool set_limits(const Limits& limits, rlim_t stack) {
  const rlim_t cpu = cpu_backstop(limits);
  return set_limit(RLIMIT_CPU, cpu, 2 * cpu) && set_limit(RLIMIT_CORE, 0, 0) &&
         set_limit(RLIMIT_FSIZE, limits.file, limits.file) &&
         set_limit(RLIMIT_STACK, stack, RLIM_INFINITY);
}

/// Shares the supervisor's memory until exec, so it must not allocate.
int become_program(void* context) {
  Child& child = *static_cast<Child*>(context);
  sigset_t none;
  sigemptyset(&none);
  bool ready = ::setpgid(0, 0) == 0 && ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
               ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0 &&
               set_limits(child.order.limits, child.stack_limit) &&
               (child.order.folder.empty() || ::chdir(child.order.folder.c_str()) == 0);
  for (int stream = 0; ready && stream < 3; ++stream) {
    ready = ::dup2(child.streams[stream], stream) == stream;
  }
  // A fork in the harness can hold a freshly written program open for a moment.
  for (int tries = 0; ready && tries < 500; ++tries) {
    ::execve(child.arguments[0], child.arguments.data(), child.environment.data());
    if (errno != ETXTBSY || ::usleep(10'000) != 0) break;
  }
  child.error = errno;
  return 127;
}

struct Launch {
  pid_t id = -1;
  int error = 0;  // The errno, if the program could not be started.
  std::uint64_t stack_limit = 0;
};

/// The child leads a process group of its own. Even one that failed to start must be reaped.
Launch launch(Order order, const std::array<int, 3>& streams) {
  Child child{order, streams, {}, {}, choose_stack_limit(order.limits)};
  for (std::string& argument : order.arguments) child.arguments.push_back(argument.data());
  child.arguments.push_back(nullptr);
  for (std::string& variable : order.environment) child.environment.push_back(variable.data());
  for (char** inherited = environ; order.inherits_environment && *inherited != nullptr;
       ++inherited) {
    const auto overrides = [inherited](const std::string& variable) {
      return std::string_view(*inherited).starts_with(variable.substr(0, variable.find('=') + 1));
    };
    if (std::none_of(order.environment.begin(), order.environment.end(), overrides)) {
      child.environment.push_back(*inherited);
    }
  }
  child.environment.push_back(nullptr);

  // As in posix_spawn, which cannot set limits: no page tables are copied.
  alignas(16) static std::array<char, std::size_t{1} << 16> stack;
  const pid_t id = ::clone(become_program, stack.data() + stack.size(),
                           CLONE_VM | CLONE_VFORK | SIGCHLD, &child);
  return {id, id < 0 ? errno : child.error, child.stack_limit};
}

Launch start_program(const Order& order, const std::array<int, 3>& streams,
                     WarmInterpreters& interpreters) {
  const auto forked = interpreters.start(
      order, streams, [](const Order& interpreter, const std::array<int, 3>& own_streams) {
        return launch(interpreter, own_streams).id;
      });
  if (!forked) return launch(order, streams);
  const rlimit cpu{cpu_backstop(order.limits), 2 * cpu_backstop(order.limits)};
  ::prlimit(*forked, RLIMIT_CPU, &cpu, nullptr);
  return {*forked, 0, choose_stack_limit(order.limits)};
}

/// A pipe that is read without blocking.
struct CountedPipe {
  CountedPipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
      throw std::system_error(errno, std::generic_category(), "pipe");
    read = Descriptor(ends[0]);
    write = Descriptor(ends[1]);
    ::fcntl(read.get(), F_SETFL, O_NONBLOCK);
  }

  std::string_view read_some() {
    static std::array<char, std::size_t{1} << 16> buffer;
    const ssize_t got = ::read(read.get(), buffer.data(), buffer.size());
    if (got <= 0) return {};
    total += got;
    return {buffer.data(), static_cast<std::size_t>(got)};
  }

  Descriptor read;
  Descriptor write;
  std::uint64_t total = 0;  // The bytes read so far.
};

/// Collects a program's stdout and stderr. Both are pipes: a file could be erased by a program that
/// opens /dev/stdout, and the supervisor, unlike the harness, is never paused by Ctrl-Z.
class Capture {
 public:
  /// Copies stdout to the file `output`, up to one byte past `output_limit`.
  Capture(int output, std::uint64_t output_limit) : output_(output), room_(output_limit + 1) {}

  [[nodiscard]] const CountedPipe& out() const { return out_; }
  [[nodiscard]] const CountedPipe& err() const { return err_; }

  /// Reads what is waiting, up to a pipe's usual size from each. Returns how much that was.
  std::size_t drain() {
    const std::uint64_t before = out_.total + err_.total;
    for (std::string_view text = out_.read_some().substr(0, room_); !text.empty();) {
      const ssize_t written = ::write(output_, text.data(), text.size());
      if (written < 0)
        throw std::system_error(errno, std::generic_category(), "cannot keep the output");
      text.remove_prefix(written);
      room_ -= written;
    }
    errors_ += err_.read_some();
    if (errors_.size() > 2 * kept_at_each_end) {
      errors_.erase(kept_at_each_end, errors_.size() - 2 * kept_at_each_end);
    }
    return out_.total + err_.total - before;
  }

  /// The start of stderr, where compilers put the cause, and its end.
  [[nodiscard]] std::string errors() const {
    std::string text = errors_;
    return err_.total > text.size() ? text.insert(kept_at_each_end, "\n[...]\n") : text;
  }

 private:
  static constexpr std::size_t kept_at_each_end = std::size_t{1} << 14;

  int output_;
  std::uint64_t room_;
  CountedPipe out_;
  CountedPipe err_;
  std::string errors_;
};

/// Memory is sampled this often, so a program can pass its limit by a few tens of MiB at most.
constexpr std::chrono::milliseconds sample_period(10);

/// A longer gap between samples means that the supervisor itself was paused.
constexpr Seconds longest_counted_gap(0.1);

Seconds to_seconds(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

class Watch {
 public:
  Watch(pid_t program, bool is_paired, WarmInterpreters& interpreters)
      : program_(program), is_paired_(is_paired), interpreters_(interpreters) {}

  /// As of the last call of within().
  [[nodiscard]] const Pulse& pulse() const { return pulse_; }

  [[nodiscard]] bool program_ended() const { return program_ended_; }

  /// Collects the children that have ended. Returns whether any others remain.
  bool reap() {
    int status = 0;
    rusage used{};
    pid_t child = 0;
    while ((child = ::wait4(-1, &status, WNOHANG | __WALL, &used)) > 0) {
      if (std::ranges::count(interpreters_.ids(), child) > 0) {
        interpreters_.forget(child);
        continue;
      }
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
  bool within(const Limits& limits) {
    const auto now = Clock::now();
    const std::vector<Process> processes = descendants(program_, interpreters_.ids());
    Seconds cpu = reaped_cpu_;
    for (const Process& process : processes) {
      cpu += process.cpu;
      Seconds& seen = cpu_seen_[process.id];
      all_cpu_seen_ += std::max(process.own_cpu - seen, Seconds::zero());
      seen = process.own_cpu;
    }
    // all_cpu_seen_ keeps the time of children that end without being waited for.
    usage_.cpu = std::max({usage_.cpu, cpu, all_cpu_seen_});
    measure_memory(processes, limits.memory);

    const Seconds gap =
        std::min<Seconds>(now - std::exchange(last_sample_, now), longest_counted_gap);
    const bool is_blocked = std::none_of(processes.begin(), processes.end(), wants_to_run);
    const Activity activity = !is_blocked  ? Activity::running
                              : is_paired_ ? blocked_in(processes)
                                           : Activity::sleeping;
    if (activity == Activity::sleeping) usage_.asleep += gap;
    if (activity == Activity::sleeping || activity == Activity::running) watched_ += gap;
    if (is_paired_) take_pulse(activity, exact_cpu_time(processes), now);
    usage_.starved = watched_ > limits.patience();
    return usage_.cpu <= limits.cpu * limits.overtime && usage_.peak_memory <= limits.memory &&
           usage_.cpu + usage_.asleep <= limits.wall() && !usage_.starved;
  }

  /// Orphans come to us, so having no children proves that no descendant is left.
  Usage finish() {
    // A process that has gained privileges cannot be killed, and must not hang the harness.
    const auto give_up = Clock::now() + std::chrono::seconds(10);
    while (reap() && is_any_left() && Clock::now() < give_up) {
      // In a sandbox we are process 1, and -1 reaches all of the sandbox and nothing else.
      ::kill(::getpid() == 1 ? -1 : -program_, SIGKILL);
      for (const Process& process : descendants(1, interpreters_.ids()))
        ::kill(process.id, SIGKILL);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return usage_;
  }

 private:
  /// After reap() has found children that still run.
  [[nodiscard]] bool is_any_left() const {
    const std::vector<pid_t> warm = interpreters_.ids();
    return warm.empty() || !program_ended_ || has_other_child(warm);
  }

  void take_pulse(Activity activity, std::chrono::nanoseconds cpu, Clock::time_point started) {
    const bool has_run = std::exchange(exact_cpu_, cpu) != cpu;
    pulse_.activity = has_run ? Activity::running : activity;
    pulse_.at = started;
    if (!pulse_.is_idle()) pulse_.since = Clock::now();
  }

  /// Asking which pages are shared costs the kernel a fifth of a compiler's time. So it is asked
  /// only if the answer could decide the verdict, or raise the peak by more than a sixteenth.
  void measure_memory(const std::vector<Process>& processes, std::uint64_t limit) {
    std::uint64_t at_most = 0;
    for (const Process& process : processes) {
      note_memory(process.resident);
      at_most += process.resident;
    }
    if (processes.size() > 1 && at_most > std::min(limit, usage_.peak_memory * 17 / 16))
      note_memory(combined_memory(processes));
  }

  void note_memory(std::uint64_t bytes) {
    usage_.peak_memory = std::max(usage_.peak_memory, bytes);
  }

  pid_t program_;
  bool is_paired_;
  WarmInterpreters& interpreters_;
  Pulse pulse_;
  std::chrono::nanoseconds exact_cpu_{};
  Clock::time_point last_sample_ = Clock::now();
  Seconds watched_{};
  std::map<pid_t, Seconds> cpu_seen_;
  Seconds all_cpu_seen_{};
  bool program_ended_ = false;
  Seconds reaped_cpu_{};
  Usage usage_;
};

/// A harness that is paused misses pulses, and must not hold up the watch.
void send_pulse(int socket, const Pulse& pulse) {
  const std::string bytes = encode(pulse);
  ::send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

/// A pipe holds at most 1 MiB. The bound matters only if something outside the run writes to it.
void drain_the_rest(Capture& capture) {
  for (int reads = 0; reads < 64 && capture.drain() > 0; ++reads) {
  }
}

}  // namespace

std::optional<Report> run_and_watch(const Order& order, std::vector<Descriptor> files, int channel,
                                    int child_signals, WarmInterpreters& interpreters) {
  Capture capture(files.at(1).get(), order.limits.output);
  const int output = order.is_paired ? files[1].get() : capture.out().write.get();
  const Launch started =
      start_program(order, {files[0].get(), output, capture.err().write.get()}, interpreters);
  if (started.error != 0) {
    if (started.id > 0) ::waitpid(started.id, nullptr, 0);
    return Report{{.ending = Ending::not_started, .code = started.error}};
  }

  // While we hold a copy of the pipe, the partner cannot see the program close its output.
  if (order.is_paired) files[1] = {};
  Watch watch(started.id, order.is_paired, interpreters);
  std::array<pollfd, 4> events = {{{channel, POLLIN, 0},
                                   {child_signals, POLLIN, 0},
                                   {capture.out().read.get(), POLLIN, 0},
                                   {capture.err().read.get(), POLLIN, 0}}};
  // Waking us for each short line would cost the program more CPU time than writing it does. So at
  // the start, and after a small read, the pipes are left to fill for longer than a small
  // program runs.
  constexpr int fill_milliseconds = 4;
  constexpr std::size_t small_read = 16384;
  bool let_pipes_fill = true;
  for (auto next_sample = Clock::now() + sample_period; !watch.program_ended();) {
    ::poll(events.data(), let_pipes_fill ? 2 : 4,
           let_pipes_fill ? fill_milliseconds : static_cast<int>(sample_period.count()));
    if (events[0].revents != 0) {
      if (receive_message(channel)) break;
      watch.finish();
      return std::nullopt;
    }
    signalfd_siginfo signal{};
    if (events[1].revents != 0 && ::read(child_signals, &signal, sizeof signal) > 0) watch.reap();
    if (watch.program_ended()) break;
    const std::size_t drained = capture.drain();
    let_pipes_fill = drained > 0 && drained < small_read;
    if (capture.out().total > order.limits.output) break;
    if (Clock::now() < next_sample) continue;
    if (!watch.within(order.limits)) break;
    next_sample = Clock::now() + sample_period;
    if (order.is_paired) send_pulse(channel, watch.pulse());
  }

  Usage usage = watch.finish();
  drain_the_rest(capture);
  usage.output_bytes = capture.out().total;
  usage.error_bytes = capture.err().total;
  usage.stack_limit = started.stack_limit;
  return Report{usage, capture.errors()};
}

}  // namespace maze::harness
