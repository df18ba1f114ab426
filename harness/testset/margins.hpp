// How far each solution is from the time limit, on whichever side it lies.
#pragma once

#include "harness/testset/audit.hpp"

namespace maze::harness {

/// Fills in each solution's margin, and doubts one that is narrower than the problem's. A
/// solution that is filed as too slow runs again with more time.
void measure_margins(Engine& engine, const Jury& jury, Audit& audit);

std::string format_margins(const Audit& audit);

}  // namespace maze::harness
