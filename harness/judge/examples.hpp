// What the pages show of a row's failures: pictures of the tests, and for the student an input
// that gives away no secret test.
#pragma once

#include "harness/evaluate/round.hpp"
#include "harness/judge/entrant.hpp"

namespace maze::harness {

struct ExampleSearch {
  const Grading& grading;
  BuildOptions build;
  std::vector<std::string> groups;  // New inputs keep to these, if any are named.
  std::optional<Seconds> budget;  // For all rows together. Without one, it grows with their number.

  /// Gives each row that needs an example one, or the reason why there is none. Tells `on_found`.
  void run(Engine& engine, std::vector<Entrant>& rows,
           const std::function<void(const Entrant&)>& on_found) const;
};

/// The failure as a student's page shows it, with a command that repeats it and with hints.
Example describe_example(Engine& engine, const Jury& jury, const BuildOptions& build,
                         const Program& program, const Round& round);

/// Of one failure, while its output is still there.
Illustrations illustrate(Runner& runner, const Jury& jury, const Test& test, std::size_t index,
                         const Result& failure);

/// Keeps the pictures and the excerpts of only the first tests.
void add_illustrations(Illustrations& all, Illustrations more);

/// A picture keeps its case as an input only if the solution fails that by itself.
void try_cases_alone(Runner& runner, const Grading& grading, const Solution& solution,
                     Illustrations& shown);

}  // namespace maze::harness
