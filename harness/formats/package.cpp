#include "harness/formats/package.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "common/yaml.hpp"
#include "harness/formats/opened_folder.hpp"

namespace maze::harness {
namespace {

/// An archive may hold the package at its root, or in one folder.
fs::path find_package_root(const fs::path& folder) {
  if (fs::exists(folder / "problem.yaml")) return folder;
  const std::vector<fs::path> entries = visible_entries(folder);
  if (entries.size() == 1 && fs::exists(entries[0] / "problem.yaml")) return entries[0];
  throw InputError(shown_path(folder) + " is no problem package: it has no problem.yaml");
}

FormatVersion read_version(const Yaml& value) {
  const std::string version = value.text("legacy");
  if (version == "legacy" || version == "legacy-icpc") return FormatVersion::legacy;
  if (version.starts_with("2023-07") || version.starts_with("2025-09"))
    return FormatVersion::from_2023;
  value.fail(concat("the format ", excerpt(version), " is not one of legacy, 2023-07 and 2025-09"));
}

void read_kind(Problem& problem, const Yaml& yaml) {
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : yaml[key].words()) {
      if (word == "interactive" || word == "multi-pass" || word == "submit-answer") {
        yaml[key].fail(word + " problems are not supported");
      }
      if (word == "scoring") {
        problem.notes.push_back(
            {"this is a scoring problem; each test is judged as passed or failed, and a "
             "validator's "
             "score is not read"});
      } else if (!has_item(Arguments{"pass-fail", "default", "custom", "score"}, word)) {
        yaml[key].fail("unknown value " + excerpt(word));
      }
    }
  }
  if (!visible_entries(problem.folder / "graders").empty()) {
    throw InputError(shown_path(problem.folder / "graders") + ": custom graders are not supported");
  }
  for (const char* part : {"static_validator", "data/invalid_input", "data/invalid_output",
                           "data/valid_output", "answer_validators"}) {
    const fs::path folder = problem.folder / part;
    const auto is_content = [](const fs::path& entry) { return entry.extension() != ".yaml"; };
    const std::vector<fs::path> entries = visible_entries(folder);
    if (std::any_of(entries.begin(), entries.end(), is_content))
      problem.notes.push_back({concat(part, "/ is not run")});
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
  problem.jury.time_limit = Seconds(limits["validation_time"].number(1, 3600).value_or(60));
  if (const auto seconds = read_time_limit(problem.folder, limits)) {
    problem.limits.cpu = Seconds(*seconds);
  } else if (version == FormatVersion::legacy) {
    problem.time_rule = {limits["time_multiplier"].number(0.1, 1000).value_or(5)};
  } else {
    problem.time_rule = {limits["time_multipliers"]["ac_to_time_limit"].number(1, 1000).value_or(2),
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

void read_validators(Problem& problem, const Builder& builder) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : visible_entries(problem.folder / folder)) {
      const bool is_grammar = path.extension() == ".ctd" || path.extension() == ".viva";
      const auto obstacle = is_grammar
                                ? "the kit does not run " + path.extension().string() + " files"
                                : builder.find_obstacle(path, {.is_jury_program = true});
      if (!obstacle) {
        problem.jury.validators.push_back({path, Protocol::kattis});
      } else if (path.extension() != ".h" && path.extension() != ".md") {
        ++problem.jury.skipped_validators;
        problem.notes.push_back(
            {concat("skipped the input validator ", path.filename().string(), ": ", *obstacle)});
      }
    }
  }
}

void read_checkers(Problem& problem, const Yaml& yaml, FormatVersion version) {
  const bool declared = has_item(yaml["validation"].words(), "custom");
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
  std::erase_if(checkers, [](const fs::path& path) {
    return path.extension() == ".h" || path.extension() == ".md";
  });
  if (checkers.empty() && declared)
    yaml["validation"].fail("it is custom, but output_validators/ holds no program");
  for (const fs::path& path : checkers) problem.jury.checkers.push_back({path, Protocol::kattis});
}

}  // namespace

Problem read_package(const fs::path& path, const Builder& builder) {
  const OpenedFolder opened = open_folder(path);
  const fs::path root = find_package_root(opened.path);
  const Yaml yaml = Yaml::read(root / "problem.yaml", shown_path(root / "problem.yaml"));
  const FormatVersion version = read_version(yaml["problem_format_version"]);
  const std::string short_name = real_path(root).stem();
  Problem problem{.credits = {short_name, yaml["name"] ? first_text(yaml["name"]) : short_name,
                              first_text(yaml["source"]),
                              first_text(yaml[yaml["author"] ? "author" : "credits"]),
                              yaml["license"].text(), first_text(yaml["rights_owner"])},
                  .limits = {},
                  .has_native_limits = false,
                  .jury = {.name = "the package's jury"},
                  .folder = root,
                  .unpacked = opened.unpacked,
                  .secrets = {path, root}};
  read_kind(problem, yaml);
  read_limits(problem, yaml["limits"], version);
  for (const std::string& name : yaml["constants"].keys()) {
    const Yaml constant = yaml["constants"][name];
    auto& constants = problem.jury.rules.constants;
    constants[name] = constants[name + ".value"] =
        (constant.is_map() ? constant["value"] : constant).text();
    for (const std::string& variant : constant.is_map() ? constant.keys() : Arguments()) {
      constants[concat(name, '.', variant)] = constant[variant].text();
    }
  }
  problem.jury.rules.package = root;
  read_validators(problem, builder);
  read_checkers(problem, yaml, version);
  if (problem.jury.checkers.empty()) require_comparison_flags(yaml["validator_flags"]);
  read_package_tests(problem, yaml["validator_flags"].words());
  read_package_submissions(problem, version, builder);
  read_kit_settings(problem);
  problem.exact_time = !problem.has_native_limits;
  if (!problem.time_rule) problem.stated_limits = problem.limits;
  if (problem.stored.tests.empty() && problem.plan.tests.empty())
    problem.notes.push_back({"data/sample and data/secret hold no test"});
  return problem;
}

}  // namespace maze::harness
