#include "harness/problem/jury.hpp"

#include <fmt/format.h>

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/includes.hpp"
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

Content printed_by(const Program& program, const Execution& execution) {
  reply_of(program, execution, {0});
  execution.output.seal();
  return Content(execution.output);
}

/// A script may read or import a file beside it, and no compiler reports that.
std::vector<fs::path> named_neighbours(const fs::path& script) {
  const std::string text = read_file(script);
  if (text.starts_with("\177ELF")) return {};
  std::error_code unreadable;
  std::vector<fs::path> files = visible_entries(fs::absolute(script).parent_path(), unreadable);
  std::erase_if(files, [&text](const fs::path& file) {
    const bool is_imported = file.extension() == ".py" && mentions_module(text, file.stem());
    const bool is_named = file.has_extension() && contains(text, file.filename().string());
    return !(is_imported || is_named) || !fs::is_regular_file(file);
  });
  return files;
}

}  // namespace

const Program& Jury::program(Runner& runner, const fs::path& source) const {
  const std::scoped_lock lock(mutex_);
  if (const auto built = programs_.find(source); built != programs_.end()) return built->second;
  const bool is_reference = has_item(sources().references, source);
  BuildOptions options{.limits = {.cpu = sources().time_limit,
                                  .memory = 2048 * mebibyte,
                                  .output = 512 * mebibyte,
                                  .file = 512 * mebibyte},
                       .rules = sources().rules};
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

void Jury::build_checkers(Runner& runner) const {
  for (const JuryProgram& checker : sources().checkers) program(runner, checker.path);
}

void Jury::build_for_rounds(Runner& runner) const {
  build_checkers(runner);
  if (!sources().generator) return;
  program(runner, sources().generator->path);
  if (can_answer()) program(runner, sources().references.front());
}

FileTree Jury::files_of(Runner& runner, const fs::path& source) const {
  const bool is_folder = fs::is_directory(source);
  const fs::path folder = real_path(is_folder ? source : fs::absolute(source).parent_path());
  std::vector<fs::path> paths =
      is_folder ? visible_files(source, true) : std::vector{source.filename()};
  if (!is_folder) append(paths, named_neighbours(source));
  append(paths, local_files(program(runner, source).includes));
  FileTree files;
  for (const fs::path& path : paths) {
    const fs::path own_folder = real_path((folder / path).parent_path());
    files[(own_folder / path.filename()).lexically_relative(folder)] =
        read_stored_file(folder / path);
  }
  return files;
}

Content Jury::generate(Runner& runner, const Arguments& arguments) const {
  if (!sources().generator) throw UsageError("this problem has no generator");
  const Program& generator = program(runner, sources().generator->path);
  const Execution execution = runner.run(generator.command.with(arguments));
  if (execution.usage.exited_with(2)) {
    throw InputError("the generator refuses its arguments: " +
                     first_line(last_lines(execution.errors, 1)));
  }
  return printed_by(generator, execution);
}

std::optional<std::string> Jury::validate(Runner& runner, const Test& test, Rules rules) const {
  for (const auto& [source, protocol, single_files] : sources().validators) {
    const Program& validator = program(runner, source);
    Command command = validator.command.with(test.arguments.of_validator(source));
    if (rules == Rules::judge_data) command = command.with(sources().judge_data_arguments);
    command = command.with(test.group.bounds).with(test.arguments.solution);
    const Execution execution = runner.run(command, test.input.file());
    const Usage& usage = execution.usage;
    if (const auto fault = find_limit_fault(execution, command.limits)) fail(validator, *fault);
    if (usage.ending == Ending::not_started)
      fail(validator, {Verdict::jury_error, describe_ending(usage)});
    if (usage.exited_with(kattis_yes) || (usage.succeeded() && protocol == Protocol::testlib))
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

Content Jury::output_of(Runner& runner, const fs::path& reference, const Test& test) const {
  const Program& built = program(runner, reference);
  return printed_by(built,
                    runner.run(built.command.with(test.arguments.solution), test.input.file()));
}

Content Jury::answer(Runner& runner, const Test& test, Statistics* statistics) const {
  if (!can_answer()) throw UsageError("this problem has no reference that can answer new inputs");
  const fs::path& reference = sources().references.front();
  if (statistics == nullptr || sources().statistics_option.empty())
    return output_of(runner, reference, test);
  const MemoryFile report;
  Test counted = test;
  append(counted.arguments.solution, {sources().statistics_option, report.path()});
  Content answer = output_of(runner, reference, counted);
  try {
    *statistics = Json::parse(report.contents());
  } catch (const Json::exception&) {
    throw JuryFault(printable(reference.string()) + " wrote no statistics that can be read");
  }
  return answer;
}

Judgement Jury::check(Runner& runner, const Test& test, const Content& output) const {
  if (sources().checkers.empty())
    return Comparison(test.arguments.checker).judge(output.text(), test.answer.text());
  if (test.answer_is_accepted && output.size() == test.answer.size() &&
      output.text() == test.answer.text())
    return {};
  const CheckedFiles files{test.input.file(), output.file(), test.answer.file()};
  Judgement judgement;
  for (const auto& [source, protocol, single_files] : sources().checkers) {
    const Program& checker = program(runner, source);
    judgement = protocol == Protocol::kattis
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
  if (can_answer() && sources().checkers.at(0).protocol == Protocol::kattis) {
    judgement = check(runner, test, answer(runner, test));
  }
  if (!judgement.accepted() && !judgement.is_partial_score) {
    throw JuryFault("the checker rejects the jury's own answer: " + judgement.reason);
  }
  return false;
}

Notes Jury::doubt_checker(Runner& runner, const Test& test) const try {
  if (!check(runner, test, Content("-987654321 is no answer\n")).accepted()) return {};
  return {warning("the checker also accepts an output of nonsense, so its AC means little")};
} catch (const JuryFault&) {
  return {};
}

Content Jury::verified_answer(Runner& runner, const Test& test) const {
  Test answered = test;
  answered.answer = answer(runner, test);
  const fs::path& second = sources().references[sources().references.size() > 1 ? 1 : 0];
  const Judgement judgement = check(runner, answered, output_of(runner, second, test));
  if (!judgement.accepted()) {
    throw JuryFault(
        concat("the checker rejects the answer of ", shown_path(second), ": ", judgement.reason));
  }
  return answered.answer;
}

}  // namespace maze::harness
