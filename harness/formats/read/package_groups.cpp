// The two ways in which a package says how it is scored. Where the legacy format's text leaves a
// choice, this follows problemtools.
#include <algorithm>
#include <cmath>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/plan.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness {
namespace {

using Folders = std::vector<DataFolder>;

constexpr std::string_view legacy_keys = "accept_score reject_score range grader_flags on_reject";
constexpr std::string_view later_keys = "max_score score_aggregation require_pass scoring";

/// The first value that any folder gives to one of the keys.
Yaml find_setting(const Folders& folders, std::string_view keys) {
  for (const DataFolder& folder : folders) {
    for (const std::string& key : words_of(keys)) {
      if (folder.settings[key]) return folder.settings[key];
    }
  }
  return {};
}

/// The first setting that asks for the package's scoring script.
Yaml find_custom_grading(const Folders& folders) {
  for (const DataFolder& folder : folders) {
    if (folder.settings["grading"].text() == "custom") return folder.settings["grading"];
  }
  return {};
}

fs::path find_scoring_script(const Problem& problem, const Yaml& asking) {
  std::vector<fs::path> programs = visible_entries(problem.folder / "graders");
  std::erase_if(programs, is_beside_programs);
  if (programs.size() != 1)
    asking.fail(
        concat("this needs one program in graders/, and the package has ", programs.size()));
  return programs.front();
}

/// In the legacy format, a folder has each setting of the nearest one above it that gives it.
Yaml inherited(const Folders& folders, std::string path, const char* key) {
  for (;; path = fs::path(path).parent_path()) {
    const auto folder = std::ranges::find(folders, path, &DataFolder::path);
    if (folder != folders.end() && has_item(folder->settings.keys(), key))
      return folder->settings[key];
    if (path.empty()) return {};
  }
}

void refuse_scoring(const Folders& folders) {
  const char* const cause = "this setting needs 'type: scoring' in problem.yaml";
  if (const Yaml value =
          find_setting(folders, concat("accept_score reject_score range ", later_keys)))
    value.fail(cause);
  if (const Yaml value = find_custom_grading(folders)) value.fail(cause);
  for (const DataFolder& folder : folders) {
    const Yaml flags = folder.settings["grader_flags"];
    for (const char* lenient : {"always_accept", "accept_if_any_accepted", "ignore_sample"}) {
      if (has_item(flags.words(), lenient)) flags.fail(cause);
    }
  }
}

/// A subtask goes by its own name, unless that is taken.
std::string group_name_of(const std::string& path) {
  if (path.empty()) return "data";
  const std::string short_name = path.starts_with("secret/") ? path.substr(7) : path;
  const fs::path first = *fs::path(short_name).begin();
  return has_item(Arguments{"data", "sample", "secret"}, first) ? path : short_name;
}

std::string parent_of(const std::string& path) {
  return fs::path(path).parent_path();
}

/// Makes a group of each of `folders`, and puts each test into the nearest one above it.
void plant_tree(TestSet& set, const Folders& folders) {
  const auto lies_in_secret = [](const std::string& path) { return parent_of(path) == "secret"; };
  for (const DataFolder& folder : folders) {
    std::string parent = parent_of(folder.path);
    while (!parent.empty() && set.find_group(group_name_of(parent)) == nullptr)
      parent = parent_of(parent);
    set.groups.push_back({.name = group_name_of(folder.path),
                          .parent = folder.path.empty() ? "" : group_name_of(parent)});
  }
  bool secret_has_own_tests = false;
  for (Test& test : set.tests) {
    std::string path = parent_of(test.name);
    while (set.find_group(group_name_of(path)) == nullptr) path = parent_of(path);
    test.group.name = group_name_of(path);
    secret_has_own_tests |= path == "secret";
  }
  for (std::size_t i = 0; i < folders.size(); ++i) {
    const std::string& path = folders[i].path;
    set.groups[i].is_subtask =
        path == "sample" || (secret_has_own_tests ? path == "secret" : lies_in_secret(path));
  }
}

void read_grader_flags(const Yaml& flags, Scoring& scoring) {
  static const std::map<std::string, Aggregation> aggregations = {{"sum", Aggregation::sum},
                                                                  {"avg", Aggregation::average},
                                                                  {"min", Aggregation::min},
                                                                  {"max", Aggregation::max}};
  scoring.aggregation = Aggregation::sum;
  scoring.acceptance = Acceptance::all;
  scoring.passes_on_first_error = false;
  for (const std::string& flag : flags.words()) {
    if (aggregations.contains(flag)) {
      scoring.aggregation = aggregations.at(flag);
    } else if (flag == "always_accept") {
      scoring.acceptance = Acceptance::none;
    } else if (flag == "worst_error" || flag == "first_error" || flag == "no_errors") {
      scoring.acceptance = Acceptance::all;
      scoring.passes_on_first_error = flag == "first_error";
    } else if (flag != "accept_if_any_accepted" && flag != "ignore_sample") {
      flags.fail("the default grader has no flag " + excerpt(flag));
    }
  }
  if (scoring.acceptance == Acceptance::all && has_item(flags.words(), "accept_if_any_accepted"))
    scoring.acceptance = Acceptance::any;
}

void read_range(const Yaml& range, Scoring& scoring) {
  std::vector<double> ends;
  for (const std::string& word : range.words()) {
    const auto number = word == "inf" || word == "+inf" ? unbounded
                        : word == "-inf"                ? -unbounded
                                                        : parse_real(word);
    if (!number) range.fail("expected two numbers");
    ends.push_back(*number);
  }
  if (ends.size() != 2 || ends[0] > ends[1]) range.fail("expected two numbers, the smaller first");
  scoring.least = ends[0];
  scoring.most = ends[1];
}

void read_legacy_scoring(TestSet& set, const Folders& folders, CheckerScore checker_score) {
  plant_tree(set, folders);
  const bool ignores_sample =
      folders[0].settings["grading"].text() != "custom" &&
      has_item(folders[0].settings["grader_flags"].words(), "ignore_sample");
  const Scoring defaults{
      .aggregation = Aggregation::sum, .test_points = 1, .checker_score = checker_score};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    Group& group = set.groups[i];
    const Yaml& yaml = folders[i].settings;
    Scoring& scoring = group.scoring = i == 0 ? defaults : set.find_group(group.parent)->scoring;
    scoring.forfeits = i == 0;
    scoring.counts = !ignores_sample || folders[i].path != "sample";
    if (yaml["accept_score"]) scoring.test_points = yaml["accept_score"].number(-1e15, 1e15);
    scoring.rejected_test_points =
        yaml["reject_score"].number(-1e15, 1e15).value_or(scoring.rejected_test_points);
    const Yaml flags = inherited(folders, folders[i].path, "grader_flags");
    const bool is_custom = inherited(folders, folders[i].path, "grading").text() == "custom";
    scoring.script_flags = is_custom ? std::optional(flags.words()) : std::nullopt;
    read_grader_flags(is_custom ? Yaml() : flags, scoring);
    if (yaml["range"]) read_range(yaml["range"], scoring);
    if (const Yaml policy = yaml["on_reject"]) {
      if (policy.text() != "break" && policy.text() != "continue")
        policy.fail("expected break or continue");
      scoring.stops_at_failure = policy.text() == "break";
    }
  }
}

