// The two versions of the ICPC problem package format. No one package suits both Kattis's tools and
// BAPCtools.
#include <fmt/format.h>

#include "common/html.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/formats/export.hpp"
#include "harness/formats/solutions.hpp"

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
      fmt::format("{}/{:03}-{}", test.is_sample() ? "data/sample" : secret_folder, index + 1,
                  fs::path(test.shown_name()).filename().string());
  return {stem + ".in", stem + ".ans"};
}

std::string folder_of_group(const Export& job, const std::string& name) {
  if (name.empty()) return "data/secret";
  return fmt::format("data/secret/{:02}-{}", job.set.find_group(name) - job.set.groups.data(),
                     name);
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
  return json;
}

Arguments checker_flags(Arguments flags) {
  std::erase(flags, "ignore_bom");
  return flags;
}

/// The format takes no - in a program's name.
std::string folder_name(const JuryProgram& program) {
  return replace_all(program.path.stem().string(), "-", "_");
}

/// How a folder with `build` and `run` scripts starts a program of one source file, "$main".
std::pair<std::string, std::string> build_and_run(const fs::path& source) {
  const std::string extension = source.extension();
  if (extension == ".c") return {R"(cc -O2 -o program "$main" -lm)", "./program"};
  if (has_item(Arguments{".cpp", ".cc", ".cxx"}, extension))
    return {R"(c++ -std=gnu++20 -O2 -o program "$main")", "./program"};
  if (extension == ".py") return {"", R"(python3 "$main")"};
  if (extension == ".java") return {"", R"(java "$main")"};
  if (fs::is_regular_file(source) && read_file(source).starts_with("#!"))
    return {"", R"("./$main")"};
  return {};
}

/// A validator that exits with 0 gets a script that exits with 42 in its place.
void add_wrapped_validator(Export& job, const JuryProgram& validator) {
  const auto [build, run] = build_and_run(validator.path);
  const FileTree files = job.files_of(validator);
  const auto lies_outside = [](const auto& file) { return file.first.starts_with(".."); };
  if (run.empty() || std::ranges::any_of(files, lies_outside)) {
    return job.note(
        concat("left out the validator ", validator.path.filename().string(),
               ": it must be C, C++, Python, Java or a script, and use only files beside it"));
  }
  const std::string folder = concat("input_validators/", folder_name(validator), '/');
  for (const auto& [name, file] : files) job.files[concat(folder, "source/", name)] = file;
  const std::string opening = concat("#!/bin/sh\ncd \"$(dirname \"$0\")/source\" || exit 1\nmain=",
                                     shell_command({validator.path.filename()}), '\n');
  if (!build.empty()) job.files[folder + "build"] = {concat(opening, build, '\n'), true};
  job.files[folder + "run"] = {
      concat(opening, run, " \"$@\"\ncase $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n"), true};
}

/// The format knows only four verdicts: malformed output is a wrong answer, and running out of
/// memory is a crash.
void add_validators_and_solutions(Export& job) {
  for (const JuryProgram& validator : job.problem.jury.validators) {
    if (!validator.sources.empty()) {
      job.add_program(single_file(validator, "kattis"),
                      concat("input_validators/", folder_name(validator), "/validator.cpp"));
    } else if (validator.protocol == Protocol::kattis) {
      job.add_program(validator.path, "input_validators" / validator.path.filename());
    } else {
      add_wrapped_validator(job, validator);
    }
  }
  if (!job.jury.can_validate())
    job.note("the package has no input validator; add one that exits with 42 to input_validators/");
  for (const KnownSolution& solution : job.problem.solutions) {
    if (!solution.expectation.filed_as || !solution.ships) continue;
    Verdict verdict = *solution.expectation.filed_as;
    if (verdict == Verdict::presentation_error) verdict = Verdict::wrong_answer;
    if (verdict == Verdict::memory_limit) verdict = Verdict::runtime_error;
    job.add_program(solution.path, concat("submissions/", folder_of(verdict), '/',
                                          solution.path.filename().string()));
  }
}

void add_pictures(Export& job, const std::string& folder) {
  for (const auto& [name, file] : job.statement.pictures)
    job.files[concat(folder, '/', name)] = file;
}

/// DOMjudge shows no TeX. Its page must stand alone, so it gets the pictures and the samples too.
void add_domjudge_statement(Export& job) {
  const Statement& statement = job.statement;
  if (statement.texts.contains(".pdf") &&
      (statement.is_users_choice || !statement.texts.contains(".html"))) {
    job.files["problem.pdf"] = {statement.texts.at(".pdf")};
    return;
  }
  std::string page = statement_as_html(statement);
  if (page.empty()) return;
  if (!statement.texts.contains(".html"))
    job.note("DOMjudge will show the statement's source; give a PDF or HTML one with --statement");
  for (const auto& [name, file] : statement.pictures) {
    const std::string kind = name.ends_with(".svg")   ? "svg+xml"
                             : name.ends_with(".png") ? "png"
                                                      : "jpeg";
    page = replace_all(page, concat("src=\"", name, '"'),
                       concat("src=\"data:image/", kind, ";base64,", base64(file.contents), '"'));
  }
  if (!contains(lower_case(page), "<html")) {
    const std::string title = html_escaped(job.problem.credits.title);
    page = concat("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>", title,
                  "</title></head><body>\n<h1>", title, "</h1>\n", page);
    for (const Test& test : job.set.tests) {
      if (!test.is_sample()) continue;
      page += concat("<h2>Sample input</h2>\n<pre>", html_escaped(test.input.text()),
                     "</pre>\n<h2>Sample output</h2>\n<pre>", html_escaped(test.answer.text()),
                     "</pre>\n");
    }
    page += "</body></html>\n";
  }
  job.files["problem.html"] = {page};
}

