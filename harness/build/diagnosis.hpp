// Finds the line of a solution at which it went wrong.
#pragma once

#include <optional>
#include <string>

#include "harness/build/builder.hpp"

namespace maze::harness {

/// All of it is printable.
struct Diagnosis {
  std::string cause;
  std::string file = {};  // Empty if no line of the user's is named.
  std::uint64_t line = 0;
  std::string source_line = {};

  /// "my.cpp:12: the cause", and that line's text below it.
  [[nodiscard]] std::string text() const;
  /// "my.cpp:12", or empty.
  [[nodiscard]] std::string place() const;
};

/// From a sanitizer's report or a stack trace on stderr. Nothing if it holds neither.
std::optional<Diagnosis> diagnose(const Program& program, const std::string& errors);

/// The program with checks on memory, indexes and arithmetic. Nothing if its language has none, or
/// if it does not build with them.
std::optional<Program> build_with_checks(Runner& runner, Builder& builder, const Program& program,
                                         BuildOptions options);

/// What a run of such a build shows about a program that passes without the checks.
std::optional<Diagnosis> find_checked_bug(const Program& checking, const Execution& execution);

}  // namespace maze::harness
