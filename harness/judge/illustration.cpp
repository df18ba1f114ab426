// What the pages show of a row's failures on the tests.
#include "harness/judge/examples.hpp"

#include "common/text.hpp"
#include "harness/judge/judge.hpp"

namespace maze::harness {
namespace {

Excerpts excerpts_of(const FailedRun& run) {
  constexpr std::size_t most_bytes = 400;
  constexpr std::size_t bytes_before = 100;
  const std::size_t parting = common_prefix(run.output, run.answer);
  // The excerpts start with a line, unless that is far back.
  std::size_t start =
      parting < bytes_before ? 0 : run.output.rfind('\n', parting - bytes_before) + 1;
  if (parting - start > 2 * bytes_before) start = parting - bytes_before;
  const auto part_of = [&](const std::string& text) {
    return concat(start > 0 && text[start - 1] != '\n' ? "…" : "",
                  printable_lines(text.substr(start, most_bytes)),
                  text.size() > start + most_bytes ? "…" : "");
  };
  const auto lines_before = std::ranges::count(std::string_view(run.output).substr(0, start), '\n');
  return {static_cast<std::size_t>(lines_before) + 1, part_of(run.output), part_of(run.answer)};
}

}  // namespace

Illustrations illustrate(Runner& runner, const Jury& jury, const Test& test, std::size_t index,
                         const Result& failure) {
  const FailedRun run = texts_of(test, failure);
  const Leniency leniency = find_leniency(runner, jury, test, failure);
  Illustrations shown{.may_be_rescued = leniency.any()};
  if (const auto picture = jury.extras().picture(run)) shown.pictures[index] = *picture;
  if (!jury.sources().holds_dialogue()) shown.excerpts[index] = excerpts_of(run);
  std::string kind = jury.extras().kind_of_mistake(run);
  if (!leniency.prompt.empty() && !leniency.compare_numbers) {
    kind = "the answers are right, but it also prints a prompt or a label";
  } else if (leniency.ignore_exit_code) {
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
  constexpr std::size_t most_quoted = 100;  // Which is 80 KB for a row at most.
  all.may_be_rescued |= more.may_be_rescued;
  all.kinds.merge(more.kinds);
  all.pictures.merge(more.pictures);
  all.excerpts.merge(more.excerpts);
  if (all.pictures.size() > most_shown) all.pictures.erase(std::prev(all.pictures.end()));
  if (all.excerpts.size() > most_quoted) all.excerpts.erase(std::prev(all.excerpts.end()));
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
