#include "harness/judge/grading.hpp"

#include <mutex>
#include <utility>

#include "harness/console.hpp"

namespace maze::harness {

TestResult to_result(const Attempt& attempt, const Test& test) {
  TestResult result{attempt.judgement, attempt.usage};
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::wrong_answer || verdict == Verdict::presentation_error) {
    result.bad_case = checker::check_text(test.input, attempt.output.contents()).evidence;
  }
  if (result.bad_case) {
    // Results are kept for the report, so they must stay small. No useful route is this long.
    constexpr std::size_t longest_kept = std::size_t{max_size} * max_size;
    result.bad_case->actual = result.bad_case->actual.substr(0, longest_kept);
    result.bad_case->actual.shrink_to_fit();
  }
  return result;
}

Grading::Grading(std::vector<Submission>& submissions, const std::vector<Test>& tests,
                 Coverage coverage, Examiner examiner)
    : submissions_(submissions),
      tests_(tests),
      coverage_(coverage),
      examiner_(std::move(examiner)) {
  for (Submission& submission : submissions_) submission.results.resize(tests.size());
}

void Grading::fill(const Workbench& bench) {
  const std::uint64_t cells = submissions_.size() * tests_.size();
  Progress progress("tests", cells);
  std::mutex mutex;
  bench.in_parallel(cells, [&](std::uint64_t cell, Runner& runner) {
    const std::size_t index = cell / tests_.size();
    const std::size_t test = cell % tests_.size();
    std::unique_lock lock(mutex);
    progress.update(cell);
    if (submissions_[index].results[test] || !is_needed(index, test)) return true;
    lock.unlock();
    TestResult result = examine(index, test, runner);
    lock.lock();
    submissions_[index].results[test] = std::move(result);
    return true;
  });
}

bool Grading::rerun_alone(Runner& runner, const Doubt& is_doubtful) {
  bool any = false;
  for (std::size_t index = 0; index < submissions_.size(); ++index) {
    for (std::size_t test = 0; test < tests_.size() && is_needed(index, test); ++test) {
      auto& result = submissions_[index].results[test];
      if (!result || result->rerun_alone || !is_doubtful(index, *result)) continue;
      result = examine(index, test, runner);
      result->rerun_alone = any = true;
    }
  }
  return any;
}

void Grading::forget_unneeded() {
  for (std::size_t index = 0; index < submissions_.size(); ++index) {
    for (std::size_t test = 0; test < tests_.size(); ++test) {
      if (!is_needed(index, test)) submissions_[index].results[test].reset();
    }
  }
}

bool Grading::is_needed(std::size_t index, std::size_t test) const {
  const Submission& submission = submissions_[index];
  return !submission.build_failure &&
         (coverage_ == Coverage::all_tests || test <= submission.first_failure().value_or(test));
}

TestResult Grading::examine(std::size_t index, std::size_t test, Runner& runner) const {
  try {
    return examiner_(index, tests_[test], runner);
  } catch (const std::runtime_error& error) {
    return {jury_error(error.what())};
  }
}

}  // namespace maze::harness
