#include "harness/problem/jury.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

[[noreturn]] void fail(const Program& program, const Judgement& fault) {
  throw JuryFault(fmt::format("the jury program {} failed: {}\n{}", printable(program.name),
                              fault.reason, fault.details));
}

std::string without_opening(std::string message) {
  for (const std::string_view opening : {"ok ", "wrong answer ", "wrong output format "}) {
    if (message.starts_with(opening)) return message.substr(opening.size());
  }
  return message;
}

void require_success(const Program& program, const Execution& execution) {
  if (const auto fault = program.find_fault(execution, program.command.limits))
    fail(program, *fault);
}

bool exited_with(const Execution& execution, int status) {
  return execution.usage.ending == Ending::exited && execution.usage.code == status;
}

/// Asks a checker that speaks testlib's protocol.
Judgement run_checker(Runner& runner, const Program& checker, const MemoryFile& input,
                      const MemoryFile& output, const MemoryFile& answer) {
  const Execution execution =
      runner.run(checker.command.with({input.path(), output.path(), answer.path()}));
  const Usage& usage = execution.usage;
  const auto fault = checker.find_fault(execution, checker.command.limits);

  // An uncaught exception in Python or Java exits with 1, just like a wrong answer.
  const std::string_view marker = checker.language->uncaught_exception_marker;
  const bool threw = !marker.empty() && execution.errors.find(marker) != std::string::npos;
  constexpr std::array by_status = {Verdict::accepted, Verdict::wrong_answer,
                                    Verdict::presentation_error};
  const bool gave_verdict =
      usage.ending == Ending::exited && usage.code < std::ssize(by_status) && !threw;
  if (fault && (fault->verdict != Verdict::runtime_error || !gave_verdict)) fail(checker, *fault);

  const std::string message =
      first_line(execution.errors.empty() ? execution.output.contents() : execution.errors);
  return {by_status[usage.code],
          message.empty() ? "the checker gave no reason" : without_opening(message)};
}

}  // namespace

const Program& Jury::program(Runner& runner, const fs::path& source) const {
  const std::scoped_lock lock(mutex_);
  if (const auto built = programs_.find(source); built != programs_.end()) return built->second;
  const Limits roomy{
      .cpu = sources_.time_limit, .memory = 1024 * mebibyte, .output = 512 * mebibyte};
  try {
    Program program = builder_.build(runner, source, {.limits = roomy});
    program.command.in_scratch_folder = false;
    return programs_[source] = program;
  } catch (const CompileError& error) {
    throw JuryFault(fmt::format("the jury program {} does not compile:\n{}",
                                printable(source.string()), compile_error(error.what()).details));
  }
}

Content Jury::output_of(Runner& runner, const fs::path& source, const Arguments& arguments,
                        const Content& input) const {
  const Program& built = program(runner, source);
  const Execution execution = runner.run(built.command.with(arguments), input.file());
  if (source == sources_.generator && exited_with(execution, 2)) {
    throw InputError(first_line(execution.errors));
  }
  require_success(built, execution);
  execution.output.seal();
  return Content(execution.output);
}

void Jury::prepare(Runner& runner) const {
  for (const auto& source : {sources_.generator, sources_.reference, sources_.checker}) {
    if (source) program(runner, *source);
  }
}

Content Jury::generate(Runner& runner, const Arguments& arguments) const {
  return output_of(runner, sources_.generator.value(), arguments, {});
}

std::optional<std::string> Jury::validate(Runner& runner, const Content& input,
                                          const Arguments& rules) const {
  for (const fs::path& source : sources_.validators) {
    const Program& validator = program(runner, source);
    const Execution execution = runner.run(validator.command.with(rules), input.file());
    if (exited_with(execution, 3)) return first_line(execution.errors);
    require_success(validator, execution);
  }
  return std::nullopt;
}

Content Jury::answer(Runner& runner, const Content& input, Statistics* statistics) const {
  const fs::path& reference = sources_.reference.value();
  if (statistics == nullptr || !sources_.reference_has_statistics) {
    return output_of(runner, reference, {}, input);
  }
  const MemoryFile report;
  Content answer = output_of(runner, reference, {"--stats", report.path()}, input);
  const Json json = Json::parse(report.contents(), nullptr, false);
  if (!json.is_object()) throw JuryFault(printable(reference.string()) + " wrote no statistics");
  for (const auto& [name, value] : json.items()) (*statistics)[name] = value;
  return answer;
}

Judgement Jury::check(Runner& runner, const Test& test, const Content& output) const {
  if (!sources_.checker) return compare_tokens(output.text(), test.answer.text());
  return run_checker(runner, program(runner, *sources_.checker), test.input.file(), output.file(),
                     test.answer.file());
}

Content Jury::verified_answer(Runner& runner, const Content& input) const {
  if (const auto why = validate(runner, input, sources_.judge_data_rules)) throw InputError(*why);
  const Test test{"", input, answer(runner, input)};
  const fs::path& second = sources_.second_reference.value();
  const Judgement judgement = check(runner, test, output_of(runner, second, {}, input));
  if (!judgement.accepted()) {
    throw JuryFault(
        concat("the checker rejects the answer of ", second.string(), ": ", judgement.reason));
  }
  return test.answer;
}

}  // namespace maze::harness
