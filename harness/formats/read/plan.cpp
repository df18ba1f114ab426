#include "harness/formats/read/plan.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <sstream>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/input/generate/test_styles.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t most_planned_tests = 10'000;
constexpr std::size_t largest_plan = 16 * mebibyte;

/// What is wrong with one line. PlanReader::read() adds the line's position.
struct PlanLineError : InputError {
  using InputError::InputError;
};

/// Names become parts of file names, which the ICPC format restricts.
constexpr std::string_view name_letters =
    "-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

std::string checked_name(std::string name) {
  if (name.empty() || name.size() > 64 ||
      name.find_first_not_of(name_letters) != std::string::npos) {
    throw PlanLineError(
        concat("the name ", excerpt(name), " must be 1 to 64 ASCII letters, digits, - or _"));
  }
  return name;
}

/// The up to three fields between bars, trimmed. The third may hold further bars.
Arguments fields_of(std::string_view line) {
  Arguments fields;
  for (std::size_t bar = 0; bar != std::string_view::npos;
       line.remove_prefix(bar == std::string_view::npos ? 0 : bar + 1)) {
    bar = fields.size() < 2 ? line.find('|') : std::string_view::npos;
    fields.emplace_back(trimmed(line.substr(0, bar)));
  }
  return fields;
}

/// The tests that the kit chooses, each a copy of `line` with its own name, style and purpose.
std::vector<Test> chosen_tests(const Test& line, const input::Survey& survey, std::size_t count) {
  std::vector<Test> tests;
  for (const auto& [name, style, purpose] : styles_for_tests(survey, count)) {
    Test& test = tests.emplace_back(line);
    test.name = line.name.empty() || line.name == "_" ? name : concat(line.name, '-', name);
    test.recipe = FromDescription{style};
    test.purpose = purpose;
    test.is_kits_choice = true;
  }
  return tests;
}

std::string text_of_plan(const fs::path& file) {
  const std::string name = printable(file.string());
  const std::string bytes = read_file(file, largest_plan);
  if (bytes.size() > largest_plan)
    throw InputError(concat(name, ": a plan may have at most ", largest_plan / mebibyte, " MiB"));
  std::string text = with_plain_blanks(normalize_text(bytes));
  if (text.find('\0') != std::string::npos)
    throw InputError(name + ": a NUL byte: this is binary data, or UTF-16 without a BOM");
  // Some editors put a line end after a final Ctrl-Z.
  text.resize(text.find_last_not_of(" \n\x1A") + 1);
  return text;
}

class PlanReader {
 public:
  PlanReader(const Problem& problem, const Languages& languages)
      : problem_(problem), languages_(languages) {}

  void read(const fs::path& file) {
    std::istringstream lines(text_of_plan(file));
    reading_.push_back(real_path(file));
    std::string text;
    for (int number = 1; std::getline(lines, text); ++number) {
      const std::string_view line = trimmed(text);
      if (line.empty() || line.starts_with('#')) continue;
      const std::string origin = concat(printable(file.string()), ": line ", number);
      try {
        read_line(line, file.parent_path(), origin);
      } catch (const PlanLineError& error) {
        throw InputError(concat(origin, ": ", error.what()));
      }
    }
    reading_.pop_back();
  }

  /// Outside any group, a sample gets a group of its own. Any other test joins the last, whose
  /// bounds are usually the widest.
  [[nodiscard]] TestSet finish() {
    if (plan_.groups.empty()) return plan_;
    for (Test& test : plan_.tests) {
      if (!test.group.name.empty()) continue;
      if (test.is_sample && plan_.find_group("sample") == nullptr)
        plan_.groups.insert(plan_.groups.begin(), {"sample"});
      test.group.name = test.is_sample ? "sample" : plan_.groups.back().name;
    }
    TestSet ordered;
    for (const Group& group : plan_.groups) {
      const std::size_t before = ordered.tests.size();
      for (const Test& test : plan_.tests) {
        if (test.group.name == group.name) ordered.tests.emplace_back(test).group = group;
      }
      if (ordered.tests.size() > before) ordered.groups.push_back(group);
    }
    return ordered;
  }

