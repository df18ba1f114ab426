// Whether a submission's mark can be trusted as it stands.

#pragma once

#include "harness/judge/entrant.hpp"

namespace maze::harness {

/// Why a person should look at it: a jury error, or a timing that another run could turn around.
Doubts doubt_results(const Entrant& row, const TestSet& set);

}  // namespace maze::harness
