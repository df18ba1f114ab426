#include "harness/problem/jury.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/yaml.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

constexpr int kattis_yes = 42;
constexpr int kattis_no = 43;

[[noreturn]] void fail(const Program& program, const Judgement& fault) {
  throw JuryFault(fmt::format("the jury program {} failed: {}\n{}",
                              printable(shown_path(program.source)), fault.reason, fault.details));
}

/// For programs whose status is their reply. Throws JuryFault unless it is one of `replies`.
int reply_of(const Program& program, const Execution& execution,
             std::initializer_list<int> replies) {
  if (const auto fault = find_limit_fault(execution, program.command.limits)) fail(program, *fault);
  // An uncaught exception in Python or Java exits with 1, just like a wrong answer.
  const std::string& marker = program.language->uncaught;
  const bool threw =
      execution.usage.exited_with(1) && !marker.empty() && contains(execution.errors, marker);
  for (const int reply : replies) {
    if (execution.usage.exited_with(reply) && !threw) return reply;
  }
  fail(program, program.find_fault(execution, program.command.limits)
                    .value_or(Judgement{Verdict::jury_error,
                                        "exit code 0, where Kattis's protocol wants 42 or 43"}));
}

std::string message_of(const Execution& execution) {
  return execution.errors.empty() ? execution.output.contents() : execution.errors;
}

struct CheckedFiles {
  MemoryFile input;
  MemoryFile output;
  MemoryFile answer;

  /// One line, without the files' meaningless paths.
  [[nodiscard]] std::string reason_in(std::string message) const {
    message = replace_all(replace_all(message, input.path() + ':', "input:"), answer.path() + ':',
                          "answer:");
    message = first_line(message);
    for (const std::string_view opening :
         {"ok ", "wrong answer ", "wrong output format ", "FAIL jury fault: ", "FAIL "}) {
      if (message.starts_with(opening)) return message.substr(opening.size());
    }
    return message.empty() ? "the checker gave no reason" : message;
  }
};

Judgement ask_testlib_checker(Runner& runner, const Program& checker, const CheckedFiles& files) {
  enum Status { ok = 0, wrong = 1, malformed = 2, jury_fault = 3, points = 7, early_end = 8 };
  const Execution execution = runner.run(
      checker.command.with({files.input.path(), files.output.path(), files.answer.path()}));
  const int status =
      reply_of(checker, execution, {ok, wrong, malformed, jury_fault, points, early_end});
  const std::string reason = files.reason_in(message_of(execution));
  if (status == jury_fault) fail(checker, {Verdict::jury_error, "exit code 3: " + reason});
  if (status == points)
    return {Verdict::wrong_answer, "a partial score is not accepted: " + reason, "", true};
  return {status == ok      ? Verdict::accepted
          : status == wrong ? Verdict::wrong_answer
                            : Verdict::presentation_error,
          reason};
}

Judgement ask_kattis_checker(Runner& runner, const Program& checker, const CheckedFiles& files,
                             const Arguments& flags) {
  const TemporaryFolder feedback;
  const Command command =
      checker.command.with({files.input.path(), files.answer.path(), feedback.path() / ""});
  const Execution execution = runner.run(command.with(flags), files.output);
  if (reply_of(checker, execution, {kattis_yes, kattis_no}) == kattis_yes) return {};
  std::string message;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (fs::is_regular_file(feedback.path() / name)) message += read_file(feedback.path() / name);
  }
  return {Verdict::wrong_answer,
          files.reason_in(message.empty() ? message_of(execution) : message)};
}

/// They are JSON, which is also YAML, and the YAML reader takes far less time to build.
Statistics read_statistics(const std::string& text, const fs::path& reference) try {
  const Yaml figures = Yaml::parse(text, "its statistics");
  if (!figures) throw InputError("it wrote no statistics");
  Statistics statistics;
  for (const std::string& name : figures.keys()) {
    statistics[name] = static_cast<std::uint64_t>(figures[name].number(0, 1e15).value_or(0));
  }
  return statistics;
} catch (const InputError& error) {
  throw JuryFault(concat(printable(reference.string()), ": ", error.what()));
}

}  // namespace

const Program& Jury::program(Runner& runner, const fs::path& source) const {
  const std::scoped_lock lock(mutex_);
  if (const auto built = programs_.find(source); built != programs_.end()) return built->second;
  const bool is_reference = has_item(sources_.references, source);
  BuildOptions options{.limits = {.cpu = sources_.time_limit,
                                  .memory = 2048 * mebibyte,
                                  .output = 512 * mebibyte,
                                  .file = 512 * mebibyte},
                       .rules = sources_.rules};
  if (!is_reference) options.rules.is_jury_program = true;
  try {
    Program program = builder_.build(runner, source, options);
    // The jury works for the caller, in the caller's folder. A reference is still a solution.
    program.command.in_scratch_folder = false;
    program.command.inherits_environment |= !is_reference;
    return programs_[source] = program;
  } catch (const CompileError& error) {
    throw JuryFault(fmt::format("the jury program {} does not compile:\n{}",
                                printable(shown_path(source)),
                                compile_error(error.what()).details));
  }
}