 private:
  void read_line(std::string_view line, const fs::path& folder, const std::string& origin) {
    const Arguments fields = fields_of(line);
    if (fields[0].starts_with("include "))
      return include(std::string(trimmed(fields[0].substr(8))), folder);
    if (fields[0].starts_with("group ")) return open_group(fields);
    if (fields.size() < 3)
      throw PlanLineError(
          concat("expected 'name | generator arguments | purpose', found ", excerpt(line)));

    Test test{
        .name = checked_name(fields[0]), .purpose = fields[2], .group = {group_}, .origin = origin};
    const Arguments words = words_of(fields[1]);
    const InputSources& inputs = problem_.jury.inputs;
    if (!words.empty() && words[0] == description_word && (inputs.description || !inputs.generator))
      return add_described(test, {words.begin() + 1, words.end()});
    if (!fields[1].starts_with('@')) return add_generated(test, words, folder);
    const fs::path written = fields[1].substr(1);
    if (!fs::exists(folder / written) &&
        written.filename().string().find_first_of("*?[") != std::string::npos) {
      return add_matching(test, folder, written);
    }
    test.recipe = FromFile{written};
    const std::optional<fs::path> file = find_file(written, folder);
    if (!file)
      throw PlanLineError(concat("there is no file ", written.string(), " beside the plan"));
    test.input = Content::of_file(*file);
    add(test);
  }

  void add_described(Test test, const Arguments& words) {
    if (words.empty() || !words[0].starts_with("tests=")) {
      try {
        test.recipe = FromDescription{input::parse_style(words)};
      } catch (const InputError& error) {
        throw PlanLineError(error.what());
      }
      return add(test);
    }
    const std::uint64_t count = parse_decimal(words[0].substr(6)).value_or(0);
    if (words.size() > 1 || count < 1 || count > 1000)
      throw PlanLineError("expected 'input tests=N' alone, with N from 1 to 1000");
    if (!problem_.jury.inputs.description)
      throw PlanLineError(
          "this line needs a description of the input; give one with --input, or for a package's "
          "own plan in generators/input.txt");
    for (const Test& chosen : chosen_tests(test, *problem_.jury.inputs.description, count))
      add(chosen);
  }

  /// A first word that names a program is the test's own generator.
  void add_generated(Test test, const Arguments& words, const fs::path& folder) {
    FromGenerator& recipe = test.recipe.emplace<FromGenerator>(FromGenerator{words});
    const std::string first = words.empty() ? "-" : words[0];
    const std::optional<fs::path> file =
        first.starts_with('-') ? std::nullopt : find_file(first, folder);
    if (file && languages_.of_file(*file) != nullptr) {
      recipe.own_program = *file;
    } else if (!first.starts_with('-') && languages_.by_extension(first) != nullptr) {
      throw PlanLineError(concat("there is no generator ", first, " beside the plan"));
    }
    add(test);
  }

  [[nodiscard]] std::optional<fs::path> find_file(const fs::path& written,
                                                  const fs::path& beside) const {
    std::vector<fs::path> folders = {beside};
    if (!problem_.folder.empty())
      append(folders,
             {problem_.folder, problem_.folder / "generators", problem_.folder / "data/sample"});
    for (const fs::path& folder : folders) {
      std::error_code no_path;
      if (fs::is_regular_file(folder / written, no_path)) return folder / written;
    }
    return std::nullopt;
  }

  void add_matching(const Test& line, const fs::path& folder, const fs::path& pattern) {
    const std::size_t before = plan_.tests.size();
    for (const fs::path& file : visible_entries(folder / pattern.parent_path() / ".")) {
      if (!fs::is_regular_file(file) ||
          ::fnmatch(pattern.filename().c_str(), file.filename().c_str(), 0) != 0)
        continue;
      Test test = line;
      test.name = concat(line.name, '-', file.stem().string()).substr(0, 58);
      std::replace_if(
          test.name.begin(), test.name.end(),
          [](char letter) { return name_letters.find(letter) == std::string_view::npos; }, '_');
      if (names_.contains(test.name)) test.name += concat('-', plan_.tests.size() - before + 1);
      test.recipe = FromFile{pattern.parent_path() / file.filename()};
      test.input = Content::of_file(file);
      add(test);
    }
    if (plan_.tests.size() == before)
      throw PlanLineError(concat("no file beside the plan matches ", pattern.string()));
  }

