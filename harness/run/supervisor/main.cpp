// maze-supervisor runs programs on the harness's orders, which arrive on a socket at stdin.
//
// It is a separate, tiny process for three reasons:
// - A child's peak memory starts at its parent's, so the parent has to be small.
// - As a subreaper it inherits whatever a program leaves behind, and it cleans up when the socket
//   closes, even if the harness was killed.
// - Inside a sandbox it is the only place where true signals and usage can be seen.
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <exception>
#include <system_error>
#include <utility>

#include "harness/run/channel.hpp"
#include "harness/run/supervisor/watch.hpp"

namespace maze::harness {
namespace {

constexpr int channel = STDIN_FILENO;

void require(bool succeeded, const char* action) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), action);
}

/// Undoes ignored signals, which would survive exec. Returns a signalfd for SIGCHLD.
Descriptor take_over_signals() {
  sigset_t signals;
  sigfillset(&signals);
  require(::sigprocmask(SIG_SETMASK, &signals, nullptr) == 0, "sigprocmask");
  // Some numbers refuse a handler, and those cannot have been ignored either.
  for (int number = 1; number < NSIG; ++number) static_cast<void>(std::signal(number, SIG_DFL));
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  Descriptor child_signals(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
  require(static_cast<bool>(child_signals), "signalfd");
  return child_signals;
}

void guard_sandbox() {
  // Keeps the program, which has our user id, from tracing us or opening our socket.
  require(::prctl(PR_SET_DUMPABLE, 0) == 0, "prctl");
  const rlimit processes_and_threads{128, 128};
  const rlimit open_files{256, 256};
  require(::setrlimit(RLIMIT_NPROC, &processes_and_threads) == 0, "cannot limit processes");
  require(::setrlimit(RLIMIT_NOFILE, &open_files) == 0, "cannot limit open files");
}

void serve() {
  ::closefrom(STDERR_FILENO + 1);
  require(::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "cannot become a subreaper");
  const Descriptor child_signals = take_over_signals();
  const bool sandboxed = ::getpid() == 1;
  if (sandboxed) guard_sandbox();
  const Descriptor scratch(sandboxed ? ::open(".", O_PATH | O_CLOEXEC) : -1);

  WarmInterpreters interpreters;
  while (auto message = receive_message(channel)) {
    if (message->bytes == stop_message) continue;
    const auto report = run_and_watch(decode_order(message->bytes), std::move(message->descriptors),
                                      channel, child_signals.get(), interpreters);
    if (!report) return;
    send_message(channel, encode(*report),
                 scratch ? std::vector{scratch.get()} : std::vector<int>{});
  }
}

}  // namespace
}  // namespace maze::harness

int main() {
  try {
    maze::harness::serve();
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "maze-supervisor: %s\n", error.what()));
    return 3;
  }
}
