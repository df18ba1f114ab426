// A whole grading run: find the submissions and the tests, grade, report.
#pragma once

#include "harness/command.hpp"
#include "harness/evaluate/grading.hpp"

namespace maze::harness {

struct JudgeOptions {
  CommonOptions common;
  std::vector<std::string> submissions;  // A run has these or one of the next two.
  std::optional<fs::path> outputs;
  std::optional<fs::path> students;
  std::optional<fs::path> tests;
  Coverage coverage = Coverage::until_first_failure;
  bool sandbox = true;
  std::optional<fs::path> json;
  std::optional<fs::path> html;
  std::optional<fs::path> csv;
  std::optional<fs::path> feedback;
  Seconds shrink_time{};  // For all the feedback together.
  bool reuse = false;
};

/// Returns the exit status.
int run_judge(const JudgeOptions& options, const Problem& built_in);

/// Grades the files X.out in `folder` as one submission, or if it has none, each subfolder as one.
std::vector<Submission> grade_outputs(Workers& workers, const Grading& grading,
                                      const Limits& limits, const fs::path& folder);

}  // namespace maze::harness
