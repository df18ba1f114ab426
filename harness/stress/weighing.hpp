// The doubts of a stress run: whether a pass could have failed, and whether a failure is real.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/evaluate/diagnosis.hpp"
#include "harness/run/workers.hpp"
#include "harness/search/search.hpp"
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

/// A second build of the solution, with checks on memory and arithmetic. It points at the line of a
/// crash, and before an AC it shows bugs that happen not to change the output.
class CheckingBuild {
 public:
  CheckingBuild(Engine& engine, const Trial& trial, BuildOptions options)
      : engine_(engine), trial_(trial), options_(std::move(options)) {}

  /// Starts to compile beside whatever else is running. Later calls do nothing.
  void start();

  /// What it finds on one input.
  std::optional<Diagnosis> diagnose(const Test& test);

  /// The first finding in the first rounds and in those that were extreme, with its round.
  std::optional<std::pair<Diagnosis, Round>> try_rounds(const Evidence& evidence);

 private:
  const std::optional<Program>& program();

  Engine& engine_;
  const Trial& trial_;
  BuildOptions options_;
  std::optional<Background<std::optional<Program>>> program_;
};

}  // namespace maze::harness
