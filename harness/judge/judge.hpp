// A whole grading run: find the submissions and the tests, grade, report.
#pragma once

#include "harness/command/command.hpp"
#include "harness/judge/hand_ins/versions.hpp"
#include "harness/judge/report.hpp"
#include "harness/judge/roster/gradebook.hpp"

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
  std::optional<Seconds> shrink_time;  // For all the feedback together.
  bool reuse = false;

  // For a class.
  Naming naming;
  Counting counting = Counting::best;
  std::optional<fs::path> roster;
  std::optional<fs::path> gradebook;
  GradeColumn grade_column;
  std::optional<fs::path> overrides;
  std::optional<fs::path> starter;
};

/// Writes nothing, but makes sure first that the reports which the options ask for can be written.
GradingReport run_judge(const JudgeOptions& options);

/// The files X.out in `folder` are one submission. If it has none, each subfolder is one.
std::vector<Entrant> find_outputs(const fs::path& folder, const std::vector<Test>& tests);

Result check_output(Runner& runner, const Jury& jury, const fs::path& folder, const Test& test);

}  // namespace maze::harness