  void add(Test test) {
    if (!names_.insert(test.name).second)
      throw PlanLineError(concat("a second test is named ", test.name));
    if (plan_.tests.size() == most_planned_tests)
      throw PlanLineError(concat("a plan may have ", most_planned_tests, " tests"));
    test.arguments = problem_.arguments;
    test.is_sample = is_sample_name(test.name);
    test.origin += ", test " + test.name;
    plan_.tests.push_back(std::move(test));
  }

  void include(const std::string& name, const fs::path& folder) {
    const fs::path file = name == "default" ? plan_file_of(problem_) : folder / name;
    if (!fs::is_regular_file(file))
      throw PlanLineError(concat("there is no plan ", name, " to include"));
    if (!included_.insert(real_path(file)).second || has_item(reading_, real_path(file))) {
      throw PlanLineError(concat("the plan ", name, " is included twice, or in itself"));
    }
    const std::string outer_group = group_;
    read(file);
    group_ = outer_group;
  }

  /// A line for a group that exists changes only what it gives.
  void open_group(const Arguments& fields) {
    group_ = checked_name(std::string(trimmed(fields[0].substr(6))));
    auto group = std::find_if(plan_.groups.begin(), plan_.groups.end(),
                              [this](const Group& each) { return each.name == group_; });
    if (group == plan_.groups.end()) group = plan_.groups.insert(group, {group_});
    if (fields.size() > 2)
      group->bounds = words_of(problem_.jury.rules.with_constants(std::string(fields[2])));
    const Arguments words = words_of(replace_all(fields.size() > 1 ? fields[1] : "", ",", " "));
    for (std::size_t i = 0; i < words.size(); i += 2) {
      const double number = parse_real(i + 1 < words.size() ? words[i + 1] : "").value_or(-1);
      if (words[i] == "points" && number >= 0 && number <= 1'000'000) {
        group->points = number;
      } else if (words[i] == "slow-factor" && number >= 1 && number <= 100) {
        group->slow_factor = number;
      } else {
        throw PlanLineError(concat("expected 'points P' or 'slow-factor F' with a number, found ",
                                   excerpt(fields[1])));
      }
    }
  }

  const Problem& problem_;
  const Languages& languages_;
  TestSet plan_;
  std::string group_;
  std::set<std::string> names_;
  std::set<fs::path> included_;
  std::vector<fs::path> reading_;
};

}  // namespace

TestSet described_plan(const Problem& problem) {
  return {{},
          chosen_tests({.name = "", .arguments = problem.arguments},
                       *problem.jury.inputs.description, input::most_chosen_tests)};
}

void complete_plan(Problem& problem) {
  TestSet& plan = problem.plan;
  const std::vector<Test>& stored = problem.stored.tests;
  const auto is_users_secret = [](const Test& test) {
    return !test.is_sample && test.is_ready_made() && test.catches.empty();
  };
  if (plan.tests.empty() && problem.jury.inputs.description &&
      std::ranges::none_of(stored, is_users_secret))
    plan = described_plan(problem);
  if (plan.tests.empty()) return;

  if (std::ranges::none_of(plan.tests, &Test::is_sample)) {
    for (const Test& test : stored) {
      if (test.is_sample) plan.insert(test);
    }
  }
  if (std::ranges::all_of(stored, &Test::is_sample)) {
    problem.stored = {};
    problem.missing_data.clear();
  } else if (problem.seed && std::ranges::any_of(plan.tests, &Test::is_generated) &&
             std::ranges::all_of(
                 stored, [](const Test& test) { return test.is_sample || test.is_ready_made(); })) {
    problem.missing_data =
        concat(shown_path(problem.folder / "data/secret"),
               " has tests of your own, but none of the plan's; run --write-back");
  }
}

TestSet read_plan(const fs::path& file, const Problem& problem, const Languages& languages) {
  PlanReader reader(problem, languages);
  reader.read(file);
  TestSet plan = reader.finish();
  if (plan.tests.empty()) throw InputError(concat(file.string(), ": the plan has no tests"));
  return plan;
}

}  // namespace maze::harness
