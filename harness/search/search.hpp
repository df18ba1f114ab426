// The one search: from solutions, a source of inputs and a budget to counterexamples, with the
// evidence of the rounds that passed. Stress runs, mutants, strengthening and students' examples
// all come from here.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/evaluate/round.hpp"
#include "harness/problem/answer_spread.hpp"
#include "harness/run/workers.hpp"
#include "harness/search/input_source.hpp"

namespace maze::harness {

/// The round that was extreme in some way.
struct Record {
  std::uint64_t position = 0;
  Round round = {};  // With its input, unless its recipe can make that again.
};

/// What is kept of a round until those before it have ended. It holds no file open.
struct PassedRound {
  /// Hashing an input takes time, so it is done only if it `is_compared`.
  PassedRound(Round played, bool is_compared);

  Round round;
  std::optional<AnswerKey> answer;
  std::optional<std::size_t> input_hash;
};

struct Evidence {
  std::uint64_t passed = 0;
  std::uint64_t new_rounds = 0;  // Of those, the ones that were not given.
  std::uint64_t unchecked = 0;   // Of those, the rounds without an answer.
  Statistics statistics = {};
  Record slowest = {};
  Record hungriest = {};
  Record longest_output = {};
  std::vector<Round> first_rounds = {};  // As in a Record.
  AnswerSpread answers = {};
  input::Coverage coverage = {};
  std::vector<std::int64_t> longest_lists = {};  // Of the few largest rounds, the longest first.
  std::uint64_t set_aside = 0;                   // Rounds that are not among those passed.
  Round shortest_set_aside = {};
  bool inputs_differ = false;
  bool failed_when_forked = false;  // As in some Round.
  // A new one's recipe and hash.
  std::optional<std::pair<Test, std::size_t>> one_input = std::nullopt;

  static constexpr std::size_t most_first_rounds = 150;
  static constexpr std::size_t most_longest_lists = 5;

  /// Takes the rounds in their order.
  void add(const PassedRound& passed_round, const Extras& extras);
};

/// What happens between a failure and its report: does it repeat, and how small can it get?
enum class Shrinking { not_tried, finished, out_of_time, interrupted };

struct Counterexample {
  Round original;
  Round minimal;  // The original, if nothing smaller failed.
  Shrinking shrinking = Shrinking::not_tried;
  std::uint64_t shrink_runs = 0;
  /// Set if the minimal input is an edit that nothing has vouched for: the smallest failure that is
  /// known to be legal, and the description that the edits kept to.
  std::optional<Round> legal = std::nullopt;
  std::string guessed_description = {};
  std::optional<Verdict> rerun_verdict = std::nullopt;  // Set if flaky: the verdict that differed.

  [[nodiscard]] const Round& smallest_legal() const { return legal ? *legal : minimal; }
};

/// Gives further tests to generate, from 0 on.
using FurtherSeeds = std::function<Test(std::uint64_t)>;

/// Says whether an input may be the result.
using InputFilter = std::function<bool(const std::string&)>;

/// A smaller input counts only if it is valid, the reference answers it, and the verdict stays.
/// Where nothing can validate, `further_seeds` are tried for a shorter failure. Ctrl-C ends it
/// early, with the best result so far.
Counterexample reduce_failure(Workers& workers, const Trial& trial, const Round& failure,
                              Seconds budget, const FurtherSeeds& further_seeds = {},
                              const InputFilter& is_allowed = {});

struct Target {
  Solution solution;
  /// Says whether a failed round is one of those that are looked for, and may change it. By default
  /// every failure is. It is called on many threads.
  std::function<bool(Runner&, Round&)> is_wanted = {};
};

struct SearchOptions {
  std::optional<Seconds> duration = std::nullopt;  // No round starts after it.
  Seconds shrink_time{};                           // For all targets together.
  InputFilter may_shrink_to = {};
  bool needs_answers = false;  // A round that the reference cannot answer is skipped.
  /// Is told a round's position before it starts, and may end the search with false.
  std::function<bool(std::uint64_t)> may_start = {};
  std::string progress = "rounds";
};

struct Finding {
  std::optional<Counterexample> example = std::nullopt;
  Evidence evidence = {};
  bool jury_made_no_round = false;  // Then the example is its fault, which ended the search.
};

/// All targets share each round's input and answer. A target's finding is that of playing the
/// rounds one after another, however many jobs there are. Ctrl-C ends it with what it has.
/// Without targets, it only lets the source learn.
std::vector<Finding> search(Workers& workers, InputSource& source,
                            const std::vector<Target>& targets, const SearchOptions& options);

}  // namespace maze::harness
