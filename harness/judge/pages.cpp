// The values that the pages' templates are filled with.
#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/judge/page_template.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {
namespace {

Json verdict_values(Verdict verdict) {
  return {{"code", code_of(verdict)},
          {"letter", verdict == Verdict::accepted ? "" : code_of(verdict).substr(0, 1)},
          {"verdict", name_of(verdict)},
          {"style", verdict == Verdict::accepted     ? "pass"
                    : verdict == Verdict::jury_error ? "jury"
                                                     : "fail"}};
}

Json picture_values(const std::optional<Picture>& picture) {
  if (!picture) return nullptr;
  return {{"svg", picture->svg}, {"expected", picture->expected}, {"actual", picture->actual}};
}

Json score_values(const Score& score) {
  return {{"score", score.points ? format_points(*score.points) : "–"},
          {"most", format_points(score.most)}};
}

/// A reason without its numbers and quotations, so that reasons of one kind become the same.
std::string without_particulars(std::string reason) {
  static const Pattern particular("\"[^\"]*\"|'[^']*'|‘[^ ]*’|[^ ]*[0-9][^ ,:;)]*");
  while (const auto found = particular.find_in(reason))
    reason.replace(reason.find(*found), found->size(), "…");
  return reason;
}

std::string mistake_of(const Submission& submission) {
  const Judgement judgement = submission.judgement();
  const auto failure = submission.first_failure();
  if (judgement.verdict == Verdict::compile_error)
    return submission.path.empty() ? "no program to grade" : "it does not compile";
  if (failure && submission.kinds.contains(*failure)) return submission.kinds.at(*failure);
  return without_particulars(judgement.reason);
}

Json distribution_values(const GradingReport& report) {
  constexpr int bands = 10;
  std::array<int, bands + 1> counts{};
  double most = 0;
  for (const Submission& submission : report.submissions) {
    const Score score = score_of(submission, report.set);
    most = score.most;
    if (score.points && most > 0)
      ++counts[static_cast<std::size_t>(bands * *score.points / most + 1e-9)];
  }
  const int tallest = *std::max_element(counts.begin(), counts.end());
  Json bars = Json::array();
  for (int band = 0; band <= bands && tallest > 0; ++band) {
    bars.push_back({{"from", format_points(most * band / bands)},
                    {"count", counts[band]},
                    {"height", 100 * counts[band] / tallest}});
  }
  return bars;
}

Json mistakes_values(const GradingReport& report) {
  std::map<std::pair<Verdict, std::string>, Json> who;
  for (std::size_t row = 0; row < report.submissions.size(); ++row) {
    const Submission& submission = report.submissions[row];
    if (submission.judgement().accepted()) continue;
    who[{submission.judgement().verdict, mistake_of(submission)}].push_back(
        {{"name", submission.shown_name()}, {"row", row}});
  }
  std::vector<Json> mistakes;
  for (const auto& [mistake, people] : who) {
    mistakes.push_back(verdict_values(mistake.first));
    mistakes.back().update(
        {{"kind", mistake.second}, {"count", people.size()}, {"people", people}});
  }
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [](const Json& a, const Json& b) { return a["count"] > b["count"]; });
  return mistakes;
}

Json identical_values(const GradingReport& report) {
  Json sets = Json::array();
  std::set<std::string> seen;
  for (const Submission& submission : report.submissions) {
    const Arguments twins = twins_of(submission, report);
    if (!twins.empty() && seen.insert(submission.code_digest).second)
      sets.push_back({{"names", submission.shown_name() + ", " + join(twins, ", ")}});
  }
  return sets;
}

