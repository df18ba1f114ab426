// A time limit for a problem that states none.

#include <fmt/format.h>

#include <cmath>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/build/program_files.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/problem/loading.hpp"

namespace maze::harness {
namespace {

/// The solutions that must not be too slow, by the indexes of the tests on which that is so.
using TimedSolutions = std::map<std::vector<std::size_t>, std::vector<const KnownSolution*>>;

TimedSolutions find_timed_solutions(const Problem& problem, const TestSet& set) {
  TimedSolutions timed;
  for (const KnownSolution& solution : problem.solutions) {
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < set.tests.size() && solution.skipped_because.empty(); ++i) {
      const auto times_it = [&](const Requirement& each) {
        return each.bounds_time_limit && each.covers(set.tests[i].name);
      };
      if (std::ranges::any_of(solution.expectation.requirements, times_it)) indexes.push_back(i);
    }
    if (!indexes.empty()) timed[indexes].push_back(&solution);
  }
  return timed;
}

/// The slowest run, as the cache's files "seconds" and "name".
FileTree time_solutions(Engine& engine, const Problem& problem, const TimedSolutions& timed) {
  const Jury jury(engine.builder, problem);
  const TestSet all = load_tests(engine, jury, problem.own_tests(), Scrutiny::grading).set;
  BuildOptions options = problem.build_options();
  options.limits.cpu = Seconds(30);
  FileTree slowest;
  Seconds most(-1);
  for (const auto& [indexes, solutions] : timed) {
    print_error(concat("The package states no time limit; timing ",
                       counted(solutions.size(), "submission"), ".\n"));
    TestSet set{all.groups};
    for (const std::size_t index : indexes) {
      if (index < all.tests.size()) set.tests.push_back(all.tests[index]);
    }
    std::vector<Submission> runs;
    for (const KnownSolution* solution : solutions) runs.push_back({solution->path});
    grade_programs(engine, {jury, set, TestsToRun::all}, runs, options);

    // A solution that is misfiled is the audit's to report, and must not keep it from running.
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Seconds cpu = runs[i].peak_usage().cpu;
      if (runs[i].build_failure || cpu > options.limits.cpu || cpu <= most) continue;
      most = cpu;
      slowest = {{"seconds", {fmt::format("{:.3f}", cpu.count())}}, {"name", {solutions[i]->name}}};
    }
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
  const TestSet set = problem.own_tests();
  if (set.tests.empty())
    throw InputError(concat(
        shown_path(problem.folder),
        " has no tests in data/sample or data/secret, and so its time limit cannot be derived"));
  const TimedSolutions timed = find_timed_solutions(problem, set);
  std::string digests;
  for (const auto& [indexes, solutions] : timed) {
    for (const KnownSolution* solution : solutions)
      digests +=
          concat(indexes.size(), solution->name,
                 digest_of_files(files_of_program(engine.builder.languages(), solution->path)));
  }
  for (const Test& test : set.tests)
    digests += sha256(test.input.text() + join(recipe_words(test.recipe), " "));
  // A planned test has no input yet, and grows with the bounds of what makes it.
  const InputSources& inputs = problem.jury.inputs;
  if (inputs.description) digests += inputs.description->description().text;
  if (inputs.generator && fs::exists(inputs.generator->path))
    digests += digest_of(inputs.generator->path);
  const std::string entry = "timings/" + sha256(digests);
  auto slowest = engine.cache.fetch(entry);
  if (!slowest) engine.cache.store(entry, slowest.emplace(time_solutions(engine, problem, timed)));

  const TimeRule rule = std::exchange(problem.time_rule, std::nullopt).value();
  const Seconds seconds(std::stod(slowest->at("seconds").contents));
  problem.limits.cpu = limit_for(seconds, rule);
  if (std::ranges::all_of(set.tests, &Test::is_sample))
    problem.assumptions[Verdict::time_limit] = {Doubt::Kind::assumed_limit,
                                                "the time limit was derived from the samples alone",
                                                "--time-limit sets it"};
  problem.notes.push_back({fmt::format(
      "the package states no time limit, so {:g} s is derived: {:g} times the slowest run that "
      "must fit ({:.2f} s, {}), rounded up",
      problem.limits.cpu.count(), rule.multiplier, seconds.count(), slowest->at("name").contents)});
}

}  // namespace maze::harness
