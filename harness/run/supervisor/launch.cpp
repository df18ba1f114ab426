#include "harness/run/supervisor/launch.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>

namespace maze::harness {
namespace {

struct Child {
  const Order& order;
  const std::vector<Descriptor>& streams;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  int error = 0;
};

/// Sets a limit as far as the inherited hard limit allows.
bool set_limit(decltype(RLIMIT_CPU) resource, rlim_t soft, rlim_t hard) {
  rlimit inherited{};
  if (::getrlimit(resource, &inherited) != 0) return false;
  const rlimit wanted{std::min(soft, inherited.rlim_max), std::min(hard, inherited.rlim_max)};
  return ::setrlimit(resource, &wanted) == 0;
}

// Address space is not limited: sanitizers and the JVM reserve far more than they touch, and a
// failed allocation would look like a crash. The supervisor watches resident memory instead, which
// also bounds the stack. The CPU limit is only a backstop, because it counts whole seconds.
bool set_limits(const Limits& limits) {
  const auto cpu = static_cast<rlim_t>(std::ceil(limits.cpu.count())) + 1;
  return set_limit(RLIMIT_CPU, cpu, cpu + 1) && set_limit(RLIMIT_CORE, 0, 0) &&
         set_limit(RLIMIT_FSIZE, limits.output + 1, limits.output + 1) &&
         set_limit(RLIMIT_STACK, RLIM_INFINITY, RLIM_INFINITY);
}

/// Shares the supervisor's memory until exec, so it must not allocate.
int become_program(void* context) {
  Child& child = *static_cast<Child*>(context);
  sigset_t none;
  sigemptyset(&none);
  bool ready = ::setpgid(0, 0) == 0 && ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
               ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0 && set_limits(child.order.limits) &&
               (child.order.folder.empty() || ::chdir(child.order.folder.c_str()) == 0);
  for (int stream = 0; ready && stream < 3; ++stream) {
    ready = ::dup2(child.streams[stream].get(), stream) == stream;
  }
  if (ready) ::execve(child.arguments[0], child.arguments.data(), child.environment.data());
  child.error = errno;
  return 127;
}

}  // namespace

Launch launch(Order order, const std::vector<Descriptor>& streams) {
  Child child{order, streams, {}, {}};
  for (std::string& argument : order.arguments) child.arguments.push_back(argument.data());
  child.arguments.push_back(nullptr);
  for (std::string& variable : order.environment) child.environment.push_back(variable.data());
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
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
  return {id, id < 0 ? errno : child.error};
}

}  // namespace maze::harness