/// A submission's row, with its failures, to which the cells link.
Json row_values(const GradingReport& report, std::size_t row) {
  const Submission& submission = report.submissions[row];
  const Score score = score_of(submission, report.set);
  const Usage peak = submission.peak_usage();
  Json json = verdict_values(submission.judgement().verdict);
  json.update(score_values(score));
  json.update({{"row", row},
               {"name", submission.shown_name()},
               {"time", format_time(peak)},
               {"memory", format_memory(peak)},
               {"notes", join(submission.notes, "; ")},
               {"twins", join(twins_of(submission, report), ", ")},
               {"failures", Json::array()}});
  const auto add_failure = [&](const Judgement& judgement, const std::string& test,
                               const Json& picture) {
    Json& failure = json["failures"].emplace_back(verdict_values(judgement.verdict));
    failure.update({{"id", concat("failure-", row, '-', json["failures"].size())},
                    {"test", test},
                    {"reason", judgement.reason},
                    {"details", judgement.details},
                    {"picture", picture}});
    return failure["id"];
  };
  if (submission.build_failure) add_failure(*submission.build_failure, "", nullptr);
  for (const GroupScore& group : score.groups) {
    Json cells = Json::array();
    for (std::size_t test = 0; test < report.set.tests.size(); ++test) {
      if (report.set.tests[test].group != group.name) continue;
      const auto& result = submission.results[test];
      Json& cell = cells.emplace_back(
          result ? verdict_values(result->judgement.verdict)
                 : Json{{"style", "skip"}, {"verdict", "not run"}, {"letter", ""}});
      cell["test"] = report.set.tests[test].shown_name();
      if (!result || result->judgement.accepted()) continue;
      const auto picture = submission.pictures.find(test);
      cell["id"] = add_failure(
          result->judgement, cell["test"],
          picture == submission.pictures.end() ? nullptr : picture_values(picture->second));
    }
    json["groups"].push_back(
        {{"group", group.name}, {"points", format_points(group.points)}, {"cells", cells}});
  }
  return json;
}

/// What may be said about a secret test: nothing that the program printed, and nothing of the data.
std::string public_reason(const Submission& submission, std::size_t test, const Test& its_test) {
  const Result& result = submission.results[test].value();
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::jury_error) return "the judge failed here, which is not your fault";
  if (its_test.is_sample() || verdict == Verdict::time_limit || verdict == Verdict::output_limit)
    return result.judgement.reason;
  if (verdict == Verdict::runtime_error && result.usage.ending == Ending::signalled)
    return describe_ending(result.usage);
  return submission.kinds.contains(test) ? submission.kinds.at(test) : "";
}

}  // namespace

std::string format_html(const GradingReport& report) {
  Json json = {{"title", report.title},
               {"totals", format_totals(report)},
               {"distribution", distribution_values(report)},
               {"mistakes", mistakes_values(report)},
               {"identical", identical_values(report)}};
  for (const GroupScore& group : score_of(report.submissions.front(), report.set).groups) {
    Arguments names;
    for (const Test& test : report.set.tests) {
      if (test.group == group.name) names.push_back(test.shown_name());
    }
    json["test_groups"].push_back(
        {{"group", group.name}, {"most", format_points(group.most)}, {"tests", join(names, ", ")}});
  }
  for (std::size_t row = 0; row < report.submissions.size(); ++row)
    json["rows"].push_back(row_values(report, row));
  return fill_page("results.html", json);
}

std::string format_feedback(const GradingReport& report, const Submission& submission) {
  const Score score = score_of(submission, report.set);
  Json json = verdict_values(submission.judgement().verdict);
  json.update(score_values(score));
  json.update({{"title", report.title},
               {"name", submission.shown_name()},
               {"notes", join(submission.notes, "; ")}});
  if (const auto& failure = submission.build_failure) {
    const bool is_ours = failure->verdict == Verdict::jury_error;
    json["build"] = {
        {"reason", is_ours ? "The judge failed, which is not your fault." : failure->reason},
        {"details", is_ours ? "" : failure->details}};
  }
  for (const GroupScore& group : score.groups) {
    const auto test = group.first_failure;
    Json& row = json["groups"].emplace_back(
        verdict_values(test ? submission.results[*test]->judgement.verdict
                            : submission.build_failure.value_or(Judgement{}).verdict));
    row.update({{"group", group.name.empty() ? "all tests" : group.name},
                {"points", format_points(group.points)},
                {"most", format_points(group.most)},
                {"test", test ? report.set.tests[*test].shown_name() : ""},
                {"reason", test ? public_reason(submission, *test, report.set.tests[*test]) : ""}});
  }
  if (const auto& example = submission.example) {
    json["example"] = verdict_values(example->judgement.verdict);
    json["example"].update({{"reason", example->judgement.reason},
                            {"details", example->judgement.details},
                            {"input", example->run.input},
                            {"answer", example->run.answer},
                            {"output", example->run.output},
                            {"picture", picture_values(example->picture)},
                            {"unvalidated", example->is_unvalidated}});
  }
  json["has_no_example"] = submission.first_failure() && !submission.example;
  return fill_page("feedback.html", json);
}

}  // namespace maze::harness
