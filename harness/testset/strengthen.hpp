// Adds tests for the wrong solutions that a set lets through.
#pragma once

#include "harness/problem/plan.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {

/// Stresses each survivor of a finished `audit`, and adds a reduced input that catches it, in the
/// first group whose bounds allow that. Returns a line for each survivor.
std::string strengthen(Engine& engine, const Problem& problem, const Jury& jury, const Plan& plan,
                       std::uint64_t seed, Audit& audit);

}  // namespace maze::harness
