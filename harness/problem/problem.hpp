// A problem as plain data. The maze is one, and any ICPC package is another.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/lines.hpp"
#include "harness/problem/content.hpp"
#include "harness/problem/extras.hpp"
#include "harness/problem/group.hpp"
#include "harness/problem/solutions.hpp"

namespace maze::harness {

/// What each kind of program is told about a test.
struct TestArguments {
  Arguments solution = {};
  Arguments checker = {};  // Without a checker, the flags of the Comparison.
  std::map<std::string, Arguments> validators = {};  // By a validator's name; "" is for all.
};

struct Test {
  std::string name;
  Content input;
  Content answer = {};
  TestArguments arguments = {};
  std::string purpose = {};
  Arguments generator_arguments = {};  // Complete, with the seed: they reproduce the input.
  std::string title = {};              // What its plan calls it, if `name` is only a file's.
  std::string catches = {};            // The wrong solution that it was added for.
  std::string group = {};
  double slow_factor = 1;
  bool answer_is_accepted = false;  // The checker has seen it, so an equal output needs no check.

  [[nodiscard]] const std::string& shown_name() const { return title.empty() ? name : title; }
  [[nodiscard]] bool is_sample() const { return shown_name().starts_with("sample"); }

  /// Takes on the group's name, bounds and allowance, if there is a group.
  void join(const Group* its_group) {
    if (its_group == nullptr) return;
    group = its_group->name;
    slow_factor = its_group->slow_factor;
    append(arguments.validators[""], its_group->bounds);
  }
};

struct TestSet {
  std::vector<Group> groups = {};  // If there are any, every test is in one.
  std::vector<Test> tests = {};

  /// Tests without groups count as one nameless group, worth 100 points.
  [[nodiscard]] std::vector<Group> groups_or_one() const {
    return groups.empty() ? std::vector<Group>{{"", 100}} : groups;
  }
};

/// A test as it lies on disk, not yet read or checked.
struct TestFiles {
  std::string name;
  fs::path input;
  std::optional<fs::path> answer = std::nullopt;
  TestArguments arguments = {};
  std::string title = {};
  std::string group = {};
};

struct StoredTests {
  std::vector<Group> groups = {};
  std::vector<TestFiles> tests = {};
};

/// Whose conventions a checker or a validator follows.
enum class Protocol { testlib, kattis };

/// The programs that make up a jury. Any may be missing.
struct JurySources {
  std::optional<fs::path> generator = std::nullopt;
  std::vector<fs::path> validators = {};
  std::vector<fs::path> references =
      {};                               // The first answers; for judge data the second must agree.
  std::vector<fs::path> checkers = {};  // All must accept. Without any, tokens are compared.
  Protocol checker_protocol = Protocol::testlib;
  Protocol validator_protocol = Protocol::testlib;
  bool generator_is_ours = false;         // It takes --seed, of 64 bits.
  bool inputs_are_trusted = false;        // Rounds need not validate them.
  bool reference_has_statistics = false;  // It takes --stats FILE.
  Seconds time_limit{10};
  SourceRules rules = {};
};

/// What an export says about the problem.
struct Credits {
  std::string short_name;
  std::string title;
  std::string source = {};
  std::string authors = {};
  std::string license = {};
  std::string rights_owner = {};
};

/// How to get a time limit from the slowest accepted run.
struct TimeRule {
  double multiplier = 2;
  Seconds resolution{1};
};

struct Problem {
  Credits credits;
  Limits limits;                                     // For a native program.
  bool exact_time = false;                           // Slow languages get no more time than that.
  bool exact_memory = false;                         // Exports may not raise the memory limit.
  std::optional<TimeRule> time_rule = std::nullopt;  // Set while the time limit is still unknown.

  JurySources jury = {};
  TestArguments arguments = {};     // For tests that bring none of their own.
  Arguments judge_data_rules = {};  // What makes the validators strict.
  StoredTests stored = {};          // Empty if the tests come from `plan`.
  fs::path plan = {};
  std::vector<KnownSolution> solutions = {};

  bool is_package = false;
  fs::path folder = {};
  std::shared_ptr<const TemporaryFolder> unpacked = {};  // Holds `folder`, if that was an archive.
  std::vector<fs::path> secrets = {};   // What would hand a submission the answers.
  std::vector<std::string> notes = {};  // What is not run, or was assumed.
  std::size_t skipped_validators = 0;
  std::shared_ptr<const ProblemExtras> extras = std::make_shared<ProblemExtras>();

  /// Puts a test in its group, if it has one, and makes its validators strict.
  void hold_to_judge_rules(Test& test, const Group* group) const {
    append(test.arguments.validators[""], judge_data_rules);
    test.join(group);
  }

  [[nodiscard]] BuildOptions build_options(const Sandbox* sandbox = nullptr) const {
    return {.limits = limits, .exact_time = exact_time, .sandbox = sandbox, .rules = jury.rules};
  }
};

}  // namespace maze::harness
