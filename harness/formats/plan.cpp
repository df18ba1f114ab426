#include "harness/formats/plan.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "common/line_reader.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t most_planned_tests = 10'000;

/// Names become parts of file names, which the ICPC format restricts.
constexpr std::string_view name_letters =
    "-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

std::string checked_name(std::string name) {
  if (name.empty() || name.size() > 64 ||
      name.find_first_not_of(name_letters) != std::string::npos) {
    throw TextError(concat("the name ", excerpt(name), " must be 1 to 64 letters, digits, - or _"));
  }
  return name;
}

/// Up to three, without blanks around them. The last may hold further bars.
Arguments fields_of(std::string_view line) {
  Arguments fields;
  for (std::size_t bar = 0; bar != std::string_view::npos;
       line.remove_prefix(bar == std::string_view::npos ? 0 : bar + 1)) {
    bar = fields.size() < 2 ? line.find('|') : std::string_view::npos;
    fields.emplace_back(trimmed(line.substr(0, bar)));
  }
  return fields;
}

/// Each line's fault is thrown as TextError, and gets its position from read().
class PlanReader {
 public:
  explicit PlanReader(const Problem& problem) : problem_(problem) {}

  void read(const fs::path& file) {
    LineReader lines(ByteSource::open(file));
    reading_.push_back(real_path(file));
    try {
      while (const auto line = lines.next()) {
        if (!line->starts_with('#'))
          read_line(*line, file.parent_path(),
                    concat(lines.name(), ": line ", lines.line_number()));
      }
    } catch (const TextError& error) {
      throw InputError(concat(lines.name(), ": line ", lines.line_number(), ": ", error.what()));
    }
    reading_.pop_back();
  }

  /// A test outside any group joins the last, whose bounds are usually the widest.
  [[nodiscard]] TestSet finish() const {
    TestSet ordered;
    for (const Group& group : plan_.groups) {
      const std::size_t before = ordered.tests.size();
      for (const Test& test : plan_.tests) {
        const std::string& name =
            test.group.name.empty() ? plan_.groups.back().name : test.group.name;
        if (name == group.name) ordered.tests.emplace_back(test).group = group;
      }
      if (ordered.tests.size() > before) ordered.groups.push_back(group);
    }
    return plan_.groups.empty() ? plan_ : ordered;
  }

 private:
  void read_line(std::string_view line, const fs::path& folder, const std::string& origin) {
    const Arguments fields = fields_of(line);
    if (fields[0].starts_with("include "))
      return include(std::string(trimmed(fields[0].substr(8))), folder);
    if (fields[0].starts_with("group ")) return open_group(fields);
    if (fields.size() < 3)
      throw TextError(
          concat("expected 'name | generator arguments | purpose', found ", excerpt(line)));

    Test test{.name = checked_name(fields[0]),
              .purpose = fields[2],
              .generator_arguments = words_of(fields[1]),
              .group = {group_},
              .origin = origin};
    if (!fields[1].starts_with('@')) return add(test);
    const fs::path written = fields[1].substr(1);
    if (!fs::exists(folder / written) &&
        written.filename().string().find_first_of("*?[") != std::string::npos) {
      return add_matching(test, folder, written);
    }
    test.generator_arguments = {fields[1]};
    test.input = Content::of_file(find_file(written, folder));
    add(test);
  }

  [[nodiscard]] fs::path find_file(const fs::path& written, const fs::path& beside) const {
    std::vector<fs::path> folders = {beside};
    if (!problem_.folder.empty())
      append(folders,
             {problem_.folder, problem_.folder / "generators", problem_.folder / "data/sample"});
    for (const fs::path& folder : folders) {
      if (fs::is_regular_file(folder / written)) return folder / written;
    }
    throw TextError(concat("there is no file ", written.string(), " beside the plan"));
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
      test.generator_arguments = {'@' + (pattern.parent_path() / file.filename()).string()};
      test.input = Content::of_file(file);
      add(test);
    }
    if (plan_.tests.size() == before)
      throw TextError(concat("no file beside the plan matches ", pattern.string()));
  }

  void add(Test test) {
    if (!names_.insert(test.name).second)
      throw TextError(concat("a second test is named ", test.name));
    if (plan_.tests.size() == most_planned_tests)
      throw TextError(concat("a plan may have ", most_planned_tests, " tests"));
    test.arguments = problem_.arguments;
    test.origin += ", test " + test.name;
    plan_.tests.push_back(std::move(test));
  }

  void include(const std::string& name, const fs::path& folder) {
    const fs::path file = name == "default" ? plan_file_of(problem_) : folder / name;
    if (!fs::is_regular_file(file))
      throw TextError(concat("there is no plan ", name, " to include"));
    if (!included_.insert(real_path(file)).second || has_item(reading_, real_path(file))) {
      throw TextError(concat("the plan ", name, " is included twice, or in itself"));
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
    if (fields.size() > 2) group->bounds = words_of(fields[2]);
    const Arguments words = words_of(replace_all(fields.size() > 1 ? fields[1] : "", ",", " "));
    for (std::size_t i = 0; i < words.size(); i += 2) {
      const auto number =
          parse_decimal(i + 1 < words.size() ? words[i + 1] : "").value_or(1'000'001);
      if (words[i] == "points" && number <= 1'000'000) {
        group->points = static_cast<double>(number);
      } else if (words[i] == "slow-factor" && number >= 1 && number <= 100) {
        group->slow_factor = static_cast<double>(number);
      } else {
        throw TextError(concat("expected 'points P' or 'slow-factor F' with a whole number, found ",
                               excerpt(fields[1])));
      }
    }
  }

  const Problem& problem_;
  TestSet plan_;
  std::string group_;
  std::set<std::string> names_;
  std::set<fs::path> included_;
  std::vector<fs::path> reading_;
};

}  // namespace

TestSet read_plan(const fs::path& file, const Problem& problem) {
  PlanReader reader(problem);
  reader.read(file);
  TestSet plan = reader.finish();
  if (plan.tests.empty()) throw InputError(concat(file.string(), ": the plan has no tests"));
  return plan;
}

}  // namespace maze::harness
