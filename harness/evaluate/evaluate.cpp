#include "harness/evaluate/evaluate.hpp"

namespace maze::harness {
namespace {

/// A program may run on to this multiple of its limit, which shows whether a TLE was close.
constexpr double overtime = 1.3;

Result run_once(Runner& runner, const Program& solution, const Test& test, Company company) {
  // No correct output may hit the limit, however large the test.
  Command command = solution.command;
  command.limits.output += 2 * test.answer.file().size();
  const Limits limits = command.limits;
  command.limits.cpu *= overtime;
  const Execution execution = runner.run(command, test.input.file(), company);
  return {solution.find_fault(execution, limits).value_or(Judgement{}), execution.usage,
          company == Company::alone, Content(execution.output)};
}

/// It finished a little late, or the wall clock stopped it though it was working.
bool load_could_explain(const Result& result, Seconds limit) {
  return result.judgement.verdict == Verdict::time_limit && result.usage.cpu > limit / 10 &&
         result.usage.cpu <= limit * overtime;
}

}  // namespace

Result evaluate(Runner& runner, const Jury& jury, const Program& solution, const Test& test) {
  Result result = run_once(runner, solution, test, Company::any);
  if (load_could_explain(result, solution.command.limits.cpu)) {
    result = run_once(runner, solution, test, Company::alone);
  }
  try {
    if (result.judgement.accepted()) result.judgement = jury.check(runner, test, result.output);
  } catch (const JuryFault& fault) {
    result.judgement = jury_error(fault.what());
  }
  return result;
}

FailedRun texts_of(const Test& test, const Result& result) {
  return {result.judgement.verdict, test.input.text(), test.answer.text(), result.output.text()};
}

}  // namespace maze::harness
