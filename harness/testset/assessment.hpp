// Holds a solution's results against what was expected of it.
#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

struct Assessment {
  enum class Kind { skipped, not_tested, passes, caught, survives, fails, misfiled };

  Kind kind = Kind::skipped;
  Verdict verdict = Verdict::accepted;  // AC if it behaved as it was filed.
  std::string text = {};                // For its row.
  Notes notes = {};

  [[nodiscard]] bool is_as_filed() const { return verdict == Verdict::accepted; }
};

Assessment assess(const KnownSolution& solution, const Submission& run, const TestSet& set,
                  const JurySources& jury);

}  // namespace maze::harness
