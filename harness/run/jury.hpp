// Running the jury's own programs, whose failures must never be blamed on a contestant.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "harness/run/builder.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

struct JuryFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr Seconds usual_jury_time{10};

/// Builds a trusted program, with roomy limits, to run in the caller's folder. Throws JuryFault if
/// it does not compile.
Program build_jury_program(Builder& builder, Runner& runner, const fs::path& file,
                           Seconds time_limit = usual_jury_time);

/// Throws JuryFault unless the run ended well.
void require_success(const Program& program, const Execution& execution);

/// Runs a program that has to succeed, and returns its output, sealed. Throws JuryFault.
MemoryFile run_jury_program(Runner& runner, const Program& program,
                            const std::vector<std::string>& arguments, const MemoryFile& input);

/// Asks a checker that speaks testlib's protocol: AC, WA or PE. Throws JuryFault.
Judgement run_checker(Runner& runner, const Program& checker, const MemoryFile& input,
                      const MemoryFile& output, const MemoryFile& answer);

/// The verdict without a checker: both texts must have the same tokens.
Judgement compare_tokens(std::string_view output, std::string_view answer);

struct Attempt {
  Judgement judgement;
  Usage usage;
  MemoryFile output;
};

/// Runs a solution on one test, and judges it with `checker`, or by tokens if that is null.
/// A failure of the checker comes back as the verdict JE. An `overtime` above 1 lets the solution
/// run on to that multiple of its time limit, which shows how close a TLE was.
Attempt attempt_test(Runner& runner, const Program& solution, const MemoryFile& input,
                     const MemoryFile& answer, const Program* checker, double overtime = 1);

}  // namespace maze::harness
