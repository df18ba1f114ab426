#include "harness/run/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <system_error>
#include <utility>

#include "common/text.hpp"
#include "harness/run/lines.hpp"

namespace maze::harness {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> verdict_names = {
    {{"AC", "accepted"},
     {"WA", "wrong answer"},
     {"PE", "presentation error"},
     {"TLE", "time limit exceeded"},
     {"MLE", "memory limit exceeded"},
     {"RE", "runtime error"},
     {"OLE", "output limit exceeded"},
     {"CE", "compile error"},
     {"JE", "jury error"}}};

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

}  // namespace

std::string_view code_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)].first;
}

std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)].second;
}

std::string describe_ending(const Usage& usage) {
  if (usage.ending == Ending::exited) return fmt::format("exit code {}", usage.code);
  if (usage.ending == Ending::not_started) {
    return fmt::format("cannot be started: {}{}", std::generic_category().message(usage.code),
                       usage.code == ENOENT ? " (is its #! interpreter or loader missing?)" : "");
  }
  const char* const name = ::sigabbrev_np(usage.code);
  if (name == nullptr) return fmt::format("killed by signal {}", usage.code);
  return fmt::format("killed by SIG{} ({})", name, ::sigdescr_np(usage.code));
}

std::optional<Judgement> find_limit_fault(const Execution& execution, const Limits& limits) {
  const Usage& usage = execution.usage;
  const bool out_of_time = usage.cpu > limits.cpu || usage.wall_expired;
  // Debug prints may be long; they are to blame only if they never end.
  const bool endless_errors = out_of_time && execution.error_bytes > limits.output;
  if (execution.output.size() > limits.output || endless_errors) {
    return Judgement{Verdict::output_limit,
                     fmt::format("printed more than {:.0f} MiB{}", in_mebibytes(limits.output),
                                 endless_errors ? " to stderr" : "")};
  }
  if (usage.peak_memory > limits.memory) {
    return Judgement{Verdict::memory_limit,
                     fmt::format("used {:.1f} MiB; the limit is {:.0f} MiB",
                                 in_mebibytes(usage.peak_memory), in_mebibytes(limits.memory))};
  }
  if (usage.cpu > limits.cpu) {
    return Judgement{Verdict::time_limit,
                     fmt::format("used more than {:g} s of CPU time", limits.cpu.count())};
  }
  if (usage.wall_expired) {
    return Judgement{
        Verdict::time_limit,
        fmt::format("stopped by the wall-clock limit after {:.2f} s of CPU time; is it "
                    "sleeping or waiting?",
                    usage.cpu.count())};
  }
  return std::nullopt;
}

std::optional<Judgement> find_run_fault(const Execution& execution, const Limits& limits,
                                        const Language& language) {
  if (auto fault = find_limit_fault(execution, limits)) return fault;
  if (execution.usage.succeeded()) return std::nullopt;

  Judgement crash{Verdict::runtime_error, describe_ending(execution.usage),
                  telling_part(execution.errors)};
  for (const std::string_view marker : language.out_of_memory_markers) {
    if (execution.errors.find(marker) == std::string::npos) continue;
    crash.verdict = Verdict::memory_limit;
    crash.reason = concat("ran out of memory: ", marker.substr(marker.find_first_not_of('\n')));
  }
  return crash;
}

Judgement compile_error(std::string_view compiler_message) {
  const std::size_t error =
      std::min(compiler_message.find("error"), compiler_message.find("Error"));
  const std::size_t line =
      error == std::string_view::npos ? 0 : compiler_message.rfind('\n', error) + 1;
  return {Verdict::compile_error, first_line(compiler_message.substr(line)),
          first_lines(compiler_message, 30)};
}

Judgement jury_error(std::string_view message) {
  const std::size_t end = std::min(message.size(), message.find('\n'));
  return {Verdict::jury_error, printable(message.substr(0, end)),
          first_lines(message.substr(end), 32)};
}

}  // namespace maze::harness
