#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/package.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

/// Walks data/, in which a folder's settings hold for all that lies below it.
class DataReader {
 public:
  DataReader(Problem& problem, Arguments checker_flags)
      : problem_(problem),
        data_(problem.folder / "data"),
        checker_flags_(std::move(checker_flags)) {}

  void read() {
    const TestArguments top = with_folder_settings({.checker = checker_flags_}, data_);
    read_folder(data_ / "sample", top, 1);
    read_folder(data_ / "secret", top, 1);
    problem_.arguments = with_folder_settings(top, data_ / "secret");
  }

  /// Each folder under data/secret is a group, worth its max_score, or else the
  /// upper end of its legacy range. Without those, tests share the points.
  void read_groups() {
    TestSet grouped{{}, problem_.stored.tests};
    for (Test& test : grouped.tests) {
      const fs::path path = test.name;
      if (!test.is_sample() && std::distance(path.begin(), path.end()) < 3) return;
      const std::string name = test.is_sample() ? "sample" : *std::next(path.begin());
      if (grouped.find_group(name) == nullptr) {
        const auto points = test.is_sample() ? 0 : points_of(data_ / "secret" / name);
        if (!points) return;
        grouped.groups.push_back({name, *points});
      }
      test.group = *grouped.find_group(name);
    }
    problem_.stored = grouped;
  }

 private:
  static std::optional<double> points_of(const fs::path& folder) {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      if (!fs::exists(folder / name)) continue;
      const Yaml yaml = Yaml::read(folder / name, shown_path(folder / name));
      const Arguments range = yaml["range"].words();
      for (const std::string& text :
           {yaml["max_score"].text(), yaml["scoring"]["score"].text(),
            range.empty() ? "" : range.back(), yaml["accept_score"].text()}) {
        if (const auto points = parse_decimal(text)) return static_cast<double>(*points);
      }
    }
    return std::nullopt;
  }

  void read_folder(const fs::path& folder, TestArguments arguments, int depth) {
    if (depth > 32) throw InputError(shown_path(folder) + " lies more than 32 folders deep");
    arguments = with_folder_settings(arguments, folder);
    std::vector<fs::path> entries = visible_entries(folder);
    // The format's order is that of plain text, without the extension.
    const auto key = [](const fs::path& path) {
      return (fs::is_directory(path) ? path.filename() : path.stem()).string();
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&key](const fs::path& a, const fs::path& b) { return key(a) < key(b); });
    for (const fs::path& path : entries) {
      const auto sibling = [&path](const char* extension) {
        return fs::path(path).replace_extension(extension);
      };
      if (path.extension() == ".files") {
        throw InputError(shown_path(path) +
                         ": tests that bring files of their own are not supported");
      }
      if (fs::is_directory(path)) {
        read_folder(path, arguments, depth + 1);
      } else if (path.extension() == ".ans" && !fs::exists(sibling(".in"))) {
        throw InputError(concat(shown_path(path), " has no input: ",
                                sibling(".in").filename().string(), " is missing"));
      } else if (path.extension() == ".in") {
        if (!fs::is_regular_file(sibling(".ans"))) {
          throw InputError(concat(shown_path(path), " has no answer: ",
                                  sibling(".ans").filename().string(), " is missing"));
        }
        problem_.stored.tests.push_back({sibling("").lexically_relative(data_),
                                         Content::of_file(path), Content::of_file(sibling(".ans")),
                                         with_settings(arguments, sibling(".yaml"))});
      } else if (const std::string name = lower_case(path.filename());
                 name.ends_with(".in") || name.ends_with(".in.txt")) {
        problem_.notes.push_back(
            warning(shown_path(path) + " is no test: an input's name must end in .in"));
      }
    }
  }

  [[nodiscard]] TestArguments with_folder_settings(const TestArguments& arguments,
                                                   const fs::path& folder) const {
    return with_settings(with_settings(arguments, folder / "testdata.yaml"),
                         folder / "test_group.yaml");
  }

  /// The legacy format and the drafts of the later one say "flags" where it now says "args".
  [[nodiscard]] TestArguments with_settings(TestArguments arguments, const fs::path& file) const {
    if (!fs::exists(file)) return arguments;
    std::string text = read_file(file, Yaml::largest);
    for (const auto& [name, value] : problem_.jury.rules.constants)
      text = replace_all(text, concat("{{", name, "}}"), value);
    const Yaml yaml = Yaml::parse(text, shown_path(file));
    if (yaml["grading"].text() == "custom")
      yaml["grading"].fail("custom graders are not supported");
    if (yaml["args"]) arguments.solution = yaml["args"].words();
    for (const std::string suffix : {"flags", "args"}) {
      if (const Yaml value = yaml["output_validator_" + suffix]) {
        const Yaml flags = value.is_map() ? value["flags"] : value;
        if (problem_.jury.checkers.empty()) require_comparison_flags(flags);
        arguments.checker = checker_flags_;
        append(arguments.checker, flags.words());
      }
      if (const Yaml value = yaml["input_validator_" + suffix])
        arguments.validators = by_validator(value);
    }
    return arguments;
  }

  static std::map<std::string, Arguments> by_validator(const Yaml& value) {
    if (!value.is_map()) return {{"", value.words()}};
    if (value["name"]) return {{value["name"].text(), value["flags"].words()}};
    std::map<std::string, Arguments> arguments;
    for (const std::string& name : value.keys()) arguments[name] = value[name].words();
    return arguments;
  }

  Problem& problem_;
  fs::path data_;
  Arguments checker_flags_;
};

}  // namespace

void require_comparison_flags(const Yaml& flags) {
  const Arguments words = flags.words();
  try {
    static_cast<void>(Comparison(words));
  } catch (const InputError& error) {
    flags.fail(error.what());
  }
}

void read_package_tests(Problem& problem, const Arguments& checker_flags) {
  DataReader reader(problem, checker_flags);
  reader.read();
  reader.read_groups();
}

}  // namespace maze::harness
