// What stands behind a pass, in the words that a stress run and a test set share.
#pragma once

#include "common/json.hpp"
#include "harness/problem/answer_spread.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

struct EvidenceReport {
  /// Nothing where answers are no outputs, as in a dialogue.
  std::optional<AnswerSpread> answers = std::nullopt;
  /// A sentence for each. Nothing without a description.
  std::optional<std::vector<std::string>> unreached_bounds = std::nullopt;
  input::Refusals refusals = {};
  bool has_validator = false;
  Notes doubts = {};  // Why the check could hardly have failed.

  /// `subject` is what the inputs are called, such as "test of the group small".
  void add_unreached(const std::vector<input::UnreachedBound>& bounds, const std::string& subject,
                     const char* advice);

  /// On the answers and the refusals, and on the bounds if all were reached. Without line ends.
  [[nodiscard]] std::vector<std::string> lines() const;
  void add_to(Json& report) const;
};

/// Everything but the bounds. `advice` says how to get other answers.
EvidenceReport weigh_evidence(const Jury& jury, const AnswerSpread& answers, const char* advice);

Notes doubt_wrapping(const WrapAround& answers);

/// Likewise for a set of tests, which is weak too if it has only samples.
EvidenceReport weigh_answers(const Jury& jury, const TestSet& set);

}  // namespace maze::harness
