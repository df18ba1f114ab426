#include "harness/run/jury.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/text.hpp"
#include "harness/run/lines.hpp"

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

std::vector<std::string_view> tokens_of(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return split(text, " \t\r\n\v\f");
}

}  // namespace

Program build_jury_program(Builder& builder, Runner& runner, const fs::path& file,
                           Seconds time_limit) {
  const BuildOptions options{
      .limits = {.cpu = time_limit, .memory = 1024 * mebibyte, .output = 512 * mebibyte}};
  try {
    Program program = builder.build(runner, file, options);
    program.command.in_scratch_folder = false;
    return program;
  } catch (const CompileError& error) {
    throw JuryFault(fmt::format("the jury program {} does not compile:\n{}",
                                printable(file.string()), compile_error(error.what()).details));
  }
}

void require_success(const Program& program, const Execution& execution) {
  if (const auto fault = find_run_fault(execution, program.command.limits, *program.language)) {
    fail(program, *fault);
  }
}

MemoryFile run_jury_program(Runner& runner, const Program& program,
                            const std::vector<std::string>& arguments, const MemoryFile& input) {
  Execution execution = runner.run(program.command.with(arguments), input);
  require_success(program, execution);
  execution.output.seal();
  return std::move(execution.output);
}

Judgement run_checker(Runner& runner, const Program& checker, const MemoryFile& input,
                      const MemoryFile& output, const MemoryFile& answer) {
  const Execution execution =
      runner.run(checker.command.with({input.path(), output.path(), answer.path()}));
  const Usage& usage = execution.usage;
  const auto fault = find_run_fault(execution, checker.command.limits, *checker.language);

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

Judgement compare_tokens(std::string_view output, std::string_view answer) {
  const auto found = tokens_of(output);
  const auto expected = tokens_of(answer);
  const auto [wrong, right] =
      std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
  if (wrong == found.end() && right == expected.end()) return {};

  const std::string_view found_token = wrong == found.end() ? "" : *wrong;
  const std::string_view expected_token = right == expected.end() ? "" : *right;
  const auto show = [at = common_prefix(found_token, expected_token)](std::string_view token) {
    return token.empty() ? "the end of the output" : excerpt(token, at);
  };
  return {Verdict::wrong_answer,
          fmt::format("token {}: expected {}, found {}", wrong - found.begin() + 1,
                      show(expected_token), show(found_token))};
}

Attempt attempt_test(Runner& runner, const Program& solution, const MemoryFile& input,
                     const MemoryFile& answer, const Program* checker, double overtime) {
  // No correct output may hit the limit, however large the test.
  Command command = solution.command;
  command.limits.output += 2 * answer.size();
  const Limits limits = command.limits;
  command.limits.cpu *= overtime;
  Execution execution = runner.run(command, input);
  const auto fault = find_run_fault(execution, limits, *solution.language);

  Attempt attempt{fault.value_or(Judgement{}), execution.usage, std::move(execution.output)};
  if (fault) return attempt;
  try {
    attempt.judgement = checker != nullptr
                            ? run_checker(runner, *checker, input, attempt.output, answer)
                            : compare_tokens(attempt.output.contents(), answer.contents());
  } catch (const JuryFault& error) {
    attempt.judgement = jury_error(error.what());
  }
  return attempt;
}

}  // namespace maze::harness
