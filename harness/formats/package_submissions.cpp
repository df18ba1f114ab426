#include <fnmatch.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/package.hpp"
#include "harness/formats/solutions.hpp"

namespace maze::harness {
namespace {

/// The format has four verdicts. Malformed output is a wrong answer, and too much memory a crash.
Verdicts verdicts_named(const Arguments& names) {
  static const std::map<std::string, Verdicts> meanings = {
      {"AC", {Verdict::accepted}},
      {"WA", {Verdict::wrong_answer, Verdict::presentation_error, Verdict::output_limit}},
      {"TLE", {Verdict::time_limit}},
      {"RTE", {Verdict::runtime_error, Verdict::memory_limit, Verdict::output_limit}}};
  Verdicts verdicts;
  for (const std::string& name : names) {
    if (meanings.contains(name))
      verdicts.insert(meanings.at(name).begin(), meanings.at(name).end());
  }
  return verdicts;
}

Expectation expecting(const char* permitted, const char* required) {
  return {verdicts_named(words_of(permitted)), verdicts_named(words_of(required))};
}

constexpr const char* any_verdict = "AC WA TLE RTE";

std::optional<Expectation> expectation_of_folder(const std::string& name, FormatVersion version) {
  const bool legacy = version == FormatVersion::legacy;
  if (name == "accepted") return expecting("AC", "AC");
  if (name == "wrong_answer") return expecting("AC WA", "WA");
  if (name == "time_limit_exceeded") return expecting(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (name == "run_time_error") return expecting(legacy ? any_verdict : "AC RTE", "RTE");
  if (name == "rejected") return expecting(any_verdict, "WA TLE RTE");
  if (name == "brute_force") return expecting("AC TLE RTE", "TLE RTE");
  if (name == "partially_accepted") return expecting(any_verdict, "AC");
  return std::nullopt;
}

bool glob_matches(std::string glob, const std::string& name) {
  if (contains(glob, "{"))
    glob = replace_all(replace_all(replace_all(glob, "{", "@("), "}", ")"), ",", "|");
  return ::fnmatch(glob.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

/// A rule for the folder itself replaces its default. Any other narrows what is allowed.
void apply_rules(std::optional<Expectation>& expectation, const Yaml& rules, const fs::path& name) {
  for (const std::string& glob : rules.keys()) {
    if (!glob_matches(glob, name)) continue;
    for (const auto& [key, member] :
         {std::pair("permitted", &Expectation::permitted), {"required", &Expectation::required}}) {
      if (!rules[glob][key]) continue;
      if (!expectation) expectation = expecting(any_verdict, any_verdict);
      Verdicts verdicts = verdicts_named(rules[glob][key].words());
      const Verdicts& before = *expectation.*member;
      if (glob != name.parent_path() && member == &Expectation::permitted) {
        std::erase_if(verdicts, [&before](Verdict verdict) { return !before.contains(verdict); });
      }
      *expectation.*member = verdicts;
    }
  }
}

void note_unchecked_rules(Problem& problem, const Yaml& rules) {
  Arguments unchecked;
  for (const std::string& glob : rules.keys()) {
    for (const std::string& key : rules[glob].keys()) {
      if (!has_item(Arguments{"permitted", "required", "authors", "model_solution"}, key) &&
          !has_item(unchecked, key)) {
        unchecked.push_back(key);
      }
    }
  }
  if (!unchecked.empty())
    problem.notes.push_back(
        {"these keys of submissions.yaml are not used: " + join(unchecked, ", ")});
}

}  // namespace

void read_package_submissions(Problem& problem, FormatVersion version, const Builder& builder) {
  const fs::path root = problem.folder / "submissions";
  const fs::path rules_file = root / "submissions.yaml";
  const Yaml rules =
      fs::exists(rules_file) ? Yaml::read(rules_file, shown_path(rules_file)) : Yaml();
  note_unchecked_rules(problem, rules);
  for (const fs::path& folder : visible_entries(root)) {
    for (const fs::path& path : visible_entries(folder)) {
      const fs::path name = path.lexically_relative(root);
      auto expectation = expectation_of_folder(folder.filename(), version);
      apply_rules(expectation, rules, name);
      if (expectation) expectation->filed_as = verdict_of_folder(folder);
      problem.solutions.push_back(
          {path, name, expectation.value_or(Expectation{}),
           expectation ? builder.find_obstacle(path, problem.jury.rules).value_or("")
                       : "the format gives its folder no verdict"});
    }
  }

  std::vector<fs::path>& references = problem.jury.references;
  for (const KnownSolution& solution : problem.solutions) {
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
