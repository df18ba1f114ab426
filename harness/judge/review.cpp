// Whether a submission's mark can be trusted as it stands.
#include "harness/judge/judge.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "common/text.hpp"

namespace maze::harness {
namespace {

/// What python_grader.py adds to an error that a solution raises as it is imported.
constexpr std::string_view outside_functions = "outside its functions: ";

/// A run is stopped at 1.3 times its limit, so a timeout below this had finished by itself.
constexpr double close_above = 1.25;
constexpr double close_below = 0.8;

bool is_close_call(const Result& result, Verdict verdict) {
  if (result.judgement.verdict != verdict || result.time_limit <= Seconds::zero()) return false;
  const double share = result.usage.cpu / result.time_limit;
  // A run that passes alone had failed beside others.
  return verdict == Verdict::accepted ? share > close_below || result.rerun_alone
                                      : share > 1 && share < close_above;
}

/// A close call with this verdict, if the mark would change when all of them went the other way.
std::optional<std::size_t> find_decisive_test(const Submission& submission, const TestSet& set,
                                              Verdict verdict) {
  const Judgement turned{verdict == Verdict::accepted ? Verdict::time_limit : Verdict::accepted};
  Judgements judgements;
  std::optional<std::size_t> first;
  bool fails_anyway = false;
  for (const auto& result : submission.results) {
    const bool is_close = result && is_close_call(*result, verdict);
    if (is_close && !first) first = judgements.size();
    fails_anyway |= result && !is_close && !result->judgement.accepted();
    judgements.push_back(is_close ? &turned : result ? &result->judgement : nullptr);
  }
  const bool matters = !fails_anyway || score_of(set, judgements).points != submission.score.points;
  return matters ? first : std::nullopt;
}

struct Unprompted {
  std::string output = {};
  std::string first_prompt = {};
};

/// A prompt is the start of a line, through its last word that has a small letter and is not in
/// the answer, and on through a sign such as the colon in "Enter N:".
Unprompted without_prompts(std::string_view output, std::string_view answer) {
  const std::vector<std::string_view> tokens = split(answer, whitespace);
  const std::set<std::string_view> expected(tokens.begin(), tokens.end());
  const auto is_small = [](unsigned char letter) {
    return std::islower(letter) != 0 || letter >= 0x80;
  };
  Unprompted result;
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    std::size_t end = 0;
    for (const std::string_view word : split(line, whitespace)) {
      if (expected.contains(word) || std::ranges::none_of(word, is_small)) continue;
      const std::size_t start = word.data() - line.data();
      const std::size_t sign = line.find_first_of(":?>=", start);
      end = sign == std::string_view::npos
                ? start + word.size()
                : std::min(line.find_first_not_of(":?>=", sign), line.size());
    }
    if (result.first_prompt.empty()) result.first_prompt = trimmed(line.substr(0, end));
    // A prompt takes one blank with it, or else its whole line.
    const std::string_view rest = line.substr(end);
    if (end == 0 || !trimmed(rest).empty())
      result.output += concat(rest.substr(end > 0 && rest[0] == ' ' ? 1 : 0), '\n');
  }
  return result;
}

}  // namespace

Leniency find_leniency(Runner& runner, const Jury& jury, const Test& test,
                       const Result& failure) try {
  const Verdict verdict = failure.judgement.verdict;
  const bool has_error_code = verdict == Verdict::runtime_error &&
                              failure.usage.ending == Ending::exited && !failure.usage.succeeded();
  const bool was_judged =
      verdict == Verdict::wrong_answer || verdict == Verdict::presentation_error;
  if (jury.sources().holds_dialogue() || (!was_judged && !has_error_code)) return {};
  if (has_error_code && jury.check(runner, test, failure.output).accepted())
    return {.ignore_exit_code = true};
  const std::string output = failure.output.text();
  const std::string answer = test.answer.text();
  const auto [rest, prompt] = without_prompts(output, answer);
  Leniency leniency{.ignore_exit_code = has_error_code};
  if (!prompt.empty() && jury.check(runner, test, Content(rest)).accepted())
    leniency.prompt = excerpt(prompt);
  if (Arguments flags = test.arguments.checker;
      jury.sources().compares_tokens() && !has_item(flags, lines_flag)) {
    flags.emplace_back(numbers_only_flag);
    leniency.compare_numbers = Comparison(flags).judge(output, answer).accepted();
  }
  return leniency.compare_numbers || !leniency.prompt.empty() ? leniency : Leniency();
} catch (const JuryFault&) {
  return {};  // A checker need not stand the half of an output that a crash leaves.
}

