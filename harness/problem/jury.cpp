#include "harness/problem/jury.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/program_files.hpp"
#include "harness/problem/examination.hpp"

namespace maze::harness {

namespace {

/// A brute force may be a whole program, where solutions are only functions for a grader.
Program build_reference(Builder& builder, Runner& runner, const fs::path& source,
                        BuildOptions options) {
  try {
    return builder.build(runner, source, options);
  } catch (const CompileError& with_grader) {
    if (std::exchange(options.rules.graders, {}).empty()) throw;
    try {
      return builder.build(runner, source, options);
    } catch (const CompileError&) {
      throw CompileError(with_grader.what());
    }
  }
}

}  // namespace

void blame(const Program& jury_program, const Judgement& fault) {
  throw JuryFault(fmt::format("the jury program {} failed: {}\n{}",
                              printable(shown_path(jury_program.source)), fault.reason,
                              fault.details));
}

int reply_of(const Program& program, const Execution& execution,
             std::initializer_list<int> replies) {
  if (const auto fault = find_limit_fault(execution, program.command.limits))
    blame(program, *fault);
  // An uncaught exception in Python or Java exits with 1, just like a wrong answer.
  const std::string& marker = program.language->uncaught;
  const bool threw =
      execution.usage.exited_with(1) && !marker.empty() && contains(execution.errors, marker);
  for (const int reply : replies) {
    if (execution.usage.exited_with(reply) && !threw) return reply;
  }
  Judgement fault = program.find_fault(execution, program.command.limits)
                        .value_or(Judgement{Verdict::jury_error,
                                            "exit code 0, where Kattis's protocol wants 42 or 43"});
  const bool could_reject = has_item(replies, 1) || has_item(replies, kattis_no);
  if (threw && could_reject) {
    fault.reason += concat("; to reject an output, it must catch the exception and exit with ",
                           has_item(replies, 1) ? 1 : kattis_no);
  }
  blame(program, fault);
}

Content printed_by(const Program& program, const Execution& execution) {
  reply_of(program, execution, {0});
  execution.output.seal();
  return Content(execution.output);
}

std::string message_of(const Execution& execution) {
  return execution.errors.empty() ? execution.output.contents() : execution.errors;
}

BuildOptions Jury::build_options(Role role) const {
  const bool is_reference = role == Role::reference;
  BuildOptions options{.limits = sources().limits, .rules = sources().rules};
  options.rules.is_jury_program = !is_reference;
  options.rules.is_reference = is_reference;
  options.rules.languages.clear();
  options.rules.largest_code.reset();
  if (is_reference) options.files = {problem().files.input, problem().files.output, true};
  return options;
}

const Program& Jury::program(Runner& runner, const fs::path& source, Role role) const {
  const std::scoped_lock lock(mutex_);
  if (const auto built = programs_.find({source, role}); built != programs_.end())
    return built->second;
  if (const auto failed = build_faults_.find({source, role}); failed != build_faults_.end())
    throw JuryFault(failed->second);
  const bool is_reference = role == Role::reference;
  const BuildOptions options = build_options(role);
  try {
    Program program = is_reference ? build_reference(builder_, runner, source, options)
                                   : builder_.build(runner, source, options);
    // A package's programs run among their own files, and the user's in the user's folder.
    const bool is_packaged = sources().rules.owns(source) && role != Role::generator;
    program.command.in_scratch_folder = is_reference && !program.command.linked_files.empty();
    if (is_packaged) program.command.folder = program.folder;
    program.command.inherits_environment |= !is_reference;
    return programs_[{source, role}] = program;
  } catch (const CompileError& error) {
    const std::string fault =
        fmt::format("the jury program {} does not compile:\n{}", printable(shown_path(source)),
                    compile_error(error.what()).details);
    build_faults_[{source, role}] = fault;
    throw JuryFault(fault);
  }
}

const Program& Jury::reference(Runner& runner) const {
  return program(runner, sources().answers.references.front(), Role::reference);
}

void Jury::build_checkers(Runner& runner) const {
  for (const JuryProgram& judge : sources().judges()) program(runner, judge.path);
  if (!sources().points.script.empty()) program(runner, sources().points.script);
}

void Jury::build_for_rounds(Runner& runner) const {
  build_checkers(runner);
  if (sources().inputs.generator)
    program(runner, sources().inputs.generator->path, Role::generator);
  if (sources().inputs.can_generate() && has_reference()) reference(runner);
}

FileTree Jury::files_of(Runner& runner, const fs::path& source, Role role) const {
  FileTree files = files_of_program(languages(), source, program(runner, source, role).includes);
  if (!sources().rules.owns(source)) return files;
  for (const fs::path& linked : sources().rules.declaration_of(source).linked_files)
    files.merge(files_of_program(languages(), linked));
  for (auto& [name, file] : files)
    file.contents = sources().rules.own_source(std::move(file.contents));
  return files;
}

input::Coverage Jury::coverage_of(const Content& input) const {
  const input::SharedSurvey& description = sources().inputs.description;
  return description ? input::Coverage(*description, input.text()) : input::Coverage();
}

Judgement Jury::check(Runner& runner, const Test& test, const Content& output) const {
  return Examination(runner, *this, test).check(output);
}

std::string Jury::run_scoring_script(Runner& runner, const Arguments& flags,
                                     const std::string& input) const {
  if (sources().points.script.empty())
    throw JuryFault(
        "these tests are scored by their package's script; name that package with --problem");
  const Program& script = program(runner, sources().points.script);
  return printed_by(script, runner.run(script.command.with(flags), Content(input).file())).text();
}

bool Jury::require_accepted_answer(Runner& runner, const Test& test) const {
  if (!sources().answers.are_needed && test.answer.size() == 0) return false;
  Judgement judgement = check(runner, test, test.answer);
  if (judgement.accepted()) return true;
  // In a package, an answer file may hold hints for the checker in the place of an output.
  if (has_reference() && sources().checkers().at(0).protocol == Protocol::kattis) {
    judgement = check(runner, test, answer(runner, test));
  }
  if (judgement.is_refusal()) {
    throw JuryFault("the checker rejects the jury's own answer: " + judgement.reason);
  }
  return false;
}

void Jury::require_no_answer_file(Runner& runner, const Test& test) const {
  if (!has_reference()) return;
  Command command = reference(runner).command.with(test.arguments.solution);
  command.in_scratch_folder = true;
  const Execution execution = runner.run(command, test.input.file());
  if (execution.file_left.empty() || execution.usage.output_bytes > 0) return;
  throw JuryFault(concat("the reference prints nothing, and writes the file ",
                         printable(execution.file_left), "; ",
                         named_files_advice(execution.file_left)));
}

Notes Jury::doubt_checker(Runner& runner, std::size_t count,
                          const std::function<Test(std::size_t)>& test_at) const {
  const auto accepts = [&](const Test& test, const Content& output) {
    try {
      const Judgement judgement = check(runner, test, output);
      return test.answer.exists() && judgement.accepted() && judgement.share != 0 &&
             judgement.points != 0;
    } catch (const JuryFault&) {
      return false;  // An audit names a checker that crashes.
    }
  };
  const auto accepts_nonsense = [&](const Test& test) {
    return accepts(test, Content("-987654321 is no answer\n"));
  };
  if (sources().checkers().empty() || sources().holds_dialogue() || count == 0) return {};
  const std::string name =
      "the checker " + printable(shown_path(sources().checkers().front().path));
  // One test may well allow any output, so more are tried, spread over the set.
  constexpr std::size_t most_tests = 12;
  if (const Test last = test_at(count - 1); !accepts_nonsense(last)) {
    constexpr int telling_tests = 4;
    int accepted = 0;
    for (std::size_t index = 0; index < count; index += 1 + count / most_tests) {
      const Test other = test_at(index);
      if (other.answer.text() == last.answer.text()) continue;
      if (!accepts(other, last.answer)) return {};
      ++accepted;
    }
    if (accepted < telling_tests) return {};
    return {doubt(Doubt::Kind::checker,
                  name + " accepts one test's answer on all others that were tried",
                  "see that it checks an output against the input")};
  }
  const std::string fault = name + " accepts an output of nonsense";
  for (std::size_t index = 0; index < count; index += 1 + count / most_tests) {
    if (!accepts_nonsense(test_at(index)))
      return {doubt(Doubt::Kind::checker, fault + " on some tests", "see that it reads all of it")};
  }
  throw JuryFault(fault + ", so it can fail no solution");
}

}  // namespace maze::harness
