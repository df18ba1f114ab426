#include "harness/stress/investigation.hpp"

#include "common/errors.hpp"
#include "harness/console.hpp"
#include "harness/run/interrupt.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

struct OutOfTime {};

/// Reruns a failure, often if that is cheap. Returns the first verdict that differs.
std::optional<Verdict> find_other_verdict(Runner& runner, const Lineup& lineup,
                                          const Trial& failure) {
  constexpr int most_reruns = 8;
  const auto enough = Clock::now() + Seconds(0.5);
  const MemoryFile input(failure.input);
  for (int rerun = 0; rerun < most_reruns && (rerun == 0 || Clock::now() < enough); ++rerun) {
    const Verdict verdict = run_trial(runner, lineup, input).judgement.verdict;
    if (verdict != failure.judgement.verdict) return verdict;
  }
  return std::nullopt;
}

/// Shrinking heads straight for the edge of a limit, where noise decides. Asking for a clear
/// excess leaves an input that fails again when it is replayed.
Lineup with_margin(Lineup lineup, Verdict verdict) {
  Limits& limits = lineup.solution.command.limits;
  if (verdict == Verdict::time_limit) limits.cpu *= 1.3;
  if (verdict == Verdict::memory_limit) limits.memory += limits.memory / 16;
  return lineup;
}

void shrink_finding(Runner& runner, const Lineup& lineup, const Cases& cases, Seconds budget,
                    Finding& finding) {
  const Judgement original = finding.minimal.judgement;
  const Lineup lenient = with_margin(lineup, original.verdict);
  const auto deadline = Clock::now() + budget;
  Progress progress("runs to shrink the failure", 0);
  Trial latest;
  const auto fails = [&](const Cases& candidate) {
    if (Clock::now() > deadline) throw OutOfTime{};
    progress.update(++finding.shrink_runs);
    latest = run_trial(runner, lenient, MemoryFile(format_input(candidate)));
    return latest.judgement.verdict == original.verdict;
  };
  const auto keep = [&](const Cases&) {
    finding.minimal = latest;
    // The report must name the real limit, not the one with the margin.
    if (original.verdict == Verdict::time_limit || original.verdict == Verdict::memory_limit) {
      finding.minimal.judgement.reason = original.reason;
    }
  };
  try {
    finding.shrinking = Shrinking::interrupted;
    // A thousand tiny mazes can be slow for reasons of their own.
    shrink(cases, {fails, keep, original.verdict != Verdict::time_limit});
    finding.shrinking = Shrinking::finished;
  } catch (const OutOfTime&) {
    finding.shrinking = Shrinking::out_of_time;
  }
}

}  // namespace

std::optional<Cases> parse_cases(std::string_view input) {
  try {
    return read_mazes(ByteSource::in_memory("input", input));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Finding investigate(Runner& runner, const Lineup& lineup, const FailedRound& failure,
                    Seconds shrink_time) {
  Finding finding{failure, failure.trial};
  if (failure.trial.judgement.verdict == Verdict::jury_error) return finding;
  try {
    finding.rerun_verdict = find_other_verdict(runner, lineup, failure.trial);
    const auto cases = parse_cases(failure.trial.input);
    if (finding.rerun_verdict || !cases || shrink_time == Seconds::zero()) return finding;

    shrink_finding(runner, lineup, *cases, shrink_time, finding);
    // A timeout was already shrunk with a margin, and each rerun would cost the whole limit.
    if (finding.minimal.judgement.verdict != Verdict::time_limit) {
      finding.rerun_verdict = find_other_verdict(runner, lineup, finding.minimal);
    }
  } catch (const Interrupted&) {
    // The finding always holds a real failure, so it can be reported as it stands.
  }
  return finding;
}

}  // namespace maze::harness
