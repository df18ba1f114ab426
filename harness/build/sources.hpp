// A program's files, read once and made ready to compile: decoded, and named so that no tool trips
// over what the user called them.
#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "harness/build/language.hpp"

namespace maze::harness {

/// The message is the compiler's, or says why the files are no program.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What an ICPC package does to a program before it is built.
struct SourceRules {
  bool build_scripts = false;                         // Only for the jury's own programs.
  std::map<std::string, std::string> constants = {};  // Each replaces {{name}}.
  fs::path included_files = {};  // Has a folder for each language's code, or "default".
};

struct Sources {
  const Language* language = nullptr;
  FileTree files = {};
  Arguments units = {};  // The files to hand to the compiler.
  std::string main = {};
  std::string entry_point = {};
  std::map<std::string, std::string> users_names = {};  // Of the files that were renamed.
  Arguments notes = {};
};

/// `path` is a file, or a folder that is one program. Links in a folder are followed only if it is
/// `trusted`. Throws CompileError, or UsageError if there is nothing in a known language.
Sources read_sources(const Languages& languages, const fs::path& path, const SourceRules& rules,
                     bool trusted);

}  // namespace maze::harness
