// Interpreters that stay running, and fork a process for each run. build/warm_python.py describes
// the messages.
#pragma once

#include <sys/types.h>

#include <array>
#include <functional>
#include <list>

#include "harness/run/channel.hpp"

namespace maze::harness {

class WarmInterpreters {
 public:
  /// Starts a program with these standard streams. Returns its id, or -1.
  using Launcher = std::function<pid_t(const Order&, const std::array<int, 3>&)>;

  /// The run's id. It becomes our child, but still lacks its limit on CPU time. Nothing if it has
  /// to be started in the ordinary way.
  std::optional<pid_t> start(const Order& order, const std::array<int, 3>& streams,
                             const Launcher& launch);

  /// They are our children, but belong to no run.
  [[nodiscard]] std::vector<pid_t> ids() const;

  /// After a child has been reaped, whose id another process may get.
  void forget(pid_t id);

 private:
  struct Interpreter {
    std::string settings;  // All that a run inherits from it.
    pid_t id = -1;
    Descriptor socket = {};  // Closed once it has failed.
    int starts = 0;
    int runs = 0;  // Since the last of those.
  };

  static void boot(Interpreter& interpreter, const Order& order, const Launcher& launch);
  static void stop(Interpreter& interpreter);

  std::list<Interpreter> interpreters_;
};

}  // namespace maze::harness
