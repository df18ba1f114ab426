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

  /// While one exists, programs that have a warm start use it. Such a run only screens: whatever
  /// it seems to show must be confirmed without.
  class WarmStarts {
   public:
    explicit WarmStarts(Runner& runner) : runner_(runner) {
      runner.allows_warm_start_ = true;
      runner.has_started_warm_ = false;
    }
    WarmStarts(const WarmStarts&) = delete;
    WarmStarts& operator=(const WarmStarts&) = delete;
    ~WarmStarts() { runner_.allows_warm_start_ = false; }

    /// Later runs start in the ordinary way. Returns whether any until now did not.
    [[nodiscard]] bool end() const {
      runner_.allows_warm_start_ = false;
      return runner_.has_started_warm_;
    }

   private:
    Runner& runner_;
  };

  /// Any thread may call it. The present run and all later ones throw Interrupted.
  void cancel() const;

 private:
  void wait(std::span<pollfd> events) const;

  template <typename Work>
  auto take_turn(Company company, const Work& work);

  Descriptor cancelled_;
  Turns* turns_;
  bool allows_warm_start_ = false;
  bool has_started_warm_ = false;
  Station station_;
  Station partners_station_;
};

}  // namespace maze::harness
