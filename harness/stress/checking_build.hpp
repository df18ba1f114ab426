// Before AC, a few telling rounds are run in a build with checks, which shows bugs that happen not
// to change the output.
#pragma once

#include <future>

#include "harness/build/engine.hpp"
#include "harness/evaluate/diagnosis.hpp"
#include "harness/evaluate/rounds.hpp"

namespace maze::harness {

class CheckingBuild {
 public:
  CheckingBuild(Engine& engine, const Contest& contest, BuildOptions options);
  CheckingBuild(const CheckingBuild&) = delete;
  CheckingBuild& operator=(const CheckingBuild&) = delete;

  /// Stops a compilation that nobody is going to wait for.
  ~CheckingBuild() { runner_.cancel(); }

  /// Starts to compile beside whatever else is running. Later calls do nothing.
  void start();

  /// What it finds on one input.
  std::optional<Diagnosis> diagnose(const Test& test);

  /// The first finding in the first rounds and in those that were extreme, with its round.
  std::optional<std::pair<Diagnosis, Round>> try_rounds(const RoundSource& source,
                                                        const RoundsPlayed& played);

 private:
  const std::optional<Program>& program();

  Engine& engine_;
  const Contest& contest_;
  BuildOptions options_;
  Runner runner_;
  std::once_flag started_;
  std::shared_future<std::optional<Program>> program_;  // Last, since its destructor waits.
};

}  // namespace maze::harness
