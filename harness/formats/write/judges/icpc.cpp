// The two versions of the ICPC problem package format. No one package suits both Kattis's tools and
// BAPCtools.
#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

/// Derived from the data, so that the same seed gives the same bytes.
std::string package_uuid(const std::vector<Test>& tests) {
  std::string digest;
  for (const Test& test : tests) digest = sha256(concat(digest, test.input.text()));
  return fmt::format("{}-{}-8{}-8{}-{}", digest.substr(0, 8), digest.substr(8, 4),
                     digest.substr(12, 3), digest.substr(15, 3), digest.substr(18, 12));
}

TestPaths icpc_paths(const Export& job, std::size_t index, const std::string& secret_folder) {
  const Test& test = job.set.tests[index];
  const std::string stem =
      fmt::format("{}/{:03}-{}", test.is_sample ? "data/sample" : secret_folder, index + 1,
                  portable_name(fs::path(test.shown_name()).filename()));
  return {stem + ".in", stem + ".ans"};
}

std::string folder_of_group(const Export& job, const std::string& name) {
  if (name.empty() || name == "secret") return "data/secret";
  return fmt::format("data/secret/{:02}-{}", job.set.find_group(name) - job.set.groups.data(),
                     portable_name(name));
}

Json metadata(const Export& job, Json json, const char* authors_key) {
  const Credits& credits = job.problem.credits;
  json["name"] = credits.title;
  json["uuid"] = package_uuid(job.set.tests);
  if (!credits.source.empty()) json["source"] = credits.source;
  if (!credits.authors.empty()) json[authors_key] = credits.authors;
  if (!credits.license.empty()) json["license"] = credits.license;
  if (!credits.rights_owner.empty()) json["rights_owner"] = credits.rights_owner;
  json["limits"]["memory"] = job.mebibytes();
  json["limits"]["output"] = std::max<std::uint64_t>(1, job.problem.limits.output / mebibyte);
  const JurySources& jury = job.problem.jury;
  if (jury.most_passes() > 1) json["limits"]["validation_passes"] = jury.most_passes();
  if (jury.rules.largest_code) json["limits"]["code"] = *jury.rules.largest_code / 1024;
  return json;
}

/// The words that say how the output validator is run.
Arguments dialogue_words(const JurySources& jury) {
  Arguments words;
  if (jury.interactor()) words.emplace_back("interactive");
  if (jury.most_passes() > 1) words.emplace_back("multi-pass");
  return words;
}

void add_statements(Export& job, const std::string& folder, const Arguments& extensions) {
  const Statement& statement = job.statement;
  job.add_files(statement.translations, folder);
  if (job.add_statement(concat(folder, "problem.", statement.language), extensions))
    job.add_files(statement.pictures, folder);
}

/// The later format wants one for each language that has a statement.
Json icpc_names(const Export& job) {
  const std::string& title = job.problem.credits.title;
  const auto& titles = job.problem.documents.titles;
  Json names = {{job.statement.language, title}};
  for (const auto& [name, file] : job.statement.translations) {
    const std::string language = fs::path(name).stem().extension().string().substr(1);
    names[language] = titles.contains(language) ? titles.at(language) : title;
  }
  return names.size() == 1 && names.contains("en") ? Json(title) : names;
}

/// DOMjudge shows no TeX. Its page must stand alone, so it gets the pictures and the samples too.
void add_domjudge_statement(Export& job) try {
  const Statement& statement = job.statement;
  if (statement.texts.contains(".pdf") &&
      (statement.is_users_choice || !statement.texts.contains(".html"))) {
    job.files["problem.pdf"] = {statement.texts.at(".pdf")};
    return;
  }
  const std::string html = job.converted_statement(Markup::html);
  if (!html.empty())
    job.files["problem.html"] = {statement_page(html, statement, job.problem, job.set)};
} catch (const IncompleteStatement& loss) {
  // The TeX itself is whole, and is all that Kattis reads.
  if (!job.statement.texts.contains(".tex")) throw;
  job.notes.push_back(doubt(Doubt::Kind::statement,
                            concat("the export has no page for DOMjudge, since ", loss.what())));
}

/// The settings of a folder or a test.
Json settings_of(const Export& job, TestArguments arguments, const Group& group = {}) {
  const JurySources& jury = job.problem.jury;
  append(arguments.validators[""], jury.inputs.validator_bounds_of(group));
  Json json = Json::object();
  // Without these, BAPCtools expects lower case, or all answers on one line, to be accepted.
  const Arguments flags = job.checking == Checking::any_protocol
                              ? Arguments{"case_sensitive", "space_change_sensitive"}
                              : icpc_checker_flags(arguments.checker);
  json["output_validator_args"] = flags;
  // The format takes either one list for all validators, or one for each.
  const Arguments narrowing = jury.inputs.narrowing_of(group);
  if (arguments.validators.size() > 1 || !narrowing.empty()) {
    if (!narrowing.empty()) json["input_validator_args"]["description"] = narrowing;
    for (const JuryProgram& validator : jury.inputs.validators)
      json["input_validator_args"][validator.path.stem()] = arguments.of_validator(validator.path);
  } else if (!arguments.validators[""].empty()) {
    json["input_validator_args"] = arguments.validators[""];
  }
  if (!arguments.solution.empty()) json["args"] = arguments.solution;
  return json;
}

