// Rounds: a solution on one fresh input after another, on all jobs, until one fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/evaluate/evaluate.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

struct Round {
  /// What is still to be done to get the test, each step with those after it.
  enum class Start { generate, validate, answer, evaluate };

  Start start = Start::generate;
  Test test = {};
  std::uint64_t number = 0;  // 0 if the input did not come from the generator.
  Result result = {};
  Statistics statistics = {};
};

/// A solution, and all that is needed to try it on new inputs.
struct Contest {
  const Jury& jury;
  const ProblemExtras& extras;
  Solution solution;

  /// An invalid input, and a checker that rejects the reference as well, give the verdict JE.
  Round play(Runner& runner, Round round) const;
};

/// The round that was extreme in some way.
struct Record {
  std::uint64_t position = 0;
  Round round = {};  // Without its files.
};

struct RoundsPlayed {
  std::uint64_t passed = 0;
  Statistics statistics = {};  // Of those that passed.
  Record slowest = {};
  Record hungriest = {};
  Record longest_output = {};
  bool inputs_differ = false;
  std::optional<Round> failure = std::nullopt;
};

struct RoundSource {
  std::function<Round(std::uint64_t position)> round_at;
  std::optional<std::uint64_t> count = std::nullopt;
  std::optional<Seconds> duration = std::nullopt;  // No round starts after it.
};

/// The result is that of playing the rounds one after another, however many jobs there are.
/// After Ctrl-C it covers the rounds up to the first unfinished one.
RoundsPlayed play_rounds(Workers& workers, const Contest& contest, const RoundSource& source);

}  // namespace maze::harness
