#include <fmt/format.h>

#include <map>

#include "common/json.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {

std::string format_totals(const GradingReport& report) {
  std::map<Verdict, int> counts;
  for (const Submission& submission : report.submissions) ++counts[submission.judgement().verdict];
  std::string text = fmt::format("{} on {}:", counted(report.submissions.size(), "submission"),
                                 counted(report.tests.size(), "test"));
  for (const auto& [verdict, count] : counts) {
    text += fmt::format(" {} {},", count, code_of(verdict));
  }
  text.pop_back();
  return text;
}

std::string with_notes(std::string reason, const std::vector<std::string>& notes) {
  for (const std::string& note : notes)
    reason += concat(reason.empty() ? "" : "; ", "note: ", printable(note));
  return reason;
}

std::string format_table(const GradingReport& report) {
  Table table{{"submission", "verdict", "test", "time", "memory", "reason"}};
  for (const Submission& submission : report.submissions) {
    const Judgement judgement = submission.judgement();
    const auto failure = submission.first_failure();
    const Usage peak = submission.peak_usage();
    table.push_back({printable(submission.path.string()),
                     painted(code_of(judgement.verdict), judgement.verdict),
                     failure ? printable(report.tests[*failure].name) : "-", format_time(peak),
                     format_memory(peak), with_notes(judgement.reason, submission.notes)});
  }
  return aligned(table) + "\n" + format_totals(report) + "\n";
}

namespace {

Json outcome_json(const Judgement& judgement, const Usage& usage) {
  return {{"verdict", code_of(judgement.verdict)},
          {"reason", judgement.reason},
          {"details", judgement.details},
          {"cpu_seconds", usage.cpu.count()},
          {"memory_bytes", usage.peak_memory}};
}

Json submission_json(const Submission& submission, const std::vector<Test>& tests) {
  Json json = {{"path", submission.path.string()}, {"language", submission.language}};
  json.update(outcome_json(submission.judgement(), submission.peak_usage()));
  const auto failure = submission.first_failure();
  json["first_failing_test"] = failure ? Json(tests[*failure].name) : Json();
  json["notes"] = submission.notes;
  json["tests"] = Json::array();
  for (std::size_t test = 0; test < tests.size(); ++test) {
    const auto& result = submission.results[test];
    if (!result) continue;
    Json entry = {{"name", tests[test].name}};
    entry.update(outcome_json(result->judgement, result->usage));
    entry["rerun_alone"] = result->rerun_alone;
    json["tests"].push_back(entry);
  }
  return json;
}

}  // namespace

std::string format_json(const GradingReport& report) {
  Json json = {{"format_version", 1}, {"sandboxed", report.sandboxed}};
  for (const Test& test : report.tests) json["tests"].push_back(test.name);
  for (const Submission& submission : report.submissions) {
    json["submissions"].push_back(submission_json(submission, report.tests));
  }
  return json_text(json);
}

}  // namespace maze::harness
