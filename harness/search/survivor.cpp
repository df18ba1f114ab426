#include "harness/search/survivor.hpp"

#include <mutex>
#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/score.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

struct PossibleTest {
  Test test = {};
  std::set<std::size_t> catches = {};
};

/// Each survivor's own failure, before and after shrinking, with all the survivors that it catches.
std::vector<PossibleTest> own_failures(Workers& workers, const SurvivorSearch& searcher,
                                       const std::vector<Survivor>& survivors,
                                       Clock::time_point deadline) {
  std::vector<PossibleTest> candidates;
  for (const bool is_shrunk : {true, false}) {
    for (std::size_t i = 0; i < survivors.size(); ++i) {
      if (survivors[i].failure)
        candidates.push_back({is_shrunk ? survivors[i].failure->test : survivors[i].found_on, {i}});
    }
  }
  workers.for_each(candidates.size(), [&](std::uint64_t index, Runner& runner) {
    auto& [test, catches] = candidates[index];
    for (std::size_t i = 0; i < survivors.size(); ++i) {
      if (survivors[i].failure && !catches.contains(i) &&
          searcher.breaks(runner, survivors[i].solution, test))
        catches.insert(i);
    }
    return Clock::now() < deadline;
  });
  return candidates;
}

/// New inputs that catch several of the `broken` survivors at once, up to one that catches all.
std::vector<PossibleTest> shared_failures(Workers& workers, const SurvivorSearch& searcher,
                                          const std::vector<Survivor>& survivors,
                                          const std::vector<std::size_t>& broken, Seconds time) {
  std::mutex mutex;
  std::map<std::uint64_t, PossibleTest> by_round;
  std::atomic<bool> has_caught_all = false;
  std::vector<Target> targets;
  for (const std::size_t each : broken) {
    const auto note_catch = [&, each](Runner& runner, Round& round) {
      std::unique_lock lock(mutex);
      PossibleTest& candidate = by_round[round.number];
      lock.unlock();
      // One thread plays all the targets of a round, and the first failure settles its group.
      const Solution& solution = survivors[each].solution;
      if (candidate.catches.empty() ? searcher.turn_into_judge_data(runner, solution, round)
                                    : searcher.breaks(runner, solution, candidate.test)) {
        if (candidate.catches.empty()) candidate.test = round.test;
        candidate.catches.insert(each);
      }
      if (candidate.catches.size() == broken.size()) has_caught_all = true;
      return false;
    };
    targets.push_back({survivors[each].solution, note_catch});
  }
  InputRequest inputs = searcher.inputs;
  inputs.new_rounds = 300;
  InputSource source(searcher.jury, inputs);
  search(workers, source, targets,
         {.duration = time,
          .needs_answers = true,
          .may_start = [&](std::uint64_t) { return !has_caught_all; },
          .progress = "inputs tried as new tests"});
  if (interrupted()) throw Interrupted{};

  std::vector<PossibleTest> candidates;
  for (auto& [number, candidate] : by_round) {
    if (candidate.catches.size() > 1 &&
        candidates.emplace_back(std::move(candidate)).catches.size() == broken.size())
      break;
  }
  return candidates;
}

std::vector<PossibleTest> find_candidates(Workers& workers, const SurvivorSearch& searcher,
                                          const std::vector<Survivor>& survivors) {
  std::vector<std::size_t> broken;
  for (std::size_t i = 0; i < survivors.size(); ++i) {
    if (survivors[i].failure) broken.push_back(i);
  }
  const auto deadline = Clock::now() + std::chrono::seconds(15);
  std::vector<PossibleTest> candidates = own_failures(workers, searcher, survivors, deadline);
  const auto misses_some = [&broken](const PossibleTest& each) {
    return each.catches.size() < broken.size();
  };
  if (broken.size() > 1 && std::ranges::all_of(candidates, misses_some))
    append(candidates,
           shared_failures(workers, searcher, survivors, broken, deadline - Clock::now()));
  return candidates;
}

std::string unused_name(const TestSet& set) {
  for (int number = 1;; ++number) {
    std::string name = concat("added-", number);
    const auto has_it = [&name](const Test& test) { return test.shown_name().ends_with(name); };
    if (std::ranges::none_of(set.tests, has_it)) return name;
  }
}

/// A group that adds up its tests must be worth no more for having a new one.
void keep_points(TestSet& set, const std::string& name) {
  const auto group = std::ranges::find(set.groups, name, &Group::name);
  if (group == set.groups.end() || group->scoring.aggregation != Aggregation::sum ||
      group->scoring.script_flags || group->test_worth() == 0 || std::isinf(group->points))
    return;
  if (group->scoring.checker_score != CheckerScore::capped)
    throw UsageError(concat("--strengthen: each test of the group ", name,
                            " earns points, so a new one would raise the full marks; "
                            "find its input with a stress run, and add it yourself"));
  group->scoring.test_points = group->points / static_cast<double>(set.indexes_in(*group).size());
  settle_points(set);
}

}  // namespace

