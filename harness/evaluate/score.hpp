// Marks. A group earns its points only if all its tests pass; tests without groups share 100.
#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

struct GroupScore {
  std::string name;  // Empty for tests without groups.
  double points = 0;
  double most = 0;
  std::optional<std::size_t> first_failure = std::nullopt;
};

struct Score {
  std::vector<GroupScore> groups;
  std::optional<double> points;  // Nothing after a jury error, or if tests that count were not run.
  double most = 0;
};

Score score_of(const Submission& submission, const TestSet& set);

/// "87.5", with at most two decimals.
std::string format_points(double points);

}  // namespace maze::harness
