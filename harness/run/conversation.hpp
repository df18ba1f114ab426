// Two programs that talk through pipes: a solution and an interactor.
//
// The harness keeps every end of every pipe open, so neither gets SIGPIPE, and each sees the end of
// its input only when the harness says so. That is what keeps the outcome free of races.
#pragma once

#include <poll.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "harness/run/station.hpp"

namespace maze::harness {

enum class Speaker : char { jury = '<', solution = '>' };

/// A dialogue as the ICPC format writes it: < before the jury's lines, > before the solution's, and
/// a line --- between passes.
class Transcript {
 public:
  /// A longer transcript keeps only its start and its end.
  static constexpr std::size_t largest = std::size_t{8} << 20U;

  /// A line may arrive in pieces.
  void add(Speaker speaker, std::string_view words);
  void start_next_pass();
  [[nodiscard]] std::string text() const;

 private:
  void end_line();

  std::string text_;
  Speaker speaker_ = Speaker::jury;
  bool has_lost_middle_ = false;
};

/// To record, the harness has to pass each message on, which makes an exchange twice as slow.
enum class Recording { none, while_short, whole };

/// Ends a conversation that was to be recorded only while it was short.
struct TooLongToRecord {};

struct Pairing {
  Command solution;
  Command interactor;
  /// Whether the solution may run on to its own end, after the interactor has ended like this.
  std::function<bool(const Execution&)> lets_solution_finish;
  Recording recording = Recording::none;
};

struct Conversation {
  Execution solution;
  Execution interactor;
  /// The interactor ended on what the solution had said, and not because the solution had gone.
  bool interactor_decided = false;

  enum class Stall {
    none,
    both_waited,
    solution_never_read,
    solution_never_ended,
    interactor_never_ended
  };
  Stall stall = Stall::none;
};

/// Blocks until one of the events has happened.
using Waiter = std::function<void(std::span<pollfd>)>;

/// If it throws, the stations have to be abandoned.
Conversation hold_conversation(Station& of_solution, Station& of_interactor, const Pairing& pairing,
                               Transcript& transcript, const Waiter& wait);

}  // namespace maze::harness
