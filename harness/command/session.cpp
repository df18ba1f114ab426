#include "harness/command/session.hpp"

#include <cstdlib>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/problem/loading.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {

Languages load_languages(const std::optional<fs::path>& more) {
  std::vector<fs::path> files = {installation::data_folder() / "languages.yaml"};
  if (more) files.push_back(*more);
  return Languages(files);
}

Session::Session(CommonOptions common)
    : options(std::move(common)),
      engine(installation::supervisor(), options.whole("jobs").value_or(usable_cores()),
             Cache::users_folder(), load_languages(options.path("languages"))) {
  std::error_code unusable;
  clear_abandoned_folders(fs::temp_directory_path(unusable));
}

Session::~Session() {
  if (std::uncaught_exceptions() == 0) return;
  if (const auto package = options.path("problem"); package && !is_problem_named_)
    options.on_note(
        {concat("the problem is the package that you are in, ", real_path(*package).string(),
                "; for another, run the command outside it")});
  for (const Doubt& each : doubts) options.on_note(doubt(each.kind, each.text()));
}

void Session::tell(const Notes& more) {
  for (const Note& note : more) {
    if (note.doubt) {
      if (!has_item(doubts, *note.doubt)) doubts.push_back(*note.doubt);
    } else if (std::ranges::find(notes, note.text, &Note::text) == notes.end()) {
      options.on_note(notes.emplace_back(note));
    }
  }
}

Problem Session::open_problem(const ProblemRequest& request) {
  Problem problem = decide_problem(engine, options, request);
  // The judge ignores such a setting too, so only the setter's result is in doubt.
  for (Note& note : problem.notes) {
    if (request.purpose != ProblemRequest::Purpose::judge_data && note.doubt &&
        note.doubt->kind == Doubt::Kind::ignored_setting)
      note.doubt.reset();
  }
  tell(problem.notes);
  return problem;
}

OutputGuard Session::guard_outputs(
    std::vector<fs::path> inputs,
    const std::map<std::string, std::optional<fs::path>>& reports) const {
  const Options read = options.only(kept::anywhere);
  for (const auto& [name, values] : read.all()) {
    const ValueType& type = options.row(name).value;
    std::error_code is_text;
    if (type.is_path() ||
        (type.kind == ValueType::Kind::file_or_text && fs::exists(values.front(), is_text)))
      append(inputs, options.paths(name));
  }
  OutputGuard guard(std::move(inputs));
  for (const auto& [option, file] : reports) {
    if (!file) continue;
    // "--json *.cpp" has only forgotten the report's name.
    const bool is_program = engine.builder.languages().of_file(*file) != nullptr;
    guard.claim_file(option, *file, is_program ? "the program" : "the file");
  }
  return guard;
}

Sandbox Session::open_sandbox(const Problem& problem, std::vector<fs::path> secrets,
                              std::string_view way_out) try {
  append(secrets, problem.secrets);
  secrets.push_back(engine.cache.folder());
  if (const char* const home = std::getenv("HOME")) secrets.emplace_back(home);
  Sandbox sandbox(secrets, engine.builder.languages().sandbox_paths());
  // Any report, even that the program is missing, proves that a sandbox came up.
  const TemporaryFolder no_files;
  engine.workers.runner().run({.arguments = {"/probe"},
                               .limits = problem.limits,
                               .sandbox = &sandbox,
                               .sandbox_files = no_files.path()});
  return sandbox;
} catch (const std::runtime_error& error) {
  throw std::runtime_error(concat(
      "the sandbox does not work here: ", error.what(),
      "\nIt needs bubblewrap 0.8 or later, and permission to create user namespaces.\n", way_out));
}

TestSet Session::load_sound_tests(const Jury& jury, const TestSet& set) {
  const Problem& problem = jury.problem();
  LoadedTests loaded = load_tests(
      engine, jury, problem.with_own_comparison(set.only(options.groups())), Scrutiny::grading);
  tell(loaded.notes);
  // Where there are few inputs, several of the kit's styles give the same, which would count twice.
  std::set<std::string> seen;
  std::erase_if(loaded.set.tests, [&seen](const Test& test) {
    return test.is_described() &&
           !seen.insert(sha256(test.input.text()) + test.group.name).second && test.is_kits_choice;
  });
  if (loaded.faults.empty()) return std::move(loaded.set);
  const auto& [kind, place, reason] = loaded.faults.front();
  const std::string fault =
      kind == TestFault::Kind::invalid_input
          ? "bad test input: " + reason
          : concat("the answer ", place, " is wrong, or the jury is: ", reason);
  throw JuryFault("jury fault: " + problem.with_assumption(fault));
}

}  // namespace maze::harness
