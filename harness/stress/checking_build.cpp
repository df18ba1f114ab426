// A second build of the solution, with checks on memory and arithmetic. It points at the line of a
// crash, and before an AC it shows bugs that happen not to change the output.
#include "harness/stress/weighing.hpp"

#include <set>

#include "harness/run/earliest.hpp"

namespace maze::harness {

void CheckingBuild::start() {
  if (!building_)
    building_.emplace(engine_.workers,
                      [this](Runner& runner) { return program(runner, true).has_value(); });
}

const std::optional<Program>& CheckingBuild::program(Runner& runner, bool is_strict) {
  const std::size_t which = is_strict ? 1 : 0;
  const std::scoped_lock lock(mutexes_.at(which));
  auto& built = programs_.at(which);
  BuildOptions options = options_;
  options.is_strict = is_strict;
  if (!built)
    built.emplace(build_with_checks(runner, engine_.builder, trial_.solution.program, options));
  return *built;
}

std::optional<Diagnosis> CheckingBuild::diagnose(const Test& test) {
  Runner& runner = engine_.workers.runner();
  const auto& checking = program(runner, false);
  return checking ? run_with_checks(runner, trial_.jury, *checking, test) : std::nullopt;
}

std::optional<Diagnosis> CheckingBuild::try_round(Runner& runner, Round& round) {
  const Jury& jury = trial_.jury;
  Test& test = round.test;
  if (!test.input.exists()) jury.make_input(runner, test);
  for (const bool is_strict : {true, false}) {
    if (is_strict && test.input.size() >= too_long_for_strict_) continue;
    const std::optional<Program>& checking = program(runner, is_strict);
    if (!checking) continue;
    if (jury.sources().holds_dialogue()) return run_with_checks(runner, jury, *checking, test);
    Command command = checking->command.with(test.arguments.solution);
    // The library's debug mode makes some quick programs quadratic.
    if (is_strict) command.limits.cpu = Seconds(0.5) + 10 * round.result.usage.cpu;
    const Execution execution = runner.run(command, test.input.file());
    if (find_limit_fault(execution, command.limits)) {
      too_long_for_strict_ = std::min(too_long_for_strict_.load(), test.input.size());
      continue;
    }
    if (!execution.usage.succeeded()) return find_checked_bug(*checking, execution);
    const Content output(execution.output);
    if (std::hash<std::string>()(output.text()) == round.output_hash) return std::nullopt;
    const Round answered = prepare_round(runner, jury, {test});
    if (!answered.test.answer.exists() || !jury.check(runner, answered.test, output).is_refusal())
      return std::nullopt;
    return Diagnosis{"its answer is then wrong; look for uninitialised memory"};
  }
  return std::nullopt;
}

std::optional<std::pair<Diagnosis, Round>> CheckingBuild::try_rounds(const Evidence& evidence) {
  if (trial_.solution.program.language->checking_flags.empty()) return std::nullopt;
  // Described rounds start tiny, and take longer to reach large sizes and values.
  std::vector<Round> rounds = evidence.first_rounds;
  if (!trial_.jury.sources().inputs.description)
    rounds.resize(std::min<std::size_t>(rounds.size(), 24));
  std::set<std::uint64_t> extremes;
  const std::size_t first_rounds = rounds.size();
  for (const Record* record : {&evidence.slowest, &evidence.hungriest, &evidence.longest_output}) {
    if (record->position >= first_rounds && extremes.insert(record->position).second)
      rounds.push_back(record->round);
  }

  const auto first =
      find_earliest(engine_.workers, rounds.size(), [&](std::uint64_t index, Runner& runner) {
        Round round = rounds[index];
        const auto diagnosis = try_round(runner, round);
        return diagnosis ? std::optional(std::pair(*diagnosis, round)) : std::nullopt;
      });
  return first ? std::optional(first->found) : std::nullopt;
}

}  // namespace maze::harness
