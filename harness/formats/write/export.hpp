// A test set on its way into some judge's layout, and the table of those layouts.
#pragma once

#include <string>
#include <string_view>

#include "common/json.hpp"
#include "common/yaml_text.hpp"
#include "harness/build/builder.hpp"
#include "harness/formats/read/manifest.hpp"
#include "harness/formats/write/flat_groups.hpp"
#include "harness/formats/write/statement.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

/// How a problem's outputs are judged, as far as an export cares.
enum class Checking { any_protocol, tokens, tolerance, program, interactor };

Checking checking_of(const Problem& problem, const TestSet& set);

struct IncompleteStatement : UsageError {
  using UsageError::UsageError;
};

struct Export {
  Engine& engine;
  const Jury& jury;
  TestSet set;  // With the groups that the format can hold, once assemble() has begun.
  std::vector<KnownSolution> solutions = {};
  Statement statement = {};
  bool has_checker_scores = false;   // Its Kattis checker or interactor gives them.
  std::uint64_t seed = public_seed;  // This and the next are for the manifest.
  bool overrides_package_seed = false;
  bool allows_different_marks = false;
  const Problem& problem = jury.problem();
  Checking checking = checking_of(problem, set);
  PartMarks part_marks = PartMarks::none;
  bool has_points = false;  // The format carries the groups' points.
  FileTree files = {};
  std::vector<TestPaths> paths = {};  // By test.
  Notes notes = {};                   // What the setter has to know or do.

  [[nodiscard]] double seconds() const { return problem.limits.cpu.count(); }
  [[nodiscard]] std::int64_t milliseconds() const { return std::llround(1000 * seconds()); }
  [[nodiscard]] std::uint64_t mebibytes() const { return problem.limits.memory / mebibyte; }

  void note(std::string text) { notes.push_back({std::move(text)}); }

  /// A step on the judge's site. It is a doubt if the judge's own comparison would not do at all.
  void ask_to_enable_checker(std::string step);

  /// The statement converted. Without its tool it is empty, with a doubt. Throws
  /// IncompleteStatement.
  std::string converted_statement(Markup markup);

  /// The checker as one file, if it has one for any protocol.
  [[nodiscard]] StoredFile checker_for(std::string_view protocol) const;

  /// The first of `extensions` that the statement has. If it has none, the user's own is refused,
  /// and otherwise a note says so.
  std::optional<std::string> require_statement(const Arguments& extensions);

  /// Adds that text as `stem` and its extension. Returns whether there was one.
  bool add_statement(const std::string& stem, const Arguments& extensions);

  /// No judge keeps folders among them.
  void add_attachments(const std::string& folder);

  /// Adds a program's file or folder.
  void add_program(const fs::path& program, const std::string& path);
  void add_files(const FileTree& more, const std::string& prefix);
};

struct Format {
  std::string_view name;
  TestPaths (*place_test)(const Export& job, std::size_t index);
  void (*add_other_files)(Export& job);
  Abilities can;

  /// For a format that can have no file of ours.
  void (*hide_manifest)(Export& job, const std::string& manifest) = nullptr;

  bool may_be_one_xml_file = false;
};

/// Throws UsageError for an unknown name.
const Format& find_format(std::string_view name);

/// Throws UsageError, with the reason, unless the format can judge these tests as the problem does.
void require_exportable(const Format& format, const Problem& problem, const TestSet& set);

/// Fills in the job's files. Throws UsageError if the judge would give other marks than the kit,
/// unless the job allows that.
void assemble(const Format& format, Export& job);

/// The program as one file that speaks `protocol`. Throws UsageError if it has no such form.
fs::path single_file(const JuryProgram& program, std::string_view protocol);

/// With _ for each character that the ICPC format does not allow in a name.
std::string portable_name(std::string name);

/// 1.in and 1.out, and so on.
TestPaths numbered_paths(const Export& job, std::size_t index);

}  // namespace maze::harness
