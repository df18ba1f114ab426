// The table of languages. Adding a language means adding a row in language.cpp.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace maze::harness {

/// What a source file must be called, and what to start, where the language cares.
struct SourceNames {
  std::string file;
  std::string entry_point;
};

/// Contestants name their files freely, so both are read from the source, or else are Main.
SourceNames name_java_source(std::string_view text);

/// A command is a tool's name and its arguments, in which these are replaced:
///   {source} the source file    {build} the folder of compiled files    {entry} the entry point
///   {memory} the memory limit in MiB
struct Language {
  using Template = std::vector<std::string>;

  std::string_view name;
  std::vector<std::string_view> extensions = {};
  std::string_view package = {};  // The Debian package to name when a tool is missing.
  Template compile = {};          // The user's flags go at the end.
  Template run;
  Template preprocess = {};  // Prints the source with its headers, for the cache key.
  Template locate = {};      // Prints the real tool behind a slow version-manager shim.
  Template second_try = {};  // Flags for one more try after a compile error.
  bool sanitizable = false;
  int time_factor = 1;
  int memory_allowance_mib = 0;  // What the runtime needs besides the program's own memory.
  std::vector<std::string_view> out_of_memory_markers = {};  // On stderr, after a crash.
  std::string_view uncaught_exception_marker = {};
  SourceNames (*name_source)(std::string_view text) = nullptr;
};

/// By extension, or else for an executable that starts like a binary or a script. Null if neither.
const Language* find_language(const std::filesystem::path& file);

/// ".c .cpp ...", for messages.
std::string known_extensions();

}  // namespace maze::harness
