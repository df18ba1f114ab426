// Makes the tests of a plan, and verifies each before anything else may use it.
#pragma once

#include <cstdint>

#include "harness/build/engine.hpp"
#include "harness/problem/jury.hpp"
#include "harness/problem/plan.hpp"

namespace maze::harness {

/// Puts the seed in the place of {seed}, or else last.
Arguments with_seed(Arguments arguments, std::uint64_t seed, bool is_our_generator);

/// The test without its answer, and without its input unless that is a file's. Its own seed depends
/// on `seed` and its name, so editing one line of a plan changes one test.
Test outline_test(const Problem& problem, const Plan& plan, const PlannedTest& planned,
                  std::uint64_t seed);

/// Throws InputError, naming the plan's line, or JuryFault.
std::vector<Test> make_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const Plan& plan, std::uint64_t seed);

/// The tests of the problem's own plan, named 1, 2, ..., through the cache.
TestSet default_tests(Engine& engine, const Problem& problem);

}  // namespace maze::harness
