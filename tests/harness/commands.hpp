// A fixture that calls the three commands as functions, on a problem that is no maze: add two
// numbers.
#pragma once

#include "common/lines.hpp"
#include "harness/judge/judge.hpp"
#include "harness/maze/extras.hpp"
#include "harness/stress/stress.hpp"
#include "harness/testset/testset.hpp"
#include "tests/support/support.hpp"

namespace maze::test {

struct Adding : Workspace {
  Adding() {
    common.set("jobs", "2");
    common.extras = harness::known_extras();
    write("gen", "#!/bin/sh\nfor seed; do :; done; echo 3 $((2 + seed % 5))\n");
    write("valid", "#!/bin/sh\nread a b; [ $a -gt 0 ]\n");
    write("sum", "#!/bin/sh\nread a b; echo $((a + b))\n");
    write("product", "#!/bin/sh\nread a b; echo $((a * b))\n");
  }

  /// The package "p", in the 2025-09 format, with `settings` added to its problem.yaml.
  static void write_package(const std::string& settings = "") {
    write("p/problem.yaml",
          "problem_format_version: 2025-09\nname: Adding\nlimits: {time_limit: 2}\n" + settings);
    write("p/submissions/accepted/sum.py", "print(sum(map(int, input().split())))\n");
    write_test("p/data/sample/a", 2, 2);
    write_test("p/data/secret/b", 3, 4);
  }

  static void write_test(const std::string& stem, int a, int b) {
    write(stem + ".in", concat(a, ' ', b, '\n'));
    write(stem + ".ans", concat(a + b, '\n'));
  }

  [[nodiscard]] harness::StressOptions stress_options(const std::string& solution) const {
    harness::StressOptions options{common, solution};
    options.checking_build = false;
    options.schedule.emplace().rounds = 20;
    options.schedule->seed = 1;
    return options;
  }

  [[nodiscard]] harness::StressResult stress(const std::string& solution) const {
    return harness::run_stress({stress_options(solution)}).front();
  }

  [[nodiscard]] harness::CommonOptions judge_options(const std::vector<std::string>& files) const {
    harness::CommonOptions options = common;
    for (const std::string& file : files) options.add("submissions", file);
    options.set("no-sandbox");
    return options;
  }

  /// Runs a script that must end with this status. Returns its notes and its report.
  std::string expect(int status, const std::string& script) {
    const Outcome outcome = shell(script);
    BOOST_TEST_INFO(script);
    CHECK_STATUS(outcome, status);
    return outcome.err + outcome.out;
  }

  harness::CommonOptions common;
};

/// The message of what `work` throws; empty if it throws nothing.
inline std::string error_of(const std::function<void()>& work) try {
  work();
  return "";
} catch (const std::exception& error) {
  return error.what();
}

inline std::string all_texts(const Notes& notes) {
  std::string text;
  for (const Note& note : notes) text += note.text + '\n';
  return text;
}

}  // namespace maze::test
