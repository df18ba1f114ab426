#include "harness/build/program.hpp"

#include <fmt/format.h>

#include <csignal>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// A sanitizer puts the cause first and pages of detail after it; otherwise the end says most.
std::string telling_part(std::string_view errors) {
  for (const std::string_view marker : {"ERROR: AddressSanitizer", ": runtime error: "}) {
    const std::size_t at = errors.find(marker);
    if (at != std::string_view::npos) {
      return first_lines(errors.substr(errors.rfind('\n', at) + 1), 12);
    }
  }
  return last_lines(errors, 10);
}

Judgement judge_crash(const Program& program, const Execution& execution, std::string ending) {
  const std::string errors = program.in_users_terms(execution.errors);
  Judgement crash{Verdict::runtime_error, program.hint_for(errors) + std::move(ending),
                  telling_part(errors)};
  if (const auto exception = program.language->exception.find_in(errors)) {
    crash.reason += ": " + first_line(replace_all(*exception, "\n", " "));
    static const Pattern class_name("([[:alpha:]]+(Error|Exception))");
    crash.exception = class_name.find_in(*exception).value_or("");
  }
  for (const std::string& marker : program.language->out_of_memory) {
    if (!contains(errors, marker)) continue;
    crash.verdict = Verdict::memory_limit;
    crash.reason = "ran out of memory: " + first_line(marker);
  }
  for (const std::string& marker : program.language->out_of_stack) {
    const std::uint64_t stack = program.command.limits.stack;
    if (contains(errors, marker))
      crash.reason = fmt::format("overflowed its stack of {:g} MiB, which --stack-limit sets: {}",
                                 in_mebibytes(stack > 0 ? stack : runtimes_stack), marker);
  }
  return crash;
}

/// Empty unless the source seems to miss the file that holds its input. Many programs join the
/// name from parts, so only a stem that is nowhere, or a part with other capitals, counts.
std::string missed_input_file(const Program& program) {
  const fs::path name = program.command.files.input;
  if (name.empty() || program.command.files.may_use_streams) return "";
  const std::string source = program.source_text();
  if (contains(source, name.string())) return "";
  const std::string folded = lower_case(source);
  const std::string place = concat("the input is in the file ", printable(name.string()));
  for (const std::string& part :
       {name.string(), '"' + name.stem().string() + '"', '"' + name.extension().string() + '"'}) {
    if (const std::size_t at = folded.find(lower_case(part));
        at != std::string::npos && !contains(source, part))
      return concat(place, ", but it has ", printable(source.substr(at, part.size())),
                    ", and capitals count here; ");
  }
  return contains(source, name.stem().string()) ? "" : place + ", which it never names; ";
}

}  // namespace

std::string named_files_advice(const std::string& file) {
  return concat("if the problem has named files, give --input-file NAME and --output-file ",
                printable(file));
}

std::string Program::in_users_terms(std::string message) const {
  // The longest folder goes first, because a shorter one may be the end of it.
  Arguments longest_first = former_folders;
  std::ranges::stable_sort(longest_first, std::greater(), &std::string::size);
  for (const std::string& former : longest_first)
    message = replace_all(message, concat(former, '/'), "");
  for (const auto& [ours, theirs] : users_names) message = replace_all(message, ours, theirs);
  return message;
}

std::string Program::source_text() const {
  std::string text;
  for (const auto& [ours, theirs] : users_names) {
    if (fs::is_regular_file(folder / ours)) text += read_file(folder / ours);
  }
  return text;
}

std::string Program::hint_for(std::string_view message) const {
  for (const auto& [text, hint] : language->hints) {
    if (contains(message, text)) return hint + ": ";
  }
  return "";
}

std::optional<Judgement> Program::find_fault(const Execution& execution,
                                             const Limits& limits) const {
  if (auto fault = find_limit_fault(execution, limits)) return fault;
  const Usage& usage = execution.usage;
  if (!limits.may_write_files && !execution.file_left.empty()) {
    return Judgement{Verdict::runtime_error,
                     concat("it wrote the file ", printable(execution.file_left),
                            ", and this problem allows none")};
  }
  if (execution.output_source == OutputSource::no_plain_file) {
    return Judgement{Verdict::runtime_error, concat("its ", printable(command.files.output),
                                                    " is not a plain file that can be read")};
  }
  if (usage.succeeded() || (limits.ignores_exit_code && usage.ending == Ending::exited))
    return std::nullopt;
  if (!folder.empty() && !fs::exists(folder)) {
    return jury_error("the compiled program was deleted from the cache folder during the run");
  }

  Judgement crash = judge_crash(*this, execution, describe_ending(usage));
  crash.reason.insert(0, missed_input_file(*this));
  if (usage.was_killed_by(SIGSEGV) && limits.stack > 0 && usage.stack_limit == limits.stack) {
    crash.reason += fmt::format("; it may have overflowed the stack of {:g} MiB (--stack-limit)",
                                in_mebibytes(limits.stack));
  } else if (usage.was_killed_by(SIGSEGV) && usage.stack_limit < limits.memory) {
    crash.reason += fmt::format("; the shell's hard limit caps the stack at {:g} MiB (ulimit -Hs)",
                                in_mebibytes(usage.stack_limit));
  }
  return crash;
}

Judgement Program::explain_rejection(const Execution& execution, Judgement rejection) const {
  if (!language->thread_died.empty() && contains(execution.errors, language->thread_died)) {
    return judge_crash(*this, execution, "a thread died");
  }
  if (!execution.usage.succeeded()) {
    const Judgement crash = judge_crash(*this, execution, describe_ending(execution.usage));
    rejection.reason += "; it ended with " + crash.reason;
    rejection.details += crash.details;
  }
  if (execution.output_source == OutputSource::missing_file) {
    const std::string instead = !execution.file_left.empty()
                                    ? " but " + printable(execution.file_left)
                                : execution.usage.output_bytes > 0 ? " but to standard output"
                                                                   : "";
    rejection.reason = concat("it did not write to ", printable(command.files.output), instead,
                              "; ", rejection.reason);
  } else if (execution.output_source == OutputSource::stream && execution.usage.output_bytes == 0 &&
             !execution.file_left.empty()) {
    rejection.reason = concat("it wrote the file ", printable(execution.file_left),
                              " in place of standard output (",
                              named_files_advice(execution.file_left), "); ", rejection.reason);
  }
  rejection.reason.insert(0, missed_input_file(*this));
  return rejection;
}

}  // namespace maze::harness
