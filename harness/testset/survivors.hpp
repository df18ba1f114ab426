// What a run does about wrong solutions and mutants that pass every test.
#pragma once

#include "harness/search/strengthen.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {

struct SurvivorWork {
  std::uint64_t seed = 0;
  TestSet plan;                             // That the set was made from, if any.
  std::optional<std::size_t> most_mutants;  // Nothing if none are wanted.
  std::optional<Seconds> time;  // For each search: of the wrong solutions, and of the mutants.
  bool strengthens = false;

  /// Fills in the audit's mutants. To strengthen, it adds tests to `set`, which is the audit's.
  std::vector<Strengthening> run(Engine& engine, const Jury& jury, Audit& audit, TestSet& set,
                                 Notes& notes) const;
};

}  // namespace maze::harness
