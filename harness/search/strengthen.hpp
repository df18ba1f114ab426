// Adds tests for the wrong solutions that a set lets through.
#pragma once

#include "harness/build/engine.hpp"
#include "harness/evaluate/rounds.hpp"

namespace maze::harness {

/// What became of one wrong solution that passed every test.
struct Strengthening {
  std::string survivor;
  std::optional<Test> test = std::nullopt;  // The new test that catches it.
  std::uint64_t rounds_passed = 0;
};

/// Stresses each survivor, and adds a reduced input that catches it, in the first group whose
/// bounds allow that.
std::vector<Strengthening> strengthen(Engine& engine, const Jury& jury, const FreshRounds& fresh,
                                      const std::vector<KnownSolution>& survivors, TestSet& set);

inline constexpr std::uint64_t most_rounds_for_a_survivor = 3000;

}  // namespace maze::harness
