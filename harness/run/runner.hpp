// Runs one program under limits, and reports facts about the run. Verdicts are drawn elsewhere.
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
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

#include "harness/run/limits.hpp"
#include "harness/run/memory_file.hpp"
#include "harness/run/sandbox.hpp"
#include "harness/run/supervisor_link.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {

struct Command {
  std::vector<std::string> arguments;  // The first is the program's path. No shell is involved.
  Limits limits;
  std::vector<std::string> environment = {};
  bool inherits_environment = true;
  bool in_scratch_folder = false;  // Otherwise it runs in the caller's folder.
  const Sandbox* sandbox = nullptr;
  fs::path sandbox_files = {};  // The folder whose files the sandbox shows.

  /// This command with more arguments.
  [[nodiscard]] Command with(const std::vector<std::string>& more) const;
};

struct Execution {
  Usage usage;
  MemoryFile output;
  std::string errors;          // The start and the end of stderr.
  std::string file_left;       // The name of one in the scratch folder.
  Descriptor sandbox_scratch;  // What a sandboxed program left in its scratch folder.
};

enum class Company { any, alone };

/// Lets the runs of several runners overlap, except that one which asks to be alone is.
struct Turns {
  std::mutex entrance;  // Held by a run that waits to be alone, so that no new one overtakes it.
  std::shared_mutex machine;
};

/// Each thread needs its own.
class Runner {
 public:
  Runner(fs::path supervisor, Turns* turns);

  /// Throws Interrupted, or SupervisorLost. In every case the program has gone by then.
  Execution run(const Command& command, const Descriptor& input, Company company = Company::any);

  Execution run(const Command& command, const MemoryFile& input, Company company = Company::any) {
    return run(command, input.open_for_reading(), company);
  }

  Execution run(const Command& command) { return run(command, MemoryFile("")); }

  /// Any thread may call it. The present run and all later ones throw Interrupted.
  void cancel() const;

 private:
  Descriptor cancelled_;
  fs::path supervisor_path_;
  Turns* turns_;
  std::optional<TemporaryFolder> scratch_;
  std::optional<SupervisorLink> supervisor_;
};

}  // namespace maze::harness