/// The drafts of the later format kept these settings in a map.
Yaml later_setting(const Yaml& yaml, const char* key, const char* drafts_key) {
  return yaml[key] ? yaml[key] : yaml["scoring"][drafts_key];
}

Aggregation read_aggregation(const Yaml& value, const char* by_default) {
  const std::string name = value.text(by_default);
  if (name != "pass-fail" && name != "sum" && name != "min")
    value.fail("expected pass-fail, sum or min");
  return name == "sum"   ? Aggregation::sum
         : name == "min" ? Aggregation::min
                         : Aggregation::pass_fail;
}

void read_required(const Yaml& value, const TestSet& set, Group& group) {
  for (const std::string& path : value.words()) {
    const Group* const required = set.find_group(group_name_of(path));
    if (required == nullptr && path == "sample") continue;
    if (required == nullptr || required >= &group || set.lies_in(group, required->name))
      value.fail(concat(excerpt(path), " is no earlier group"));
    group.scoring.required.push_back(required->name);
  }
}

void read_later_group(TestSet& set, Group& group, const Yaml& yaml, Notes& notes) {
  const bool is_secret = group.name == "secret";
  name_unread_keys(yaml["scoring"], {"score aggregation require_pass"}, notes);
  const Yaml max_score = later_setting(yaml, "max_score", "score");
  group.points = max_score.text() == "unbounded"
                     ? unbounded
                     : max_score.number(0, 1e15).value_or(is_secret ? 100 : unbounded);
  Scoring& scoring = group.scoring;
  scoring.most = group.points;
  scoring.aggregation = read_aggregation(later_setting(yaml, "score_aggregation", "aggregation"),
                                         is_secret ? "sum" : "pass-fail");
  read_required(later_setting(yaml, "require_pass", "require_pass"), set, group);

  const bool is_pass_fail = scoring.aggregation == Aggregation::pass_fail;
  const bool is_bounded = std::isfinite(group.points);
  if (!is_bounded &&
      (is_pass_fail || (!is_secret && std::isfinite(set.find_group(group.parent)->points))))
    max_score.fail(concat("the group ", group.name, " needs a number here"));
  const auto own_tests = static_cast<double>(std::ranges::count_if(
      set.tests, [&group](const Test& test) { return test.group.name == group.name; }));
  const auto is_child = [&group](const Group& other) { return other.parent == group.name; };
  if (own_tests > 0 && std::ranges::any_of(set.groups, is_child)) {
    throw InputError(
        concat("data/", path_of_group(group.name),
               " holds both groups and tests; a folder is a group if it has a test_group.yaml"));
  }
  scoring.stops_at_failure = own_tests > 0 && scoring.aggregation != Aggregation::sum;
  scoring.checker_score = is_pass_fail ? CheckerScore::forbidden
                          : is_bounded ? CheckerScore::capped
                                       : CheckerScore::required;
  if (own_tests > 0 && !is_pass_fail)
    scoring.test_points =
        scoring.aggregation == Aggregation::sum ? group.points / own_tests : group.points;
}

