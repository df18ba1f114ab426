#include "harness/evaluate/grading.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "common/lines.hpp"
#include "common/terminal.hpp"

namespace maze::harness {
namespace {

bool is_needed(const Grading& grading, const Submission& submission, std::size_t test) {
  if (submission.build_failure) return false;
  for (std::size_t earlier = 0; earlier < test && grading.coverage != Coverage::all_tests;
       ++earlier) {
    const auto& result = submission.results[earlier];
    if (result && !result->judgement.accepted() &&
        grading.set.tests[earlier].group.name == grading.set.tests[test].group.name)
      return false;
  }
  return true;
}

Solution build_submission(Runner& runner, Builder& builder, Submission& submission,
                          const BuildOptions& options) {
  try {
    if (const Language* language = builder.languages().by_extension(submission.path)) {
      submission.language = language->name;
    }
    const Program program = builder.build(runner, submission.path, options);
    submission.language = program.language->name;
    submission.notes = program.notes;
    submission.includes = program.includes;
    return {program};
  } catch (const CompileError& error) {
    submission.build_failure = compile_error(error.what());
  } catch (const MissingTool& error) {
    submission.build_failure = jury_error(error.what());
  } catch (const UsageError& not_a_program) {
    submission.build_failure = compile_error(not_a_program.what());
  } catch (const std::runtime_error& error) {
    submission.build_failure = jury_error(error.what());
  }
  return {};
}

}  // namespace

std::optional<std::size_t> Submission::first_failure() const {
  for (std::size_t test = 0; test < results.size(); ++test) {
    if (results[test] && !results[test]->judgement.accepted()) return test;
  }
  return std::nullopt;
}

Judgement Submission::judgement() const {
  const auto failure = first_failure();
  return build_failure.value_or(failure ? results[*failure]->judgement : Judgement{});
}

bool Submission::met_jury_error() const {
  return judgement().verdict == Verdict::jury_error ||
         std::any_of(results.begin(), results.end(), [](const auto& result) {
           return result && result->judgement.verdict == Verdict::jury_error;
         });
}

Usage Submission::peak_usage() const {
  Usage peak;
  for (const auto& result : results) {
    if (!result) continue;
    peak.cpu = std::max(peak.cpu, result->usage.cpu);
    peak.peak_memory = std::max(peak.peak_memory, result->usage.peak_memory);
  }
  return peak;
}

void grade(Workers& workers, const Grading& grading, std::vector<Submission>& submissions,
           const Examiner& examine) {
  const std::vector<Test>& tests = grading.set.tests;
  for (Submission& submission : submissions) submission.results.resize(tests.size());
  std::vector<std::size_t> tests_left(submissions.size(), tests.size());
  Progress progress("tests", submissions.size() * tests.size());
  std::mutex mutex;
  workers.for_each(submissions.size() * tests.size(), [&](std::uint64_t cell, Runner& runner) {
    const std::size_t index = cell / tests.size();
    const std::size_t test = cell % tests.size();
    Submission& submission = submissions[index];
    progress.advance();
    std::unique_lock lock(mutex);
    if (!submission.results[test] && is_needed(grading, submission, test)) {
      lock.unlock();
      Result result;
      try {
        result = examine(index, tests[test], runner);
        if (grading.on_failure && !result.judgement.accepted())
          grading.on_failure(index, test, result);
      } catch (const std::runtime_error& error) {
        result = {jury_error(error.what())};
      }
      lock.lock();
      // Results are kept for the report, so they must stay small.
      submission.results[test] = {result.judgement, result.usage, result.rerun_alone};
    }
    if (--tests_left[index] > 0) return true;
    // Other jobs may have run past a first failure before it was known.
    for (std::size_t each = 0; each < tests.size(); ++each) {
      if (!is_needed(grading, submission, each)) submission.results[each].reset();
    }
    if (grading.on_finished) grading.on_finished(index);
    return true;
  });
}

void grade_programs(Engine& engine, const Grading& grading, std::vector<Submission>& submissions,
                    const BuildOptions& options) {
  std::vector<Solution> programs(submissions.size());
  BuildOptions each = options;
  each.one_of_many = submissions.size() >= 6;
  {
    Progress progress("programs compiled", submissions.size());
    engine.workers.for_each(submissions.size(), [&](std::uint64_t index, Runner& runner) {
      const bool is_settled =
          submissions[index].build_failure || !submissions[index].results.empty();
      if (!is_settled)
        programs[index] = build_submission(runner, engine.builder, submissions[index], each);
      progress.advance();
      return true;
    });
  }
  grade(engine.workers, grading, submissions,
        [&](std::size_t index, const Test& test, Runner& runner) {
          return evaluate(runner, grading.jury, programs[index], test);
        });
}

}  // namespace maze::harness
