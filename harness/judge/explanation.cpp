// What a student's page says about one failing input, and the command that repeats the failure.
#include "harness/judge/examples.hpp"

#include <cmath>
#include <csignal>

#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/judge/judge.hpp"

namespace maze::harness {
namespace {

/// A shell has no limit on time or memory, so a program that passed one would take the student's
/// machine with it. Its stack is smaller than the judge's.
std::string within_limits(const std::string& command, const Example& example, const Command& real) {
  const Limits& limits = real.limits;
  constexpr std::uint64_t shells_stack = 8 * mebibyte;
  const std::size_t start = contains(command, "&& ") ? command.rfind("&& ") + 3 : 0;
  std::string run = command.substr(start);
  const Verdict verdict = example.judgement.verdict;
  const std::uint64_t stack = limits.stack > 0 ? limits.stack : limits.memory;
  std::string settings;
  if (run.starts_with("./") && (example.usage.peak_memory > shells_stack || stack < shells_stack))
    settings = concat("ulimit -s ", stack / 1024, "; ");
  if (verdict == Verdict::time_limit) {
    run.insert(0, concat("time timeout ", std::lround(10 + 3 * example.time_limit.count()), ' '));
  } else if (verdict == Verdict::memory_limit && run.starts_with("java ")) {
    for (const std::string& word : real.arguments) {
      if (word.starts_with("-Xmx")) run.insert(run.find(' '), ' ' + word);
    }
  } else if (verdict == Verdict::memory_limit) {
    settings += concat("ulimit -d ", limits.memory / 1024, "; ");
  }
  return command.substr(0, start) + (settings.empty() ? run : concat('(', settings, run, ')'));
}

std::string crash_in_plain_words(const Usage& usage) {
  if (usage.was_killed_by(SIGSEGV) || usage.was_killed_by(SIGBUS))
    return "It used memory that is not its own. Look for an index outside its array, a null "
           "pointer, or recursion without end.";
  if (usage.was_killed_by(SIGFPE)) return "It divided by zero, or took a remainder by zero.";
  return usage.was_killed_by(SIGABRT)
             ? "It stopped itself, as after a failed assertion or an exception that nothing caught."
             : "";
}

/// The reason quotes the error already, so the details give only its place.
void explain_crash(Engine& engine, const Jury& jury, const BuildOptions& build,
                   const Program& program, const Round& round, Example& example) {
  Runner& runner = engine.workers.runner();
  auto diagnosis = diagnose(program, round.result.errors);
  if (!diagnosis || diagnosis->file.empty()) {
    if (const auto checking = build_with_checks(runner, engine.builder, program, build))
      diagnosis = run_with_checks(runner, jury, *checking, round.test);
  }
  Judgement& judgement = example.judgement;
  if (diagnosis && !diagnosis->file.empty()) {
    if (contains(judgement.reason, diagnosis->cause)) diagnosis->cause = "it went wrong here";
    judgement.details = diagnosis->text();
  } else if (const auto error = program.language->exception.find_in(round.result.errors)) {
    judgement.details = replace_all(judgement.details, *error, "");
  }
  example.hints.push_back(crash_in_plain_words(round.result.usage));
  if (example.run.output.empty() && round.result.usage.ending == Ending::signalled)
    example.hints.emplace_back("A crash loses any output that was not yet flushed.");
}

void explain_memory(Example& example) {
  example.hints.emplace_back(
      example.run.input.size() <= Example::most_shown_bytes
          ? "An input this small needs little memory. Look for a queue or a list that grows "
            "without end, as when what was visited is not marked as soon as it is added; for "
            "recursion without end; or for a huge array."
          : "Its memory grows too fast with the input. Look for data that is kept from one case to "
            "the next, for the same item added many times, or for a copy where a reference would "
            "do.");
  if (!example.command.empty())
    example.hints.emplace_back(
        "The command below allows only as much memory as the judge does, so the program ends there "
        "with an error such as bad_alloc or MemoryError, or with a crash.");
}

}  // namespace

Example describe_example(Engine& engine, const Jury& jury, const BuildOptions& build,
                         const Program& program, const Round& round) {
  const Result& result = round.result;
  Example example{result.judgement, texts_of(round.test, result), result.usage, result.time_limit,
                  build.limits.memory};
  example.picture = jury.extras().picture(example.run);
  const NamedFiles& files = jury.problem().files;
  example.input_file = files.input.empty() ? "input.txt" : files.input;
  // A student has no interactor.
  if (!jury.sources().holds_dialogue() && !program.by_hand.empty()) {
    const Arguments& arguments = round.test.arguments.solution;
    example.command =
        within_limits(program.by_hand + (arguments.empty() ? "" : ' ' + shell_command(arguments)),
                      example, program.command) +
        (files.input.empty() ? " < input.txt" : "");
  }
  const Leniency leniency = find_leniency(engine.workers.runner(), jury, round.test, result);
  if (!leniency.prompt.empty())
    example.hints.push_back(
        concat("The answers are right, but the program also prints ", leniency.prompt,
               ". The judge reads all that it prints as answers, so print nothing else."));
  if (result.judgement.verdict == Verdict::runtime_error)
    explain_crash(engine, jury, build, program, round, example);
  if (result.judgement.verdict == Verdict::memory_limit) explain_memory(example);
  example.run.output = example.run.output.substr(0, Example::most_shown_bytes + 1);
  return example;
}

}  // namespace maze::harness