/// The settings of a folder or a test.
Json settings_of(const Export& job, TestArguments arguments, const Group& group = {}) {
  append(arguments.validators[""], group.bounds);
  Json json = Json::object();
  // Without these, BAPCtools expects lower case, or all answers on one line, to be accepted.
  const Arguments flags = job.checking == Checking::any_protocol
                              ? Arguments{"case_sensitive", "space_change_sensitive"}
                              : checker_flags(arguments.checker);
  json["output_validator_args"] = flags;
  // The format takes either one list for all validators, or one for each.
  if (arguments.validators.size() > 1) {
    for (const JuryProgram& validator : job.problem.jury.validators)
      json["input_validator_args"][validator.path.stem()] = arguments.of_validator(validator.path);
  } else if (!arguments.validators[""].empty()) {
    json["input_validator_args"] = arguments.validators[""];
  }
  if (!arguments.solution.empty()) json["args"] = arguments.solution;
  return json;
}

}  // namespace

TestPaths place_icpc(const Export& job, std::size_t index) {
  return icpc_paths(job, index, "data/secret");
}

TestPaths place_icpc_in_groups(const Export& job, std::size_t index) {
  return icpc_paths(job, index, folder_of_group(job, job.set.tests[index].group.name));
}

// It stays a pass-fail problem, which is all that DOMjudge's releases run.
void add_icpc_legacy(Export& job) {
  add_validators_and_solutions(job);
  Json yaml = metadata(job, {}, "author");
  // verifyproblem derives a limit of its own, by this rule.
  yaml["limits"]["time_multiplier"] = 2;
  const Checking checking = job.checking;
  if (checking == Checking::any_protocol || checking == Checking::kattis_program)
    yaml["validation"] = "custom";
  if (const Arguments flags = checker_flags(job.problem.arguments.checker); !flags.empty())
    yaml["validator_flags"] = join(flags, " ");
  job.files["problem.yaml"] = {yaml_text(yaml)};
  // This version has no key for the time limit; DOMjudge reads it here.
  job.files["domjudge-problem.ini"] = {fmt::format("timelimit = {:g}\n", job.seconds())};
  for (const JuryProgram& checker : job.problem.jury.checkers) {
    if (checking == Checking::any_protocol) {
      job.files[concat("output_validators/", folder_name(checker), "/checker.cpp")] =
          job.checker_for("kattis");
    } else {
      job.add_program(checker.path, "output_validators" / checker.path.filename());
    }
  }
  if (job.statement.texts.contains(".tex") || job.statement.texts.contains(".pdf")) {
    job.add_statement("problem_statement/problem.en", {".tex", ".pdf"});
    add_pictures(job, "problem_statement");
  } else {
    job.note(
        "Kattis needs the statement as .tex or .pdf, and this package has none; give one with "
        "--statement");
  }
  add_domjudge_statement(job);
}

void add_icpc_2025(Export& job) {
  add_validators_and_solutions(job);
  const bool has_group_folders =
      std::any_of(job.paths.begin(), job.paths.end(), [](const TestPaths& paths) {
        return fs::path(paths.input).parent_path().parent_path() != "data";
      });
  if (has_group_folders)
    job.note("BAPCtools refuses a scoring problem; use --format icpc-2025 for it");
  Json yaml = metadata(job,
                       {{"problem_format_version", "2025-09"},
                        {"type", has_group_folders ? "scoring" : "pass-fail"}},
                       "credits");
  yaml["limits"]["time_limit"] = yaml["limits"]["time_resolution"] = job.seconds();
  job.files["problem.yaml"] = {yaml_text(yaml)};
  if (job.add_statement("statement/problem.en", {".tex", ".md", ".pdf"}))
    add_pictures(job, "statement");
  const std::vector<JuryProgram>& checkers = job.problem.jury.checkers;
  if (job.checking == Checking::any_protocol) {
    job.files["output_validator/checker.cpp"] = job.checker_for("kattis");
  } else if (checkers.size() > 1) {
    throw UsageError("the icpc-2025 format has room for only one output validator");
  } else if (!checkers.empty()) {
    const fs::path& path = checkers[0].path;
    job.add_program(
        path, fs::is_directory(path) ? "output_validator" : "output_validator" / path.filename());
  }

  const Json usual = settings_of(job, job.problem.arguments);
  std::map<std::string, Json> folders = {
      {"data/sample", usual}, {"data/secret", usual}, {"data/valid_output", usual}};
  double total = 0;
  for (std::size_t i = 0; i < job.set.tests.size(); ++i) {
    const Test& test = job.set.tests[i];
    const Json own = settings_of(job, test.arguments, test.group);
    const auto [folder, is_new] =
        folders.emplace(fs::path(job.paths[i].input).parent_path(),
                        settings_of(job, job.problem.arguments, test.group));
    if (is_new) {
      const double points = test.group.points;
      folder->second.update(
          {{"max_score", number_json(points)}, {"score_aggregation", "pass-fail"}});
      folders["data/secret"].update(
          {{"max_score", number_json(total += points)}, {"score_aggregation", "sum"}});
    }
    if (test.arguments != job.problem.arguments)
      job.files[fs::path(job.paths[i].input).replace_extension(".yaml")] = {yaml_text(own)};
  }
  for (const auto& [folder, settings] : folders)
    job.files[folder + "/test_group.yaml"] = {yaml_text(settings)};
  job.note(
      "DOMjudge 8.3 and 9.0 misread this format without an error: they set 10 s, and 8.3 drops the "
      "checker; use --format icpc for them");
}

}  // namespace maze::harness::formats
