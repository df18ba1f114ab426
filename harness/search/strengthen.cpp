#include "harness/search/strengthen.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/search/counterexample.hpp"

namespace maze::harness {
namespace {

constexpr Seconds time_for_a_survivor(60);
constexpr Seconds time_to_reduce(10);

bool catches(Runner& runner, const Trial& trial, const Test& test) {
  return !evaluate(runner, trial.jury, trial.solution, test).judgement.accepted();
}

/// The input as verified judge data, in the first group that takes it and where the solution fails.
std::optional<Test> place_in_group(Runner& runner, const Trial& trial, const Content& input,
                                   const TestSet& set) {
  std::vector<Group> groups = set.subtasks_or_one();
  prefer(groups, [](const Group& group) { return !group.name.starts_with("sample"); });
  for (const Group& group : groups) {
    Test test{.name = "",
              .input = Content(input.text()),
              .arguments = trial.jury.problem().arguments,
              .group = group};
    if (trial.jury.validate(runner, test, Rules::judge_data)) continue;
    test.answer = Content(trial.jury.verified_answer(runner, test).text());
    if (catches(runner, trial, test)) return test;
  }
  return std::nullopt;
}

std::optional<Test> test_from_failure(Workers& workers, const Trial& trial, const Round& failure,
                                      const TestSet& set) {
  const Judgement& judgement = failure.result.judgement;
  if (judgement.verdict == Verdict::jury_error) throw JuryFault(judgement.reason);
  const Counterexample example = reduce_failure(workers, trial, failure, time_to_reduce);
  const auto minimal =
      place_in_group(workers.runner(), trial, example.smallest_legal().test.input, set);
  return minimal ? minimal : place_in_group(workers.runner(), trial, failure.test.input, set);
}

}  // namespace

std::vector<Strengthening> strengthen(Engine& engine, const Jury& jury, const FreshRounds& fresh,
                                      const std::vector<KnownSolution>& survivors, TestSet& set) {
  Runner& runner = engine.workers.runner();
  const Problem& problem = jury.problem();
  const RoundSource source{
      [&](std::uint64_t position) { return fresh.round(problem, position + 1); },
      most_rounds_for_a_survivor, time_for_a_survivor};
  std::vector<Strengthening> outcomes;
  std::vector<Test> added;
  for (const KnownSolution& survivor : survivors) {
    Strengthening& outcome = outcomes.emplace_back(Strengthening{survivor.name});
    const Trial trial{jury, {engine.builder.build(runner, survivor.path, problem.build_options())}};
    const auto earlier =
        std::ranges::find_if(added, [&](const Test& test) { return catches(runner, trial, test); });
    if (earlier != added.end()) {
      outcome.test = *earlier;
      continue;
    }
    const RoundsPlayed played = play_rounds(engine.workers, trial, source);
    outcome.rounds_passed = played.passed;
    if (played.failure)
      outcome.test = test_from_failure(engine.workers, trial, *played.failure, set);
    if (interrupted()) throw Interrupted{};
    if (!outcome.test) continue;
    Test& test = *outcome.test;
    test.name = concat("added-", added.size() + 1);
    test.purpose = "added to catch " + survivor.name;
    test.catches = survivor.name;
    const std::vector<std::size_t> members = set.indexes_in(test.group);
    const std::size_t place = members.empty() ? set.tests.size() : members.back() + 1;
    set.tests.insert(set.tests.begin() + static_cast<std::ptrdiff_t>(place), test);
    added.push_back(test);
  }
  return outcomes;
}

}  // namespace maze::harness
