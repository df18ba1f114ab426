#include "harness/formats/read/package.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/polygon/polygon.hpp"
#include "harness/formats/read/set_folder.hpp"

namespace maze::harness {
namespace {

/// An archive may hold the package at its root, or in one folder.
bool is_package(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / "problem.yaml", unreadable) ||
         fs::exists(folder / polygon::descriptor_name, unreadable);
}

fs::path find_package_root(const fs::path& folder) {
  if (is_package(folder)) return folder;
  const std::vector<fs::path> entries = visible_entries(folder);
  if (entries.size() == 1 && is_package(entries[0])) return entries[0];
  throw InputError(
      shown_path(folder) +
      " is no problem package: it has no problem.yaml, and no problem.xml of Polygon's");
}

FormatVersion read_version(const Yaml& value) {
  const std::string version = value.text("legacy");
  if (version == "legacy" || version == "legacy-icpc") return FormatVersion::legacy;
  if (version.starts_with("2023-07")) return FormatVersion::draft_2023;
  if (version.starts_with("2025-09")) return FormatVersion::of_2025;
  value.fail(concat("the format ", excerpt(version), " is not one of legacy, 2023-07 and 2025-09"));
}

/// The words of `type`, and of the legacy format's `validation`.
Arguments read_type(const Yaml& yaml) {
  Arguments words;
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : yaml[key].words()) {
      if (word == "submit-answer") yaml[key].fail("submit-answer problems are not supported");
      if (!has_item(split("pass-fail scoring interactive multi-pass default custom score", " "),
                    word))
        yaml[key].fail("unknown value " + excerpt(word));
      words.push_back(word);
    }
  }
  if (has_item(words, "score") && !has_item(words, "scoring"))
    yaml["validation"].fail("a validator that gives a score needs 'type: scoring'");
  return words;
}

void name_other_keys(Problem& problem, const Yaml& yaml) {
  name_unread_keys(
      yaml,
      {"problem_format_version type name uuid version author credits source source_url license "
       "rights_owner embargo_until keywords limits validation validator_flags grading "
       "scoring languages allow_file_writing constants"},
      problem.notes);
  name_unread_keys(
      yaml["limits"],
      {"time_limit time_multiplier time_multipliers time_resolution memory output code "
       "compilation_time compilation_memory validation_time validation_memory "
       "validation_output validation_passes time_safety_margin"},
      problem.notes);
  name_unread_keys(yaml["limits"]["time_multipliers"], {"ac_to_time_limit time_limit_to_tle"},
                   problem.notes);
  for (const char* key : {"grading", "scoring"}) {
    // Old packages have here what now belongs to a group.
    for (const char* moved : {"on_reject", "accept_score", "reject_score", "range"}) {
      if (yaml[key][moved]) yaml[key][moved].fail("this setting belongs in data/testdata.yaml");
    }
    name_unread_keys(yaml[key], {"objective", "show_test_data_groups"}, problem.notes);
    const std::string objective = yaml[key]["objective"].text("max");
    if (objective != "min" && objective != "max")
      yaml[key]["objective"].fail("expected min or max");
    problem.jury.points.lower_is_better |= objective == "min";
  }
  if (problem.jury.points.lower_is_better)
    problem.notes.push_back(
        {"here a lower score is better, but the 0 of a rejected solution is no score"});
}

void name_other_folders(Problem& problem) {
  if (!visible_entries(problem.folder / "static_validator").empty())
    throw InputError(shown_path(problem.folder / "static_validator") +
                     ": static validators are not supported");
  for (const char* part : {"input_visualizer", "output_visualizer"}) {
    const fs::path folder = problem.folder / part;
    const auto is_content = [](const fs::path& entry) { return entry.extension() != ".yaml"; };
    const std::vector<fs::path> entries = visible_entries(folder);
    if (std::any_of(entries.begin(), entries.end(), is_content))
      problem.notes.push_back({concat(part, "/ is not run")});
  }
}