bool is_solutions_failure(const Round& round) {
  const Verdict verdict = round.result.judgement.verdict;
  return verdict != Verdict::accepted && verdict != Verdict::jury_error;
}

bool SurvivorSearch::breaks(Runner& runner, const Solution& solution, const Test& test) const {
  return is_solutions_failure(Trial{jury, solution}.play(runner, {test}));
}

bool SurvivorSearch::turn_into_judge_data(Runner& runner, const Solution& solution,
                                          Round& round) const {
  if (!is_solutions_failure(round)) return false;
  const std::string input = round.test.input.text();
  std::vector<Group> groups = set.subtasks_or_one();
  prefer(groups, [this](const Group& group) {
    return !std::ranges::all_of(set.indexes_in(group),
                                [this](std::size_t test) { return set.tests[test].is_sample; });
  });
  for (const Group& subtask : groups) {
    // A package gives a group's bounds to its validators as the arguments of its tests.
    Test test{.name = "",
              .input = Content(input),
              .arguments = jury.problem().arguments,
              .group = subtask};
    if (const std::vector<std::size_t> members = set.indexes_in(subtask); !members.empty())
      test = set.tests[members.back()].with_input(input);
    if (jury.validate(runner, test, Rules::judge_data)) continue;
    test.answer = Content(jury.verified_answer(runner, test).text());
    if (control && breaks(runner, *control, test)) continue;
    Round as_test = Trial{jury, solution}.play(runner, {test, round.number});
    if (!is_solutions_failure(as_test)) continue;
    as_test.result.output = Content(as_test.result.output.text());
    round = std::move(as_test);
    return true;
  }
  return false;
}

void SurvivorSearch::run(Workers& workers, std::vector<Survivor>& survivors, Seconds budget) const {
  std::vector<Target> targets;
  targets.reserve(survivors.size());
  for (const Survivor& survivor : survivors) {
    targets.push_back({survivor.solution, [&](Runner& runner, Round& round) {
                         return turn_into_judge_data(runner, survivor.solution, round);
                       }});
  }
  InputRequest request = inputs;
  for (const Survivor& survivor : survivors)
    request.solutions.push_back(survivor.solution.program.source);
  InputSource source(jury, request);
  const std::vector<Finding> findings =
      search(workers, source, targets,
             {.duration = budget,
              .shrink_time = std::min(budget, Seconds(10) * static_cast<double>(survivors.size())),
              .needs_answers = true,
              .progress = "rounds to break the survivors"});
  if (interrupted()) throw Interrupted{};

  std::optional<std::string> jury_fault;
  for (std::size_t i = 0; i < survivors.size(); ++i) {
    Survivor& survivor = survivors[i];
    const auto& [example, evidence, jury_made_no_round] = findings[i];
    survivor.rounds_passed = evidence.passed - evidence.unchecked;
    if (jury_made_no_round) jury_fault = example.value().original.result.judgement.reason;
    if (!example || jury_made_no_round) continue;
    // No test can be relied on to catch a solution that fails only now and then.
    const bool is_flaky = example->rerun_verdict == Verdict::accepted;
    if (is_flaky && example->shrinking == Shrinking::not_tried) continue;
    survivor.found_on = example->original.test;
    Round shrunk = example->smallest_legal();
    survivor.failure =
        !is_flaky && turn_into_judge_data(workers.runner(), survivor.solution, shrunk)
            ? shrunk
            : example->original;
  }
  if (jury_fault) throw JuryFault(*jury_fault);
}

std::vector<Strengthening> strengthen(Workers& workers, const SurvivorSearch& searcher,
                                      const std::vector<Survivor>& survivors, TestSet& set) {
  std::vector<Strengthening> outcomes;
  outcomes.reserve(survivors.size());
  for (const Survivor& survivor : survivors)
    outcomes.push_back({survivor.name, std::nullopt, survivor.rounds_passed});

  // The fewest tests are a set cover. Greed comes near it, and of equals takes the shorter.
  std::vector<PossibleTest> candidates = find_candidates(workers, searcher, survivors);
  const auto is_worse = [](const PossibleTest& a, const PossibleTest& b) {
    return std::pair(a.catches.size(), b.test.input.size()) <
           std::pair(b.catches.size(), a.test.input.size());
  };
  while (!candidates.empty()) {
    auto [test, catches] = *std::ranges::max_element(candidates, is_worse);
    if (catches.empty()) break;
    test.name = unused_name(set);
    test.catches = survivors[*catches.begin()].name;
    test.purpose = "added to catch " + test.catches;
    for (const std::size_t caught : catches) {
      outcomes[caught].test = test;
      for (PossibleTest& other : candidates) other.catches.erase(caught);
    }
    set.insert(test);
    keep_points(set, std::ranges::find(set.tests, test.name, &Test::name)->group.name);
  }
  return outcomes;
}

}  // namespace maze::harness
