// Holds a solution's results against what was expected of it.
#include "harness/testset/audit.hpp"

#include <cmath>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"

namespace maze::harness {
namespace {

std::string codes_of(const Verdicts& verdicts) {
  Arguments codes;
  for (const Verdict verdict : verdicts) codes.emplace_back(code_of(verdict));
  return join(codes, ", ");
}

/// Whether a loop that prints without end meets the limit on time or on output first depends on
/// the machine.
bool is_among(Verdict verdict, const Verdicts& verdicts) {
  return verdicts.contains(verdict) ||
         (verdict == Verdict::output_limit && verdicts.contains(Verdict::time_limit));
}

std::optional<std::string> find_score_breach(const Requirement& requirement, const Score& score,
                                             const TestSet& set) {
  if (!requirement.score) return std::nullopt;
  const auto [least, most] = *requirement.score;
  std::vector<std::pair<std::string, double>> scores;
  if (requirement.tests.empty()) scores = {{"", score.points.value_or(0)}};
  for (const Group& group : set.groups) {
    const bool is_topmost_match =
        requirement.covers(path_of_group(group.name)) &&
        !(group.parent.empty() || requirement.covers(path_of_group(group.parent)));
    if (!is_topmost_match) continue;
    scores.emplace_back(" on " + group.name,
                        score.by_group.contains(group.name) ? score.by_group.at(group.name) : 0);
  }
  for (const auto& [place, points] : scores) {
    if (points > least - 1e-6 && points < most + 1e-6) continue;
    return concat("it earns ", format_points(points), place, ", and should earn ",
                  format_points(least), most > least ? " to " + format_points(most) : "");
  }
  return std::nullopt;
}

Judgements judgements_covered(const Requirement& requirement, const Submission& run,
                              const TestSet& set) {
  Judgements covered;
  for (std::size_t test = 0; test < set.tests.size(); ++test) {
    if (run.results[test] && requirement.covers(set.tests[test].name))
      covered.push_back(&run.results[test]->judgement);
  }
  if (run.score.rejection && requirement.tests.empty()) covered.push_back(&*run.score.rejection);
  return covered;
}

std::optional<std::string> find_breach(const Requirement& requirement, const Submission& run,
                                       const TestSet& set) {
  Verdicts seen;
  const Judgement* first_failure = nullptr;
  const Judgement* forbidden = nullptr;
  bool has_message = requirement.message.empty();
  for (const Judgement* const covered : judgements_covered(requirement, run, set)) {
    const Judgement& judgement = *covered;
    seen.insert(judgement.verdict);
    has_message |= contains(judgement.feedback, requirement.message);
    if (first_failure == nullptr && !judgement.accepted()) first_failure = &judgement;
    if (forbidden == nullptr && !is_among(judgement.verdict, requirement.permitted))
      forbidden = &judgement;
  }
  if (seen.empty()) return std::nullopt;
  const bool is_permitted =
      requirement.is_about_first_failure
          ? is_among(first_failure != nullptr ? first_failure->verdict : Verdict::accepted,
                     requirement.permitted)
          : forbidden == nullptr;
  const auto is_required = [&](Verdict verdict) { return is_among(verdict, requirement.required); };
  const std::string place = requirement.tests.empty() ? "" : " on " + printable(requirement.tests);
  if (is_permitted && std::ranges::any_of(seen, is_required)) {
    if (!has_message) return concat("the checker never says ", excerpt(requirement.message), place);
    return find_score_breach(requirement, run.score, set);
  }
  if (first_failure == nullptr) return concat("it passes every test", place);
  seen.erase(Verdict::accepted);
  const Judgement& shown =
      forbidden == nullptr || forbidden->accepted() ? *first_failure : *forbidden;
  return concat("it gets ", codes_of(seen), place, ": ", shown.reason);
}

bool has_best_score(const Score& score, const TestSet& set, const JurySources& jury) {
  if (!jury.points.lower_is_better || set.groups.empty()) return score.is_full();
  return !score.is_forfeited && score.points <= set.groups.front().scoring.least;
}

std::optional<std::string> find_breach(const Expectation& expectation, const Submission& run,
                                       const TestSet& set, const JurySources& jury) {
  if (expectation.is_partial && has_best_score(run.score, set, jury)) return "it earns full marks";
  if (expectation.is_partial && run.score.is_forfeited)
    return concat("the package rejects it as a whole: ", run.judgement().reason);
  for (const Requirement& requirement : expectation.requirements) {
    if (auto breach = find_breach(requirement, run, set)) return breach;
  }
  return std::nullopt;
}

}  // namespace

Assessment assess(const KnownSolution& solution, const Submission& run, const TestSet& set,
                  const JurySources& jury) {
  using enum Assessment::Kind;
  const Expectation& expectation = solution.expectation;
  const Judgement actual = run.judgement();
  const auto permits_it = [&](const Requirement& each) {
    return each.permitted.contains(actual.verdict);
  };
  if (run.build_failure && std::ranges::any_of(expectation.requirements, permits_it))
    return {caught, Verdict::accepted, "does not compile"};
  // A solution that could not be run shows nothing about the tests.
  if (run.build_failure || run.met_jury_error()) {
    const auto is_jurys = [](const auto& each) {
      return each && each->judgement.verdict == Verdict::jury_error;
    };
    const auto fault = std::ranges::find_if(run.results, is_jurys);
    return {not_tested, run.met_jury_error() ? Verdict::jury_error : actual.verdict,
            "NOT TESTED: " + (fault != run.results.end() ? (*fault)->judgement : actual).reason};
  }
  if (const auto breach = find_breach(expectation, run, set, jury)) {
    if (expectation.is_accepted())
      return {fails, Verdict::wrong_answer,
              "FAILS: " + (actual.accepted() ? *breach : actual.reason)};
    if (!actual.accepted() || !run.score.is_full())
      return {misfiled, Verdict::wrong_answer, "MISFILED: " + *breach};
    return {survives, Verdict::wrong_answer,
            expectation.is_partial ? "SURVIVES: " + *breach : "SURVIVES"};
  }

  Assessment assessment{passes, Verdict::accepted,
                        "passes, slowest " + format_time(run.peak_usage())};
  if (expectation.is_accepted() && !jury.points.lower_is_better && std::isfinite(run.score.most) &&
      run.spared_groups.empty() && !run.score.is_full()) {
    assessment.notes.push_back(
        doubt(Doubt::Kind::reference,
              concat(solution.name, " earns only ", format_points(run.score.points.value_or(0)),
                     " of ", format_points(run.score.most), " points")));
  }
  if (actual.accepted()) return assessment;
  const auto failures = std::ranges::count_if(
      run.results, [](const auto& each) { return each && !each->judgement.accepted(); });
  const Verdicts& required = expectation.requirements.front().required;
  const bool is_another_way = required == any_failure()
                                  ? expectation.filed_as.value_or(actual.verdict) != actual.verdict
                                  : !required.contains(actual.verdict) && !expectation.is_partial;
  return {caught, Verdict::accepted,
          concat("caught by ", failures > 0 ? concat(failures) : "the scoring script",
                 is_another_way ? concat(", but as ", code_of(actual.verdict)) : "")};
}

}  // namespace maze::harness
