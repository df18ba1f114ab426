// A program's files, read once and made ready to compile: decoded, and named so that no tool trips
// over what the user called them.
#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "common/note.hpp"
#include "harness/build/language.hpp"

namespace maze::harness {

/// The message is the compiler's, or says why the files are no program.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What an ICPC package does to a program before it is built.
struct SourceRules {
  bool is_jury_program = false;  // It may have build and run scripts, and includes nothing.
  std::map<std::string, std::string> constants = {};  // Each replaces {{name}}.
  fs::path package = {};  // Its include/ is added to a program, and only its own have constants.
};

struct Sources {
  const Language* language = nullptr;
  FileTree files = {};
  Arguments units = {};  // The files to hand to the compiler.
  std::string main = {};
  std::string entry_point = {};
  std::map<std::string, std::string> users_names = {};  // Of the files that were renamed.
  Notes notes = {};
};

/// Why so many files or bytes are too much for one program, if they are.
std::optional<std::string> find_size_fault(std::size_t files, std::uint64_t bytes);

/// Whether a line of `source` imports, includes or uses a module of this name.
bool mentions_module(const std::string& source, const std::string& name);

/// `path` is a file, or a folder that is one program. Links in a folder are followed only if it is
/// `trusted`. Throws CompileError, or UsageError if there is nothing in a known language.
Sources read_sources(const Languages& languages, const fs::path& path, SourceRules rules,
                     bool trusted);

}  // namespace maze::harness
