#include "harness/stress/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/check.hpp"
#include "common/text.hpp"
#include "harness/console.hpp"
#include "harness/run/lines.hpp"
#include "maze/drawing.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t most_drawn_cases = 3;
constexpr std::size_t most_quoted_lines = 8;

std::string describe_cases(const Cases& cases) {
  const int size = std::max_element(cases.begin(), cases.end(), [](const Maze& a, const Maze& b) {
                     return a.size() < b.size();
                   })->size();
  if (cases.size() == 1) return fmt::format("one {0}x{0} maze", size);
  return fmt::format("{0} mazes of up to {1}x{1}", cases.size(), size);
}

std::string format_origin(const Finding& finding, const Lineup& lineup) {
  if (finding.original.round == 0) return "";
  std::vector<std::string> words = finding.original.generator_arguments;
  words.insert(words.begin(), fs::path(lineup.generator.name).filename());
  return fmt::format("Found in round {}: {}\n", finding.original.round, shell_command(words));
}

std::string format_shrinking(const Finding& finding, const Cases& minimal) {
  if (finding.shrinking == Shrinking::not_tried) return "";
  const char* const ending = finding.shrinking == Shrinking::finished ? ""
                             : finding.shrinking == Shrinking::interrupted
                                 ? ", until interrupted"
                                 : ", until --shrink-time ran out";
  const bool needs_all = finding.shrinking == Shrinking::finished && minimal.size() > 1 &&
                         minimal.size() <= most_drawn_cases;
  return fmt::format(
      "Shrunk from {} to {} in {}{}.\n{}",
      describe_cases(parse_cases(finding.original.trial.input).value_or(minimal)),
      describe_cases(minimal), counted(finding.shrink_runs, "run"), ending,
      needs_all ? "It needs all these cases: look for state left from an earlier one.\n" : "");
}

std::string quote(std::string_view title, std::string_view text) {
  return fmt::format(
      "\n{}:\n{}", title,
      text.empty() ? "  (nothing)\n" : indented(first_lines(text, most_quoted_lines)));
}

std::string draw_cases(const Trial& trial, const Cases& cases, bool answers_are_routes) {
  const Verdict verdict = trial.judgement.verdict;
  const bool output_judged =
      verdict == Verdict::wrong_answer || verdict == Verdict::presentation_error;
  std::optional<checker::Evidence> bad_case;
  if (output_judged && answers_are_routes) {
    bad_case = checker::check_text(trial.input, trial.output).evidence;
  }

  std::string text;
  for (std::size_t number = 1; number <= cases.size(); ++number) {
    const bool is_bad = bad_case && bad_case->case_number == number;
    if (!is_bad && cases.size() > most_drawn_cases) continue;
    text += cases.size() > 1 ? fmt::format("\nCase {}:\n", number) : "\n";
    text += is_bad ? draw_comparison(bad_case->maze, bad_case->expected, bad_case->actual)
                   : draw_maze(cases[number - 1]);
  }
  if (!bad_case && cases.size() <= most_drawn_cases) text += quote("Expected", trial.answer);
  if (!bad_case && output_judged) text += quote("Actual", trial.output);
  return text;
}

std::string format_scope(const Schedule* schedule) {
  if (schedule == nullptr) return "replay";
  std::string scope = schedule->seed()
                          ? fmt::format("seed {}", *schedule->seed())
                          : fmt::format("exhaustive up to {0}x{0}", *schedule->exhaustive_size());
  const Shard shard = schedule->shard();
  return shard.count == 1 ? scope : fmt::format("{}, shard {}/{}", scope, shard.index, shard.count);
}

}  // namespace

std::string format_judgement(const Judgement& judgement, const std::string& solution) {
  const Verdict verdict = judgement.verdict;
  const std::string title =
      painted(fmt::format("{} ({})", code_of(verdict), name_of(verdict)), verdict);
  // A compile error's reason is a line of its details.
  return fmt::format(
      "{}: {}\n{}{}", title,
      verdict == Verdict::jury_error ? "not the solution's fault" : printable(solution),
      verdict == Verdict::compile_error ? "" : judgement.reason + "\n",
      indented(judgement.details));
}

std::string format_finding(const Finding& finding, const Lineup& lineup) {
  const Trial& trial = finding.minimal;
  std::string text = format_judgement(trial.judgement, lineup.solution.name);
  if (finding.rerun_verdict) {
    text += fmt::format(
        "The failure is flaky: the same input then gave {}. Look for uninitialised memory (try\n"
        "--sanitize), randomness, or a run close to a limit.\n",
        code_of(*finding.rerun_verdict));
  }
  if (trial.judgement.verdict == Verdict::jury_error) return text + format_origin(finding, lineup);

  const auto cases = parse_cases(trial.input);
  text += cases ? draw_cases(trial, *cases, lineup.answers_are_routes)
                : quote("Input", trial.input) + quote("Expected", trial.answer) +
                      quote("Actual", trial.output);
  return text + "\n" + format_origin(finding, lineup) +
         (cases ? format_shrinking(finding, *cases) : "");
}

std::string format_summary(const StressResult& result, const Schedule* schedule) {
  const Campaign& campaign = result.campaign;
  const brute::Statistics& figures = campaign.statistics;
  const std::string rounds =
      with_commas(campaign.rounds_passed) + (campaign.rounds_passed == 1 ? " round" : " rounds");
  const std::string timing =
      fmt::format("in {:.2f} s ({})", result.elapsed.count(), format_scope(schedule));
  std::string text;
  if (result.finding || result.interrupted) {
    text = fmt::format("{} with {} passed, {}\n", result.finding ? "Stopped" : "Interrupted",
                       rounds, timing);
  } else {
    text = fmt::format("{}: {} passed {} {}\n", painted("AC", Verdict::accepted),
                       printable(fs::path(result.solution).filename().string()), rounds, timing);
  }
  // A failure's report has to fit one screen.
  if (figures.mazes == 0 || result.finding) return text;
  return text + fmt::format(
                    "  {} mazes: {} unreachable, {} with ties, longest route {}\n"
                    "  brute: {} enumerated outright, {} covered implicitly\n",
                    with_commas(figures.mazes), with_commas(figures.unreachable),
                    with_commas(figures.with_ties), with_commas(figures.longest_route),
                    with_commas(figures.enumerated), with_commas(figures.implicit));
}

}  // namespace maze::harness
