#include "harness/run/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "common/lines.hpp"
#include "common/pattern.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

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

}  // namespace

std::string_view code_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)].first;
}

std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)].second;
}

std::string painted(std::string_view text, Verdict verdict) {
  if (verdict == Verdict::jury_error) return painted(text, Colour::magenta);
  return painted(text, verdict == Verdict::accepted ? Colour::green : Colour::red);
}

std::string describe_ending(const Usage& usage) {
  if (usage.ending == Ending::exited) return fmt::format("exit code {}", usage.code);
  if (usage.ending == Ending::not_started) {
    return fmt::format("cannot be started: {}{}", std::generic_category().message(usage.code),
                       usage.code == ENOENT ? " (is its #! interpreter or loader missing?)" : "");
  }
  const char* const name = ::sigabbrev_np(usage.code);
  if (name == nullptr) return fmt::format("killed by signal {}", usage.code);
  if (usage.code == SIGXFSZ) return "killed by SIGXFSZ: a file may have at most 64 MiB";
  return fmt::format("killed by SIG{} ({})", name, ::sigdescr_np(usage.code));
}

std::string format_time(const Usage& usage) {
  return usage.peak_memory == 0 ? "-" : fmt::format("{:.2f} s", usage.cpu.count());
}

std::string format_memory(const Usage& usage) {
  return usage.peak_memory == 0 ? "-" : fmt::format("{:.1f} MiB", in_mebibytes(usage.peak_memory));
}

std::optional<Judgement> find_limit_fault(const Execution& execution, const Limits& limits) {
  const Usage& usage = execution.usage;
  // SIGXCPU is the kernel's backstop, for a supervisor that got no core in time.
  const bool computed_too_long = usage.cpu > limits.cpu || usage.was_killed_by(SIGXCPU);
  const bool slept_too_long = usage.cpu + usage.asleep > limits.wall();
  // Debug prints may be long; they are to blame only if they never end.
  const bool endless_errors =
      (computed_too_long || slept_too_long) && usage.error_bytes > limits.output;
  const bool too_much_in_all =
      limits.output_includes_errors && usage.output_bytes + usage.error_bytes > limits.output;
  if (usage.output_bytes > limits.output || endless_errors || too_much_in_all) {
    const char* const where = usage.output_bytes > limits.output ? ""
                              : endless_errors                   ? " to stderr"
                                                                 : ", counting stderr";
    return Judgement{Verdict::output_limit,
                     fmt::format("printed more than {:.4g} MiB{}",
                                 limits.output < mebibyte ? in_mebibytes(limits.output)
                                                          : std::round(in_mebibytes(limits.output)),
                                 where)};
  }
  if (usage.peak_memory > limits.memory) {
    return Judgement{Verdict::memory_limit,
                     fmt::format("{} {:.1f} MiB; the limit is {:.0f} MiB",
                                 usage.was_killed_by(SIGKILL) ? "was stopped at" : "used",
                                 in_mebibytes(usage.peak_memory), in_mebibytes(limits.memory))};
  }
  if (computed_too_long) {
    return Judgement{Verdict::time_limit,
                     fmt::format("used more than {:g} s of CPU time", limits.cpu.count())};
  }
  if (slept_too_long) {
    return Judgement{Verdict::time_limit,
                     fmt::format("stopped by the wall-clock limit after {:.2f} s of CPU time and "
                                 "{:.2f} s asleep; is it sleeping or waiting?",
                                 usage.cpu.count(), usage.asleep.count())};
  }
  if (usage.starved) {
    return jury_error(
        fmt::format("the machine is too busy to time it: it got {:.2f} s of CPU time in {:g} s",
                    usage.cpu.count(), limits.patience().count()));
  }
  return std::nullopt;
}

Judgement compile_error(std::string_view compiler_message) {
  std::size_t error = std::string_view::npos;
  // The most telling markers come first, because the linker, Rust and C# also print a line with
  // "error" that says only that they failed. Go marks an error by its position alone.
  static const std::array<Pattern, 5> markers = {Pattern("undefined reference|multiple definition"),
                                                 Pattern("error(\\[E[0-9]+\\]| CS[0-9]+)?:"),
                                                 Pattern("Error:"), Pattern("\\.go:[0-9]+:"),
                                                 Pattern("[Ee]rror")};
  for (const Pattern& marker : markers) {
    if (error == std::string_view::npos)
      error = marker.position_in(std::string(compiler_message)).value_or(error);
  }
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
