// A round: an input is made and answered, and a solution is tried on it.
#pragma once

#include <cstdint>

#include "harness/evaluate/evaluate.hpp"

namespace maze::harness {

struct Round {
  Test test = {};            // Playing the round fills in a missing input or answer.
  std::uint64_t number = 0;  // Among the generated rounds, from 1; 0 for any other.
  bool needs_validation = false;
  Result result = {};
  Statistics statistics = {};
  input::Coverage coverage = {};
  bool has_answer = true;
  bool is_answer_new = false;     // So no checker has confirmed it yet.
  std::size_t output_hash = 0;    // Stands in for an output that is not kept.
  std::int64_t longest_list = 0;  // Of a described input.
  /// Why the round counts for nothing: the jury has no certain answer, so its input may be illegal.
  std::string set_aside = {};
  std::vector<fs::path> confirming = {};  // The other references that bear out its failure.
  bool failed_when_forked = false;        // And then passed with an ordinary start.
};

/// These fill in what is missing. An invalid input and a failure of the jury give the verdict JE.
/// There is still no input if the validators refuse all until the `deadline`.
Round give_input(Runner& runner, const Jury& jury, Round round,
                 std::optional<Clock::time_point> deadline = std::nullopt);
Round give_answer(Runner& runner, const Jury& jury, Round round);

inline Round prepare_round(Runner& runner, const Jury& jury, Round round,
                           std::optional<Clock::time_point> deadline = std::nullopt) {
  return give_answer(runner, jury, give_input(runner, jury, std::move(round), deadline));
}

/// A round that was played with warm starts, as it has to be played again without: it keeps only
/// its input.
Round to_confirm(Round round);

/// A solution before the jury that tries it on new inputs.
struct Trial {
  const Jury& jury;
  Solution solution;
  // Otherwise a new input gets no answer, and only a crash or a limit can fail.
  bool compares = true;

  /// For a prepared round. A jury that rejects the reference as well, or a bug in that, gives the
  /// verdict JE, and a worse score than the reference's gives WA. A failure on a new input counts
  /// only if the other references bear it out.
  Round judge(Runner& runner, Round round) const;

  Round play(Runner& runner, Round round) const {
    round = give_input(runner, jury, std::move(round));
    return judge(runner, compares ? give_answer(runner, jury, std::move(round)) : std::move(round));
  }
};

}  // namespace maze::harness
