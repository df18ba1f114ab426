// The table of languages. languages.yaml holds the rows, and explains each field.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "common/file_tree.hpp"
#include "common/pattern.hpp"
#include "harness/run/limits.hpp"

namespace maze::harness {

namespace fs = std::filesystem;

using Arguments = std::vector<std::string>;

/// The stack of a language whose runtime is told its size, unless the user limits it.
inline constexpr std::uint64_t runtimes_stack = 64 * mebibyte;

struct Language {
  std::string name;
  std::string code;
  Arguments extensions;
  std::string shebang;
  std::string package;

  Arguments compile;
  Arguments run;
  std::string by_hand;
  Arguments environment;
  Arguments warm_start;
  Arguments locate;
  FileTree helpers;
  Arguments sandbox_paths;

  Seconds compile_time{20};
  double time_factor = 1;
  std::uint64_t memory_allowance = 0;

  Arguments fallback_flags;
  Pattern fallback_warning;
  Arguments warning_flags;
  Arguments checking_flags;
  Arguments strict_flags;
  bool checks_wrong_answers = false;
  bool uses_neighbours = false;
  bool lists_includes = false;
  std::string precompiled_header;
  Arguments library_paths;
  Arguments own_path_words;

  bool java_naming = false;
  Arguments main_files;
  Pattern main_pattern;
  Pattern own_encoding;

  Pattern exception;
  bool traces_end_inside = false;
  Arguments out_of_memory;
  Arguments out_of_stack;
  std::string uncaught;
  std::string thread_died;
  std::map<std::string, std::string> hints;
};

class Languages {
 public:
  /// Each file extends those before it. Throws InputError.
  explicit Languages(const std::vector<fs::path>& files);

  [[nodiscard]] const std::vector<Language>& all() const { return table_; }

  [[nodiscard]] const std::string& digest() const { return digest_; }

  /// Null if no language has the file's extension.
  [[nodiscard]] const Language* by_extension(const fs::path& file) const;

  /// That, or executable() for a file that starts like a binary or a script. Null if neither.
  [[nodiscard]] const Language* of_file(const fs::path& file) const;

  /// What all the toolchains need to see in a sandbox.
  [[nodiscard]] Arguments sandbox_paths() const;

  /// ".c .cpp ...", for messages.
  [[nodiscard]] std::string known_extensions() const;

  /// A program that is ready to run.
  static const Language& executable();

  /// A folder with the ICPC format's `build` and `run` scripts.
  static const Language& scripted();

 private:
  std::vector<Language> table_;
  std::string digest_;  // Of the files that the table was read from.
};

}  // namespace maze::harness
