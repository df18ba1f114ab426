// A package that a script scores, in the legacy ICPC format. Only the script knows what its groups
// mean, so their tree is written as it is.
#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/yaml_text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

fs::path data_folder_of(const Group& group) {
  return fs::path("data") / path_of_group(group.name);
}

Arguments default_grader_flags(const Group& group, const TestSet& set) {
  static const std::map<Aggregation, std::string> aggregations = {{Aggregation::sum, "sum"},
                                                                  {Aggregation::average, "avg"},
                                                                  {Aggregation::min, "min"},
                                                                  {Aggregation::max, "max"}};
  const Scoring& rules = group.scoring;
  Arguments flags = {aggregations.at(rules.aggregation)};
  if (rules.passes_on_first_error) flags.emplace_back("first_error");
  if (rules.acceptance == Acceptance::any) flags.emplace_back("accept_if_any_accepted");
  if (rules.acceptance == Acceptance::none) flags.emplace_back("always_accept");
  const Group* const sample = set.find_group("sample");
  if (group.parent.empty() && sample != nullptr && !sample->scoring.counts)
    flags.emplace_back("ignore_sample");
  return flags;
}

/// Every key is stated, since a folder would inherit the others.
Json folder_settings(const Export& job, const Group& group) {
  const Scoring& rules = group.scoring;
  const auto own = std::ranges::find(job.set.tests, group.name,
                                     [](const Test& test) { return test.group.name; });
  const TestArguments arguments = own != job.set.tests.end() ? own->arguments : TestArguments();
  const std::vector<JuryProgram>& validators = job.problem.jury.inputs.validators;
  return {{"on_reject", rules.stops_at_failure ? "break" : "continue"},
          {"grading", rules.script_flags ? "custom" : "default"},
          {"grader_flags",
           join(rules.script_flags.value_or(default_grader_flags(group, job.set)), " ")},
          {"accept_score", number_json(group.test_worth())},
          {"reject_score", number_json(rules.rejected_test_points)},
          {"range", fmt::format("{} {}", rules.least, rules.most)},
          {"input_validator_flags",
           join(arguments.of_validator(validators.empty() ? "" : validators.front().path), " ")},
          {"output_validator_flags", join(icpc_checker_flags(arguments.checker), " ")}};
}

}  // namespace

TestPaths place_in_scripted_tree(const Test& test) {
  const std::string stem = data_folder_of(test.group) / fs::path(test.name).filename();
  return {stem + ".in", stem + ".ans"};
}

void add_scripted_scoring(Export& job, Json& problem_yaml) {
  const PointRules& points = job.problem.jury.points;
  if (points.script.empty())
    throw UsageError(
        "these tests are scored by their package's script; name that package with --problem");
  problem_yaml["type"] = "scoring";
  if (points.may_give_scores)
    problem_yaml["validation"] = problem_yaml.value("validation", "custom") + " score";
  if (points.lower_is_better) problem_yaml["grading"]["objective"] = "min";
  job.add_program(points.script.parent_path(), "graders");
  for (const Group& group : job.set.groups)
    job.files[data_folder_of(group) / "testdata.yaml"] = {yaml_text(folder_settings(job, group))};
  job.note("Kattis runs the scoring script; DOMjudge does not, and would judge pass or fail");
}

}  // namespace maze::harness::formats
