// A test, from its line in a plan to its files in a set, an export or a saved failure.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <variant>
#include <vector>

#include "harness/build/language.hpp"
#include "harness/input/generate/style.hpp"
#include "harness/input/generate/survey.hpp"
#include "harness/problem/content.hpp"
#include "harness/problem/group.hpp"
#include "harness/run/limits.hpp"

namespace maze::harness {

/// Nobody recorded how.
struct ReadyMade {};

struct FromFile {
  std::string path;  // As its plan wrote it.
};

struct FromGenerator {
  Arguments arguments;
  fs::path own_program = {};  // Set if the first argument names it; otherwise the problem's runs.
  std::string output_file = {};  // Set if it writes several inputs as files, and this is the one.
};

/// Once its input has been made, it says how that came about, which a validator may have changed.
using FromDescription = input::DrawRequest;

using InputRecipe = std::variant<ReadyMade, FromFile, FromGenerator, FromDescription>;

/// The word with which a plan's line asks for the description.
inline constexpr const char* description_word = "input";

/// As the middle field of a plan's line. Manifests and reports store these.
Arguments recipe_words(const InputRecipe& recipe);

/// "the description, with size=5 seed=1", or how it was made from an earlier input.
std::string in_words(const FromDescription& recipe);

/// From stored words, which hold a seed. It can be stored again, but knows no program's place.
InputRecipe read_recipe_words(const Arguments& words);

/// What each kind of program is told about a test.
struct TestArguments {
  Arguments solution = {};
  Arguments checker = {};  // Without a checker, the flags of the Comparison.
  std::map<std::string, Arguments> validators = {};  // By a validator's name; "" is for all.

  [[nodiscard]] Arguments of_validator(const fs::path& program) const;

  friend bool operator==(const TestArguments&, const TestArguments&) = default;
};

/// Of the files that a statement shows or offers in the place of a sample's own.
inline constexpr std::array shown_extensions = {".out",           ".interaction", ".in.statement",
                                                ".ans.statement", ".in.download", ".ans.download"};

struct Test {
  std::string name;
  Content input = {};   // If there is none yet, the generator makes it.
  Content answer = {};  // If there is none yet, the reference gives it.
  TestArguments arguments = {};
  std::string title = {};  // What its plan calls it, if `name` is only a file's.
  std::string purpose = {};
  InputRecipe recipe = {};
  std::string catches = {};  // The wrong solution that it was added for.
  Group group = {};          // Nameless in a set without groups.
  bool is_sample = false;    // Contestants may see it.

  std::map<std::string, Content> shown_files = {};  // By one of the shown_extensions.

  // These hold for one run, and are not stored.

  bool is_in_package = false;       // Its files lie in data/, at its name.
  bool is_kits_choice = false;      // No plan names it, so it may be dropped or made smaller.
  std::string origin = {};          // "plan.txt: line 3, test big", for messages.
  bool answer_is_accepted = false;  // The checker has seen it, so an equal output needs no check.
  std::optional<Seconds> answer_time =
      std::nullopt;  // For the reference, if less than it usually gets.

  [[nodiscard]] const std::string& shown_name() const { return title.empty() ? name : title; }

  [[nodiscard]] bool is_ready_made() const { return std::holds_alternative<ReadyMade>(recipe); }
  [[nodiscard]] bool is_described() const {
    return std::holds_alternative<FromDescription>(recipe);
  }
  [[nodiscard]] bool is_generated() const {
    return is_described() || std::holds_alternative<FromGenerator>(recipe);
  }

  /// Empty unless its plan names a generator for this test alone.
  [[nodiscard]] fs::path own_generator() const {
    const auto* const generated = std::get_if<FromGenerator>(&recipe);
    return generated != nullptr ? generated->own_program : fs::path();
  }

  /// What a statement may publish, since an answer file can hold hints for the checker.
  [[nodiscard]] std::string shown_input() const;
  [[nodiscard]] std::string shown_output() const;

  /// Another input under the same arguments and bounds.
  [[nodiscard]] Test with_input(std::string text) const {
    return {.name = "", .input = Content(std::move(text)), .arguments = arguments, .group = group};
  }
};

/// The convention of plans and folders of tests: the word "sample" or "samples" starts the name.
bool is_sample_name(std::string_view name);

struct TestSet {
  std::vector<Group> groups = {};  // Each after its parent. If there are any, every test is in one.
  std::vector<Test> tests = {};

  /// Whether any of its secret tests is made from the seed.
  [[nodiscard]] bool uses_seed() const {
    return std::ranges::any_of(tests, [](const Test& test) {
      return test.is_generated() && !test.is_sample && test.catches.empty();
    });
  }

  /// Null if there is none of that name.
  [[nodiscard]] const Group* find_group(const std::string& name) const;

  [[nodiscard]] bool is_plain() const { return std::ranges::all_of(groups, &Group::is_plain); }
  [[nodiscard]] bool is_scored_by_script() const {
    return std::ranges::any_of(
        groups, [](const Group& each) { return each.scoring.script_flags.has_value(); });
  }
  [[nodiscard]] std::vector<Group> subtasks() const;

  /// Tests without groups count as one nameless group, worth 100 points.
  [[nodiscard]] std::vector<Group> subtasks_or_one() const {
    if (groups.empty()) return {Group{"", 100}};
    return subtasks();
  }

  /// Whether `inner` is the group called `outer`, or lies below it.
  [[nodiscard]] bool lies_in(const Group& inner, const std::string& outer) const;

  /// Of the tests in the group or below it.
  [[nodiscard]] std::vector<std::size_t> indexes_in(const Group& group) const;

  /// After the last test of its group. If this set has no such group, a sample gets one of its own,
  /// and any other test joins the last group, whose bounds are usually the widest.
  void insert(Test test);

  /// The subtasks that are `wanted`, by name or by number from 1, and those that they require; all
  /// if none is named. Throws UsageError for an unknown one.
  [[nodiscard]] TestSet only(const std::vector<std::string>& wanted) const;
};

/// The one serialisation, for manifests, saved failures and digests. The input and the answer are
/// stored beside it, and it only names the group.
nlohmann::ordered_json test_json(const Test& test);

/// The test's group is looked up in `set`. A release that stored no arguments leaves the `usual`.
Test read_test_json(const nlohmann::ordered_json& json, const TestSet& set,
                    const TestArguments& usual);

/// A package's test of its own validators or checker.
struct JuryTest {
  enum class Kind {
    invalid_input,
    valid_input,
    invalid_answer,
    invalid_output,
    valid_output,
    jury_fault
  };

  Kind kind;
  Test test;
  Content output = {};          // For the last three kinds.
  bool validates_input = true;  // Polygon gives a checker's test any input.
};

}  // namespace maze::harness
