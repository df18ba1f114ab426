// The doubts of a stress run: whether a pass could have failed, and whether a failure is real.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/build/diagnosis.hpp"
#include "harness/run/workers.hpp"
#include "harness/search/search.hpp"
#include "harness/stress/stress.hpp"

namespace maze::harness {

/// Its doubts hold only for a run that has passed.
EvidenceReport weigh_rounds(const Jury& jury, const Evidence& evidence, const Options& options,
                            const std::vector<Test>& given);

/// Throws JuryFault if no round could have failed at all. Returns doubts on the generator and the
/// checker.
Notes doubt_pass(Runner& runner, const Jury& jury, const Evidence& evidence,
                 const Options& options);

/// `origin` names the round in which the checking build found it.
Doubt doubt_hidden_bug(const Diagnosis& bug, const std::string& origin);

/// For a round that passed with little time to spare.
Notes doubt_time(const Round& slowest);

/// Saves the shortest input that was set aside.
Notes doubt_set_aside(const Evidence& evidence);

/// A failure that `was_saved` has an input that the kit made earlier.
Notes doubt_failure(const Jury& jury, const Counterexample& example, bool was_saved);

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

  /// The first finding in the first rounds and in those that were extreme, with its round. A wrong
  /// output from this build is a finding too.
  std::optional<std::pair<Diagnosis, Round>> try_rounds(const Evidence& evidence);

 private:
  /// The strict one comes first. The other is built only for an input that is too much for that.
  const std::optional<Program>& program(Runner& runner, bool is_strict);
  std::optional<Diagnosis> try_round(Runner& runner, Round& round);

  Engine& engine_;
  const Trial& trial_;
  BuildOptions options_;
  std::array<std::mutex, 2> mutexes_;  // This and the next are by strictness.
  std::array<std::optional<std::optional<Program>>, 2> programs_;
  std::atomic<std::uint64_t> too_long_for_strict_ = std::numeric_limits<std::uint64_t>::max();
  std::optional<Background<bool>> building_;  // Last, since it uses the others.
};

}  // namespace maze::harness
