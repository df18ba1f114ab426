// Whether a test set could catch a mistake: how its answers differ, and which bounds it reaches.
#pragma once

#include "harness/command/evidence_report.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

/// It names the bounds that no test reaches, in the whole set or in a group that narrows them.
/// Throws JuryFault if tokens are compared and every answer is empty.
EvidenceReport weigh_set(Runner& runner, const Jury& jury, const TestSet& set);

/// Runs a few lines of each generator again, and doubts it if one gives another input.
Notes doubt_generators(Workers& workers, const Jury& jury, const TestSet& set);

}  // namespace maze::harness
