// Fills in a language's commands for one program.
#pragma once

#include "harness/build/builder.hpp"

namespace maze::harness {

/// The values of each {name} in a command.
using Placeholders = std::map<std::string, Arguments, std::less<>>;

class Recipe {
 public:
  static constexpr const char* helpers_folder = ".helpers";
  static constexpr const char* prelude_name = "prelude.h";

  /// `folder` is where the copy of `sources` lies.
  Recipe(Runner& runner, Toolchain& toolchain, const Sources& sources, const fs::path& path,
         fs::path folder, const BuildOptions& options);

  [[nodiscard]] Command compile_command() const;

  /// `includes` are the files that the compiler read.
  [[nodiscard]] Command run_command(const Arguments& includes) const;

  /// Whether the program looks for files beside itself, and so has to run where it lies.
  [[nodiscard]] bool runs_in_place() const;

  /// The folder of the sources, as the compiler sees it.
  [[nodiscard]] fs::path visible_folder() const;

  /// Changes whenever anything does that bears on compiling, apart from included files.
  [[nodiscard]] std::string fingerprint() const;

  /// Whether reading the prelude first is sure to leave the program's meaning as it is.
  [[nodiscard]] bool can_use_precompiled_header() const;

  /// The text of the file that is precompiled.
  [[nodiscard]] std::string prelude() const;

  /// The compile command, with the prelude in `folder` for its source, so that the image takes the
  /// place of the program. Nothing of the user's goes in, so it runs unconfined.
  [[nodiscard]] Command header_command(const fs::path& folder) const;

  /// Expects the prelude and its image among the helpers.
  [[nodiscard]] Command compile_command_with_header() const;

  [[nodiscard]] std::string header_fingerprint() const;

 private:
  [[nodiscard]] Placeholders placeholders() const;
  [[nodiscard]] Command expand(const Arguments& pattern, const Placeholders& values,
                               const Sandbox* sandbox) const;
  [[nodiscard]] Command compile_with(const Placeholders& values, const Sandbox* sandbox) const;
  [[nodiscard]] const Tool& tool(const std::string& name) const;

  Runner& runner_;
  Toolchain& toolchain_;
  const Sources& sources_;
  const Language& language_;
  const BuildOptions& options_;
  fs::path path_;
  fs::path folder_;
  bool sanitized_;
  Arguments flags_;
  Arguments origin_;
  Arguments libraries_;
};

}  // namespace maze::harness
