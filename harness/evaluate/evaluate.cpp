#include "harness/evaluate/evaluate.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/examination.hpp"

namespace maze::harness {
namespace {

/// A program may run on to this multiple of its limit, which shows whether a TLE was close.
constexpr double grace_factor = 1.3;

/// Busy neighbours slow a program's own computing too, through the caches and cores that they
/// share. They cannot put it to sleep.
bool load_could_explain(const Usage& usage, const Limits& limits, bool is_known_slow) {
  if (usage.peak_memory > limits.memory || usage.output_bytes > limits.output) return false;
  if (usage.starved) return true;
  return usage.cpu > limits.cpu && (usage.cpu <= limits.cpu * grace_factor || !is_known_slow);
}

/// The solution, once, through all the passes of a test.
class Attempt {
 public:
  Attempt(Runner& runner, const Jury& jury, const Program& program, const Command& command,
          const Test& test)
      : runner_(runner),
        sources_(jury.sources()),
        program_(program),
        command_(command),
        examination_(runner, jury, test) {}

  Result make(Company company, Recording recording) {
    Judgement& judgement = result_.judgement;
    int pass = 1;
    try {
      for (;; ++pass) {
        judgement = sources_.interactor() ? converse(company, recording) : run_alone(company);
        if (!judgement.accepted() || !examination_.start_next_pass()) break;
        transcript_.start_next_pass();
      }
    } catch (const JuryFault& fault) {
      judgement = jury_error(fault.what());
    }
    if (judgement.accepted() && !judgement.share && !judgement.points) return result_;
    if (sources_.most_passes() > 1)
      judgement.reason = concat("pass ", pass, ": ", judgement.reason);
    if (sources_.holds_dialogue() && recording != Recording::none)
      result_.transcript = Content(transcript_.text());
    return result_;
  }

 private:
  /// The time and the memory are those of the pass that needed the most.
  void take_facts(const Execution& execution) {
    const Usage earlier = std::exchange(result_.usage, execution.usage);
    result_.usage.cpu = std::max(earlier.cpu, execution.usage.cpu);
    result_.usage.peak_memory = std::max(earlier.peak_memory, execution.usage.peak_memory);
    result_.output = Content(execution.output);
    result_.errors = execution.errors;
  }

  Judgement run_alone(Company company) {
    const Execution execution = runner_.run(command_, examination_.input(), company);
    take_facts(execution);
    if (sources_.holds_dialogue()) {
      transcript_.add(Speaker::jury, examination_.input().contents());
      transcript_.add(Speaker::solution, result_.output.text());
    }
    if (const auto fault = program_.find_fault(execution, command_.limits)) return *fault;
    const Judgement judgement = examination_.check(result_.output);
    return judgement.accepted() ? judgement : program_.explain_rejection(execution, judgement);
  }

  Judgement converse(Company company, Recording recording) {
    const Conversation conversation =
        runner_.converse(examination_.pairing(command_, recording), transcript_, company);
    take_facts(conversation.solution);
    const auto fault = examination_.find_fault(conversation, program_, command_.limits);
    return fault ? *fault : examination_.conclude();
  }

  Runner& runner_;
  const JurySources& sources_;
  const Program& program_;
  const Command& command_;
  Examination examination_;
  Transcript transcript_;
  Result result_;
};

std::string end_of_dialogue(const Content& transcript) {
  constexpr std::size_t most_lines = 12;
  if (!transcript.exists())
    return "(too long to record at first, and a second run ended differently)\n";
  if (transcript.size() == 0) return "(neither side said anything)\n";
  const std::string end = last_lines(transcript.text(), most_lines);
  std::string shown;
  for (const std::string_view line : split(end, "\n")) {
    // Otherwise the jury's ">=" would read "<>=".
    const bool runs_together = line.find_first_of("<>") == 0 && line.find_first_of("<>=", 1) == 1;
    shown += concat(line[0], runs_together ? " " : "", line.substr(1), '\n');
  }
  return shown;
}

}  // namespace

Result evaluate(Runner& runner, const Jury& jury, const Solution& solution, const Test& test) {
  const Program& program = solution.program;
  Command command = program.command.with(test.arguments.solution);
  // No correct output may hit a limit that we chose, however large the test.
  if (!jury.problem().exact_output)
    command.limits.output +=
        2 * (test.answer.exists() ? test.answer.size() : 4 * test.input.size());
  if (program.gets_slow_allowance) command.limits.cpu *= test.group.slow_factor;
  command.limits.overtime = grace_factor;
  const auto attempt = [&](Company company, Recording recording) {
    return Attempt(runner, jury, program, command, test).make(company, recording);
  };
  const auto timed_attempt = [&](Company company) {
    try {
      if (!*solution.is_talkative) return attempt(company, Recording::while_short);
    } catch (const TooLongToRecord&) {
      *solution.is_talkative = true;
    }
    return attempt(company, Recording::none);
  };
  Result result = timed_attempt(Company::any);
  if (load_could_explain(result.usage, command.limits, *solution.is_known_slow)) {
    result = timed_attempt(Company::alone);
    result.rerun_alone = true;
    if (result.usage.cpu > command.limits.cpu * grace_factor) *solution.is_known_slow = true;
  }
  result.time_limit = command.limits.cpu;
  result.needed_answer = jury.sources().answers.are_needed;

  Judgement& judgement = result.judgement;
  if (jury.sources().holds_dialogue() && !judgement.accepted()) {
    if (!result.transcript.exists()) {
      const Result recorded = attempt(Company::any, Recording::whole);
      if (recorded.judgement.verdict == judgement.verdict) result.transcript = recorded.transcript;
    }
    judgement.dialogue = end_of_dialogue(result.transcript);
  } else if (result.transcript.exists()) {
    judgement.dialogue = end_of_dialogue(result.transcript);
  }
  return result;
}

std::optional<Diagnosis> run_with_checks(Runner& runner, const Jury& jury, const Program& checking,
                                         const Test& test) {
  if (jury.sources().holds_dialogue()) {
    const Result result = evaluate(runner, jury, {checking}, test);
    return result.judgement.verdict == Verdict::runtime_error ? diagnose(checking, result.errors)
                                                              : std::nullopt;
  }
  const Execution execution =
      runner.run(checking.command.with(test.arguments.solution), test.input.file());
  return execution.usage.succeeded() ? std::nullopt : diagnose(checking, execution.errors);
}

FailedRun texts_of(const Test& test, const Result& result) {
  return {result.judgement.verdict, test.input.text(),         test.answer.text(),
          result.output.text(),     result.judgement.dialogue, result.needed_answer};
}

}  // namespace maze::harness
