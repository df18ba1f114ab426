// What an export has to find out by running programs: which solutions it may carry, and whether
// its checker gives scores.
#include "harness/testset/testset.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/source_code.hpp"
#include "harness/evaluate/grading.hpp"

namespace maze::harness {
namespace {

/// Empty if it may ship.
std::string why_left_out(const KnownSolution& solution, const Submission& run, const Limits& limits,
                         Seconds patience) {
  const Judgement judgement = run.judgement();
  if (solution.expectation.filed_as == Verdict::memory_limit) {
    return judgement.accepted()
               ? fmt::format("it stays within the package's {} MiB", limits.memory / mebibyte)
               : "";
  }
  if (judgement.verdict == Verdict::time_limit)
    return fmt::format("it needs more than {:g} s", patience.count());
  if (!judgement.accepted())
    return fmt::format("it gets {}: {}", code_of(judgement.verdict), judgement.reason);
  const Seconds slowest = run.peak_usage().cpu;
  if (2 * slowest <= limits.cpu) return "";
  return fmt::format(
      "it takes {:.2f} s, over half the time limit of {:g} s; --time-limit {:g} would admit it",
      slowest.count(), limits.cpu.count(), limit_for(slowest, {2.5, Seconds(1)}).count());
}

bool is_scored(const Judgement& judgement) {
  return judgement.points || judgement.share;
}

bool scores_a_known_output(Engine& engine, const Jury& jury, const TestSet& set) {
  std::vector<Submission> runs;
  for (const KnownSolution& solution : jury.problem().solutions) {
    if (solution.skipped_because.empty() && !solution.expectation.is_accepted())
      runs.push_back({solution.path});
  }
  if (jury.has_reference()) runs.push_back({jury.sources().answers.references.front()});
  grade_programs(engine, {jury, set}, runs, jury.problem().build_options());
  return std::ranges::any_of(runs, [](const Submission& run) {
    return std::ranges::any_of(
        run.results, [](const auto& result) { return result && is_scored(result->judgement); });
  });
}

std::string without_comments(const std::string& text, std::optional<Syntax> syntax) {
  std::string code;
  if (!syntax) {
    for (const std::string_view line : split(text, "\n"))
      code += trimmed(line).starts_with('#') ? "" : line;
    return code;
  }
  const SourceCode tokens(text, *syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) code += concat(tokens[at].text, ' ');
  return code;
}

/// No run can show that a checker never gives a score. To give one, though, it has to open one of
/// the protocol's two files, either itself or through a library such as validate.h.
bool could_write_a_score(Runner& runner, const Jury& jury, const JuryProgram& checker) {
  std::string own_code;
  std::string headers;
  for (const auto& [name, file] : jury.files_of(runner, checker.path)) {
    const Language* const language = jury.languages().by_extension(name);
    const bool is_header = fs::path(name).extension().string().starts_with(".h");
    const auto syntax =
        is_header ? Syntax::cpp : syntax_of(language != nullptr ? language->code : "");
    (is_header ? headers : own_code) += without_comments(file.contents, syntax);
  }
  const auto names_a_file = [](const std::string& code) {
    return contains(code, "score.txt") || contains(code, "score_multiplier");
  };
  return names_a_file(own_code) ||
         (names_a_file(headers) && contains(lower_case(own_code), "score"));
}

}  // namespace

Notes choose_shipped_solutions(Engine& engine, const Jury& jury, const TestSet& set,
                               std::vector<KnownSolution>& solutions) {
  const Problem& problem = jury.problem();
  std::vector<KnownSolution*> tried;
  std::vector<Submission> runs;
  for (KnownSolution& solution : solutions) {
    // A ready-made executable is of no use to a judge, which may know more of a package's
    // languages.
    const bool is_packaged = !problem.folder.empty() && lies_in(solution.path, problem.folder);
    solution.ships = fs::is_directory(solution.path) || is_packaged ||
                     engine.builder.languages().by_extension(solution.path) != nullptr;
    const auto filed = solution.expectation.filed_as;
    if (!solution.ships || (filed != Verdict::accepted && filed != Verdict::memory_limit)) continue;
    tried.push_back(&solution);
    runs.push_back({solution.path});
  }
  BuildOptions options = problem.build_options();
  options.limits.cpu = std::max(Seconds(15), problem.limits.cpu);
  grade_programs(engine, {jury, set}, runs, options);

  Notes notes;
  bool has_accepted = false;
  for (std::size_t i = 0; i < tried.size(); ++i) {
    const std::string why =
        tried[i]->skipped_because.empty()
            ? why_left_out(*tried[i], runs[i], problem.limits, options.limits.cpu)
            : "it cannot be timed here: " + tried[i]->skipped_because;
    tried[i]->ships = why.empty();
    has_accepted |= why.empty() && tried[i]->expectation.is_accepted();
    if (!why.empty()) notes.push_back({fmt::format("left out {}: {}", tried[i]->name, why)});
  }
  if (!has_accepted)
    notes.push_back({"the package has no accepted solution, which its format requires"});
  return notes;
}

bool checker_gives_scores(Engine& engine, const Jury& jury, const TestSet& set, Notes& notes) {
  std::set<CheckerScore> rules;
  for (const Test& test : set.tests) rules.insert(test.group.scoring.checker_score);
  rules.erase(CheckerScore::forbidden);
  rules.erase(CheckerScore::ignored);
  if (!jury.sources().points.may_give_scores || rules.empty()) return false;
  if (rules.contains(CheckerScore::required) ||
      could_write_a_score(engine.workers.runner(), jury, jury.sources().judges().at(0)) ||
      scores_a_known_output(engine, jury, set))
    return true;
  notes.push_back(
      {"the checker names no file for a score and gave none to a known solution, so the export "
       "takes its tests to pass or fail"});
  return false;
}

}  // namespace maze::harness
