// How far each solution is from the time limit, on whichever side it lies.
#include "harness/testset/audit.hpp"

#include <fmt/format.h>

#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

double share_of_limit(const Result& result) {
  return result.usage.cpu / result.time_limit;
}

/// Runs the tests on which it timed out, the largest first, until one takes `factor` times the
/// limit.
Margin margin_with_more_time(Runner& runner, Engine& engine, const Jury& jury, const TestSet& set,
                             const Submission& run, double factor) {
  Solution slow{engine.builder.build(runner, run.path, jury.problem().build_options())};
  slow.program.command.limits.cpu *= factor;
  *slow.is_known_slow = true;
  std::vector<std::size_t> timeouts;
  for (std::size_t i = 0; i < run.results.size(); ++i) {
    if (run.results[i] && run.results[i]->judgement.verdict == Verdict::time_limit)
      timeouts.push_back(i);
  }
  std::ranges::stable_sort(timeouts, std::greater(),
                           [&set](std::size_t i) { return set.tests[i].input.size(); });
  Margin margin;
  for (const std::size_t index : timeouts) {
    const Result result = evaluate(runner, jury, slow, set.tests[index]);
    if (result.judgement.verdict == Verdict::time_limit) return {factor, true};
    margin.share = std::max(margin.share, factor * share_of_limit(result));
  }
  return margin;
}

Margin margin_of(const Submission& run) {
  Margin margin;
  for (const std::optional<Result>& result : run.results) {
    if (!result || result->time_limit == Seconds::zero()) continue;
    const bool timed_out = result->judgement.verdict == Verdict::time_limit;
    margin = {std::max({margin.share, share_of_limit(*result), timed_out ? 1.0 : 0.0}),
              margin.was_stopped || timed_out};
  }
  return margin;
}

}  // namespace

void measure_margins(Engine& engine, const Jury& jury, Audit& audit) {
  const TimeMargins& wanted = jury.problem().margins;
  const auto is_filed_as_slow = [](const AuditedSolution& each) {
    return each.known.expectation.filed_as == Verdict::time_limit && each.outcome.is_as_filed();
  };
  engine.workers.for_each(audit.solutions.size(), [&](std::uint64_t index, Runner& runner) {
    AuditedSolution& solution = audit.solutions[index];
    if (solution.skipped() || solution.run.build_failure) return true;
    Margin& margin = solution.margin.emplace(margin_of(solution.run));
    if (margin.was_stopped && is_filed_as_slow(solution))
      margin = margin_with_more_time(runner, engine, jury, audit.set, solution.run,
                                     std::max(wanted.above, 2.0));
    return true;
  });
  for (AuditedSolution& solution : audit.solutions) {
    if (!solution.margin || !solution.outcome.is_as_filed()) continue;
    Margin& margin = *solution.margin;
    const bool has_timeout =
        std::ranges::any_of(solution.run.results, [](const std::optional<Result>& result) {
          return result && result->judgement.verdict == Verdict::time_limit;
        });
    const bool is_slow = is_filed_as_slow(solution) && has_timeout;
    margin.is_too_narrow =
        is_slow ? margin.share < wanted.above
                : solution.known.expectation.is_accepted() && margin.share * wanted.below > 1;
    if (!margin.is_too_narrow) continue;
    audit.has_broken_margin |= wanted.are_binding;
    audit.notes.push_back(doubt(
        Doubt::Kind::near_time_limit,
        fmt::format("{} takes {:.2f} times the limit, and the package's safety margin asks for {} "
                    "{:.2f}; another machine may give it another verdict",
                    printable(solution.known.name), margin.share, is_slow ? "at least" : "at most",
                    is_slow ? wanted.above : 1 / wanted.below)));
  }
}

std::string format_margins(const Audit& audit) {
  Table table{{"slowest run of", "times the limit"}};
  for (const AuditedSolution& solution : audit.solutions) {
    if (const auto& margin = solution.margin)
      table.push_back({printable(solution.known.name),
                       fmt::format("{}{:.2f}{}", margin->was_stopped ? "over " : "", margin->share,
                                   margin->is_too_narrow ? ", too near it" : "")});
  }
  return table.size() == 1 ? "" : aligned(table) + '\n';
}

}  // namespace maze::harness
