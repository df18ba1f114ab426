// A small counterexample for each student who has a failure, that gives away no secret test.
#pragma once

#include "harness/judge/entrant.hpp"

namespace maze::harness {

/// Fills in the examples that are missing, within one `budget` for them all, and tells `on_found`.
void find_examples(Engine& engine, const Grading& grading, const BuildOptions& options,
                   Seconds budget, std::vector<Entrant>& rows,
                   const std::function<void(const Entrant&)>& on_found);

}  // namespace maze::harness
