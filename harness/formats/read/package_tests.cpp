#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

/// Walks data/, in which a folder's settings hold for all that lies below it.
class DataReader {
 public:
  DataReader(Problem& problem, FormatVersion version, Arguments checker_flags)
      : problem_(problem),
        version_(version),
        data_(problem.folder / "data"),
        checker_flags_(std::move(checker_flags)) {}

  std::vector<DataFolder> read() {
    folders_ = {open_folder(data_)};
    problem_.arguments = with_settings({.checker = checker_flags_}, folders_[0].settings);
    const TestArguments top = problem_.arguments;
    read_folder(data_ / "sample", top, 1);
    read_folder(data_ / "secret", top, 1);
    using enum JuryTest::Kind;
    // The plural names are those of the format's drafts.
    for (const auto& [name, kind] : {std::pair("invalid_input", invalid_input),
                                     {"invalid_answer", invalid_answer},
                                     {"invalid_output", invalid_output},
                                     {"valid_output", valid_output}}) {
      for (const char* const ending : {"", "s"})
        read_jury_tests(data_ / concat(name, ending), kind, top, 1);
    }
    return folders_;
  }

 private:
  [[nodiscard]] Yaml read_settings(const fs::path& file) const {
    if (!fs::exists(file)) return {};
    const std::string text = read_file(file, Yaml::largest);
    return Yaml::parse(problem_.jury.rules.with_constants(text), shown_path(file));
  }

  DataFolder open_folder(const fs::path& folder) {
    const fs::path old_name = folder / "testdata.yaml";
    const fs::path new_name = folder / "test_group.yaml";
    if (fs::exists(old_name) && fs::exists(new_name))
      throw InputError(shown_path(folder) +
                       " has both testdata.yaml and test_group.yaml; keep one");
    const fs::path& file = fs::exists(old_name) ? old_name : new_name;
    const Yaml yaml = read_settings(file);
    name_unread_keys(
        yaml,
        {"args input_validator_args input_validator_flags output_validator_args "
         "output_validator_flags on_reject grading grader_flags accept_score reject_score "
         "range max_score score_aggregation require_pass scoring static_validation_score",
         "full_feedback input_visualizer_args output_visualizer_args static_validator_args"},
        problem_.notes);
    if (const std::string way = yaml["grading"].text("default");
        way != "default" && way != "custom")
      yaml["grading"].fail("expected default or custom");
    if (const Yaml score = yaml["static_validation_score"])
      score.fail("static validators are not supported");
    return {folder == data_ ? "" : folder.lexically_relative(data_), yaml, fs::exists(file)};
  }

