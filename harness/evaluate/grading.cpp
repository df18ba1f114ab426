#include "harness/evaluate/grading.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "common/lines.hpp"
#include "common/terminal.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t most_pictures = 8;

bool is_needed(const Grading& grading, const Submission& submission, std::size_t test) {
  if (submission.build_failure) return false;
  for (std::size_t earlier = 0; earlier < test && grading.coverage != Coverage::all_tests;
       ++earlier) {
    const auto& result = submission.results[earlier];
    if (result && !result->judgement.accepted() &&
        grading.tests[earlier].group == grading.tests[test].group)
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
    append(submission.notes, submission.build_notes = program.notes);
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
  const std::vector<Test>& tests = grading.tests;
  for (Submission& submission : submissions) submission.results.resize(tests.size());
  Progress progress("tests", submissions.size() * tests.size());
  std::mutex mutex;
  workers.for_each(submissions.size() * tests.size(), [&](std::uint64_t cell, Runner& runner) {
    const std::size_t test = cell % tests.size();
    Submission& submission = submissions[cell / tests.size()];
    progress.advance();
    std::unique_lock lock(mutex);
    if (submission.results[test] || !is_needed(grading, submission, test)) return true;
    lock.unlock();

    Result result;
    std::optional<Picture> picture;
    std::string kind;
    try {
      result = examine(cell / tests.size(), tests[test], runner);
      if (grading.illustrator != nullptr && !result.judgement.accepted()) {
        const FailedRun run = texts_of(tests[test], result);
        picture = grading.illustrator->picture(run);
        kind = grading.illustrator->kind_of_mistake(run);
      }
    } catch (const std::runtime_error& error) {
      result = {jury_error(error.what())};
    }
    // Results are kept for the report, so they must stay small.
    result.output = {};
    result.errors.clear();
    result.errors.shrink_to_fit();
    lock.lock();
    submission.results[test] = std::move(result);
    if (picture) submission.pictures[test] = std::move(*picture);
    if (submission.pictures.size() > most_pictures)
      submission.pictures.erase(std::prev(submission.pictures.end()));
    if (!kind.empty()) submission.kinds[test] = kind;
    return true;
  });

  // Other jobs may have run past a first failure before it was known.
  for (Submission& submission : submissions) {
    for (std::size_t test = 0; test < tests.size(); ++test) {
      if (!is_needed(grading, submission, test)) submission.results[test].reset();
    }
  }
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
