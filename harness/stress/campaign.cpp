#include "harness/stress/campaign.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "harness/console.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

Trial run_round(Runner& runner, const Lineup& lineup, const std::vector<std::string>& arguments) {
  try {
    return run_trial(runner, lineup,
                     run_jury_program(runner, lineup.generator, arguments, runner.no_input()));
  } catch (const JuryFault& fault) {
    return {.judgement = jury_error(fault.what())};
  }
}

/// Counts rounds in their order, holding back those that finish early.
class Tally {
 public:
  explicit Tally(const Schedule& schedule)
      : schedule_(schedule), progress_("rounds", schedule.round_count().value_or(0)) {}

  void record(std::uint64_t position, Trial trial) {
    const std::scoped_lock lock(mutex_);
    early_.emplace(position, std::move(trial));
    for (auto next = early_.begin(); next != early_.end(); next = early_.erase(next)) {
      if (next->first != campaign_.rounds_passed || !next->second.judgement.accepted()) break;
      campaign_.statistics += next->second.statistics;
      ++campaign_.rounds_passed;
    }
    progress_.update(campaign_.rounds_passed);
  }

  /// Failures are never counted, so the first one is still waiting here.
  Campaign finish() {
    for (auto& [position, trial] : early_) {
      if (campaign_.failure || trial.judgement.accepted()) continue;
      const std::uint64_t round = schedule_.round_at(position);
      campaign_.failure = {round, schedule_.generator_arguments(round), std::move(trial)};
    }
    return std::move(campaign_);
  }

 private:
  const Schedule& schedule_;
  std::mutex mutex_;
  Progress progress_;
  std::map<std::uint64_t, Trial> early_;
  Campaign campaign_;
};

}  // namespace

Campaign run_campaign(const Workbench& bench, const Lineup& lineup, const Schedule& schedule) {
  const auto started = Clock::now();
  const Seconds duration = schedule.duration().value_or(Seconds::max());
  Tally tally(schedule);
  const auto play = [&](std::uint64_t position, Runner& runner) {
    Trial trial =
        run_round(runner, lineup, schedule.generator_arguments(schedule.round_at(position)));
    const bool passed = trial.judgement.accepted();
    tally.record(position, std::move(trial));
    return passed && Clock::now() - started < duration;
  };
  try {
    bench.in_parallel(schedule.round_count().value_or(CommandLine::any_number), play);
  } catch (const Interrupted&) {
    // What was found until now is still worth reporting.
  }
  return tally.finish();
}

}  // namespace maze::harness
