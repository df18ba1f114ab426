// The doubts of a stress run: whether a pass could have failed, and whether a failure is real.
#pragma once

#include "harness/stress/stress.hpp"

namespace maze::harness {

/// Its doubts hold only for a run that has passed.
EvidenceReport weigh_rounds(const Jury& jury, const Evidence& evidence, const Options& options);

/// Throws JuryFault if no round could have failed at all. Returns doubts on the generator and the
/// checker.
Notes doubt_pass(Runner& runner, const Jury& jury, const Evidence& evidence,
                 const Options& options);

/// `origin` names the round in which the checking build found it.
Doubt doubt_hidden_bug(const Diagnosis& bug, const std::string& origin);

Notes doubt_failure(const Jury& jury, const Counterexample& example);

/// Adds to a failure's reason if --flags defines a macro that the reference tests too.
void doubt_macros(const StressOptions& options, Judgement& judgement);

}  // namespace maze::harness
