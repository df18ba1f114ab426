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

/// The files that a program reads and writes in the place of the standard streams, in the folder
/// where it runs. An empty name stands for the stream.
struct NamedFiles {
  std::string input = {};
  std::string output = {};
  bool may_use_streams = false;  // A brute force seldom bothers with the files.

  [[nodiscard]] bool any() const { return !input.empty() || !output.empty(); }
};

inline bool is_plain_file_name(const std::string& name) {
  return !name.empty() && name != "." && name != ".." &&
         name.find_first_of(std::string("/\0", 2)) == std::string::npos;
}

struct Command {
  std::vector<std::string> arguments;  // The first is the program's path. No shell is involved.
  Limits limits;
  std::vector<std::string> environment = {};
  bool inherits_environment = true;
  bool in_scratch_folder = false;
  const Sandbox* sandbox = nullptr;
  fs::path sandbox_files = {};              // The folder whose files the sandbox shows.
  std::vector<fs::path> linked_files = {};  // The scratch folder starts with a link to each.
  fs::path folder = {};   // Where it runs, if not in a scratch folder; by default the caller's.
  NamedFiles files = {};  // With any, it runs in a scratch folder.
  /// If set, starts an interpreter that can fork this program, sooner than it starts by itself.
  std::vector<std::string> warm_start = {};
  std::size_t first_own_argument = 0;  // The script. Those before it are the interpreter's.

  /// A data file that was handed in with the program must not take a named file's place.
  [[nodiscard]] std::vector<fs::path> links() const {
    std::vector<fs::path> kept = linked_files;
    std::erase_if(kept, [this](const fs::path& file) {
      return file.filename() == files.input || file.filename() == files.output;
    });
    return kept;
  }

  /// This command with more arguments.
  [[nodiscard]] Command with(const std::vector<std::string>& more) const {
    Command longer = *this;
    longer.arguments.insert(longer.arguments.end(), more.begin(), more.end());
    return longer;
  }
};

/// Where an execution's output came from, or why it has none.
enum class OutputSource { stream, file, missing_file, no_plain_file };

struct Execution {
  Usage usage;
  MemoryFile output;
  OutputSource output_source = OutputSource::stream;
  std::string errors;          // The start and the end of stderr.
  std::string file_left;       // The name of one in the scratch folder, besides the named files.
  Descriptor sandbox_scratch;  // What a sandboxed program left in its scratch folder.
};

}  // namespace maze::harness
