// A small counterexample for each student who has a failure, that gives away no secret test.
#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

/// Whether `shrunk`, which came from the secret `original`, is no secret test and shows no telling
/// piece of one.
bool leaves_secret_behind(const std::string& shrunk, const std::string& original,
                          const std::vector<Test>& tests);

/// Fills in the examples that are missing, within one `budget` for them all.
void find_examples(Engine& engine, const Problem& problem, const Jury& jury,
                   const std::vector<Test>& tests, const BuildOptions& options, Seconds budget,
                   std::vector<Submission>& submissions);

}  // namespace maze::harness
