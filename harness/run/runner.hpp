// Runs a program or a pair under limits, and reports facts about the run. Verdicts are drawn
// elsewhere.
//
//   harness thread --socket-- maze-supervisor --- program --- its children
//
// The harness hands the supervisor two files in memory: the program's input, and one to fill with
// its output. The supervisor then needs nothing more from the harness, so pausing that costs no
// time. An unconfined supervisor serves many runs. A sandboxed run gets a new sandbox, with a new
// supervisor as its process 1.
#pragma once

#include <filesystem>
#include <mutex>
#include <shared_mutex>
#include <string>

#include "harness/run/conversation.hpp"

namespace maze::harness {

enum class Company { any, alone };

/// Lets the runs of several runners overlap, but gives the whole machine to a run that asks for it.
struct Turns {
  std::mutex entrance;  // Held by a run that waits to be alone, so that no new one overtakes it.
  std::shared_mutex machine;
};

/// Each thread needs its own.
class Runner {
 public:
  Runner(const fs::path& supervisor, Turns* turns);

  /// Throws Interrupted, or std::runtime_error if the supervisor is lost. The program has gone
  /// then.
  Execution run(const Command& command, const Descriptor& input, Company company = Company::any);

  Execution run(const Command& command, const MemoryFile& input, Company company = Company::any) {
    return run(command, input.open_for_reading(), company);
  }

  Execution run(const Command& command) { return run(command, MemoryFile("")); }

  /// Adds what was said to `transcript`, if the pairing asks for that. Throws like run(), or
  /// TooLongToRecord.
  Conversation converse(const Pairing& pairing, Transcript& transcript,
                        Company company = Company::any);

  /// Any thread may call it. The present run and all later ones throw Interrupted.
  void cancel() const;

 private:
  void wait(std::span<pollfd> events) const;

  template <typename Work>
  auto take_turn(Company company, const Work& work);

  Descriptor cancelled_;
  Turns* turns_;
  Station station_;
  Station partners_station_;
};

}  // namespace maze::harness
