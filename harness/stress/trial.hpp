// One input through reference, solution and checker, each a process of its own.
#pragma once

#include <optional>
#include <string>

#include "brute/statistics.hpp"
#include "common/command_line.hpp"
#include "harness/workbench.hpp"

namespace maze::harness {

struct Lineup {
  Program generator;
  Program solution;
  Program reference;
  std::optional<Program> checker;  // Without one, tokens are compared.
  bool reference_is_brute = true;  // It then reports statistics.
  bool answers_are_routes = true;  // They can then be drawn.
};

/// Builds the kit's programs, or those that the options put in their place.
/// Throws CompileError for the solution, and JuryFault for any other.
Lineup build_lineup(Workbench& bench, const CommandLine& command);

struct Trial {
  Judgement judgement;
  brute::Statistics statistics = {};
  // The texts are kept only for a failure.
  std::string input = {};
  std::string answer = {};
  std::string output = {};
};

/// A failure of the reference or the checker comes back as the verdict JE.
Trial run_trial(Runner& runner, const Lineup& lineup, const MemoryFile& input);

}  // namespace maze::harness
