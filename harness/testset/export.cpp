#include "harness/testset/export.hpp"

#include <yaml-cpp/yaml.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/run/installation.hpp"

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
  const JurySources& jury = problem.jury;
  if (jury.checkers == std::vector{installation::program("maze-checker")})
    return Checking::built_in;
  if (!jury.checkers.empty())
    return jury.checker_protocol == Protocol::kattis ? Checking::kattis_program
                                                     : Checking::testlib_program;
  bool tolerant = has_tolerance(problem.arguments);
  for (const TestFiles& test : problem.stored.tests)
    tolerant = tolerant || has_tolerance(test.arguments);
  return tolerant ? Checking::tolerance : Checking::tokens;
}

std::vector<std::size_t> Export::tests_of(const Group& group) const {
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < set.tests.size(); ++i) {
    if (set.tests[i].group == group.name) indexes.push_back(i);
  }
  return indexes;
}

bool Export::add_statement(const std::string& stem, const Arguments& extensions) {
  for (const std::string& extension : extensions) {
    if (!statement.texts.contains(extension)) continue;
    files[stem + extension] = {statement.texts.at(extension)};
    return true;
  }
  const std::string need = "this format needs the statement as " + join(extensions, " or ");
  if (statement.is_users_choice) throw UsageError("--statement: " + need);
  notes.push_back(need + ", and has none; give one with --statement");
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

void require_exportable(const Format& format, const Problem& problem) {
  const auto refuse = [&format](const std::string& what) {
    throw UsageError(concat("the ", format.name, " format cannot carry ", what,
                            "; its judge would give wrong verdicts"));
  };
  const Checking checking = checking_of(problem);
  if (checking != Checking::built_in && checking != Checking::tokens &&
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
  if (problem.is_package && fs::exists(problem.folder / "include"))
    refuse("a package's included files");
  for (const TestFiles& test : problem.stored.tests) {
    if (!format.name.starts_with("icpc-2025") &&
        (!test.arguments.solution.empty() || test.arguments.checker != problem.arguments.checker)) {
      refuse("arguments for a single test, such as " + test.name);
    }
  }
}

void assemble(const Format& format, std::uint64_t seed, Export& job) {
  for (const Test& test : job.set.tests) {
    const TestPaths paths = job.paths.emplace_back(format.place_test(job, job.paths.size()));
    job.files[paths.input] = {test.input.text()};
    job.files[paths.answer] = {test.answer.text()};
  }
  const Checking checking = checking_of(job.problem);
  if (!format.carries_limits() && checking != Checking::built_in && checking != Checking::tokens) {
    job.notes.emplace_back("the plain format carries no checker, and this problem needs one");
  }
  if (format.carries_limits() && !format.is_icpc() && checking == Checking::tokens &&
      !has_item(job.problem.arguments.checker, "case_sensitive")) {
    job.notes.emplace_back(
        "the package ignores the case of letters in an output, and this judge does not");
  }
  format.add_other_files(job);
  const std::string manifest = format_manifest(job.files, job.set, job.paths, format.name, seed);
  if (format.hide_manifest != nullptr) return format.hide_manifest(job, manifest);
  job.files[manifest_name] = {manifest};
}

std::string standalone_source(std::string_view program, std::string_view protocol) {
  const std::string prefix = concat(program, '-');
  std::string known;
  for (const fs::path& file : visible_entries(installation::data_folder() / "standalone")) {
    const std::string stem = file.stem();
    if (stem == concat(prefix, protocol)) return read_file(file);
    if (stem.starts_with(prefix)) known += ' ' + stem.substr(prefix.size());
  }
  throw UsageError(concat("no ", program, " speaks '", protocol, "'; choose from:", known));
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
