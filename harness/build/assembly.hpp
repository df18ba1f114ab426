// Gathers, as a linker would, the files that one main file needs. Whoever asks which files
// form a program is answered from here, or from the compiler's own record.
#pragma once

#include <map>
#include <set>

#include "harness/build/language.hpp"

namespace maze::harness {

/// A file among which a program's own are looked for.
struct FoundFile {
  fs::path name;  // From the folder that is searched. An archive counts as a folder.
  fs::path file;
  std::uint64_t upload = 0;  // Of two files that would do, the later upload is taken.
};

/// What one source file offers to the others, and what it asks of them.
struct CodeFile {
  FoundFile origin;
  fs::path name;                       // As its author's compiler knew it.
  const Language* language = nullptr;  // Null for a header.
  StoredFile stored = {};
  bool has_main = false;
  /// A compiled file defines its functions or types. A module defines its own name.
  std::set<std::string> defined = {};
  std::set<std::string> used = {};
  std::set<std::string> imported = {};
  std::vector<fs::path> included = {};

  /// Whether the compiler is handed all such files, instead of finding them by their imports.
  [[nodiscard]] bool is_linked() const;
};

/// `language` is null for a header.
CodeFile read_code_file(FoundFile origin, fs::path name, const Language* language);

/// Which files are taken besides those that an #include names.
enum class Gathering {
  needed,               // Those that define a name which is used and not yet defined.
  needed_without_main,  // Likewise, unless they have a main function of their own.
  imported,             // Only modules that an import names.
  none,
  all_without_main
};

struct Assembly {
  std::map<fs::path, const CodeFile*> files = {};  // By their place in the program.
  fs::path main = {};
  std::vector<const CodeFile*> rivals = {};  // Each could have taken the place of one of the files.

  /// Those of the files that the program certainly uses.
  [[nodiscard]] std::set<const CodeFile*> parts() const;
};

/// Of several files that would do, it takes the `favourite`, or else the nearest and latest.
Assembly assemble(const std::vector<CodeFile>& code, const CodeFile& main, Gathering gathering,
                  const CodeFile* favourite = nullptr);

}  // namespace maze::harness
