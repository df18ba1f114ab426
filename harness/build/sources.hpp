// A program's files, read once and made ready to compile: decoded, and named so that no tool trips
// over what the user called them.
#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>

#include "common/note.hpp"
#include "harness/build/language.hpp"

namespace maze::harness {

/// The message is the compiler's, or says why the files are no program.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What is known about a program, in the place of what its files suggest.
struct Declaration {
  std::string language = {};                // Its code, or its name.
  std::string entry_point = {};             // A file, or a class.
  bool links_c = false;                     // It is in C++, and its C files are part of it.
  std::vector<fs::path> linked_files = {};  // More sources, of a program that is one file.
};

/// What an ICPC package does to a program before it is built.
struct SourceRules {
  bool is_jury_program = false;  // It may have build and run scripts, and includes nothing.
  std::map<std::string, std::string> constants = {};  // Each replaces {{name}}.
  fs::path package = {};  // Its include/ is added to a program, and only its own have constants.
  std::map<fs::path, Declaration> declarations = {};
  Arguments languages = {};  // The codes of those that a solution may be in; empty for all.
  std::optional<std::uint64_t> largest_code = std::nullopt;  // The bytes of a solution's files.
  std::vector<fs::path> include_folders = {};                // The user's own libraries.
  std::vector<fs::path> graders = {};  // The jury's main programs and headers, like include/.
  bool is_reference = false;  // It may be a whole program, where solutions are only functions.
  std::string include_advice = {};  // For a header that is not found.
  Seconds least_compile_time{};
  std::uint64_t least_compile_memory = 0;
  /// Texts in the package's own programs that only the system which built them understands, each
  /// with what means the same here.
  std::map<std::string, std::string> rewrites = {};

  [[nodiscard]] bool owns(const fs::path& path) const;
  /// The graders, and all that the package adds to a solution in any language.
  [[nodiscard]] std::vector<fs::path> jurys_files() const;
  [[nodiscard]] Declaration declaration_of(const fs::path& program) const;
  [[nodiscard]] std::string with_constants(std::string text) const;
  /// A source of the package's own, as it is built here.
  [[nodiscard]] std::string own_source(std::string text) const;
};

struct Sources {
  const Language* language = nullptr;
  FileTree files = {};
  Arguments units = {};    // The files to hand to the compiler.
  Arguments c_units = {};  // Those of a C++ program that are compiled as C.
  std::string main = {};
  std::string entry_point = {};
  std::map<std::string, std::string> users_names = {};  // Of the files that were renamed.
  bool has_jurys_files = false;                         // A grader, or what a package includes.
  Notes notes = {};
};

/// Where a sandboxed program has its copy of one of the include folders.
std::string copied_include_folder(std::size_t index);

/// Why so many files or bytes are too much for one program, if they are.
std::optional<std::string> find_size_fault(std::size_t files, std::uint64_t bytes);

/// `path` is a file, or a folder that is one program. Links in a folder are followed only if it is
/// `trusted`. Throws CompileError, or UsageError if there is nothing in a known language.
Sources read_sources(const Languages& languages, const fs::path& path, const SourceRules& rules,
                     bool trusted);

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

/// The file, and the headers beside it that it includes.
FileTree files_of_grader(const fs::path& grader);

inline constexpr std::string_view no_grader_note = "no --grader is in ";

/// Those of the graders' files that go with a solution in this language. None, with a note, if
/// their only programs are in other languages.
FileTree graders_for(const Languages& languages, const std::vector<fs::path>& graders,
                     Sources& solution);

/// A C or C++ solution may still have the main() with which its author tried it. If the jury's
/// files have one, that is renamed, with a note.
void set_aside_main(const FileTree& jurys, Sources& solution);

/// An editor puts a package line above a Java solution. It joins the grader's package instead,
/// unless the grader imports that one.
void join_graders_package(const FileTree& jurys, Sources& solution);

/// Whether one of the jury's Python files uses a function or a class that the solution defines.
bool calls_python_solution(const Arguments& jurys_files, const Sources& sources);

/// Likewise for a package's include/, whose files may instead be libraries, or look for the
/// solution's file themselves.
bool includes_python_grader(const Arguments& jurys_files, const Sources& sources);

/// Makes the solution the module that the grader imports, whatever it is called and whatever it
/// holds. The grader is the main file until then.
void start_python_grader(const Arguments& jurys_files, Sources& sources);

/// The name under which the jury's files include the solution, if they do and it is one
/// file. Its author may have called it anything.
std::optional<std::string> name_expected_by(const FileTree& jurys, const Sources& solution);

}  // namespace maze::harness
