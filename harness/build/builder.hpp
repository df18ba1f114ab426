// Turns a source file or an executable into a command with limits, through the compile cache.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/build/language.hpp"
#include "harness/build/toolchain.hpp"
#include "harness/run/runner.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

struct BuildOptions {
  Limits limits;            // For a native program. Languages and sanitizers add their allowances.
  bool exact_time = false;  // The user chose the time limit, so no factor applies to it.
  std::vector<std::string> flags = {};
  bool sanitize = false;
  const Sandbox* sandbox = nullptr;
};

struct Program {
  std::string name;  // The path as the user wrote it.
  const Language* language = nullptr;
  Command command;

  /// A passed limit, or RE; nothing if the program ended well, so that its output decides.
  [[nodiscard]] std::optional<Judgement> find_fault(const Execution& execution,
                                                    const Limits& limits) const;
};

/// The message is the compiler's.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Safe to share between threads, and the cache between processes.
class Builder {
 public:
  explicit Builder(fs::path cache) : cache_(std::move(cache)) {}

  /// Throws CompileError, MissingTool, or UsageError for a file that is no program.
  Program build(Runner& runner, const fs::path& file, const BuildOptions& options);

 private:
  fs::path cache_;
  Toolchain toolchain_;
};

}  // namespace maze::harness
