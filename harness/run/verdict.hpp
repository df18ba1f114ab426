// From the facts of a run to a verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/run/command.hpp"

namespace maze::harness {

enum class Verdict {
  accepted,
  wrong_answer,
  presentation_error,
  time_limit,
  memory_limit,
  runtime_error,
  output_limit,
  compile_error,
  jury_error  // Never the contestant's fault.
};

/// "AC", "WA", ...
std::string_view code_of(Verdict verdict);

/// "accepted", "wrong answer", ...
std::string_view name_of(Verdict verdict);

/// `text` in the verdict's colour, on a terminal.
std::string painted(std::string_view text, Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::accepted;
  std::string reason = {};    // One printable line.
  std::string details = {};   // Printable lines from the program or its compiler.
  std::string dialogue = {};  // Printable lines: the end of what it and the jury said.
  std::string feedback = {};  // The start of a Kattis checker's message for the judges.

  std::string exception = {};  // The class of one that ended the program, such as IndexError.

  // A checker may give a score in either of these ways.
  std::optional<double> share = std::nullopt;  // Of what the test is worth, from 0 to 1.
  std::optional<double> points = std::nullopt;

  bool has_other_layout = false;  // Its tokens are right, but lie in other lines or columns.

  [[nodiscard]] bool accepted() const { return verdict == Verdict::accepted; }
  /// Rejected, and without part points.
  [[nodiscard]] bool is_refusal() const { return !accepted() && share.value_or(0) == 0; }
};

/// "exit code 1", "killed by SIGSEGV (Segmentation fault)", ...
std::string describe_ending(const Usage& usage);

/// "0.02 s" and "3.1 MiB", or a dash if nothing was run.
std::string format_time(const Usage& usage);
std::string format_memory(const Usage& usage);

/// OLE, MLE or TLE, in that order, if the run passed a limit.
std::optional<Judgement> find_limit_fault(const Execution& execution, const Limits& limits);

Judgement compile_error(std::string_view compiler_message);

/// The first line of `message` is the reason, and the rest are the details.
Judgement jury_error(std::string_view message);

}  // namespace maze::harness
