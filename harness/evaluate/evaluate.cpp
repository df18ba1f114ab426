#include "harness/evaluate/evaluate.hpp"

namespace maze::harness {
namespace {

/// A program may run on to this multiple of its limit, which shows whether a TLE was close.
constexpr double overtime = 1.3;

/// Busy neighbours slow a program's own computing too, through the caches and cores that they
/// share. They cannot put it to sleep.
bool load_could_explain(const Usage& usage, const Limits& limits, bool is_known_slow) {
  if (usage.peak_memory > limits.memory || usage.output_bytes > limits.output) return false;
  if (usage.starved) return true;
  return usage.cpu > limits.cpu && (usage.cpu <= limits.cpu * overtime || !is_known_slow);
}

}  // namespace

Result evaluate(Runner& runner, const Jury& jury, const Solution& solution, const Test& test) {
  const Program& program = solution.program;
  Command command = program.command.with(test.arguments.solution);
  // No correct output may hit the limit, however large the test.
  command.limits.output += 2 * test.answer.size();
  if (program.gets_slow_allowance) command.limits.cpu *= test.group.slow_factor;
  command.limits.overtime = overtime;
  const MemoryFile input = test.input.file();

  Execution execution = runner.run(command, input);
  const bool rerun = load_could_explain(execution.usage, command.limits, *solution.is_known_slow);
  if (rerun) {
    execution = runner.run(command, input, Company::alone);
    if (execution.usage.cpu > command.limits.cpu * overtime) *solution.is_known_slow = true;
  }

  Result result{program.find_fault(execution, command.limits).value_or(Judgement{}),
                execution.usage,
                rerun,
                Content(execution.output),
                execution.errors,
                command.limits.cpu};
  Judgement& judgement = result.judgement;
  try {
    if (judgement.accepted()) {
      judgement = jury.check(runner, test, result.output);
      if (!judgement.accepted()) judgement = program.explain_rejection(execution, judgement);
    }
  } catch (const JuryFault& fault) {
    judgement = jury_error(fault.what());
  }
  if (judgement.verdict != Verdict::jury_error)
    judgement.reason = jury.problem().with_doubt(judgement.verdict, judgement.reason);
  return result;
}

FailedRun texts_of(const Test& test, const Result& result) {
  return {result.judgement.verdict, test.input.text(), test.answer.text(), result.output.text()};
}

}  // namespace maze::harness
