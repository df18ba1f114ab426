#include "harness/judge/grader.hpp"

#include <mutex>

#include "harness/console.hpp"
#include "harness/kit.hpp"

namespace maze::harness {
namespace {

/// A program that finishes within this multiple of the limit was close.
constexpr double overtime = 1.3;

std::vector<Program> build_all(Workbench& bench, std::vector<Submission>& submissions) {
  std::vector<Program> programs(submissions.size());
  std::mutex mutex;
  Progress progress("programs compiled", submissions.size());
  std::uint64_t done = 0;
  bench.in_parallel(submissions.size(), [&](std::uint64_t index, Runner& runner) {
    Submission& submission = submissions[index];
    try {
      if (const Language* language = find_language(submission.path)) {
        submission.language = language->name;
      }
      programs[index] = bench.build_solution(runner, submission.path);
    } catch (const CompileError& error) {
      submission.build_failure = compile_error(error.what());
    } catch (const MissingTool& error) {
      submission.build_failure = jury_error(error.what());
    } catch (const UsageError& not_a_program) {
      submission.build_failure = compile_error(not_a_program.what());
    } catch (const std::runtime_error& error) {
      submission.build_failure = jury_error(error.what());
    }
    const std::scoped_lock lock(mutex);
    progress.update(++done);
    return true;
  });
  return programs;
}

}  // namespace

void grade_programs(Workbench& bench, std::vector<Submission>& submissions,
                    const std::vector<Test>& tests, Coverage coverage) {
  const Program checker = bench.build_jury(kit::program("maze-checker"));
  const std::vector<Program> programs = build_all(bench, submissions);
  Grading grading(submissions, tests, coverage,
                  [&](std::size_t index, const Test& test, Runner& runner) {
                    return to_result(attempt_test(runner, programs[index], MemoryFile(test.input),
                                                  MemoryFile(test.answer), &checker, overtime),
                                     test);
                  });
  // It finished a little late, or the wall clock stopped it though it was working.
  const auto is_close_timeout = [&](std::size_t index, const TestResult& result) {
    const Seconds limit = programs[index].command.limits.cpu;
    return result.judgement.verdict == Verdict::time_limit && result.usage.cpu > limit / 10 &&
           result.usage.cpu <= limit * overtime;
  };
  // A rerun that passes makes the tests after it needed again.
  do {
    grading.fill(bench);
  } while (grading.rerun_alone(bench.runner(), is_close_timeout));
  grading.forget_unneeded();
}

}  // namespace maze::harness
