// Whether a submission's mark can be trusted as it stands.

#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

/// Why a person should look at it: a jury error, or a timing that another run could turn around.
std::vector<std::string> doubt_results(const Submission& submission, const TestSet& set);

}  // namespace maze::harness
