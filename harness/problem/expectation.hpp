// What a known solution is expected to do.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/run/verdict.hpp"

namespace maze::harness {

using Verdicts = std::set<Verdict>;

/// Every verdict that a run can get, apart from AC.
const Verdicts& any_failure();
const Verdicts& any_verdict();

/// As the ICPC format matches a path, or a folder above it: with * and {a,b}.
bool glob_matches(std::string glob, const std::string& path);

struct Requirement {
  Verdicts permitted = any_verdict();
  Verdicts required = any_verdict();    // Some test must give one of these.
  bool is_about_first_failure = false;  // Only that, or else AC, has to be permitted.
  std::string tests = {};               // A glob for the tests or groups; empty for all.
  std::optional<std::pair<double, double>> score = std::nullopt;  // The least and the most.
  std::string message = {};        // The checker must say it on some test.
  bool bounds_time_limit = false;  // A derived limit must leave room above these runs.

  [[nodiscard]] bool covers(const std::string& path) const {
    return tests.empty() || glob_matches(tests, path);
  }
};

struct Expectation {
  std::vector<Requirement> requirements = {};      // All must hold.
  std::optional<Verdict> filed_as = std::nullopt;  // The verdict that its folder is named for.
  bool is_partial = false;                         // It must earn a score, but not full marks.

  /// Whether it is meant to be a right solution.
  [[nodiscard]] bool is_accepted() const;
};

}  // namespace maze::harness