Content Jury::output_of(Runner& runner, const fs::path& source, const Arguments& arguments,
                        const Content& input) const {
  const Program& built = program(runner, source);
  const Execution execution = runner.run(built.command.with(arguments), input.file());
  if (source == sources_.generator && execution.usage.exited_with(2)) {
    throw InputError(concat("the generator refuses its arguments: ",
                            first_line(last_lines(execution.errors, 1))));
  }
  reply_of(built, execution, {0});
  execution.output.seal();
  return Content(execution.output);
}

void Jury::prepare(Runner& runner) const {
  for (const fs::path& checker : sources_.checkers) program(runner, checker);
  if (!sources_.generator) return;
  program(runner, *sources_.generator);
  if (can_answer()) program(runner, sources_.references.front());
}

Content Jury::generate(Runner& runner, const Arguments& arguments) const {
  if (!sources_.generator)
    throw UsageError("this problem has no generator; name one with --generator");
  return output_of(runner, *sources_.generator, arguments, {});
}

std::optional<std::string> Jury::validate(Runner& runner, const Test& test) const {
  for (const fs::path& source : sources_.validators) {
    const Program& validator = program(runner, source);
    Command command = validator.command;
    for (const auto& [name, arguments] : test.arguments.validators) {
      if (name.empty() || name == source.stem() || name == source.filename())
        command = command.with(arguments);
    }
    const Execution execution =
        runner.run(command.with(test.arguments.solution), test.input.file());
    const Usage& usage = execution.usage;
    if (const auto fault = find_limit_fault(execution, command.limits)) fail(validator, *fault);
    if (usage.ending == Ending::not_started)
      fail(validator, {Verdict::jury_error, describe_ending(usage)});
    if (usage.exited_with(kattis_yes) ||
        (usage.succeeded() && sources_.validator_protocol == Protocol::testlib))
      continue;

    // Validators reject in every way there is, failed assertions included.
    const std::string message = validator.in_users_terms(message_of(execution));
    const std::string cause =
        first_line(validator.language->exception.find_in(message).value_or(message));
    return concat(cause.empty() ? describe_ending(usage) : cause, " (",
                  printable(source.filename().string()), ")");
  }
  return std::nullopt;
}

Content Jury::answer(Runner& runner, const Test& test, Statistics* statistics) const {
  if (!can_answer())
    throw UsageError(
        "this problem has no solution that can answer new inputs; name one with --reference");
  const fs::path& reference = sources_.references.front();
  if (statistics == nullptr || !sources_.reference_has_statistics) {
    return output_of(runner, reference, test.arguments.solution, test.input);
  }
  const MemoryFile report;
  Content answer = output_of(runner, reference, {"--stats", report.path()}, test.input);
  *statistics = read_statistics(report.contents(), reference);
  return answer;
}

Judgement Jury::check(Runner& runner, const Test& test, const Content& output) const {
  if (sources_.checkers.empty())
    return Comparison(test.arguments.checker).judge(output.text(), test.answer.text());
  if (test.answer_is_accepted && output.size() == test.answer.size() &&
      output.text() == test.answer.text())
    return {};
  const CheckedFiles files{test.input.file(), output.file(), test.answer.file()};
  Judgement judgement;
  for (const fs::path& source : sources_.checkers) {
    const Program& checker = program(runner, source);
    judgement = sources_.checker_protocol == Protocol::kattis
                    ? ask_kattis_checker(runner, checker, files, test.arguments.checker)
                    : ask_testlib_checker(runner, checker, files);
    if (!judgement.accepted()) break;
  }
  return judgement;
}

bool Jury::require_accepted_answer(Runner& runner, const Test& test) const {
  Judgement judgement = check(runner, test, test.answer);
  if (judgement.accepted()) return true;
  // In a package, an answer file may hold hints for the checker in the place of an output.
  if (sources_.checker_protocol == Protocol::kattis && can_answer()) {
    judgement = check(runner, test, answer(runner, test));
  }
  if (!judgement.accepted() && !judgement.is_partial_score) {
    throw JuryFault("the checker rejects the jury's own answer: " + judgement.reason);
  }
  return false;
}

bool Jury::accepts_nonsense(Runner& runner, const Test& test) const {
  try {
    return check(runner, test, Content("-987654321 is no answer\n")).accepted();
  } catch (const JuryFault&) {
    return false;
  }
}

Content Jury::verified_answer(Runner& runner, const Test& test) const {
  if (const auto why = validate(runner, test)) throw InputError(*why);
  Test answered = test;
  answered.answer = answer(runner, test);
  const fs::path& second = sources_.references[sources_.references.size() > 1 ? 1 : 0];
  const Judgement judgement =
      check(runner, answered, output_of(runner, second, test.arguments.solution, test.input));
  if (!judgement.accepted()) {
    throw JuryFault(
        concat("the checker rejects the answer of ", shown_path(second), ": ", judgement.reason));
  }
  return answered.answer;
}

}  // namespace maze::harness
