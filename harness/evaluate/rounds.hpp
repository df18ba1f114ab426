// Rounds: a solution on one fresh input after another, on all jobs, until one fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/evaluate/evaluate.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

struct Round {
  Test test = {};            // Playing the round fills in a missing input or answer.
  std::uint64_t number = 0;  // Among the generated rounds, from 1; 0 for any other.
  bool needs_validation = false;
  Result result = {};
  Statistics statistics = {};
  bool has_answer = true;
};

/// Generated rounds. They can draw on a plan, so that a run meets every kind of test that a judge
/// would.
struct FreshRounds {
  /// For the generator, before the seed is added. Without them, every round is one of the plan's.
  std::optional<Arguments> arguments;
  bool is_described = false;  // The description draws them, in the place of the generator.

  /// These come in their order, spread over the first half of each thousand rounds.
  std::vector<Test> planned = {};
  std::uint64_t first_seed = 0;
  std::optional<std::map<std::string, Arguments>> validator_arguments = std::nullopt;
  Notes notes = {};
  bool is_hurried = false;  // The time may run out early, so a description's rounds grow sooner.

  /// A package may tell its validators the bounds only by group. New inputs get the arguments of
  /// the last of the `groups`, or else of the last group of all, with a note that says so.
  void validate_like(const TestSet& stored, const std::vector<std::string>& groups);

  /// A plan of files alone gives none.
  [[nodiscard]] bool has_new_inputs(const JurySources& jury) const;

  /// A round depends on its `number`, and on nothing else, such as jobs or shards.
  [[nodiscard]] Round round(const Problem& problem, std::uint64_t number) const;
};

/// The generator's own rounds and the plan's tests, or only those of the plan if `groups` are
/// named.
FreshRounds usual_rounds(const Problem& problem, const std::vector<std::string>& groups,
                         std::uint64_t first_seed);

/// A solution before the jury that tries it on new inputs.
struct Trial {
  const Jury& jury;
  Solution solution;
  bool compares =
      true;  // Otherwise a new input gets no answer, and only a crash or a limit can fail.

  /// An invalid input, and a jury that rejects the reference as well, give the verdict JE. A worse
  /// score than the reference's gives WA.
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
  std::uint64_t unchecked = 0;  // Of those that passed, the rounds without an answer.
  bool inputs_differ = false;
  std::optional<std::pair<std::uint64_t, std::size_t>> one_input =
      std::nullopt;  // A position, and a hash.
  std::optional<Round> failure = std::nullopt;
};

struct RoundSource {
  std::function<Round(std::uint64_t position)> round_at;
  std::optional<std::uint64_t> count = std::nullopt;
  std::optional<Seconds> duration = std::nullopt;  // No round starts after it.
};

/// The result is that of playing the rounds one after another, however many jobs there are.
/// After Ctrl-C it covers the rounds up to the first unfinished one.
RoundsPlayed play_rounds(Workers& workers, const Trial& trial, const RoundSource& source);

}  // namespace maze::harness
