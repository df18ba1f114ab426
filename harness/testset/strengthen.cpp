#include "harness/testset/strengthen.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/evaluate/fresh_rounds.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/shrink/counterexample.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t most_rounds_for_a_survivor = 3000;
constexpr Seconds time_for_a_survivor(60);
constexpr Seconds time_to_reduce(10);

/// Adds the input as verified judge data, and returns it. Null if no group takes it, or if the
/// solution passes it there.
const Test* add_test(Runner& runner, const Problem& problem, const Contest& contest, Test test,
                     TestSet& set) {
  std::vector<const Group*> groups;
  for (const Group& group : set.groups) {
    if (!group.name.starts_with("sample")) groups.push_back(&group);
  }
  if (groups.empty()) groups.push_back(set.groups.empty() ? nullptr : &set.groups.back());
  for (const Group* group : groups) {
    test.arguments = problem.arguments;
    problem.hold_to_judge_rules(test, group);
    if (contest.jury.validate(runner, test)) continue;
    test.answer = Content(contest.jury.verified_answer(runner, test).text());
    if (evaluate(runner, contest.jury, contest.solution, test).judgement.accepted()) continue;
    const auto last_of_group =
        std::find_if(set.tests.rbegin(), set.tests.rend(),
                     [&test](const Test& each) { return each.group == test.group; });
    return &*set.tests.insert(last_of_group.base(), test);
  }
  return nullptr;
}

}  // namespace

std::string strengthen(Engine& engine, const Problem& problem, const Jury& jury, const Plan& plan,
                       std::uint64_t seed, Audit& audit) {
  Runner& runner = engine.workers.runner();
  FreshRounds fresh{std::nullopt, plan, seed * most_rounds_for_a_survivor};
  if (problem.jury.generator_is_ours)
    fresh = {Arguments{"--seed"}, read_plan(problem.plan, problem), fresh.first_seed};
  if (fresh.plan.tests.empty()) fresh.arguments.emplace();
  const RoundSource source{
      [&](std::uint64_t position) { return fresh.round(problem, position + 1); },
      most_rounds_for_a_survivor, time_for_a_survivor};

  std::string text;
  std::vector<Test> added;
  for (const AuditedSolution& survivor : audit.solutions) {
    if (survivor.outcome.accepted() || !survivor.run.judgement().accepted()) continue;
    const std::string name = printable(survivor.known.name);
    const Contest contest{
        jury,
        *problem.extras,
        {engine.builder.build(runner, survivor.known.path, problem.build_options())}};
    const auto twin = std::find_if(added.begin(), added.end(), [&](const Test& test) {
      return !evaluate(runner, jury, contest.solution, test).judgement.accepted();
    });
    if (twin != added.end()) {
      text += concat(name, " survived; the new test ", twin->name, " catches it too.\n");
      continue;
    }

    const RoundsPlayed played = play_rounds(engine.workers, contest, source);
    const Test* test = nullptr;
    if (played.failure) {
      const Judgement& judgement = played.failure->result.judgement;
      if (judgement.verdict == Verdict::jury_error) throw JuryFault(judgement.reason);
      const Counterexample example =
          reduce_failure(engine.workers, contest, *played.failure, time_to_reduce);
      for (const Round* round : {&example.minimal, &example.original}) {
        if (test != nullptr) break;
        test = add_test(runner, problem, contest,
                        {.name = concat("added-", added.size() + 1),
                         .input = Content(round->test.input.text()),
                         .purpose = "added to catch " + survivor.known.name,
                         .catches = survivor.known.name},
                        audit.set);
      }
    }
    if (interrupted()) throw Interrupted{};
    if (test == nullptr) {
      text += concat(name, " survived; found no valid test that catches it in ",
                     with_commas(played.passed), " rounds.\n");
    } else {
      text += concat(name, " survived; added the test ", test->name, ": ",
                     problem.extras->describe(test->input.text()), ".\n");
      added.push_back(*test);
    }
  }
  if (!added.empty()) run_audit(engine, problem, jury, audit);
  return text.empty() ? "No wrong solution survives, so no test was added.\n" : text;
}

}  // namespace maze::harness