/// At least this many tests lie below a node of BAPCtools' generators.yaml.
std::size_t count_listed_tests(const Yaml& node, int depth) {
  if (!node.is_map() || !node["data"] || depth > 32) return node ? 1 : 0;
  std::size_t count = 0;
  for (const Yaml& entries :
       node["data"].is_list() ? node["data"].items() : std::vector{node["data"]}) {
    for (const std::string& name : entries.keys())
      count += count_listed_tests(entries[name], depth + 1);
    if (count > 100'000) break;
  }
  return count;
}

void check_secret_data(Problem& problem, bool is_scored) {
  const fs::path generators = problem.folder / "generators/generators.yaml";
  const auto secret =
      static_cast<std::size_t>(std::ranges::count(problem.stored.tests, false, &Test::is_sample));
  const std::string start = shown_path(problem.folder / "data/secret") +
                            " holds no test, so nothing can be marked or audited; ";
  if (secret == 0 && is_scored)
    problem.missing_data = start + "add its tests, or describe its input in generators/input.txt";
  if (!fs::exists(generators)) return;
  const std::string advice =
      "run 'bt generate' of BAPCtools in the package, which makes the tests of "
      "generators/generators.yaml";
  if (secret == 0) problem.missing_data = start + advice;
  problem.notes.push_back(
      {"generators/generators.yaml is not run; only the tests that are in data/ count"});
  try {
    const std::size_t listed =
        count_listed_tests(Yaml::read(generators, shown_path(generators))["data"]["secret"], 0);
    if (secret > 0 && listed > secret)
      problem.notes.push_back(doubt(Doubt::Kind::missing_tests,
                                    concat("data/secret holds only ", secret, " of the ", listed,
                                           " tests that are listed for it; ", advice)));
  } catch (const InputError&) {
    // The file is another tool's, and only that tool can say whether it is wrong.
  }
}

/// DOMjudge keeps it in files of its own.
std::optional<double> read_time_limit(const fs::path& folder, const Yaml& limits) {
  if (const auto seconds = limits["time_limit"].number(0.01, 3600)) return seconds;
  for (const auto& [name, expression] :
       {std::pair(".timelimit", "^[ \t]*([^ \t]+)"),
        {"domjudge-problem.ini", "^[ \t]*timelimit[ \t]*=[ \t]*['\"]?([^'\"; \t]*)"}}) {
    if (!fs::exists(folder / name)) continue;
    if (const auto text = Pattern(expression).find_in(normalize_text(read_file(folder / name)))) {
      return Yaml::parse(*text, shown_path(folder / name)).number(0.01, 3600);
    }
  }
  return std::nullopt;
}

void read_limits(Problem& problem, const Yaml& limits, FormatVersion version) {
  // The defaults are those that the format calls typical.
  problem.limits = {.cpu = Seconds(1),
                    .memory = from_mebibytes(limits["memory"].number(1, 65536).value_or(2048)),
                    .output = from_mebibytes(limits["output"].number(0.001, 4096).value_or(8))};
  problem.exact_output = problem.limits.output_includes_errors =
      limits["output"] && version == FormatVersion::of_2025;
  JurySources& jury = problem.jury;
  jury.limits.cpu = Seconds(limits["validation_time"].number(1, 3600).value_or(60));
  // These are what the package needs at least.
  const auto least_memory = [&limits](const char* key) {
    return from_mebibytes(limits[key].number(1, 65536).value_or(0));
  };
  jury.limits.memory = std::max(jury.limits.memory, least_memory("validation_memory"));
  jury.rules.least_compile_memory = least_memory("compilation_memory");
  jury.rules.least_compile_time = Seconds(limits["compilation_time"].number(1, 3600).value_or(0));
  static_cast<void>(limits["validation_output"].number(1, 512));
  if (const auto size = limits["code"].number(1, 1e6))
    jury.rules.largest_code = static_cast<std::uint64_t>(*size * 1024);
  const Yaml multipliers = limits["time_multipliers"];
  problem.margins =
      version == FormatVersion::legacy
          ? TimeMargins{1, limits["time_safety_margin"].number(1, 1000).value_or(2)}
          : TimeMargins{multipliers["ac_to_time_limit"].number(1, 1000).value_or(2),
                        multipliers["time_limit_to_tle"].number(1, 1000).value_or(1.5),
                        static_cast<bool>(multipliers)};
  if (const auto seconds = read_time_limit(problem.folder, limits)) {
    problem.limits.cpu = Seconds(*seconds);
  } else if (version == FormatVersion::legacy) {
    problem.time_rule = {limits["time_multiplier"].number(0.1, 1000).value_or(5)};
  } else {
    problem.time_rule = {problem.margins.below,
                         Seconds(limits["time_resolution"].number(0.001, 3600).value_or(1))};
  }
}

/// The first text in a value that may also be a list, or a map by language or role.
std::string first_text(const Yaml& value) {
  if (value.is_list()) return value.items().empty() ? "" : first_text(value.items().front());
  if (!value.is_map()) return value.text();
  for (const char* key : {"en", "name", "authors"}) {
    if (value[key]) return first_text(value[key]);
  }
  return value.keys().empty() ? "" : first_text(value[value.keys().front()]);
}

/// The legacy format lets the statement alone name the problem. A name with TeX in it is passed
/// over.
std::string read_title(const Yaml& yaml, const fs::path& root) {
  if (yaml["name"]) return first_text(yaml["name"]);
  static const Pattern command(R"(\\problemname\{([^{}\\$]+)\})");
  for (const char* const name : {"problem.en.tex", "problem.tex"}) {
    const fs::path file = root / "problem_statement" / name;
    if (!fs::is_regular_file(fs::symlink_status(file))) continue;
    if (const auto title = command.find_in(normalize_text(read_file(file)))) return *title;
  }
  return real_path(root).stem();
}

Documents read_documents(const Yaml& yaml, const fs::path& root) {
  Documents documents{
      contents_of(root / (fs::exists(root / "statement") ? "statement" : "problem_statement")),
      contents_of(root / "attachments")};
  documents.statement.merge(contents_of(root / "problem.pdf"));
  for (const std::string& language : yaml["name"].is_map() ? yaml["name"].keys() : Arguments())
    documents.titles[language] = yaml["name"][language].text();
  const auto carried = split(
      "problem.yaml problem.pdf problem.html domjudge-problem.ini manifest statement "
      "problem_statement attachments data graders "
      "submissions input_validators input_format_validators output_validator output_validators",
      " ");
  for (const fs::path& entry : visible_entries(root)) {
    const std::string name = entry.filename();
    if (!has_item(carried, name))
      documents.other_parts.push_back(name + (fs::is_directory(entry) ? "/" : ""));
  }
  return documents;
}

void read_rules_for_sources(Problem& problem, const Yaml& yaml) {
  SourceRules& rules = problem.jury.rules;
  rules.package = problem.folder;
  if (yaml["languages"].words() != Arguments{"all"}) rules.languages = yaml["languages"].words();
  for (const std::string& name : yaml["constants"].keys()) {
    const Yaml constant = yaml["constants"][name];
    rules.constants[name] = rules.constants[name + ".value"] =
        (constant.is_map() ? constant["value"] : constant).text();
    for (const std::string& variant : constant.is_map() ? constant.keys() : Arguments())
      rules.constants[concat(name, '.', variant)] = constant[variant].text();
  }
}

void read_validators(Problem& problem, FormatVersion version, const Builder& builder) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : package_entries(problem.folder / folder, version, problem.notes)) {
      const auto obstacle = path.extension() == ".viva"
                                ? "the kit does not run .viva files"
                                : builder.find_obstacle(path, {.is_jury_program = true});
      if (!obstacle) {
        problem.jury.inputs.validators.push_back({path, Protocol::kattis});
      } else if (!is_beside_programs(path)) {
        ++problem.jury.inputs.skipped_validators;
        problem.notes.push_back(
            {concat("skipped the input validator ", path.filename().string(), ": ", *obstacle)});
      }
    }
  }
}

