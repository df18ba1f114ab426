// Turns source files or an executable into a Program. Whoever asks, in the sandbox or out, it is
// built from a private copy under neutral names, and sees none of the caller's settings.
#pragma once

#include <atomic>

#include "harness/build/cache.hpp"
#include "harness/build/precompiled_header.hpp"
#include "harness/build/program.hpp"
#include "harness/build/sources.hpp"
#include "harness/build/toolchain.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

struct BuildOptions {
  Limits limits;            // For a native program. Languages and sanitizers add their allowances.
  bool exact_time = false;  // No factor applies to the time limit.
  Arguments flags = {};
  bool sanitize = false;
  bool is_strict = false;  // With `sanitize`, the language's slower checks too.
  const Sandbox* sandbox = nullptr;
  SourceRules rules = {};
  NamedFiles files = {};
  bool one_of_many = false;  // Enough others follow to repay a precompiled header at once.
};

/// Safe to share between threads. Its programs last as long as it does.
class Builder {
 public:
  Builder(const Cache& cache, Languages languages)
      : cache_(cache), languages_(std::move(languages)), headers_(cache), work_(cache.folder()) {}

  [[nodiscard]] const Languages& languages() const { return languages_; }

  /// Why `path` cannot be built on this machine, if its language or its toolchain is missing.
  [[nodiscard]] std::optional<std::string> find_obstacle(const fs::path& path,
                                                         const SourceRules& rules) const;

  /// `path` is a file, or a folder that is one program. Throws CompileError, MissingTool, or
  /// UsageError for what is no program.
  Program build(Runner& runner, const fs::path& path, const BuildOptions& options);

 private:
  void follow_shebang(Sources& sources, const Sandbox* sandbox) const;
  FileTree compile_entry(Runner& runner, const Recipe& recipe, const Program& program,
                         const BuildOptions& options);

  const Cache& cache_;
  Languages languages_;
  Toolchain toolchain_;
  PrecompiledHeaders headers_;
  TemporaryFolder work_;
  std::atomic<int> built_ = 0;
};

/// What a command needs in order to build and run programs.
struct Engine {
  Engine(const fs::path& supervisor, std::size_t jobs, const fs::path& cache_folder,
         Languages languages)
      : cache(cache_folder), builder(cache, std::move(languages)), workers(supervisor, jobs) {}

  Cache cache;
  Builder builder;
  Workers workers;  // Last, so that its processes have gone before their files do.
};

}  // namespace maze::harness
