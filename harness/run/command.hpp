// A program to run, and the facts of its run.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/run/limits.hpp"
#include "harness/run/memory_file.hpp"

namespace maze::harness {

namespace fs = std::filesystem;

class Sandbox;

struct Command {
  std::vector<std::string> arguments;  // The first is the program's path. No shell is involved.
  Limits limits;
  std::vector<std::string> environment = {};
  bool inherits_environment = true;
  bool in_scratch_folder = false;
  const Sandbox* sandbox = nullptr;
  fs::path sandbox_files = {};              // The folder whose files the sandbox shows.
  std::vector<fs::path> linked_files = {};  // The scratch folder starts with a link to each.
  fs::path folder = {};  // Where it runs, if not in a scratch folder; by default the caller's.

  /// This command with more arguments.
  [[nodiscard]] Command with(const std::vector<std::string>& more) const {
    Command longer = *this;
    longer.arguments.insert(longer.arguments.end(), more.begin(), more.end());
    return longer;
  }
};

struct Execution {
  Usage usage;
  MemoryFile output;
  std::string errors;          // The start and the end of stderr.
  std::string file_left;       // The name of one in the scratch folder.
  Descriptor sandbox_scratch;  // What a sandboxed program left in its scratch folder.
};

}  // namespace maze::harness
