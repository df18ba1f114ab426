#include "harness/evaluate/score.hpp"

#include <fmt/format.h>

#include <cmath>

namespace maze::harness {

Score score_of(const Submission& submission, const TestSet& set) {
  Score score{{}, 0};
  bool is_known = !submission.met_jury_error();
  for (const Group& group : set.groups_or_one()) {
    GroupScore& own = score.groups.emplace_back(GroupScore{group.name, 0, group.points});
    double tests = 0;
    double passed = 0;
    for (std::size_t test = 0; test < set.tests.size(); ++test) {
      if (set.tests[test].group.name != group.name) continue;
      const auto& result = submission.results[test];
      ++tests;
      if (result && result->judgement.accepted()) ++passed;
      if (result && !result->judgement.accepted() && !own.first_failure) own.first_failure = test;
      if (!result && set.groups.empty() && !submission.build_failure) is_known = false;
    }
    if (set.groups.empty()) own.points = std::round(100 * own.most * passed / tests) / 100;
    if (passed == tests && tests > 0) own.points = own.most;
    *score.points += own.points;
    score.most += own.most;
  }
  if (!is_known) score.points.reset();
  return score;
}

std::string format_points(double points) {
  return fmt::format("{}", std::round(100 * points) / 100);
}

}  // namespace maze::harness
