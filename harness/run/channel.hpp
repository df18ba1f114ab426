// The messages between the harness and a supervisor: one order, then one report, and so on. In
// between, a supervisor of one of a pair sends pulses, and the harness may tell it to stop.
// Both ends come from the same build, so plain structs travel as they are.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/descriptor.hpp"
#include "harness/run/limits.hpp"

namespace maze::harness {

struct Order {
  Limits limits;
  std::string folder;  // Empty to stay in the supervisor's own.
  std::vector<std::string> arguments;
  std::vector<std::string> environment;  // Takes precedence over the supervisor's own.
  bool inherits_environment = true;
  bool is_paired = false;  // It writes straight to a partner, and may wait for it without limit.
  std::vector<std::string> warm_start = {};  // This and the next are as in a Command.
  std::size_t first_own_argument = 0;
};

/// Ends the program early. A supervisor that has already reported ignores it.
inline constexpr std::string_view stop_message = "!";

enum class Activity {
  running,
  sleeping,  // On a timer.
  waiting,   // For something that cannot be told from outside.
  reading    // Only more input can wake it.
};

struct Pulse {
  Activity activity = Activity::running;
  Clock::time_point since = {};  // It has had no CPU time at all from then until `at`.
  Clock::time_point at = {};

  [[nodiscard]] bool is_idle() const {
    return activity == Activity::waiting || activity == Activity::reading;
  }
};

struct Report {
  Usage usage;
  std::string errors = {};  // The start and the end of stderr.
};

std::string encode(const Order& order);
Order decode_order(const std::string& bytes);

std::string encode(const Report& report);
Report decode_report(const std::string& bytes);
std::string encode(const Pulse& pulse);
/// Nothing if the bytes are a report.
std::optional<Pulse> decode_pulse(const std::string& bytes);

/// An order carries the program's input, and the file for its output. A report from inside a
/// sandbox carries the scratch folder, which stays readable through it after the sandbox has gone.
struct Message {
  std::string bytes;
  std::vector<Descriptor> descriptors;
};

/// False if the other end has gone.
bool send_message(int socket, std::string bytes, const std::vector<int>& descriptors);

/// Nothing if the other end has gone.
std::optional<Message> receive_message(int socket);

}  // namespace maze::harness
