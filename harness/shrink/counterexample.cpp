#include "harness/shrink/counterexample.hpp"

#include "common/terminal.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/shrink/shrinker.hpp"

namespace maze::harness {
namespace {

struct OutOfTime {};

/// Reruns a failure, often if that is cheap. Returns the first verdict that differs.
std::optional<Verdict> find_other_verdict(Runner& runner, const Contest& contest,
                                          const Round& failure) {
  constexpr int most_reruns = 8;
  const auto enough = Clock::now() + Seconds(0.5);
  for (int rerun = 0; rerun < most_reruns && (rerun == 0 || Clock::now() < enough); ++rerun) {
    const Verdict verdict =
        contest.play(runner, {Round::Start::evaluate, failure.test}).result.judgement.verdict;
    if (verdict != failure.result.judgement.verdict) return verdict;
  }
  return std::nullopt;
}

/// Shrinking heads straight for the edge of a limit, where noise decides. Asking for a clear
/// excess leaves an input that fails again when it is replayed.
Contest with_margin(Contest contest, Verdict verdict) {
  Limits& limits = contest.solution.program.command.limits;
  if (verdict == Verdict::time_limit) limits.cpu *= 1.3;
  if (verdict == Verdict::memory_limit) limits.memory += limits.memory / 16;
  return contest;
}

void shrink_example(Workers& workers, const Contest& contest, const ShrinkPlan& plan,
                    Seconds budget, Counterexample& example) {
  const Judgement original = example.minimal.result.judgement;
  const Contest lenient = with_margin(contest, original.verdict);
  const auto deadline = Clock::now() + budget;
  Progress progress("runs to shrink the failure", 0);
  Round latest;
  const auto first_failing = [&](const std::vector<std::string>& candidates) {
    std::vector<std::optional<Round>> failures(candidates.size());
    workers.for_each(candidates.size(), [&](std::uint64_t index, Runner& runner) {
      if (Clock::now() > deadline) throw OutOfTime{};
      Round round = lenient.play(
          runner, {contest.jury.sources().inputs_are_trusted ? Round::Start::answer
                                                             : Round::Start::validate,
                   {"", Content(candidates[index]), {}, example.original.test.arguments}});
      if (round.result.judgement.verdict == original.verdict) failures[index] = std::move(round);
      return !failures[index];
    });
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < candidates.size() && !first; ++index) {
      ++example.shrink_runs;
      progress.advance();
      if (failures[index]) latest = std::move(*failures[first.emplace(index)]);
    }
    return first;
  };
  const auto keep = [&](const std::string&) {
    example.minimal = latest;
    // The report must name the real limit, not the one with the margin.
    if (original.verdict == Verdict::time_limit || original.verdict == Verdict::memory_limit) {
      example.minimal.result.judgement.reason = original.reason;
    }
  };
  try {
    example.shrinking = Shrinking::interrupted;
    shrink(example.original.test.input.text(), plan, {first_failing, keep, 1});
    example.shrinking = Shrinking::finished;
  } catch (const OutOfTime&) {
    example.shrinking = Shrinking::out_of_time;
  }
}

}  // namespace

Counterexample reduce_failure(Workers& workers, const Contest& contest, const Round& failure,
                              Seconds budget) {
  Counterexample example{failure, failure};
  const Verdict verdict = failure.result.judgement.verdict;
  if (verdict == Verdict::jury_error) return example;
  try {
    // A timeout has been rerun alone already, unless the program slept through it.
    if (verdict != Verdict::time_limit)
      example.rerun_verdict = find_other_verdict(workers.runner(), contest, failure);
    const auto plan = contest.extras.shrink_plan(texts_of(failure.test, failure.result));
    if (example.rerun_verdict || !plan || !contest.jury.can_answer() || budget == Seconds::zero())
      return example;

    shrink_example(workers, contest, *plan, budget, example);
    // A timeout was already shrunk with a margin, and each rerun would cost the whole limit.
    if (verdict != Verdict::time_limit) {
      example.rerun_verdict = find_other_verdict(workers.runner(), contest, example.minimal);
    }
  } catch (const Interrupted&) {
    // The example always holds a real failure, so it can be reported as it stands.
  }
  return example;
}

}  // namespace maze::harness
