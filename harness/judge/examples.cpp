#include "harness/judge/examples.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/evaluate/diagnosis.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/search/counterexample.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t most_shown_bytes = 3000;

/// A sample if one fails, since that is public; otherwise the smallest failed test.
std::optional<std::size_t> starting_test(const Submission& submission,
                                         const std::vector<Test>& tests) {
  std::optional<std::size_t> best;
  const auto cost = [&](std::size_t test) {
    return std::tuple(!tests[test].is_sample(),
                      submission.results[test]->judgement.verdict == Verdict::time_limit,
                      tests[test].input.size());
  };
  for (std::size_t test = 0; test < tests.size(); ++test) {
    const auto& result = submission.results[test];
    if (!result || result->judgement.accepted() || result->judgement.verdict == Verdict::jury_error)
      continue;
    if (!best || cost(test) < cost(*best)) best = test;
  }
  return best;
}

/// Whether `shrunk`, which came from the secret `original`, is no secret test and holds no part of
/// one that could be recognised.
bool leaves_secret_behind(const std::string& shrunk, const std::string& original,
                          const std::vector<Test>& tests) {
  const auto tokens = split(shrunk, whitespace);
  const auto is_the_same = [&](const Test& test) {
    return !test.is_sample() && test.input.size() <= 2 * shrunk.size() + 2 &&
           split(test.input.text(), whitespace) == tokens;
  };
  if (split(original, whitespace) == tokens || std::ranges::any_of(tests, is_the_same))
    return false;
  // Anything this short occurs in many inputs by chance.
  constexpr std::size_t trivial_bytes = 24;
  // The first line may be a count of cases, which shrinking has changed.
  const std::string_view body = std::string_view(shrunk).substr(shrunk.find('\n') + 1);
  if (body.size() > trivial_bytes && contains(original, body)) return false;
  std::size_t shared_bytes = 0;
  for (const std::string_view token : tokens) {
    const std::size_t symbols = std::set(token.begin(), token.end()).size();
    if (token.size() < 6 || symbols < 2 || !contains(original, token)) continue;
    // One long number or word can be recognised. A grid's row, of few symbols, only among others.
    shared_bytes += symbols > 4 ? trivial_bytes + 1 : token.size();
  }
  return shared_bytes <= trivial_bytes;
}

std::optional<Example> find_example(Workers& workers, const Trial& trial, const Test& test,
                                    const std::vector<Test>& tests, Seconds budget) {
  const Round failure = trial.play(workers.runner(), {test});
  const Verdict verdict = failure.result.judgement.verdict;
  if (verdict == Verdict::accepted || verdict == Verdict::jury_error) return std::nullopt;
  const Counterexample found = reduce_failure(workers, trial, failure, budget);
  Example example{found.minimal.result.judgement,
                  texts_of(found.minimal.test, found.minimal.result)};
  FailedRun& run = example.run;
  if (run.input.size() > most_shown_bytes ||
      (!test.is_sample() && !leaves_secret_behind(run.input, test.input.text(), tests)))
    return std::nullopt;
  example.picture = trial.jury.extras().picture(run);
  example.is_unvalidated = found.legal.has_value();
  if (const auto diagnosis = diagnose(trial.solution.program, found.minimal.result.errors);
      diagnosis && verdict == Verdict::runtime_error) {
    example.judgement.details += diagnosis->text();
  }
  for (std::string* text : {&run.answer, &run.output}) *text = first_lines(*text, 30);
  return example;
}

}  // namespace

void find_examples(Engine& engine, const Grading& grading, const BuildOptions& options,
                   Seconds budget, std::vector<Entrant>& rows,
                   const std::function<void(const Entrant&)>& on_found) {
  const std::vector<Test>& tests = grading.set.tests;
  std::vector<std::pair<Entrant*, std::size_t>> waiting;
  for (Entrant& row : rows) {
    const auto test = starting_test(row.submission, tests);
    if (test && !row.shown.example) waiting.emplace_back(&row, *test);
  }
  // A timeout costs the most to shrink, so those get the time that the others leave.
  std::stable_partition(waiting.begin(), waiting.end(), [](const auto& entry) {
    return entry.first->submission.results[entry.second]->judgement.verdict != Verdict::time_limit;
  });
  const auto started = Clock::now();
  Progress progress("counterexamples", waiting.size());
  for (std::size_t i = 0; i < waiting.size() && Clock::now() - started < budget; ++i) {
    auto& [row, test] = waiting[i];
    // Most need far less than their share of the time, so each may take three shares.
    const Seconds left = budget - (Clock::now() - started);
    const Seconds share =
        std::min({Seconds(10), left, 3 * left / static_cast<double>(waiting.size() - i)});
    const Trial trial{
        grading.jury,
        {engine.builder.build(engine.workers.runner(), row->submission.path, options)}};
    row->shown.example = find_example(engine.workers, trial, tests[test], tests, share);
    if (interrupted()) throw Interrupted{};
    on_found(*row);
    progress.advance();
  }
}

}  // namespace maze::harness
