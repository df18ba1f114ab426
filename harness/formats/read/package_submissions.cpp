// A package's solutions, and what their folders, submissions.yaml and their own tags expect.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/solutions.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

/// The format has four verdicts. Malformed output is a wrong answer, and too much memory a crash.
/// The tags also have DOMjudge's names. Nothing for an unknown name.
std::optional<Verdicts> verdicts_named(const Arguments& names) {
  using enum Verdict;
  static const std::vector<std::pair<std::string_view, Verdicts>> meanings = {
      {"AC CORRECT ACCEPTED", {accepted}},
      {"WA WRONG_ANSWER PRESENTATION_ERROR NO_OUTPUT",
       {wrong_answer, presentation_error, output_limit}},
      {"TLE TIMELIMIT TIME_LIMIT_EXCEEDED", {time_limit}},
      {"RTE RUN_ERROR RUN_TIME_ERROR MLE MEMORY_LIMIT",
       {runtime_error, memory_limit, output_limit}},
      {"OLE OUTPUT_LIMIT", {output_limit}},
      {"COMPILER_ERROR", {compile_error}}};
  Verdicts verdicts;
  for (const std::string& name : names) {
    const auto meaning = std::ranges::find_if(meanings, [&name](const auto& each) {
      return has_item(words_of(lower_case(std::string(each.first))),
                      lower_case(replace_all(name, "-", "_")));
    });
    if (meaning == meanings.end()) return std::nullopt;
    verdicts.insert(meaning->second.begin(), meaning->second.end());
  }
  return verdicts;
}

