// The results of grading, as a table, as JSON and as a page.
#pragma once

#include <string>
#include <vector>

#include "harness/judge/submission.hpp"
#include "harness/judge/test_suite.hpp"

namespace maze::harness {

struct GradingReport {
  std::vector<Test> tests;
  std::vector<Submission> submissions = {};
  bool sandboxed = false;
};

/// "3 submissions on 36 tests: 2 AC, 1 WA".
std::string format_totals(const GradingReport& report);

/// "0.02 s" and "3.1 MiB", or a dash if nothing was run.
std::string format_time(const Usage& usage);
std::string format_memory(const Usage& usage);

std::string format_table(const GradingReport& report);
std::string format_json(const GradingReport& report);

/// One self-contained page, without scripts.
std::string format_html(const GradingReport& report);

}  // namespace maze::harness
