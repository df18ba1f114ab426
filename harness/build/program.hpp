// A program that is ready to run, and what its runs say about it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/note.hpp"
#include "harness/build/language.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

/// How to say that a problem's programs are meant to write this file.
std::string named_files_advice(const std::string& file);

struct Program {
  fs::path source;  // As the user wrote it.
  const Language* language = nullptr;
  Command command = {};
  bool gets_slow_allowance = false;  // A group may then give it more time still.
  Notes notes = {};                  // What might keep a judge from building it as we did.
  std::string warnings = {};         // The compiler's, as printable lines.
  std::string fallback_flag = {};    // Without which it did not build.
  /// A shell command with which its author can build and run it. Empty if that needs the jury's
  /// files.
  std::string by_hand = {};

  std::string includes = {};      // The record of the other files that it was built from.
  fs::path folder = {};           // This run's own copy of its files.
  Arguments former_folders = {};  // Where the compiler saw them.
  std::map<std::string, std::string> users_names = {};  // Of each source file, by our name for it.

  /// A tool's message, with the user's names for files in the place of ours.
  [[nodiscard]] std::string in_users_terms(std::string message) const;

  /// Its source files, one after another.
  [[nodiscard]] std::string source_text() const;

  /// The language's advice on a message, followed by ": "; empty if it has none.
  [[nodiscard]] std::string hint_for(std::string_view message) const;

  /// A passed limit, or RE; nothing if the program ended well, so that its output decides.
  [[nodiscard]] std::optional<Judgement> find_fault(const Execution& execution,
                                                    const Limits& limits) const;

  /// A wrong output may have a better reason than the checker can see: a thread that died, or a
  /// file that was written in the place of stdout.
  [[nodiscard]] Judgement explain_rejection(const Execution& execution, Judgement rejection) const;
};

}  // namespace maze::harness
