#include "harness/evaluate/grading.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <utility>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/terminal.hpp"

namespace maze::harness {
namespace {

Score score_so_far(const Submission& submission, const TestSet& set,
                   const ScoringScript& script = {}) {
  Judgements judgements;
  for (const auto& result : submission.results) {
    judgements.push_back(submission.build_failure ? &*submission.build_failure
                         : result                 ? &result->judgement
                                                  : nullptr);
  }
  Score score = score_of(set, judgements, submission.build_failure ? ScoringScript() : script);
  if (!submission.build_failure) return score;
  // No test was run, so none failed, and none earns what a rejected test would.
  if (submission.build_failure->verdict != Verdict::jury_error) score.points = 0;
  score.fault.reset();
  score.unrounded = 0;
  for (SubtaskScore& subtask : score.subtasks)
    subtask = {subtask.name, 0, subtask.most, subtask.tests};
  score.notes.clear();
  return score;
}

/// By test, as far as the results until now can tell. A test that drops out never comes back.
std::vector<bool> needed_tests(const Grading& grading, const Submission& submission) {
  std::vector<bool> needed(grading.set.tests.size(), !submission.build_failure);
  for (std::size_t test = 0; test < needed.size(); ++test)
    needed[test] = needed[test] && !submission.is_spared(grading.set.tests[test]);
  const auto failure = submission.first_failure();
  if (!failure || grading.tests_to_run == TestsToRun::all) return needed;
  const auto among = [&needed](std::vector<bool> counting) {
    for (std::size_t test = 0; test < counting.size(); ++test)
      counting[test] = counting[test] && needed[test];
    return counting;
  };
  if (grading.tests_to_run == TestsToRun::until_first_timeout) {
    Judgements timeouts;
    for (const auto& result : submission.results)
      timeouts.push_back(result && result->judgement.verdict == Verdict::time_limit
                             ? &result->judgement
                             : nullptr);
    return among(score_of(grading.set, timeouts).counts);
  }
  if (!grading.set.groups.empty()) return among(score_so_far(submission, grading.set).counts);
  std::fill(needed.begin() + static_cast<std::ptrdiff_t>(*failure) + 1, needed.end(), false);
  return needed;
}

/// By test: the first that is judged in the very same way. Scored packages repeat a test in every
/// subtask that it suits, and their format lets a judge run it once.
std::vector<std::size_t> find_twins(const Grading& grading) {
  const std::vector<Test>& tests = grading.set.tests;
  std::vector<std::size_t> twins(tests.size());
  std::iota(twins.begin(), twins.end(), 0);
  if (grading.set.is_plain() || grading.jury.sources().points.may_give_scores ||
      std::ranges::any_of(grading.jury.sources().checkers(), &JuryProgram::asks_for_group))
    return twins;
  std::map<std::tuple<std::string, std::string, Arguments, Arguments>, std::size_t> firsts;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Test& test = tests[i];
    const auto key = std::tuple(sha256(test.input.text()), sha256(test.answer.text()),
                                test.arguments.solution, test.arguments.checker);
    twins[i] = firsts.emplace(key, i).first->second;
  }
  return twins;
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

bool Submission::is_spared(const Test& test) const {
  return has_item(spared_groups, fs::path(test.name).parent_path());
}

std::optional<std::size_t> Submission::first_failure() const {
  for (std::size_t test = 0; test < results.size(); ++test) {
    if (results[test] && !results[test]->judgement.accepted()) return test;
  }
  return std::nullopt;
}

Judgement Submission::judgement() const {
  const auto failure = first_failure();
  return build_failure.value_or(score.fault.value_or(
      failure ? results[*failure]->judgement : score.rejection.value_or(Judgement{})));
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
           const Examiner& examine, const std::vector<std::size_t>& twins) {
  const std::vector<Test>& tests = grading.set.tests;
  std::vector<std::vector<bool>> needed;
  for (Submission& submission : submissions) {
    submission.results.resize(tests.size());
    needed.push_back(needed_tests(grading, submission));
  }
  std::vector<std::size_t> tests_left(submissions.size(), tests.size());
  Progress progress("tests", submissions.size() * tests.size());
  std::mutex mutex;
  workers.for_each(submissions.size() * tests.size(), [&](std::uint64_t cell, Runner& runner) {
    const std::size_t index = cell / tests.size();
    const std::size_t test = cell % tests.size();
    Submission& submission = submissions[index];
    progress.advance();
    std::unique_lock lock(mutex);
    if (!submission.results[test] && needed[index][test]) {
      const std::optional<Result> known =
          twins.empty() ? std::nullopt : submission.results[twins[test]];
      lock.unlock();
      Result result;
      try {
        result = known ? *known : examine(index, tests[test], runner);
        if (grading.on_failure && !known && !result.judgement.accepted())
          grading.on_failure(runner, index, test, result);
      } catch (const std::runtime_error& error) {
        result = {jury_error(error.what())};
      }
      lock.lock();
      // Results are kept for the report, so they must stay small.
      submission.results[test] = {.judgement = result.judgement,
                                  .usage = result.usage,
                                  .rerun_alone = result.rerun_alone,
                                  .time_limit = result.time_limit};
      if (!result.judgement.accepted()) needed[index] = needed_tests(grading, submission);
    }
    if (--tests_left[index] > 0) return true;
    // Other jobs may have run past a first failure before it was known.
    for (std::size_t each = 0; each < tests.size(); ++each) {
      if (!needed[index][each]) submission.results[each].reset();
    }
    lock.unlock();
    submission.score = score_so_far(submission, grading.set,
                                    [&](const Arguments& flags, const std::string& input) {
                                      return grading.jury.run_scoring_script(runner, flags, input);
                                    });
    lock.lock();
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
  grade(
      engine.workers, grading, submissions,
      [&](std::size_t index, const Test& test, Runner& runner) {
        return evaluate(runner, grading.jury, programs[index], test);
      },
      find_twins(grading));
}

}  // namespace maze::harness