void read_checkers(Problem& problem, const Yaml& yaml, FormatVersion version) {
  const Arguments type = read_type(yaml);
  const bool holds_dialogue = has_item(type, "interactive") || has_item(type, "multi-pass");
  const bool declared = holds_dialogue || has_item(type, "custom");
  if (version == FormatVersion::legacy && !declared) {
    if (!visible_entries(problem.folder / "output_validators").empty()) {
      problem.notes.push_back(
          {"output_validators/ is not run, because problem.yaml does not say 'validation: "
           "custom'"});
    }
    return;
  }
  // Drafts of the later format still had the legacy folder, with a folder for each program.
  const fs::path single = problem.folder / "output_validator";
  std::vector<fs::path> checkers = visible_entries(single);
  if (checkers.size() > 1 || (checkers.size() == 1 && !fs::is_directory(checkers[0])))
    checkers = {single};
  if (checkers.empty()) checkers = visible_entries(problem.folder / "output_validators");
  std::erase_if(checkers, is_beside_programs);
  const Yaml cause = yaml[yaml["validation"] ? "validation" : "type"];
  if (checkers.empty() && declared)
    cause.fail("this needs an output validator, but the package holds no program for one");
  if (checkers.size() > 1 && holds_dialogue) cause.fail("this allows only one output validator");
  if (checkers.empty()) return;
  JurySources& jury = problem.jury;
  std::vector<JuryProgram> programs;
  programs.reserve(checkers.size());
  for (const fs::path& path : checkers) programs.push_back({path, Protocol::kattis});
  const int most_passes =
      has_item(type, "multi-pass")
          ? static_cast<int>(yaml["limits"]["validation_passes"].number(2, 1000).value_or(2))
          : 1;
  if (has_item(type, "interactive")) {
    jury.judging = ByDialogue{programs.front(), {}, most_passes};
  } else if (holds_dialogue) {
    jury.judging = ByDialogue{std::nullopt, programs, most_passes};
  } else {
    jury.judging = ByCheckers{programs};
  }
  jury.points.may_give_scores =
      has_item(type, version == FormatVersion::legacy ? "score" : "scoring");
}

}  // namespace