std::optional<Rescue> find_rescue(Workers& workers, const Grading& grading,
                                  const Solution& solution, Submission submission) {
  const std::optional<double> strict_mark = submission.score.points;
  for (std::optional<Result>& result : submission.results) {
    if (result && (result->judgement.verdict == Verdict::wrong_answer ||
                   result->judgement.verdict == Verdict::presentation_error ||
                   result->judgement.verdict == Verdict::runtime_error))
      result.reset();
  }
  Rescue rescue;
  std::mutex mutex;
  std::vector<Submission> again = {std::move(submission)};
  const TestsToRun tests_to_run =
      grading.set.groups.empty() ? TestsToRun::all : grading.tests_to_run;
  grade(workers, {grading.jury, grading.set, tests_to_run}, again,
        [&](std::size_t, const Test& test, Runner& runner) {
          Result result = evaluate(runner, grading.jury, solution, test);
          if (const Leniency needed = find_leniency(runner, grading.jury, test, result);
              needed.any()) {
            const std::scoped_lock lock(mutex);
            rescue.options.compare_numbers |= needed.compare_numbers;
            rescue.options.ignore_exit_code |= needed.ignore_exit_code;
            std::string& prompt = rescue.options.prompt;
            if (!needed.compare_numbers && !needed.prompt.empty())
              prompt = prompt.empty() ? needed.prompt : std::min(prompt, needed.prompt);
            result.judgement = {};
          }
          return result;
        });
  rescue.points = again.front().score.points.value_or(0);
  return rescue.options.any() && rescue.points > strict_mark.value_or(0) ? std::optional(rescue)
                                                                         : std::nullopt;
}

std::string in_words(const Rescue& rescue) {
  const auto& [compare_numbers, ignore_exit_code, prompt] = rescue.options;
  Arguments ways;
  if (compare_numbers || ignore_exit_code)
    ways.push_back(concat("with", compare_numbers ? " --compare-numbers" : "",
                          ignore_exit_code ? " --ignore-exit-code" : ""));
  if (!prompt.empty()) ways.push_back("without prompts such as " + prompt);
  return concat("nearly right: ", join(ways, " and "), " it earns ", format_points(rescue.points));
}

Doubts doubt_results(const Entrant& row, const TestSet& set) {
  using Kind = Doubt::Kind;
  const Submission& submission = row.submission;
  if (submission.met_jury_error())
    return {{Kind::jury_error, "jury error: there is no mark, and the student is not to blame"}};
  if (row.shown.rescue && row.shown.rescue->points > submission.score.points.value_or(0))
    return {{Kind::nearly_right, in_words(*row.shown.rescue)}};
  if (submission.build_failure && contains(submission.build_failure->reason, "must return"))
    return {{Kind::nearly_right,
             "nearly right: C++ refuses its void main, which some compilers take; it was not run"}};
  const Judgement judgement = submission.judgement();
  if (contains(judgement.reason + judgement.details, outside_functions))
    return {{Kind::nearly_right,
             "nearly right: it fails outside its functions, so the grader never called one"}};
  if (contains(join(texts_of(submission.notes), "") + judgement.reason, no_grader_note))
    return {{Kind::not_graded,
             concat("not graded as a function: ", no_grader_note, submission.language)}};
  for (const Verdict verdict : {Verdict::time_limit, Verdict::accepted}) {
    const auto test = find_decisive_test(submission, set, verdict);
    if (!test) continue;
    const Result& result = submission.results[*test].value();
    return {{Kind::near_time_limit,
             fmt::format("close to the time limit: {} of {:g} s on the test {}{}",
                         format_time(result.usage), result.time_limit.count(),
                         set.tests[*test].shown_name(),
                         result.rerun_alone && verdict == Verdict::accepted
                             ? ", after a first run was too slow"
                             : "")}};
  }
  return {};
}

}  // namespace maze::harness
