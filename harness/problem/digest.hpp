// The key under which verdicts and verified tests are kept between runs.
#pragma once

#include "harness/problem/jury.hpp"

namespace maze::harness {

/// Covers all that can change a solution's verdict on `set`: the tests with their arguments and
/// groups, the limits, the package's constants and included files, every file of the jury programs
/// that these tests need, the table of languages, and the kit itself.
std::string digest_of(Runner& runner, const Jury& jury, const TestSet& set);

}  // namespace maze::harness
