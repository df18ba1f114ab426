// What the pages show of a row's failures on the tests.
#include "harness/judge/examples.hpp"

#include "common/text.hpp"
#include "harness/judge/judge.hpp"

namespace maze::harness {

Illustrations illustrate(Runner& runner, const Jury& jury, const Test& test, std::size_t index,
                         const Result& failure) {
  const FailedRun run = texts_of(test, failure);
  const Leniency leniency = find_leniency(runner, jury, test, failure);
  Illustrations shown{.may_be_rescued = leniency.any()};
  if (const auto picture = jury.extras().picture(run)) shown.pictures[index] = *picture;
  if (run.verdict == Verdict::runtime_error && !jury.sources().holds_dialogue()) {
    constexpr std::size_t most_bytes = 400;
    shown.printed[index] =
        run.output.substr(run.output.size() - std::min(run.output.size(), most_bytes));
  }
  std::string kind = jury.extras().kind_of_mistake(run);
  if (leniency.ignore_exit_code) {
    const bool reads_on = failure.judgement.exception == "EOFError" ||
                          failure.judgement.exception == "NoSuchElementException";
    kind = concat(leniency.compare_numbers
                      ? "the numbers are right, but the text around them differs, and"
                      : "the output is right, but",
                  reads_on ? " it then waits for more input" : " it ends with an error code");
  } else if (kind.empty() && run.output_was_judged() && jury.sources().compares_tokens()) {
    kind = Comparison(test.arguments.checker).kind_of_difference(run.output, run.answer);
  }
  if (!kind.empty()) shown.kinds[index] = kind;
  return shown;
}

void add_illustrations(Illustrations& all, Illustrations more) {
  constexpr std::size_t most_shown = 8;
  all.may_be_rescued |= more.may_be_rescued;
  all.kinds.merge(more.kinds);
  all.pictures.merge(more.pictures);
  all.printed.merge(more.printed);
  if (all.pictures.size() > most_shown) all.pictures.erase(std::prev(all.pictures.end()));
  if (all.printed.size() > most_shown) all.printed.erase(std::prev(all.printed.end()));
}

void try_cases_alone(Runner& runner, const Grading& grading, const Solution& solution,
                     Illustrations& shown) {
  for (auto& [index, picture] : shown.pictures) {
    const Test& whole = grading.set.tests[index];
    if (picture.input == whole.input.text()) continue;
    Test alone = whole.with_input(std::exchange(picture.input, ""));
    if (!grading.jury.can_answer()) continue;
    try {
      alone.answer = grading.jury.answer(runner, alone);
    } catch (const JuryFault&) {
      continue;
    }
    const Verdict verdict = evaluate(runner, grading.jury, solution, alone).judgement.verdict;
    if (verdict == Verdict::accepted) {
      picture.caption +=
          " The program passes this case by itself, so the other cases of the test play a part.";
    } else if (verdict != Verdict::jury_error) {
      picture.input = alone.input.text();
    }
  }
  shown.has_tried_cases = true;
}

}  // namespace maze::harness
