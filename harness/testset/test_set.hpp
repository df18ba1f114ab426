// Makes the tests of a plan, and verifies each before anything else may use it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/judge/test_suite.hpp"
#include "harness/testset/plan.hpp"

namespace maze::harness {

struct MadeTest : Test {
  std::vector<std::string> arguments;  // Complete, with the seed: they reproduce the input.
  std::string purpose;

  [[nodiscard]] bool is_sample() const { return name.starts_with("sample"); }
};

/// The validator, solver, brute and checker, as separate processes.
class Verifier {
 public:
  explicit Verifier(Workbench& bench);

  /// The answer that all agree on. Throws InputError if `input` is not valid judge data, and
  /// JuryFault if they disagree.
  std::string verified_answer(Runner& runner, const std::string& input) const;

 private:
  Program validator_;
  Program solver_;
  Program brute_;
  Program checker_;
};

/// A test's seed depends on `seed` and its name, so editing one line of a plan changes one test.
/// Throws InputError, naming the plan's line, or JuryFault.
std::vector<MadeTest> make_tests(Workbench& bench, const std::vector<PlannedTest>& plan,
                                 std::uint64_t seed);

}  // namespace maze::harness
