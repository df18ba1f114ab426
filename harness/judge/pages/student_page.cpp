// The values of a student's private page.

#include "common/lines.hpp"
#include "harness/judge/pages/page_values.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {
namespace {

/// What may be said about a secret test: nothing that the program printed, and nothing of the data.
std::string public_reason(const Entrant& row, std::size_t test, const Test& its_test) {
  const Result& result = row.submission.results[test].value();
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::jury_error) return "the judge failed here, which is not your fault";
  const bool is_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
                        verdict == Verdict::output_limit;
  std::string kind = row.shown.kinds.contains(test) ? row.shown.kinds.at(test) : "";
  if (its_test.is_sample || is_limit)
    return concat(kind, kind.empty() ? "" : ": ", result.judgement.reason);
  if (verdict == Verdict::runtime_error && result.usage.ending == Ending::signalled)
    return describe_ending(result.usage);
  return kind;
}

Json group_line(const SubtaskScore& group, const Entrant& row, const std::vector<Test>& tests) {
  const auto test = group.first_failure;
  const Judgement judgement = test ? row.submission.results[*test].value().judgement
                                   : row.submission.build_failure.value_or(Judgement{});
  Json line = group.counts ? verdict_values(judgement.verdict)
                           : Json{{"style", "skip"},
                                  {"verdict", "not scored, because of an earlier failure"}};
  if (row.submission.path.empty()) line["verdict"] = outcome_values(row)["verdict"];
  line.update({{"group", group.name.empty() ? "all tests" : group.name},
               {"points", format_points(group.points)},
               {"most", format_most(group.most)},
               {"test", test ? tests[*test].shown_name() : ""},
               {"reason", test ? public_reason(row, *test, tests[*test]) : ""}});
  return line;
}

}  // namespace

std::string format_feedback(const GradingReport& report, const Entrant& row) {
  const Score& score = row.submission.score;
  Json json = outcome_values(row);
  json.update({{"title", report.title},
               {"name", row.shown_name()},
               {"notes", join(row.remarks(), "; ")},
               {"rule", marking_rule(report.set)},
               {"why_no_example", row.shown.why_no_example}});
  if (const auto& failure = row.submission.build_failure) {
    const bool is_ours = failure->verdict == Verdict::jury_error;
    json["build"] = {
        {"reason", is_ours ? "The judge failed, which is not your fault." : failure->reason},
        {"details", is_ours ? "" : failure->details}};
  }
  for (const SubtaskScore& group : score.subtasks)
    json["groups"].push_back(group_line(group, row, report.set.tests));
  if (row.shown.example) json["example"] = example_values(*row.shown.example, true);
  return fill_page("feedback.html", json);
}

}  // namespace maze::harness