void read_later_scoring(Problem& problem, Folders folders, FormatVersion version) {
  for (const DataFolder& folder : folders) {
    const Yaml value = find_setting({folder}, later_keys);
    if (value && !folder.path.starts_with("secret"))
      value.fail("only data/secret and its groups are scored");
  }
  // A merge may leave a setter's own test in a folder whose group has got another number.
  const auto stray = std::ranges::find_if(folders, [](const DataFolder& folder) {
    return parent_of(folder.path) == "secret" && !folder.has_settings_file &&
           Pattern("^secret/[0-9]+-").position_in(folder.path);
  });
  if (stray != folders.end() && version == FormatVersion::of_2025 &&
      fs::exists(plan_file_of(problem))) {
    problem.missing_data = concat(shown_path(problem.folder / "data" / stray->path),
                                  " has no test_group.yaml; run --write-back");
    std::erase_if(folders, [](const DataFolder& folder) { return contains(folder.path, "/"); });
  }
  std::erase_if(folders, [version](const DataFolder& folder) {
    const bool is_group = folder.has_settings_file || (version == FormatVersion::draft_2023 &&
                                                       parent_of(folder.path) == "secret");
    return contains(folder.path, "/") && (!is_group || folder.path.starts_with("sample"));
  });
  TestSet& set = problem.stored;
  plant_tree(set, folders);
  set.groups[0].scoring = {.aggregation = Aggregation::sum, .stops_at_failure = false};
  for (std::size_t i = 1; i < folders.size(); ++i) {
    Group& group = set.groups[i];
    if (group.name == "sample") {
      group.scoring = {.checker_score = CheckerScore::ignored, .counts = false};
    } else {
      read_later_group(set, group, folders[i].settings, problem.notes);
    }
    if (group.scoring.checker_score == CheckerScore::required &&
        !problem.jury.points.may_give_scores)
      folders[i].settings["max_score"].fail(
          "an unbounded group needs an output validator that gives scores");
  }
}

}  // namespace

std::string path_of_group(const std::string& name) {
  const fs::path first = *fs::path(name).begin();
  return name == "data" ? "" : first == "sample" || first == "secret" ? name : "secret/" + name;
}

void read_package_groups(Problem& problem, const PackageKind& kind, const Folders& folders) {
  if (!kind.is_scored) return refuse_scoring(folders);
  if (std::ranges::all_of(problem.stored.tests, &Test::is_sample) &&
      fs::exists(problem.folder / "generators"))
    return;  // Its plan may still make the tests and their groups.
  if (problem.stored.tests.empty()) return;
  const Yaml custom = find_custom_grading(folders);
  const Yaml legacy_setting = custom ? custom : find_setting(folders, legacy_keys);
  const bool is_legacy = kind.version == FormatVersion::legacy ||
                         (kind.version == FormatVersion::draft_2023 && legacy_setting);
  if (const Yaml stray = is_legacy ? find_setting(folders, later_keys) : legacy_setting)
    stray.fail("this setting belongs to another version of the format than problem.yaml's");
  if (custom) problem.jury.points.script = find_scoring_script(problem, custom);
  if (is_legacy) {
    read_legacy_scoring(problem.stored, folders,
                        kind.needs_checkers_score ? CheckerScore::required : CheckerScore::allowed);
  } else {
    read_later_scoring(problem, folders, kind.version);
  }
  settle_points(problem.stored);
}

}  // namespace maze::harness
