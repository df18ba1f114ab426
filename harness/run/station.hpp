// A place where one program runs at a time: a supervisor, and a scratch folder.
#pragma once

#include <sys/types.h>

#include <optional>

#include "harness/run/channel.hpp"
#include "harness/run/command.hpp"
#include "harness/run/sandbox.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {

/// The harness's end of one supervisor process.
class SupervisorLink {
 public:
  explicit SupervisorLink(SupervisorCommand command);
  SupervisorLink(const SupervisorLink&) = delete;
  SupervisorLink& operator=(const SupervisorLink&) = delete;

  /// Hangs up, and waits until the supervisor has stopped whatever it was running.
  ~SupervisorLink();

  [[nodiscard]] int socket() const { return socket_.get(); }

  /// Throws std::runtime_error with the supervisor's last words.
  [[noreturn]] void fail() const;

 private:
  Descriptor socket_;
  MemoryFile diagnostics_;
  pid_t id_ = -1;
};

/// Its functions throw std::runtime_error if the supervisor, or its sandbox, ends without a report.
class Station {
 public:
  explicit Station(fs::path supervisor) : supervisor_path_(std::move(supervisor)) {}

  /// With a `partner`, the program writes to that descriptor, and its output is not kept.
  void start(const Command& wanted, int input, std::optional<int> partner = std::nullopt,
             bool starts_warm = false);

  /// Readable when receive() has something.
  [[nodiscard]] int socket() const { return link().socket(); }

  /// Takes one message. Returns the run once it has ended, and until then updates pulse().
  std::optional<Execution> receive();
  [[nodiscard]] const Pulse& pulse() const { return pulse_; }

  /// Has the program killed. Its run is still to be received.
  void stop() const;

  /// Returns once the program has gone. Nothing is received.
  void abandon();

 private:
  void collect_files(const fs::path& folder, Execution& execution) const;
  [[nodiscard]] const SupervisorLink& link() const {
    return confined_ ? *confined_ : unconfined_.value();
  }

  fs::path supervisor_path_;
  std::optional<Execution> execution_;
  Pulse pulse_;
  bool uses_scratch_ = false;
  NamedFiles files_;
  std::uint64_t output_limit_ = 0;
  std::optional<TemporaryFolder> scratch_;
  std::optional<SupervisorLink> unconfined_;  // It serves many runs.
  std::optional<SupervisorLink> confined_;    // It serves the present one.
};

}  // namespace maze::harness
