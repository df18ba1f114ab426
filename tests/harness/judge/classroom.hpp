// A fixture that grades the folder "class" on the adding of two numbers. All students are invented.

#pragma once

#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {

struct Classroom : Adding {
  Classroom() {
    for (const auto& [name, a] : {std::pair("2", 2), {"3", 3}, {"4", 1'234'567}})
      write_test(concat("tests/", name), a, 2);
    options.set("compare-tokens");
    options.set("time-limit", "5");
    options.set("tests", "tests");
    options.set("by-student", "class");
  }

  static void hand_in(const std::string& name, std::string_view text = right) {
    write("class/" + name, text);
  }

  /// "name=score" for each row, with a ! after those to review.
  std::string grade() {
    report = harness::run_judge(options);
    std::vector<std::string> marks;
    for (const harness::Entrant& each : report.rows) {
      const auto points = each.mark();
      marks.push_back(concat(each.student, '=', points ? concat(static_cast<int>(*points)) : "none",
                             each.doubts.empty() ? "" : "!"));
    }
    return join(marks, " ");
  }

  [[nodiscard]] const harness::Entrant& row(const std::string& student) const {
    return report.rows.at(std::ranges::find(report.rows, student, &harness::Entrant::student) -
                          report.rows.begin());
  }

  static constexpr std::string_view right =
      "#include <stdio.h>\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); "
      "printf(\"%ld\\n\", a + b); }\n";
  /// Right only for 2 and 2.
  static std::string wrong() { return replace_all(right, "a + b", "a * b"); }

  harness::CommonOptions options = judge_options({});
  harness::GradingReport report;
};

}  // namespace maze::test
