#include "harness/run/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <initializer_list>

#include "common/files.hpp"

namespace maze::harness {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> caught_signal = 0;
std::atomic<int> wake_up = -1;

extern "C" void on_interrupt(int signal) {
  const int saved = errno;
  caught_signal = signal;
  ::eventfd_write(wake_up, 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  wake_up = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (wake_up < 0) throw_errno("eventfd");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // nohup's choice stands.
    if (std::signal(signal, on_interrupt) == SIG_IGN && signal == SIGHUP) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

bool interrupted() {
  return caught_signal != 0;
}

int interrupt_descriptor() {
  return wake_up;
}

void resume_interrupt() {
  if (!interrupted()) return;
  static_cast<void>(std::signal(caught_signal, SIG_DFL));
  static_cast<void>(std::raise(caught_signal));
  std::_Exit(128 + caught_signal);
}

}  // namespace maze::harness
