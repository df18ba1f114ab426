// --preview: the statement as contestants will see it.
#pragma once

#include "harness/testset/testset.hpp"

namespace maze::harness {

/// Returns its report.
std::string write_preview(const TestsetOptions& options);

}  // namespace maze::harness
