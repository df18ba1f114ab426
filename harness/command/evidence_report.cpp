#include "harness/command/evidence_report.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// Only all is 100%, and only none is 0%.
std::string percentage(std::uint64_t part, std::uint64_t whole) {
  const std::uint64_t rounded = (200 * part + whole) / (2 * whole);
  if (rounded == 100 && part < whole) return "over 99%";
  return rounded == 0 && part > 0 ? "under 1%" : concat(rounded, '%');
}

std::string spread_in_words(const AnswerSpread& answers) {
  const std::string start = concat(with_commas(answers.count()), " compared, ");
  if (answers.distinct() == answers.count())
    return start + (answers.count() > 1 ? "all different" : "so no spread");
  if (answers.distinct() == 1)
    return concat(start, "all of them ", answers.commonest(1).front().shown);
  Arguments shares;
  for (const auto& [count, shown] : answers.commonest(3)) {
    if (20 * count >= answers.count() && count > 1)
      shares.push_back(concat(shown, ' ', percentage(count, answers.count())));
  }
  return concat(start, answers.distinct() == AnswerSpread::most_distinct ? "at least " : "",
                with_commas(answers.distinct()), " different",
                shares.empty() ? ", none of them common" : "; the commonest: ", join(shares, ", "));
}

}  // namespace

EvidenceReport weigh_evidence(const Jury& jury, const AnswerSpread& answers, const char* advice) {
  const JurySources& sources = jury.sources();
  EvidenceReport report{.refusals = jury.refusals(),
                        .has_validator = !sources.inputs.validators.empty()};
  // A checker may need no answer file.
  const bool answers_are_outputs =
      sources.compares_tokens() || (!sources.holds_dialogue() && !answers.are_all_empty());
  if (answers_are_outputs && answers.count() > 0) report.answers = answers;
  if (report.answers && answers.are_nearly_all_the_same()) {
    const auto [count, shown] = answers.commonest(1).front();
    report.doubts.push_back(
        doubt(Doubt::Kind::alike_answers,
              concat(count == answers.count()
                         ? "every answer is "
                         : percentage(count, answers.count()) + " of the answers are ",
                     shown, ", so a solution that ignores its input may pass"),
              advice));
  }
  const input::Refusals& refusals = report.refusals;
  if (refusals.draws > 0 && 10 * refusals.by_validator >= 9 * refusals.draws) {
    report.doubts.push_back(
        doubt(Doubt::Kind::refused_draws,
              concat("the validator refused ", percentage(refusals.by_validator, refusals.draws),
                     " of the draws, so most inputs are small or alike"),
              "put more of its rules into the description"));
  }
  return report;
}

Notes doubt_wrapping(const WrapAround& answers) {
  const auto suspect = answers.suspect();
  if (!suspect) return {};
  return {doubt(Doubt::Kind::reference,
                concat("an input without a negative number has the answer ", *suspect,
                       ", which looks like an overflow"),
                "see that the reference stores and prints it in a wide enough type")};
}

EvidenceReport weigh_answers(const Jury& jury, const TestSet& set) {
  AnswerSpread answers;
  WrapAround wrapping;
  for (const Test& test : set.tests) {
    const std::string answer = test.answer.text();
    answers.add(AnswerKey(answer));
    if (test.is_generated()) wrapping.add(contains(answer, "-") ? test.input.text() : "", answer);
  }
  EvidenceReport report = weigh_evidence(
      jury, answers, "add tests with other answers, from samples or a generator of your own");
  append(report.doubts, doubt_wrapping(wrapping));
  if (std::ranges::all_of(set.tests, &Test::is_sample))
    report.doubts.push_back(
        doubt(Doubt::Kind::few_inputs, "every test is a public sample", "add secret ones"));
  return report;
}

void EvidenceReport::add_unreached(const std::vector<input::UnreachedBound>& bounds,
                                   const std::string& subject, const char* advice) {
  if (!unreached_bounds) unreached_bounds.emplace();
  Arguments far;
  for (const auto& [bound, nearest, is_far] : bounds) {
    unreached_bounds->push_back(nearest.empty()
                                    ? concat("no ", subject, " has ", bound, " at all")
                                    : concat("no ", subject, " reaches ", bound, ": ", nearest));
    if (is_far) far.push_back(bound);
  }
  if (!far.empty())
    doubts.push_back(doubt(
        Doubt::Kind::unreached_bounds,
        concat("no ", subject, " comes even halfway to ", far.front(),
               far.size() > 1 ? concat(", or to ", counted(far.size() - 1, "other bound")) : ""),
        advice));
}

std::vector<std::string> EvidenceReport::lines() const {
  std::vector<std::string> all;
  if (answers) all.push_back("answers: " + spread_in_words(*answers));
  if (unreached_bounds && unreached_bounds->empty())
    all.emplace_back("bounds: each one that the description states was reached");
  if (!has_validator || refusals.draws + refusals.edits == 0) return all;
  Arguments shares;
  if (refusals.draws > 0)
    shares.push_back(concat(percentage(refusals.by_validator, refusals.draws), " of ",
                            with_commas(refusals.draws), " draws"));
  if (refusals.edits > 0)
    shares.push_back(concat(percentage(refusals.edits_by_validator, refusals.edits), " of ",
                            with_commas(refusals.edits), " edits of legal inputs"));
  all.push_back("validator: it refused " + join(shares, ", and "));
  return all;
}

void EvidenceReport::add_to(Json& report) const {
  report["compared_answers"] = answers ? answers->count() : 0;
  report["distinct_answers"] = answers ? answers->distinct() : 0;
  report["commonest_answers"] = Json::array();
  for (const auto& [count, shown] :
       answers ? answers->commonest(3) : std::vector<AnswerSpread::Frequency>())
    report["commonest_answers"].push_back({{"answer", shown}, {"count", count}});
  report["offered_inputs"] = has_validator ? refusals.draws + refusals.edits : 0;
  report["refused_inputs"] = refusals.by_validator + refusals.edits_by_validator;
  report["unreached_bounds"] = unreached_bounds.value_or(Arguments());
}

}  // namespace maze::harness
