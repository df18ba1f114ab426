// A second build of the solution, with checks on memory and arithmetic. It points at the line of a
// crash, and before an AC it shows bugs that happen not to change the output.
#include "harness/stress/weighing.hpp"

#include <set>

#include "harness/run/earliest.hpp"

namespace maze::harness {

void CheckingBuild::start() {
  if (program_) return;
  program_.emplace(engine_.workers, [this](Runner& runner) {
    return build_with_checks(runner, engine_.builder, trial_.solution.program, options_);
  });
}

const std::optional<Program>& CheckingBuild::program() {
  start();
  return program_.value().get();
}

std::optional<Diagnosis> CheckingBuild::diagnose(const Test& test) {
  return program() ? run_with_checks(engine_.workers.runner(), trial_.jury, *program(), test)
                   : std::nullopt;
}

std::optional<std::pair<Diagnosis, Round>> CheckingBuild::try_rounds(const Evidence& evidence) {
  const std::optional<Program>& checking = program();
  if (!checking) return std::nullopt;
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
        if (!round.test.input.exists()) trial_.jury.make_input(runner, round.test);
        const auto diagnosis = run_with_checks(runner, trial_.jury, *checking, round.test);
        return diagnosis ? std::optional(std::pair(*diagnosis, round)) : std::nullopt;
      });
  return first ? std::optional(first->found) : std::nullopt;
}

}  // namespace maze::harness
