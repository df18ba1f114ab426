// Tests a jury unasked, with damaged copies of its own tests. Each function returns doubts, and
// adds to `probes` how many copies it tried.
#pragma once

#include "harness/build/engine.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

/// A kind of damage is named only if the validators accept it on every test that was tried, since
/// now and then it leaves a legal input.
Notes probe_validators(Engine& engine, const Jury& jury, const TestSet& set, std::size_t& probes);

/// Many problems have several right answers, so a change is named only if no test refuses it.
Notes probe_checker(Engine& engine, const Jury& jury, const TestSet& set, std::size_t& probes);

}  // namespace maze::harness