  void read_folder(const fs::path& folder, TestArguments arguments, int depth) {
    if (depth > 32) throw InputError(shown_path(folder) + " lies more than 32 folders deep");
    arguments = with_settings(arguments, folders_.emplace_back(open_folder(folder)).settings);
    if (folder == data_ / "secret") problem_.arguments = arguments;
    const std::size_t tests_before = problem_.stored.tests.size();
    std::vector<fs::path> entries = package_entries(folder, version_, problem_.notes);
    // The format's order is that of plain text, without the extension.
    const auto key = [](const fs::path& path) {
      return (fs::is_directory(path) ? path.filename() : path.stem()).string();
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&key](const fs::path& a, const fs::path& b) { return key(a) < key(b); });
    for (const fs::path& path : entries) {
      const std::string name = lower_case(path.filename());
      if (path.extension() == ".files") {
        throw InputError(shown_path(path) +
                         ": tests that bring files of their own are not supported");
      }
      if (fs::is_directory(path)) {
        read_folder(path, arguments, depth + 1);
      } else if (path.extension() == ".in") {
        add_test(path, arguments);
      } else if (path.extension() == ".ans") {
        require_partner(path, ".in", "input");
      } else if (name.ends_with(".in") || name.ends_with(".in.txt")) {
        problem_.notes.push_back(
            doubt(Doubt::Kind::missing_tests,
                  shown_path(path) + " is no test: an input's name must end in .in"));
      }
    }
    if (problem_.stored.tests.size() == tests_before) folders_.pop_back();
  }

  void read_jury_tests(const fs::path& folder, JuryTest::Kind kind, TestArguments arguments,
                       int depth) {
    if (depth > 32) throw InputError(shown_path(folder) + " lies more than 32 folders deep");
    for (const char* const name : {"testdata.yaml", "test_group.yaml"})
      arguments = with_settings(arguments, read_settings(folder / name));
    for (const fs::path& path : visible_entries(folder)) {
      if (fs::is_directory(path)) read_jury_tests(path, kind, arguments, depth + 1);
      if (fs::is_directory(path) || path.extension() != ".in") continue;
      const auto beside = [&path](const char* extension) {
        return fs::is_regular_file(sibling(path, extension))
                   ? Content::of_file(sibling(path, extension))
                   : Content();
      };
      problem_.jury_tests.push_back(
          {kind,
           {sibling(path, "").lexically_relative(data_), Content::of_file(path), beside(".ans"),
            with_settings(arguments, read_settings(sibling(path, ".yaml")))},
           beside(".out")});
    }
  }

  static fs::path sibling(const fs::path& file, const std::string& extension) {
    return file.parent_path() / (file.stem().string() + extension);
  }

  static void require_partner(const fs::path& file, const char* extension, const char* role) {
    // The data is stale if one of the kit's own files is gone, and --write-back makes it again.
    if (fs::is_regular_file(sibling(file, extension)) ||
        file.filename().string().starts_with(written_prefix))
      return;
    throw InputError(concat(shown_path(file), " has no ", role, ": ",
                            sibling(file, extension).filename().string(), " is missing"));
  }

  void add_test(const fs::path& input, const TestArguments& arguments) {
    const fs::path answer = sibling(input, ".ans");
    // BAPCtools keeps no empty answer files for a dialogue.
    const bool needs_answer = !problem_.jury.holds_dialogue();
    if (needs_answer) require_partner(input, ".ans", "answer");
    const Yaml yaml = read_settings(sibling(input, ".yaml"));
    name_unread_keys(yaml,
                     {"args input_validator_args input_validator_flags output_validator_args "
                      "output_validator_flags description",
                      "hint full_feedback input_visualizer_args output_visualizer_args"},
                     problem_.notes);
    Test test{.name = sibling(input, "").lexically_relative(data_),
              .input = Content::of_file(input),
              .answer = fs::exists(answer) ? Content::of_file(answer) : Content(""),
              .arguments = with_settings(arguments, yaml),
              .purpose = yaml["description"].text(),
              .is_sample = lies_in(input, data_ / "sample"),
              .is_in_package = true};
    for (const char* extension : shown_extensions) {
      if (test.is_sample && fs::is_regular_file(sibling(input, extension)))
        test.shown_files[extension] = Content::of_file(sibling(input, extension));
    }
    problem_.stored.tests.push_back(std::move(test));
  }

  /// The legacy format and the drafts of the later one say "flags" where it now says "args".
  [[nodiscard]] TestArguments with_settings(TestArguments arguments, const Yaml& yaml) const {
    if (yaml["args"]) arguments.solution = yaml["args"].words();
    for (const std::string suffix : {"flags", "args"}) {
      if (const Yaml value = yaml["output_validator_" + suffix]) {
        if (value.is_map() && problem_.jury.checkers().size() > 1)
          value.fail("choosing one of several output validators is not supported");
        const Yaml flags = value.is_map() ? value["flags"] : value;
        if (problem_.jury.compares_tokens()) require_comparison_flags(flags);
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
  FormatVersion version_;
  fs::path data_;
  Arguments checker_flags_;
  std::vector<DataFolder> folders_;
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

std::vector<DataFolder> read_package_tests(Problem& problem, FormatVersion version,
                                           const Arguments& checker_flags) {
  return DataReader(problem, version, checker_flags).read();
}

}  // namespace maze::harness
