// A time limit for a problem that states none.
#pragma once

#include "harness/build/engine.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

/// The smallest limit that leaves the rule's room above `slowest`.
Seconds limit_for(Seconds slowest, const TimeRule& rule);

/// Times the solutions that must not be too slow on the problem's own tests, sets the limit by its
/// rule, and adds a note that says so. The measurement is cached, so that every command uses the
/// same limit. Throws UsageError if no accepted solution passes.
void derive_time_limit(Engine& engine, Problem& problem);

}  // namespace maze::harness
