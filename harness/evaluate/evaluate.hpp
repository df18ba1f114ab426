// One solution on one test. Stress rounds, shrinking, audits and grading all get their verdicts
// here, under one policy for timing noise, and so cannot disagree.
#pragma once

#include <atomic>
#include <memory>

#include "harness/problem/jury.hpp"

namespace maze::harness {

struct Solution {
  Program program;

  /// Set once it has run far past its limit with the machine to itself. Load is then no longer the
  /// likely cause of its clear timeouts, and they are not rerun. Copies share it.
  std::shared_ptr<std::atomic<bool>> is_known_slow = std::make_shared<std::atomic<bool>>();

  /// Set once a dialogue of its was too long to record without slowing it. Copies share it.
  std::shared_ptr<std::atomic<bool>> is_talkative = std::make_shared<std::atomic<bool>>();
};

struct Result {
  Judgement judgement;
  Usage usage = {};
  bool rerun_alone = false;
  Content output = {};
  std::string errors = {};  // The start and the end of stderr.
  Seconds time_limit{};
  Content transcript = {};  // Of a dialogue that failed.
  bool needed_answer = true;
};

/// A failure of the jury comes back as the verdict JE.
Result evaluate(Runner& runner, const Jury& jury, const Solution& solution, const Test& test);

/// Why a checking build fails on one input. Its output is not judged.
std::optional<Diagnosis> run_with_checks(Runner& runner, const Jury& jury, const Program& checking,
                                         const Test& test);

FailedRun texts_of(const Test& test, const Result& result);

}  // namespace maze::harness