void add_shown_files(Export& job, bool is_legacy) {
  for (std::size_t i = 0; i < job.set.tests.size(); ++i) {
    for (const auto& [extension, file] : job.set.tests[i].shown_files) {
      const std::string path =
          fs::path(job.paths[i].input).replace_extension().string() + extension;
      if (!is_legacy || extension == ".interaction") {
        job.files[path] = {file.text()};
      } else {
        job.notes.push_back(
            doubt(Doubt::Kind::judge_setup,
                  concat("this format has no ", extension, " files, so its judge publishes ",
                         job.paths[i].answer, " and its input as they are")));
      }
    }
  }
}

void add_legacy_validator_flags(Export& job) {
  for (std::size_t i = 0; i < job.set.tests.size(); ++i) {
    const TestArguments& arguments = job.set.tests[i].arguments;
    std::set<Arguments> lists;
    for (const JuryProgram& validator : job.problem.jury.inputs.validators)
      lists.insert(arguments.of_validator(validator.path));
    if (lists.size() > 1)
      throw UsageError(
          "the icpc format gives all input validators the same arguments; use icpc-2025");
    if (lists.empty() || lists.begin()->empty()) continue;
    job.files[fs::path(job.paths[i].input).replace_filename("testdata.yaml")] = {
        yaml_text({{"input_validator_flags", join(*lists.begin(), " ")}})};
  }
}

Json scoring_settings(const Export& job, const Group& group) {
  const Aggregation aggregation = group.scoring.aggregation;
  Json json = {
      {"max_score", std::isfinite(group.points) ? number_json(group.points) : Json("unbounded")},
      {"score_aggregation", aggregation == Aggregation::sum   ? "sum"
                            : aggregation == Aggregation::min ? "min"
                                                              : "pass-fail"}};
  for (const std::string& name : group.scoring.required)
    json["require_pass"].push_back(
        name == "sample" ? name : folder_of_group(job, name).substr(std::strlen("data/")));
  return json;
}

void add_group_settings(Export& job, bool is_scored) {
  const Json usual = settings_of(job, job.problem.arguments);
  std::map<std::string, Json> folders = {
      {"data/sample", usual}, {"data/secret", usual}, {"data/valid_output", usual}};
  Group secret{.name = "secret", .scoring = {.aggregation = Aggregation::sum}};
  for (std::size_t i = 0; i < job.set.tests.size(); ++i) {
    const Test& test = job.set.tests[i];
    const auto [folder, is_new] =
        folders.emplace(fs::path(job.paths[i].input).parent_path(),
                        settings_of(job, job.problem.arguments, test.group));
    if (is_new) folder->second.update(scoring_settings(job, test.group));
    if (is_new) secret.points += test.group.points;
    if (test.arguments != job.problem.arguments) {
      job.files[fs::path(job.paths[i].input).replace_extension(".yaml")] = {
          yaml_text(settings_of(job, test.arguments, test.group))};
    }
  }
  const Group* const own = job.set.find_group("secret");
  if (is_scored)
    folders["data/secret"].update(scoring_settings(job, own != nullptr ? *own : secret));
  for (const auto& [folder, settings] : folders)
    job.files[folder + "/test_group.yaml"] = {yaml_text(settings)};
}

TestPaths place_icpc(const Export& job, std::size_t index) {
  return icpc_paths(job, index, "data/secret");
}

// The legacy format has validator arguments only for a whole folder.
TestPaths place_icpc_legacy(const Export& job, std::size_t index) {
  const std::vector<Test>& tests = job.set.tests;
  if (job.has_points) return place_in_scripted_tree(tests[index]);
  const auto is_alike = [&](const Test& other) {
    return other.is_sample || other.arguments.validators == tests[index].arguments.validators;
  };
  if (std::ranges::all_of(tests, is_alike)) return place_icpc(job, index);
  std::size_t first = index;
  while (first > 0 && !tests[first - 1].is_sample && is_alike(tests[first - 1])) --first;
  return icpc_paths(job, index, fmt::format("data/secret/{:03}", first + 1));
}

TestPaths place_icpc_in_groups(const Export& job, std::size_t index) {
  return icpc_paths(job, index, folder_of_group(job, job.set.tests[index].group.name));
}

