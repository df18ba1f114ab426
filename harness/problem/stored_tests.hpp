// Reads tests from their files.
#pragma once

#include <vector>

#include "harness/problem/jury.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

/// Its input and answer come back clean, so that no contestant fails on how a file was saved. A
/// missing answer is the jury's. Throws InputError for an input that cannot be cleaned.
Test read_test(Runner& runner, const Problem& problem, const Jury& jury, const TestFiles& files,
               const Group* group);

/// Reads them all, and has the checker confirm each answer. Throws JuryFault.
TestSet load_tests(Workers& workers, const Problem& problem, const Jury& jury,
                   const StoredTests& stored);

}  // namespace maze::harness
