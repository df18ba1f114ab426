#include "harness/stress/schedule.hpp"

#include "common/text.hpp"

namespace maze::harness {

RoundSource rounds_of(const Schedule& schedule, const Problem& problem,
                      const std::vector<Test>& stored) {
  const Shard shard = schedule.shard;
  RoundSource source{.round_at = {}, .duration = schedule.duration};
  if (const auto generated = problem.jury.generator ? schedule.rounds : 0) {
    const std::uint64_t whole_run = stored.size() + *generated;
    source.count = (whole_run + shard.count - shard.index) / shard.count;
    if (whole_run == 0) throw UsageError("the package has no test; name a --generator");
    if (source.count == 0) {
      throw UsageError(concat("shard ", shard.index, '/', shard.count,
                              " would test nothing: the whole run has only ",
                              counted(whole_run, "round")));
    }
  }
  source.round_at = [&, shard](std::uint64_t position) {
    const std::uint64_t in_whole_run = shard.index + position * shard.count;
    if (in_whole_run <= stored.size())
      return Round{Round::Start::evaluate, stored[in_whole_run - 1]};
    Round round{.number = in_whole_run - stored.size()};
    round.test.arguments = problem.arguments;
    round.test.generator_arguments = schedule.generator_arguments(round.number);
    return round;
  };
  return source;
}

}  // namespace maze::harness
