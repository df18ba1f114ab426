// From the options to a Problem. This is the only place that knows that there is a default one.
#pragma once

#include <variant>

#include "harness/build/builder.hpp"
#include "harness/command/command.hpp"
#include "harness/formats/read/manifest.hpp"
#include "harness/formats/write/abilities.hpp"

namespace maze::harness {

/// Ready-made tests, in a folder that has been opened.
struct GivenTests {
  fs::path folder;
};

struct GivenPlan {
  fs::path file;
};

struct SetToVerify {
  fs::path name;  // As the user wrote it.
  fs::path folder;
  Manifest manifest;
};

struct ReplayedInput {
  Content input;
  std::optional<bool> is_of_loose_problem;  // Nothing unless a saved failure records it.
};

/// What a command knows about its problem, beyond the common options.
struct ProblemRequest {
  enum class Purpose { stress, grading, judge_data };

  Purpose purpose;
  std::variant<std::monostate, GivenTests, GivenPlan, SetToVerify, ReplayedInput> inputs = {};
  Seconds least_jury_time{};  // Unless --jury-time-limit says otherwise.
  bool may_be_package_here = true;

  // For judge data.
  std::optional<std::string> title = std::nullopt;
  std::optional<std::string> title_if_loose = std::nullopt;
  std::optional<fs::path> solutions = std::nullopt;  // In the place of the problem's.
  bool needs_accepted_solution = false;
  bool needs_time_limit = true;  // Otherwise one that the package leaves open stays so.
  std::optional<JudgesLimits> judge = std::nullopt;
};

/// What follows the name of an option that makes inputs, if the user gave no way to judge them.
inline constexpr const char* needs_answers =
    " needs a way to judge outputs: give --reference, or --checker with --no-reference";

/// The first of these that applies: the package that the options name; what a stored set or
/// failure records; the package around the current folder; the user's own inputs and way to judge
/// them; the maze. The `options` gain those that the package keeps, and have been applied to it.
Problem decide_problem(Engine& engine, CommonOptions& options, const ProblemRequest& request);

/// How the options change a problem. Only decide_problem() uses this.
void apply_options(const Options& options, const ProblemRequest& request, Engine& engine,
                   Problem& problem);

}  // namespace maze::harness
