#include "harness/stress/schedule.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

FreshRounds fresh_rounds_of(const Schedule& schedule, const Problem& problem,
                            const std::vector<std::string>& groups) {
  const std::optional<Generator>& generator = problem.jury.generator;
  FreshRounds fresh{
      generator ? generator->round_arguments : std::nullopt, false, {}, schedule.first_seed};
  fresh.is_described = problem.jury.description && !fresh.arguments && groups.empty();
  if (!schedule.generator_arguments.empty() || problem.plan.tests.empty()) {
    fresh.is_described = problem.jury.description && !fresh.arguments;
    fresh.arguments = fresh.arguments.value_or(Arguments());
    append(*fresh.arguments, schedule.generator_arguments);
    return fresh;
  }
  fresh.planned = problem.plan.only(groups).tests;
  // The generator's own mix keeps to no group's bounds.
  if (!groups.empty()) fresh.arguments.reset();
  return fresh;
}

RoundSource rounds_of(const Schedule& schedule, const Problem& problem,
                      const std::vector<Test>& stored, const FreshRounds& fresh) {
  const Shard shard = schedule.shard;
  RoundSource source{.round_at = {}, .duration = schedule.duration};
  if (const auto generated = problem.jury.can_generate() ? schedule.rounds : 0) {
    const std::uint64_t whole_run = stored.size() + *generated;
    source.count = (whole_run + shard.count - shard.index) / shard.count;
    if (whole_run == 0) throw UsageError("there is no test to run; name a --generator");
    if (source.count == 0) {
      throw UsageError(concat("shard ", shard.index, '/', shard.count,
                              " would test nothing: the whole run has only ",
                              counted(whole_run, "round")));
    }
  }
  source.round_at = [&, shard](std::uint64_t position) {
    const std::uint64_t in_whole_run = shard.index + position * shard.count;
    if (in_whole_run <= stored.size()) return Round{stored[in_whole_run - 1]};
    const std::uint64_t number = in_whole_run - stored.size();
    if (!schedule.exhaustive_size) return fresh.round(problem, number);
    Round round{.number = number};
    round.test.generator_arguments = schedule.exhaustive_arguments(number);
    return round;
  };
  return source;
}

}  // namespace maze::harness
