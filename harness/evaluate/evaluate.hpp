// One solution on one test. Stress rounds, shrinking, audits and grading all get their verdicts
// here, under one policy for timing noise, and so cannot disagree.
#pragma once

#include <optional>

#include "harness/problem/jury.hpp"

namespace maze::harness {

struct Result {
  Judgement judgement;
  Usage usage = {};
  bool rerun_alone = false;
  Content output = {};
};

/// A failure of the jury comes back as the verdict JE.
Result evaluate(Runner& runner, const Jury& jury, const Program& solution, const Test& test);

FailedRun texts_of(const Test& test, const Result& result);

}  // namespace maze::harness
