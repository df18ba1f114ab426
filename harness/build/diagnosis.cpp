#include "harness/build/diagnosis.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// In plain words where the tool's own are obscure.
std::optional<std::string> find_cause(const Program& program, const std::string& errors) {
  static const Pattern undefined_behaviour(": runtime error: (.*)");
  static const Pattern memory_error("ERROR: AddressSanitizer: ([-[:alnum:]]+)");
  static const Pattern library_check("/include/.*Assertion '(.*)' failed");
  if (auto cause = undefined_behaviour.find_in(errors)) return cause;
  if (const auto condition = library_check.find_in(errors)) {
    return concat(contains(*condition, "size()")  ? "an index is out of range"
                  : contains(*condition, "empty") ? "a container is empty"
                                                  : "the library was misused",
                  " (its check '", *condition, "' failed)");
  }
  static const Pattern debug_mode("^Error: (.*)\\.$");
  if (auto cause = contains(errors, "/debug/") || contains(errors, "In function:")
                       ? debug_mode.find_in(errors)
                       : std::nullopt)
    return cause;
  if (auto cause = program.language->exception.find_in(errors)) return cause;
  const auto kind = memory_error.find_in(errors);
  if (!kind) return std::nullopt;
  if (kind->ends_with("buffer-overflow")) {
    return concat(contains(errors, "WRITE of size") ? "a write" : "a read", " outside an array (",
                  *kind, ')');
  }
  return *kind == "SEGV"   ? "an access through a bad pointer or index (SEGV)"
         : *kind == "ABRT" ? "abort() was called"
                           : *kind;
}

std::string line_of(const std::string& text, std::uint64_t number) {
  std::size_t start = 0;
  while (--number > 0 && start < text.size())
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  return first_line(trimmed(std::string_view(text).substr(start, text.find('\n', start) - start)));
}

/// Tools write a place as FILE:LINE, or as "FILE", line LINE. The innermost in a user's file
/// counts.
void find_place(const Program& program, const std::string& errors, Diagnosis& diagnosis) {
  const bool last = program.language->traces_end_inside;
  std::size_t best = std::string::npos;
  for (const auto& [ours, theirs] : program.users_names) {
    // Java's traces have the file's name alone.
    const std::string name = fs::path(ours).filename();
    for (std::size_t at = 0; (at = errors.find(name, at)) != std::string::npos; at += name.size()) {
      std::string_view rest = std::string_view(errors).substr(at + name.size());
      const std::size_t gap = rest.starts_with(':') ? 1 : rest.starts_with("\", line ") ? 8 : 0;
      rest.remove_prefix(gap);
      const auto line = parse_decimal(rest.substr(0, rest.find_first_not_of("0123456789")));
      const bool is_whole_name = at == 0 || contains("/(\" \n", errors.substr(at - 1, 1));
      if (gap == 0 || line.value_or(0) == 0 || !is_whole_name || !fs::exists(program.folder / ours))
        continue;
      if (best != std::string::npos && last != (at > best)) continue;
      best = at;
      diagnosis = {diagnosis.cause, printable(theirs), *line,
                   line_of(read_file(program.folder / ours), *line)};
    }
  }
}

}  // namespace

std::string Diagnosis::text() const {
  return file.empty() ? cause + '\n'
                      : concat(file, ':', line, ": ", cause, "\n    ", source_line, '\n');
}

std::string Diagnosis::place() const {
  return file.empty() ? "" : concat(file, ':', line);
}

std::optional<Diagnosis> find_checked_bug(const Program& checking, const Execution& execution) {
  // The checks make each call's frame larger, so an overflow of the stack may be theirs.
  if (execution.usage.succeeded() || contains(execution.errors, "stack-overflow") ||
      contains(execution.errors, "AddressSanitizer: out-of-memory") ||
      find_limit_fault(execution, checking.command.limits))
    return std::nullopt;
  return diagnose(checking, execution.errors);
}

std::optional<Diagnosis> diagnose(const Program& program, const std::string& errors) {
  const auto cause = find_cause(program, errors);
  if (!cause) return std::nullopt;
  Diagnosis diagnosis{first_line(replace_all(program.in_users_terms(*cause), "\n", " "))};
  // What the program itself printed before the report may name a line as well.
  const std::size_t report =
      std::min(errors.find(": runtime error: "), errors.find("ERROR: AddressSanitizer"));
  find_place(program,
             errors.substr(report == std::string::npos ? 0 : errors.rfind('\n', report) + 1),
             diagnosis);
  return diagnosis;
}

std::optional<Program> build_with_checks(Runner& runner, Builder& builder, const Program& program,
                                         BuildOptions options) {
  if (program.language->checking_flags.empty()) return std::nullopt;
  options.sanitize = true;
  options.exact_time = false;
  if (has_item(program.language->compile, "-O2")) options.flags.emplace_back("-O1");
  try {
    Program checking = builder.build(runner, program.source, options);
    // With this, a failed assertion and an uncaught exception print their stack too.
    for (std::string& variable : checking.command.environment) {
      if (variable.starts_with("ASAN_OPTIONS=")) variable += ":handle_abort=1";
    }
    checking.command.environment.emplace_back("GLIBCXX_DEBUG_MESSAGE_LENGTH=1000");
    return checking;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace maze::harness
