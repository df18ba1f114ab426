// The bubblewrap sandbox. A program in it sees the system's software, read-only copies of its own
// files, and a scratch folder. No folder of the user's is mounted. docs/sandbox.md has the limits.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/descriptor.hpp"
#include "harness/run/command.hpp"

namespace maze::harness {

/// How to start a supervisor, inside a sandbox or not.
struct SupervisorCommand {
  std::vector<std::string> arguments;
  std::vector<Descriptor> inherited = {};
  bool unprivileged = false;
};

class Sandbox {
 public:
  static constexpr const char* program_folder = "/box";
  static constexpr const char* scratch_folder = "/tmp";
  static constexpr const char* search_path = "/usr/local/bin:/usr/bin:/bin";

  /// `secrets` are files and folders to cover up, should they lie among the system's software.
  /// `toolchain_paths` are patterns for what must be visible besides.
  /// Throws std::runtime_error if bubblewrap is not installed.
  Sandbox(const std::vector<fs::path>& secrets, const std::vector<std::string>& toolchain_paths);

  /// Whether a program inside can see `path`.
  [[nodiscard]] bool shows(const fs::path& path) const;

  /// Starts `supervisor` in a fresh sandbox, with the files of `program` in program_folder. `input`
  /// is copied in if the program has a name for it.
  [[nodiscard]] SupervisorCommand wrap(const fs::path& supervisor, const Command& program,
                                       const fs::path& input) const;

 private:
  fs::path bubblewrap_;
  std::vector<fs::path> system_paths_;
  std::vector<fs::path> covered_;
};

}  // namespace maze::harness