bool is_beside_programs(const fs::path& path) {
  return path.extension() == ".h" || path.extension() == ".md";
}

PackageKind read_package_kind(const Yaml& problem_yaml) {
  const Arguments type = read_type(problem_yaml);
  return {read_version(problem_yaml["problem_format_version"]), has_item(type, "scoring"),
          has_item(type, "score")};
}

std::optional<fs::path> enclosing_package() {
  const fs::path here = real_path(".");
  for (fs::path folder = here; folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_package(folder)) return folder.lexically_relative(here);
  }
  return std::nullopt;
}

Problem read_package(const fs::path& path, const Builder& builder) {
  const OpenedFolder opened = open_folder(path);
  const fs::path root = find_package_root(opened.path);
  const std::string short_name = real_path(root).stem();
  Problem problem{.credits = {short_name, short_name},
                  .limits = {},
                  .has_native_limits = false,
                  .jury = {.name = "the package's jury"},
                  .folder = root,
                  .unpacked = opened.unpacked,
                  .secrets = {path, root}};
  if (!fs::exists(root / "problem.yaml")) {
    polygon::read_problem(problem, builder);
    return problem;
  }
  const Yaml yaml = Yaml::read(root / "problem.yaml", shown_path(root / "problem.yaml"));
  const PackageKind kind = read_package_kind(yaml);
  const FormatVersion version = kind.version;
  problem.credits = {short_name,
                     read_title(yaml, root),
                     first_text(yaml["source"]),
                     first_text(yaml[yaml["author"] ? "author" : "credits"]),
                     yaml["license"].text(),
                     first_text(yaml["rights_owner"])};
  problem.documents = read_documents(yaml, root);
  name_other_keys(problem, yaml);
  name_other_folders(problem);
  read_limits(problem, yaml["limits"], version);
  problem.limits.may_write_files = yaml["allow_file_writing"].truth().value_or(true);
  read_rules_for_sources(problem, yaml);
  read_validators(problem, version, builder);
  read_checkers(problem, yaml, version);
  if (problem.jury.compares_tokens()) require_comparison_flags(yaml["validator_flags"]);
  read_package_groups(problem, kind,
                      read_package_tests(problem, version, yaml["validator_flags"].words()));
  if (problem.jury.points.script.empty() && !visible_entries(root / "graders").empty())
    problem.notes.push_back(
        {"graders/ is not run, since no group with tests says 'grading: custom'"});
  check_secret_data(problem, kind.is_scored);
  read_package_submissions(problem, version, builder);
  read_kit_settings(problem, builder.languages());
  if (const auto exported = find_manifest(root); exported && !problem.written_seed) {
    problem.written_seed = exported->seed;
    if (exported->has_public_seed())
      problem.notes.push_back(doubt_public_seed("their export's --force"));
  }
  problem.exact_time = !problem.has_native_limits;
  if (problem.has_native_limits) {
    problem.exact_output = problem.limits.output_includes_errors = false;
    problem.margins.below = 1;
  }
  problem.answer_validators = visible_entries(root / "answer_validators");
  std::erase_if(problem.answer_validators, is_beside_programs);
  if (!problem.answer_validators.empty())
    problem.notes.push_back({"answer_validators/ is run only on data/invalid_answer"});
  if (!problem.time_rule) problem.stated_limits = problem.limits;
  if (problem.stored.tests.empty() && problem.plan.tests.empty())
    problem.notes.push_back({"data/sample and data/secret hold no test"});
  return problem;
}

}  // namespace maze::harness
