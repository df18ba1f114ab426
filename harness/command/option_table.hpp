// Every option of the three commands is one row of one table. Help, parsing, the files that keep
// options and the rules for combining them all come from these rows.
#pragma once

#include <string_view>
#include <vector>

#include "common/command_line.hpp"

namespace maze::harness {

/// A set of the three commands.
namespace tool {
inline constexpr unsigned stress = 1;
inline constexpr unsigned testset = 2;
inline constexpr unsigned judge = 4;
inline constexpr unsigned all = stress | testset | judge;
}  // namespace tool

/// A set of the places where an option is kept.
namespace kept {
inline constexpr unsigned nowhere = 0;
inline constexpr unsigned with_solution = 1;  // In FILE.stress.
inline constexpr unsigned with_failure = 2;   // In failure.json, since it can change a verdict.
inline constexpr unsigned in_package = 4;     // In generators/options.yaml.
inline constexpr unsigned anywhere = with_solution | with_failure | in_package;
}  // namespace kept

struct ValueType {
  enum class Kind {
    none,
    text,
    choice,
    whole,
    real,
    memory,
    file_name,       // With no folder.
    path,            // It may be one that the run will write.
    file,            // It must exist.
    folders,         // Separated by colons.
    file_or_text,    // A file if there is one of that name.
    compiler_flags,  // Some of them hold paths.
  };

  Kind kind = Kind::none;
  std::string_view name = {};  // As --help shows it.
  double least = 0;
  double most = 0;
  std::string_view choices = {};

  [[nodiscard]] bool is_path() const {
    return kind == Kind::path || kind == Kind::file || kind == Kind::folders;
  }
};

/// Each list holds names, separated by blanks.
struct OptionRules {
  bool repeats = false;
  std::string_view excludes = {};  // It holds in both directions.
  std::string_view needs = {};     // It has no effect without one of these.
  std::string_view admits = {};    // If there are any, it excludes all others but --jobs.
  std::string_view resets = {};    // It may be typed beside these, but puts stored ones out of use.
  bool is_operand = false;         // It is typed without its name.
  char letter = 0;
  std::string_view comparison_flag = {};  // What it tells the Comparison, before any value.
};

struct OptionRow {
  /// The groups of --help, in their order.
  enum class Task {
    run,
    inputs,
    judging,
    building,
    limits,
    grading,
    writing,
    audit,
    reports,
    maze
  };

  unsigned tools;
  std::string_view name;
  ValueType value;
  std::string_view help;
  unsigned places = kept::nowhere;
  OptionRules rules = {};
  Task task = Task::run;

  /// Whether it says what the problem is, so that it does not carry over to another one.
  [[nodiscard]] bool describes_problem() const;

  /// "--seed", or "OUT" for an operand.
  [[nodiscard]] std::string spelling() const;
};

const std::vector<OptionRow>& option_table();

/// Null if none of the `tools` has that option.
const OptionRow* find_option(std::string_view name, unsigned tools = tool::all);

/// For a ProgramInfo.
std::vector<Option> options_of(unsigned tools);

}  // namespace maze::harness
