#include "harness/run/supervisor/warm_start.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace maze::harness {
namespace {

// A solution, a reference, a validator and a generator may each need one of their own.
constexpr std::size_t most_interpreters = 4;
// Forks share their seed for hashing strings, and a bug that depends on it should meet many. A
// start costs as much as ten forks, so each interpreter serves that many more runs than the last.
constexpr int more_runs = 10;
constexpr int reply_milliseconds = 5000;

Order order_for_interpreter(Order order) {
  order.arguments = std::exchange(order.warm_start, {});
  order.folder.clear();
  order.limits.cpu = std::chrono::hours(24);
  return order;
}

std::string settings_of(const Order& order) {
  const Limits& limits = order.limits;
  std::string settings = order.inherits_environment ? "+" : "-";
  for (const std::uint64_t limit : {limits.memory, limits.stack, limits.file})
    settings += std::to_string(limit) + ' ';
  for (const auto* words : {&order.warm_start, &order.environment}) {
    for (const std::string& word : *words) settings += word + '\0';
  }
  return settings;
}

}  // namespace

void WarmInterpreters::boot(Interpreter& interpreter, const Order& order, const Launcher& launch) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
  interpreter.socket = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
  interpreter.id =
      launch(order_for_interpreter(order), {far_end.get(), nowhere.get(), nowhere.get()});
  interpreter.runs = 0;
  ++interpreter.starts;
}

void WarmInterpreters::stop(Interpreter& interpreter) {
  interpreter.socket = {};
  if (interpreter.id <= 0) return;
  ::kill(interpreter.id, SIGKILL);
  ::waitpid(std::exchange(interpreter.id, -1), nullptr, 0);
}

std::optional<pid_t> WarmInterpreters::start(const Order& order, const std::array<int, 3>& streams,
                                             const Launcher& launch) {
  if (order.warm_start.empty()) return std::nullopt;
  const std::string settings = settings_of(order);
  auto interpreter = std::ranges::find(interpreters_, settings, &Interpreter::settings);
  if (interpreter == interpreters_.end()) {
    if (interpreters_.size() == most_interpreters) return std::nullopt;
    interpreter = interpreters_.insert(interpreter, {settings});
    boot(*interpreter, order, launch);
  } else if (interpreter->socket && ++interpreter->runs == more_runs * interpreter->starts) {
    stop(*interpreter);
    boot(*interpreter, order, launch);
  }
  if (!interpreter->socket) return std::nullopt;

  std::string request = order.folder + '\0';
  for (std::size_t i = order.first_own_argument; i < order.arguments.size(); ++i)
    request += order.arguments[i] + '\0';
  pollfd replied{interpreter->socket.get(), POLLIN, 0};
  const bool is_answered = send_message(replied.fd, request, {streams.begin(), streams.end()}) &&
                           ::poll(&replied, 1, reply_milliseconds) == 1;
  if (const auto reply = is_answered ? receive_message(replied.fd) : std::nullopt)
    return std::stoi(reply->bytes);
  stop(*interpreter);
  return std::nullopt;
}

std::vector<pid_t> WarmInterpreters::ids() const {
  std::vector<pid_t> ids;
  for (const Interpreter& interpreter : interpreters_) {
    if (interpreter.id > 0) ids.push_back(interpreter.id);
  }
  return ids;
}

void WarmInterpreters::forget(pid_t id) {
  for (Interpreter& interpreter : interpreters_) {
    if (interpreter.id == id) interpreter.id = -1;
  }
}

}  // namespace maze::harness
