#include "harness/stress/trial.hpp"

#include <algorithm>

#include "harness/json.hpp"
#include "harness/kit.hpp"
#include "harness/run/lines.hpp"

namespace maze::harness {
namespace {

brute::Statistics parse_statistics(const std::string& text) {
  const Json json = Json::parse(text, nullptr, false);
  brute::Statistics statistics;
  for (const auto& [name, field] : brute::statistics_fields) {
    if (!json.contains(name)) throw JuryFault("maze-brute wrote no statistics");
    statistics.*field = json[name];
  }
  return statistics;
}

}  // namespace

Lineup build_lineup(Workbench& bench, const CommandLine& command) {
  const Seconds per_maze(0.005);  // Several times what our slowest program needs.
  const Seconds needed = per_maze * command.number("cases").value_or(0);
  const Seconds jury_time(command.real("jury-time-limit", 0.01, 1e6)
                              .value_or(std::max(usual_jury_time, needed).count()));
  const auto build_jury = [&](const char* option, const char* ours) {
    return bench.build_jury(command.text(option).value_or(kit::program(ours)), jury_time);
  };

  Lineup lineup;
  lineup.generator = build_jury("generator", "maze-generator");
  lineup.reference = build_jury("reference", "maze-brute");
  lineup.reference_is_brute = !command.has("reference");
  lineup.answers_are_routes = lineup.reference_is_brute && !command.has("checker");
  if (command.has("checker") || lineup.reference_is_brute) {
    lineup.checker = build_jury("checker", "maze-checker");
  }

  BuildOptions& options = bench.solution_options();
  options.sanitize = command.has("sanitize");
  const std::string flags = command.text("flags").value_or("");
  for (const std::string_view flag : split(flags, " \t")) options.flags.emplace_back(flag);
  lineup.solution = bench.build_solution(
      bench.runner(), command.text("solution").value_or(kit::program("maze-solver")));
  return lineup;
}

Trial run_trial(Runner& runner, const Lineup& lineup, const MemoryFile& input) {
  Trial trial;
  try {
    const MemoryFile statistics;
    std::vector<std::string> arguments;
    if (lineup.reference_is_brute) arguments = {"--stats", statistics.path()};
    const MemoryFile answer = run_jury_program(runner, lineup.reference, arguments, input);
    if (lineup.reference_is_brute) trial.statistics = parse_statistics(statistics.contents());

    const Attempt attempt = attempt_test(runner, lineup.solution, input, answer,
                                         lineup.checker ? &*lineup.checker : nullptr);
    trial.judgement = attempt.judgement;
    if (trial.judgement.accepted()) return trial;
    trial.answer = answer.contents();
    trial.output = attempt.output.contents();
  } catch (const JuryFault& fault) {
    trial.judgement = jury_error(fault.what());
  }
  trial.input = input.contents();
  return trial;
}

}  // namespace maze::harness
