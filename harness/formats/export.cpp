#include "harness/formats/export.hpp"

#include <yaml-cpp/yaml.h>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

void emit(YAML::Emitter& out, const Json& json) {
  if (json.is_object()) {
    out << YAML::BeginMap;
    for (const auto& [key, value] : json.items())
      emit(out << YAML::Key << key << YAML::Value, value);
    out << YAML::EndMap;
  } else if (json.is_array()) {
    out << (json.empty() || json[0].is_primitive() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
    for (const Json& item : json) emit(out, item);
    out << YAML::EndSeq;
  } else if (json.is_string()) {
    static const Pattern word("^[[:alpha:]][-[:alnum:]_./ ]*[[:alnum:]]$");
    const std::string text = json;
    const bool means_more =
        has_item(Arguments{"yes", "no", "on", "off", "true", "false", "null"}, lower_case(text));
    if (word.find_in(text) != text || means_more) out << YAML::DoubleQuoted;
    out << text;
  } else {
    out << json.dump();
  }
}

bool has_tolerance(const TestArguments& arguments) {
  return contains(join(arguments.checker, " "), "tolerance");
}

}  // namespace

Checking checking_of(const Problem& problem) {
  for (const JuryProgram& checker : problem.jury.checkers) {
    if (!checker.sources.empty()) return Checking::any_protocol;
    if (checker.protocol == Protocol::testlib) return Checking::testlib_program;
  }
  if (!problem.jury.checkers.empty()) return Checking::kattis_program;
  bool tolerant = has_tolerance(problem.arguments);
  for (const Test& test : problem.stored.tests)
    tolerant = tolerant || has_tolerance(test.arguments);
  return tolerant ? Checking::tolerance : Checking::tokens;
}

StoredFile Export::checker_for(std::string_view protocol) const {
  return {read_file(single_file(problem.jury.checkers.at(0), protocol))};
}

bool Export::add_statement(const std::string& stem, const Arguments& extensions) {
  for (const std::string& extension : extensions) {
    if (!statement.texts.contains(extension)) continue;
    files[stem + extension] = {statement.texts.at(extension)};
    return true;
  }
  const std::string need = "this format needs the statement as " + join(extensions, " or ");
  if (statement.is_users_choice) throw UsageError("--statement: " + need);
  note(need + ", and has none; give one with --statement");
  return false;
}

void Export::add_program(const fs::path& program, const std::string& path) {
  if (!fs::is_directory(program)) {
    if (!files.emplace(path, read_stored_file(program)).second)
      throw UsageError("two files would both become " + path);
    return;
  }
  for (const fs::path& file : visible_files(program, true))
    add_program(program / file, path / file);
}

const Format& find_format(std::string_view name) {
  using namespace formats;  // NOLINT(google-build-using-namespace)
  using enum Checking;
  const auto nothing_else = [](Export&) {};
  static const std::vector<Format> table = {
      {"plain", numbered, nothing_else, {tolerance, testlib_program, kattis_program}},
      {"icpc", place_icpc, add_icpc_legacy, {tolerance, kattis_program}},
      {"icpc-2025", place_icpc, add_icpc_2025, {tolerance, kattis_program}},
      {"icpc-2025-scoring", place_icpc_in_groups, add_icpc_2025, {tolerance, kattis_program}},
      {"dmoj", numbered, add_dmoj, {tolerance, testlib_program}},
      {"cms", place_cms, add_cms},
      {"hydro", place_hydro, add_hydro, {testlib_program, kattis_program}},
      {"hustoj", place_hustoj, add_hustoj},
      {"fps", numbered, add_fps, {}, hide_in_fps},
      {"luogu", numbered, add_luogu, {testlib_program}, hide_in_luogu}};
  std::string known;
  for (const Format& format : table) {
    if (format.name == name) return format;
    known += concat(' ', format.name);
  }
  throw UsageError(concat("unknown format '", name, "'; choose from:", known));
}

void require_exportable(const Format& format, const Problem& problem, const TestSet& set) {
  const auto refuse = [&format](const std::string& what) {
    throw UsageError(concat("the ", format.name, " format cannot carry ", what,
                            "; its judge would give wrong verdicts"));
  };
  const Checking checking = checking_of(problem);
  if (checking != Checking::any_protocol && checking != Checking::tokens &&
      !has_item(format.also_runs, checking)) {
    refuse(checking == Checking::tolerance
               ? "this problem's checker, a comparison with a float tolerance"
               : concat("this problem's checker, which speaks ",
                        checking == Checking::kattis_program ? "Kattis" : "testlib",
                        "'s protocol"));
  }
  if (!format.carries_limits()) return;
  if (!problem.jury.rules.constants.empty() &&
      (format.is_icpc() || checking == Checking::kattis_program))
    refuse("a package's constants");
  if (!problem.folder.empty() && fs::exists(problem.folder / "include"))
    refuse("a package's included files");
  for (const Test& test : set.tests) {
    if (!format.name.starts_with("icpc-2025") &&
        (!test.arguments.solution.empty() || test.arguments.checker != problem.arguments.checker)) {
      refuse("arguments for a single test, such as " + test.name);
    }
  }
}

void assemble(const Format& format, std::uint64_t seed, const std::string& title, Export& job) {
  require_exportable(format, job.problem, job.set);
  for (const Group& group : job.set.groups) {
    if (job.set.indexes_in(group).empty())
      throw InputError(
          concat("the group ", group.name, " has no test left, so it cannot be exported"));
  }
  for (const Test& test : job.set.tests) {
    const TestPaths paths = job.paths.emplace_back(format.place_test(job, job.paths.size()));
    job.files[paths.input] = {test.input.text()};
    job.files[paths.answer] = {test.answer.text()};
  }
  const Checking checking = job.checking;
  if (!format.carries_limits() && checking != Checking::any_protocol &&
      checking != Checking::tokens) {
    job.note("the plain format carries no checker, and this problem needs one");
  }
  if (format.carries_limits() && !format.is_icpc() && checking == Checking::tokens &&
      !has_item(job.problem.arguments.checker, "case_sensitive")) {
    job.note("the package ignores the case of letters in an output, and this judge does not");
  }
  format.add_other_files(job);
  if (format.carries_statement()) {
    append(job.notes,
           statement_differences(job.statement, job.problem, job.set, format.name == "cms"));
  } else if (job.statement.is_users_choice) {
    job.note(concat("the ", format.name, " format has no place for the statement"));
  }
  Manifest manifest{job.set, job.paths, std::string(format.name), seed, title};
  for (const auto& [path, file] : job.files) manifest.digests[path] = sha256(file.contents);
  if (format.hide_manifest != nullptr) return format.hide_manifest(job, format_manifest(manifest));
  job.files[manifest_name] = {format_manifest(manifest)};
}

fs::path single_file(const JuryProgram& program, std::string_view protocol) {
  const std::string prefix = program.sources.filename().string() + '-';
  std::string known;
  for (const fs::path& file : visible_entries(program.sources.parent_path())) {
    const std::string stem = file.stem();
    if (stem == concat(prefix, protocol)) return file;
    if (stem.starts_with(prefix)) known += ' ' + stem.substr(prefix.size());
  }
  if (known.empty()) throw UsageError("this problem does not have that program as a single file");
  throw UsageError(concat("no ", program.sources.filename().string(), " speaks '", protocol,
                          "'; choose from:", known));
}

std::string yaml_text(const Json& json) {
  YAML::Emitter out;
  emit(out, json);
  return concat(out.c_str(), '\n');
}

Json number_json(double number) {
  return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

}  // namespace maze::harness