std::optional<Requirement> requirement_of_folder(const std::string& name, FormatVersion version) {
  const auto expecting = [version](const char* permitted, const char* required) {
    return Requirement{verdicts_named(words_of(permitted)).value(),
                       verdicts_named(words_of(required)).value(),
                       version != FormatVersion::of_2025};
  };
  const char* const any = "AC WA TLE RTE";
  const bool legacy = version == FormatVersion::legacy;
  if (name == "accepted") return expecting("AC", "AC");
  if (name == "wrong_answer") return expecting("AC WA", "WA");
  if (name == "time_limit_exceeded") return expecting(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (name == "run_time_error") return expecting(legacy ? any : "AC RTE", "RTE");
  if (name == "rejected") return expecting(any, "WA TLE RTE");
  if (name == "brute_force") return expecting("AC TLE RTE", "TLE RTE");
  if (name == "partially_accepted") return expecting(any, "AC");
  return std::nullopt;
}

/// Changes what the rule gives, and leaves the rest.
Requirement with_rule(Requirement requirement, const Yaml& rule, FormatVersion version) {
  for (const auto& [key, member] :
       {std::pair("permitted", &Requirement::permitted), {"required", &Requirement::required}}) {
    if (!rule[key]) continue;
    const auto verdicts = verdicts_named(rule[key].words());
    if (!verdicts) rule[key].fail("expected some of AC, WA, TLE and RTE");
    requirement.*member = *verdicts;
  }
  if (const Yaml score = rule["score"]) {
    const std::vector<Yaml> ends = score.is_list() ? score.items() : std::vector{score, score};
    if (ends.size() != 2 || !ends[0] || !ends[1]) score.fail("expected a number, or a list of two");
    requirement.score = {ends[0].number(-1e15, 1e15).value(), ends[1].number(-1e15, 1e15).value()};
  }
  requirement.message = rule["message"].text();
  const Yaml use = rule["use_for_time_limit"];
  if (use.text() == "lower") requirement.permitted.erase(Verdict::time_limit);
  if (use.text() == "upper") requirement.required = {Verdict::time_limit};
  const bool is_used = use.text() == "lower" || use.text() == "upper" || use.truth().value_or(true);
  const bool must_be_in_time = version == FormatVersion::legacy
                                   ? requirement.permitted == Verdicts{Verdict::accepted}
                                   : !requirement.permitted.contains(Verdict::time_limit);
  requirement.bounds_time_limit = is_used && must_be_in_time;
  return requirement;
}

constexpr std::string_view requirement_keys = "permitted required score message use_for_time_limit";
constexpr std::string_view submission_keys = "language entrypoint authors model_solution";

/// Any other key of a rule is a glob for tests.
Arguments test_globs_in(const Yaml& rule) {
  Arguments globs = rule.keys();
  std::erase_if(globs, [](const std::string& key) {
    return has_item(split(requirement_keys, " "), key) ||
           has_item(split(submission_keys, " "), key);
  });
  return globs;
}

/// The words after the first `tag` in a program's files, up to the first that cannot be a value.
std::optional<Arguments> find_tag(const fs::path& program, const std::string& tag) {
  const Pattern pattern(tag + " *([[:alnum:]][-_.,[:alnum:] \t]*)");
  const bool is_folder = fs::is_directory(program);
  for (const fs::path& file : is_folder ? visible_files(program, true) : std::vector{program}) {
    if (const auto found = pattern.find_in(read_file(is_folder ? program / file : file, mebibyte)))
      return words_of(replace_all(*found, ",", " "));
  }
  return std::nullopt;
}

class SubmissionReader {
 public:
  SubmissionReader(Problem& problem, FormatVersion version)
      : problem_(problem), version_(version), root_(problem.folder / "submissions") {
    const fs::path file = root_ / "submissions.yaml";
    if (fs::exists(file)) rules_ = Yaml::read(file, shown_path(file));
  }

  void read() {
    for (const fs::path& folder : package_entries(root_, version_, problem_.notes)) {
      for (const fs::path& path : package_entries(folder, version_, problem_.notes)) {
        KnownSolution& solution = problem_.solutions.emplace_back(
            KnownSolution{path, path.lexically_relative(root_), {}});
        add_folders_requirement(solution);
        add_rules(solution);
        add_tags(solution);
      }
    }
    name_idle_rules();
  }

 private:
  /// A rule for the folder itself changes its default.
  void add_folders_requirement(KnownSolution& solution) const {
    const std::string folder = solution.path.parent_path().filename();
    Expectation& expectation = solution.expectation;
    const auto usual = requirement_of_folder(folder, version_);
    if (!usual && !rules_[folder]) return;
    expectation = {{with_rule(usual.value_or(Requirement{}), rules_[folder], version_)},
                   verdict_of_folder(folder),
                   folder == "partially_accepted"};
  }

  void add_rules(KnownSolution& solution) {
    std::vector<Requirement>& requirements = solution.expectation.requirements;
    for (const std::string& glob : rules_.keys()) {
      if (!glob_matches(glob, solution.name)) continue;
      const Yaml rule = rules_[glob];
      if (glob != solution.path.parent_path().filename())
        requirements.push_back(with_rule({}, rule, version_));
      for (const std::string& tests : test_globs_in(rule)) {
        if (rule[tests].is_map())
          requirements.push_back(with_rule({.tests = tests}, rule[tests], version_));
      }
      if (!rule["language"] && !rule["entrypoint"]) continue;
      Declaration& declared = problem_.jury.rules.declarations[real_path(solution.path)];
      declared = {rule["language"].text(declared.language),
                  rule["entrypoint"].text(declared.entry_point)};
    }
  }

  void add_tags(KnownSolution& solution) {
    std::vector<Requirement>& requirements = solution.expectation.requirements;
    const auto complain = [&](const char* tag, const std::string& cause) {
      problem_.notes.push_back(
          doubt(Doubt::Kind::ignored_setting,
                concat(shown_path(solution.path), ": its tag ", tag, " is ignored: ", cause)));
    };
    // DOMjudge takes either tag for a list of possible verdicts, in the place of the folder's one.
    for (const char* tag : {"@EXPECTED_RESULTS@:", "@EXPECTED_SCORE@:"}) {
      const auto words = find_tag(solution.path, tag);
      if (!words) continue;
      if (const auto verdicts = verdicts_named(*words)) {
        if (solution.expectation.filed_as && !requirements.empty())
          requirements.erase(requirements.begin());
        requirements.push_back(with_rule({*verdicts, *verdicts, true}, {}, version_));
      } else if (const auto points = parse_real(words->front())) {
        requirements.push_back({.score = {{*points, *points}}});
      } else {
        complain(tag, "it names an unknown verdict");
      }
    }
    if (const auto grades = find_tag(solution.path, "@EXPECTED_GRADES@:?")) {
      if (const auto cause = add_grades(*grades, requirements))
        complain("@EXPECTED_GRADES@", *cause);
    }
  }

  /// One verdict for each subtask. Which way a subtask fails depends on the machine, so only
  /// passing or failing is held against it. Returns why the grades are of no use, if so.
  std::optional<std::string> add_grades(const Arguments& grades,
                                        std::vector<Requirement>& requirements) const {
    std::vector<Group> subtasks = problem_.stored.subtasks();
    if (subtasks.size() > grades.size())
      std::erase_if(subtasks, [](const Group& group) { return group.name == "sample"; });
    if (subtasks.size() != grades.size())
      return concat("it has ", counted(grades.size(), "verdict"), " for ",
                    counted(subtasks.size(), "subtask"));
    if (!verdicts_named(grades)) return "it names an unknown verdict";
    for (std::size_t i = 0; i < grades.size(); ++i) {
      Requirement& requirement =
          requirements.emplace_back(Requirement{.tests = path_of_group(subtasks[i].name)});
      if (grades[i] == "AC") {
        requirement.permitted = {Verdict::accepted};
      } else {
        requirement.required = any_failure();
      }
    }
    return std::nullopt;
  }

  void name_idle_rules() {
    for (const std::string& glob : rules_.keys()) {
      const Yaml rule = rules_[glob];
      const auto is_matched = [&glob](const KnownSolution& each) {
        return glob_matches(glob, each.name);
      };
      if (std::ranges::none_of(problem_.solutions, is_matched) && !verdict_of_folder(glob))
        problem_.notes.push_back(doubt(Doubt::Kind::ignored_setting,
                                       rule.place() + ": no submission matches this rule"));
      for (const std::string& tests : test_globs_in(rule)) {
        const auto is_covered = [&tests](const Test& test) {
          return glob_matches(tests, test.name);
        };
        if (rule[tests].is_map() && std::ranges::any_of(problem_.stored.tests, is_covered)) {
          name_unread_keys(rule[tests], {requirement_keys}, problem_.notes);
        } else {
          problem_.notes.push_back(
              doubt(Doubt::Kind::ignored_setting,
                    rule[tests].place() + ": this is no setting, and matches no test"));
        }
      }
    }
  }

  Problem& problem_;
  FormatVersion version_;
  fs::path root_;
  Yaml rules_;
};

}  // namespace

void read_package_submissions(Problem& problem, FormatVersion version, const Builder& builder) {
  SubmissionReader(problem, version).read();
  std::vector<fs::path>& references = problem.jury.answers.references;
  for (KnownSolution& solution : problem.solutions) {
    solution.skipped_because =
        solution.expectation.requirements.empty()
            ? "the format gives its folder no verdict"
            : builder.find_obstacle(solution.path, problem.jury.rules).value_or("");
    if (solution.expectation.is_accepted() && solution.skipped_because.empty())
      references.push_back(solution.path);
  }
  // A reference runs in every round, so one without a runtime to start comes first.
  std::stable_partition(references.begin(), references.end(), [&builder](const fs::path& path) {
    const Language* const language = builder.languages().by_extension(path);
    return language != nullptr && language->memory_allowance == 0;
  });
}

}  // namespace maze::harness
