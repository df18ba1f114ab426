// Submissions, and what became of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

struct TestResult {
  Judgement judgement;
  Usage usage = {};
  bool rerun_alone = false;
  std::optional<checker::Evidence> bad_case = std::nullopt;  // For WA and PE.
};

struct Submission {
  fs::path path;
  std::string language = {};
  std::optional<Judgement> build_failure = std::nullopt;
  std::vector<std::optional<TestResult>> results = {};  // By test; empty where it was not run.

  [[nodiscard]] std::optional<std::size_t> first_failure() const;

  /// Of the build, or else of the first failing test.
  [[nodiscard]] Judgement judgement() const;

  [[nodiscard]] bool met_jury_error() const;

  /// The most time and the most memory that any test took.
  [[nodiscard]] Usage peak_usage() const;
};

/// The named files, and the programs at any depth under the named folders, in natural order.
/// Says on stderr what it passes over. Throws UsageError for a missing path, or if it finds
/// nothing.
std::vector<Submission> find_submissions(const std::vector<std::string>& paths);

}  // namespace maze::harness
