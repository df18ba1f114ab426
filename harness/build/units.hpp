// How a program's files use one another: which of them are compiled, and which is the main one.
#pragma once

#include <set>
#include <string>

#include "harness/build/sources.hpp"

namespace maze::harness {

/// The words of the lines that import, include or use a module.
std::set<std::string> imported_words(const std::string& source);

bool mentions_module(const std::string& source, const std::string& name);

/// A file that another one includes is not compiled by itself.
void find_units(const Languages& languages, const Declaration& declared, Sources& sources);

/// One of the units. Throws CompileError if it is unclear which.
std::string find_main_file(const Sources& sources);

/// A class such as app.Main lies in Main.java.
std::string file_of_entry_point(const Sources& sources, const std::string& entry_point);

struct JavaNames {
  std::string public_type;  // Empty if there is none.
  std::string entry_point;  // Main, if the source does not show it.
};

/// javac wants a file named after its public class, and java wants the class that has main().
/// Contestants name their files freely, so both are read from the source.
JavaNames name_java_source(std::string_view text);

}  // namespace maze::harness
