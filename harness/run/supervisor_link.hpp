// The harness's end of one supervisor process.
#pragma once

#include <sys/types.h>

#include <stdexcept>

#include "common/descriptor.hpp"
#include "harness/run/memory_file.hpp"
#include "harness/run/sandbox.hpp"

namespace maze::harness {

/// The supervisor, or the sandbox around it, ended before it reported.
struct SupervisorLost : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class SupervisorLink {
 public:
  explicit SupervisorLink(SupervisorCommand command);
  SupervisorLink(const SupervisorLink&) = delete;
  SupervisorLink& operator=(const SupervisorLink&) = delete;

  /// Hangs up, and waits until the supervisor has stopped whatever it was running.
  ~SupervisorLink();

  [[nodiscard]] int socket() const { return socket_.get(); }

  /// Throws SupervisorLost with the supervisor's last words.
  [[noreturn]] void fail() const;

 private:
  Descriptor socket_;
  MemoryFile diagnostics_;
  pid_t id_ = -1;
};

}  // namespace maze::harness
