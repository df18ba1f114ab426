// Fits the tests that the kit has chosen to the problem at hand.
#pragma once

#include "harness/problem/jury.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

/// Draws the inputs of those tests. One that the reference is too slow for is made smaller, with a
/// doubt, and one that repeats an earlier test of its group is dropped.
Notes settle_chosen_tests(Workers& workers, const Jury& jury, Seconds patience, TestSet& set);

}  // namespace maze::harness