// Without a scoring script it is a pass-fail problem, which is all that DOMjudge's releases run.
void add_icpc_legacy(Export& job) {
  add_icpc_programs(job, true);
  add_shown_files(job, true);
  Json yaml = metadata(job, {}, "author");
  // verifyproblem derives a limit of its own, by this rule.
  yaml["limits"]["time_multiplier"] = 2;
  const JurySources& jury = job.problem.jury;
  if (has_output_validator(job))
    yaml["validation"] = trimmed("custom " + join(dialogue_words(jury), " "));
  // DOMjudge knows these two words together only here, and only as one string.
  if (dialogue_words(jury).size() > 1) yaml["type"] = "pass-fail interactive multi-pass";
  if (jury.most_passes() > 1)
    job.notes.push_back(
        doubt(Doubt::Kind::judge_setup,
              "of the judges that read this format, only DOMjudge 9.0 and later runs several "
              "passes; 8.3 does not"));
  if (!jury.rules.languages.empty()) job.note("this format cannot restrict the languages");
  if (job.has_points) {
    add_scripted_scoring(job, yaml);
  } else {
    add_legacy_validator_flags(job);
    if (const Arguments flags = icpc_checker_flags(job.problem.arguments.checker); !flags.empty())
      yaml["validator_flags"] = join(flags, " ");
  }
  job.files["problem.yaml"] = {yaml_text(yaml)};
  // This version has no key for the time limit; DOMjudge reads it here.
  job.files["domjudge-problem.ini"] = {fmt::format("timelimit = {:g}\n", job.seconds())};
  if (job.statement.texts.contains(".tex") || job.statement.texts.contains(".pdf")) {
    add_statements(job, "problem_statement/", {".tex", ".pdf"});
  } else {
    job.add_files(job.statement.translations, "problem_statement/");
    job.note(
        "Kattis needs the statement as .tex or .pdf, and this package has none; give one with "
        "--statement");
  }
  add_domjudge_statement(job);
  job.add_attachments("attachments/");
}

void add_icpc_2025(Export& job) {
  add_icpc_programs(job, false);
  add_shown_files(job, false);
  const bool is_scored = job.has_points && !job.set.groups.empty();
  if (is_scored) job.note("BAPCtools refuses a scoring problem; use --format icpc-2025 for it");
  Arguments type = dialogue_words(job.problem.jury);
  type.insert(type.begin(), is_scored ? "scoring" : "pass-fail");
  Json yaml = metadata(job,
                       {{"problem_format_version", "2025-09"},
                        {"type", type.size() > 1 ? Json(type) : Json(type[0])}},
                       "credits");
  yaml["name"] = icpc_names(job);
  if (const Arguments& codes = job.problem.jury.rules.languages; !codes.empty())
    yaml["languages"] = codes;
  if (!job.problem.limits.may_write_files) yaml["allow_file_writing"] = false;
  yaml["limits"]["time_limit"] = yaml["limits"]["time_resolution"] = job.seconds();
  job.files["problem.yaml"] = {yaml_text(yaml)};
  add_statements(job, "statement/", {".tex", ".md", ".pdf"});
  job.add_files(job.statement.attachments, "attachments/");
  add_group_settings(job, is_scored);
  // A solution that is filed for one verdict may show its mistake in another way on other tests.
  Json lenient;
  for (const char* folder :
       {"wrong_answer", "time_limit_exceeded", "run_time_error", "partially_accepted"}) {
    const std::string prefix = concat("submissions/", folder, '/');
    const auto next = job.files.lower_bound(prefix);
    if (next != job.files.end() && next->first.starts_with(prefix))
      lenient[folder]["permitted"] = {"AC", "WA", "TLE", "RTE"};
  }
  if (!lenient.is_null()) job.files["submissions/submissions.yaml"] = {yaml_text(lenient)};
  job.note(
      "DOMjudge 8.3 and 9.0 misread this format without an error: they set 10 s, and 8.3 drops the "
      "checker; use --format icpc for them");
}

/// These judges give a runtime no allowance: PyPy cannot start in 64 MiB of address space, and
/// DOMjudge takes 128 MiB off Java's heap.
Abilities icpc_abilities(bool arguments_by_test, std::optional<GroupAbilities> groups) {
  return {.checker = true,
          .interactor = true,
          .several_passes = true,
          .arguments_by_test = arguments_by_test,
          .repeated_tests = false,
          .solutions = true,
          .validators = true,
          .translations = true,
          .attachments = true,
          .statement = StatementForm::text,
          .groups = groups,
          .limits = JudgesLimits{.least_for_runtimes = 256 * mebibyte}};
}

}  // namespace

Format icpc_legacy() {
  Abilities can = icpc_abilities(false, std::nullopt);
  can.scoring_script = true;
  return {"icpc", place_icpc_legacy, add_icpc_legacy, can};
}

Format icpc_2025() {
  return {"icpc-2025", place_icpc, add_icpc_2025, icpc_abilities(true, std::nullopt)};
}

Format icpc_2025_scoring() {
  return {"icpc-2025-scoring", place_icpc_in_groups, add_icpc_2025,
          icpc_abilities(true, {{.dependencies = true, .all_of_2025 = true}})};
}

}  // namespace maze::harness::formats
