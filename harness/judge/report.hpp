// The results of grading, as a table, as JSON and as a page.
#pragma once

#include <string>
#include <vector>

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

struct GradingReport {
  std::string title;
  std::vector<Group> groups = {};
  std::vector<Test> tests = {};
  std::vector<Submission> submissions = {};
  bool sandboxed = false;
};

/// "3 submissions on 36 tests: 2 AC, 1 WA".
std::string format_totals(const GradingReport& report);

std::string with_notes(std::string reason, const std::vector<std::string>& notes);

std::string format_table(const GradingReport& report);
std::string format_json(const GradingReport& report);

/// One self-contained page, without scripts.
std::string format_html(const GradingReport& report);

}  // namespace maze::harness
