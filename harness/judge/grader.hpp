// Grades many submissions on many tests, using all jobs.
#pragma once

#include <vector>

#include "harness/judge/grading.hpp"

namespace maze::harness {

/// Fills in each submission's results. They do not depend on the number of jobs, and whatever goes
/// wrong with one submission stays in its own results.
void grade_programs(Workbench& bench, std::vector<Submission>& submissions,
                    const std::vector<Test>& tests, Coverage coverage);

/// Grades the files X.out in `folder` as one submission, or if it has none, each subfolder as one.
std::vector<Submission> grade_outputs(Workbench& bench, const fs::path& folder,
                                      const std::vector<Test>& tests, Coverage coverage);

}  // namespace maze::harness
