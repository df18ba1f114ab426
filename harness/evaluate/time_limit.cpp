#include "harness/evaluate/time_limit.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/problem/loading.hpp"

namespace maze::harness {
namespace {

/// The slowest run of an accepted solution that passes, as the cache's files "seconds" and "name".
FileTree time_solutions(Engine& engine, const Problem& problem,
                        const std::vector<const KnownSolution*>& accepted) {
  print_error(concat("The package states no time limit; timing its ",
                     counted(accepted.size(), "accepted submission"), ".\n"));
  std::vector<Submission> submissions;
  submissions.reserve(accepted.size());
  for (const KnownSolution* solution : accepted) submissions.push_back({solution->path});
  const Jury jury(engine.builder, problem);
  const TestSet set = load_tests(engine, jury, problem.own_tests(), Scrutiny::grading).set;
  BuildOptions options = problem.build_options();
  options.limits.cpu = Seconds(30);
  grade_programs(engine, {jury, set}, submissions, options);

  // A wrong answer file is the audit's to report, and must not keep the audit from running.
  FileTree slowest;
  Seconds most(-1);
  for (std::size_t i = 0; i < accepted.size(); ++i) {
    const Verdict verdict = submissions[i].judgement().verdict;
    const Seconds cpu = submissions[i].peak_usage().cpu;
    if (submissions[i].build_failure || verdict == Verdict::time_limit || cpu <= most) continue;
    most = cpu;
    slowest = {{"seconds", {fmt::format("{:.3f}", cpu.count())}}, {"name", {accepted[i]->name}}};
  }
  if (slowest.empty()) {
    throw UsageError(
        "the package states no time limit, and has no accepted submission that runs here; give "
        "--time-limit");
  }
  return slowest;
}

}  // namespace

Seconds limit_for(Seconds slowest, const TimeRule& rule) {
  return rule.resolution * std::max(1.0, std::ceil(slowest * rule.multiplier / rule.resolution));
}

void derive_time_limit(Engine& engine, Problem& problem) {
  std::vector<const KnownSolution*> accepted;
  std::string digests;
  for (const KnownSolution& solution : problem.solutions) {
    if (!solution.expectation.is_accepted() || !solution.skipped_because.empty()) continue;
    accepted.push_back(&solution);
    digests += solution.name + digest_of(solution.path);
  }
  for (const Test& test : problem.own_tests().tests)
    digests += sha256(test.input.text() + join(test.generator_arguments, " "));
  const std::string entry = "timings/" + sha256(digests);
  auto slowest = engine.cache.fetch(entry);
  if (!slowest)
    engine.cache.store(entry, slowest.emplace(time_solutions(engine, problem, accepted)));

  const TimeRule rule = std::exchange(problem.time_rule, std::nullopt).value();
  const Seconds seconds(std::stod(slowest->at("seconds").contents));
  problem.limits.cpu = limit_for(seconds, rule);
  problem.notes.push_back({fmt::format(
      "the package states no time limit, so {:g} s is derived: {:g} times the slowest accepted run "
      "({:.2f} s, {}), rounded up",
      problem.limits.cpu.count(), rule.multiplier, seconds.count(), slowest->at("name").contents)});
}

}  // namespace maze::harness
