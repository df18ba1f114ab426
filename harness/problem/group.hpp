// A group of tests, and how it turns their results into its own. Groups form a tree.
#pragma once

#include <limits>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "harness/build/language.hpp"

namespace maze::harness {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// How the points of a group's members, which are tests and groups, become the group's.
enum class Aggregation {
  pass_fail,  // Its own points, times the smallest share that any member earned.
  sum,
  min,
  max,
  average
};

/// Which of its members must be accepted for a group to be.
enum class Acceptance { all, any, none };

/// What becomes of a score that a Kattis checker gives for a test of the group.
enum class CheckerScore { allowed, capped, required, forbidden, ignored };

/// The defaults are those of a plain subtask: its tests earn its points together or not at all.
struct Scoring {
  Aggregation aggregation = Aggregation::pass_fail;
  std::optional<double> test_points = std::nullopt;  // For an accepted test; else the group's.
  double rejected_test_points = 0;
  CheckerScore checker_score = CheckerScore::allowed;
  Acceptance acceptance = Acceptance::all;
  bool stops_at_failure = true;  // The members after a rejected one do not count.
  bool counts = true;            // Towards its parent.
  bool forfeits = false;         // If it is not accepted, it earns nothing.
  Arguments required = {};       // It earns nothing unless these earlier groups pass whole.
  double least = -unbounded;     // A score outside these bounds is a jury fault.
  double most = unbounded;
  bool passes_on_first_error = false;  // To a script above it. Otherwise it passes on the worst.
  /// If set, the problem's scoring script gets these flags, and gives the verdict and the points.
  std::optional<Arguments> script_flags = std::nullopt;

  friend bool operator==(const Scoring&, const Scoring&) = default;
};

struct Group {
  std::string name;
  double points = 0;        // The most that it can earn.
  Arguments bounds = {};    // For the validator.
  double slow_factor = 1;   // Multiplies the time of languages that get more than the limit anyway.
  std::string parent = {};  // The points of the groups that have none are added up.
  bool is_subtask = true;   // Reports list these. Each test lies in exactly one.
  Scoring scoring = {};

  /// Whether its name, points and bounds say all there is to say.
  [[nodiscard]] bool is_plain() const {
    return parent.empty() && is_subtask && scoring == Scoring{};
  }
  [[nodiscard]] double test_worth() const { return scoring.test_points.value_or(points); }
};

nlohmann::ordered_json group_json(const Group& group);
Group read_group_json(const nlohmann::ordered_json& json);

}  // namespace maze::harness
