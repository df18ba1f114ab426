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

/// Empty if there is no bound, which a template takes for false.
std::string format_most(double points) {
  return std::isfinite(points) ? format_points(points) : "";
}

Json score_values(const Score& score) {
  return {{"score", score.points ? format_points(*score.points) : "–"},
          {"most", format_most(score.most)}};
}

/// A reason without its numbers and quotations, so that reasons of one kind become the same.
std::string without_particulars(std::string reason) {
  static const Pattern particular("\"[^\"]*\"|'[^']*'|‘[^ ]*’|[^ ]*[0-9][^ ,:;)]*");
  while (const auto found = particular.find_in(reason))
    reason.replace(reason.find(*found), found->size(), "…");
  return reason;
}

std::string mistake_of(const Entrant& row) {
  const Judgement judgement = row.submission.judgement();
  const auto failure = row.submission.first_failure();
  if (judgement.verdict == Verdict::compile_error)
    return row.submission.path.empty() ? "no program to grade" : "it does not compile";
  if (failure && row.shown.kinds.contains(*failure)) return row.shown.kinds.at(*failure);
  return without_particulars(judgement.reason);
}

Json distribution_values(const GradingReport& report) {
  constexpr int bands = 10;
  std::array<int, bands + 1> counts{};
  double most = 0;
  for (const Entrant& row : report.rows) {
    const Score& score = row.submission.score;
    most = std::max({most, std::isfinite(score.most) ? score.most : 0, score.points.value_or(0)});
  }
  for (const Entrant& row : report.rows) {
    const auto points = row.submission.score.points;
    if (points && most > 0)
      ++counts[static_cast<std::size_t>(bands * std::max(0.0, *points) / most + 1e-9)];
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
  for (std::size_t number = 0; number < report.rows.size(); ++number) {
    const Entrant& row = report.rows[number];
    if (row.submission.judgement().accepted()) continue;
    who[{row.submission.judgement().verdict, mistake_of(row)}].push_back(
        {{"name", row.shown_name()}, {"row", number}});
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
  for (const Entrant& row : report.rows) {
    const Arguments twins = twins_of(row, report);
    if (!twins.empty() && seen.insert(row.code_digest).second)
      sets.push_back({{"names", row.shown_name() + ", " + join(twins, ", ")}});
  }
  return sets;
}

/// A submission's row, with its failures, to which the cells link.
Json row_values(const GradingReport& report, std::size_t number) {
  const Entrant& row = report.rows[number];
  const Score& score = row.submission.score;
  const Usage peak = row.submission.peak_usage();
  Json json = verdict_values(row.submission.judgement().verdict);
  json.update(score_values(score));
  json.update({{"row", number},
               {"name", row.shown_name()},
               {"time", format_time(peak)},
               {"memory", format_memory(peak)},
               {"notes", join(row.remarks(), "; ")},
               {"twins", join(twins_of(row, report), ", ")},
               {"failures", Json::array()}});
  const auto add_failure = [&](const Judgement& judgement, const std::string& test,
                               const Json& picture) {
    Json& failure = json["failures"].emplace_back(verdict_values(judgement.verdict));
    failure.update({{"id", concat("failure-", number, '-', json["failures"].size())},
                    {"test", test},
                    {"reason", judgement.reason},
                    {"details", judgement.details},
                    {"dialogue", judgement.dialogue},
                    {"picture", picture}});
    return failure["id"];
  };
  if (row.submission.build_failure) add_failure(*row.submission.build_failure, "", nullptr);
  if (score.fault) add_failure(*score.fault, "", nullptr);
  for (const SubtaskScore& group : score.subtasks) {
    Json cells = Json::array();
    for (const std::size_t test : group.tests) {
      const auto& result = row.submission.results[test];
      Json& cell = cells.emplace_back(
          result ? verdict_values(result->judgement.verdict)
                 : Json{{"style", "skip"}, {"verdict", "not run"}, {"letter", ""}});
      cell["test"] = report.set.tests[test].shown_name();
      if (!result || result->judgement.accepted()) continue;
      const auto picture = row.shown.pictures.find(test);
      cell["id"] = add_failure(
          result->judgement, cell["test"],
          picture == row.shown.pictures.end() ? nullptr : picture_values(picture->second));
    }
    json["groups"].push_back(
        {{"group", group.name}, {"points", format_points(group.points)}, {"cells", cells}});
  }
  return json;
}

/// What may be said about a secret test: nothing that the program printed, and nothing of the data.
std::string public_reason(const Entrant& row, std::size_t test, const Test& its_test) {
  const Result& result = row.submission.results[test].value();
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::jury_error) return "the judge failed here, which is not your fault";
  if (its_test.is_sample() || verdict == Verdict::time_limit || verdict == Verdict::output_limit)
    return result.judgement.reason;
  if (verdict == Verdict::runtime_error && result.usage.ending == Ending::signalled)
    return describe_ending(result.usage);
  return row.shown.kinds.contains(test) ? row.shown.kinds.at(test) : "";
}

}  // namespace

std::string format_html(const GradingReport& report) {
  Json json = {{"title", report.title},
               {"totals", format_totals(report)},
               {"warnings", texts_of(report.notes, Note::Kind::warning)},
               {"distribution", distribution_values(report)},
               {"mistakes", mistakes_values(report)},
               {"identical", identical_values(report)}};
  for (const SubtaskScore& group : report.rows.front().submission.score.subtasks) {
    Arguments names;
    for (const std::size_t test : group.tests) names.push_back(report.set.tests[test].shown_name());
    json["test_groups"].push_back(
        {{"group", group.name}, {"most", format_most(group.most)}, {"tests", join(names, ", ")}});
  }
  for (std::size_t number = 0; number < report.rows.size(); ++number)
    json["rows"].push_back(row_values(report, number));
  return fill_page("results.html", json);
}

std::string format_feedback(const GradingReport& report, const Entrant& row) {
  const Score& score = row.submission.score;
  Json json = verdict_values(row.submission.judgement().verdict);
  json.update(score_values(score));
  json.update(
      {{"title", report.title}, {"name", row.shown_name()}, {"notes", join(row.remarks(), "; ")}});
  if (const auto& failure = row.submission.build_failure) {
    const bool is_ours = failure->verdict == Verdict::jury_error;
    json["build"] = {
        {"reason", is_ours ? "The judge failed, which is not your fault." : failure->reason},
        {"details", is_ours ? "" : failure->details}};
  }
  for (const SubtaskScore& group : score.subtasks) {
    const auto test = group.first_failure;
    Json& line = json["groups"].emplace_back(
        verdict_values(test ? row.submission.results[*test]->judgement.verdict
                            : row.submission.build_failure.value_or(Judgement{}).verdict));
    if (!group.counts)
      line = {{"style", "skip"}, {"verdict", "not scored, because of an earlier failure"}};
    line.update({{"group", group.name.empty() ? "all tests" : group.name},
                 {"points", format_points(group.points)},
                 {"most", format_most(group.most)},
                 {"test", test ? report.set.tests[*test].shown_name() : ""},
                 {"reason", test ? public_reason(row, *test, report.set.tests[*test]) : ""}});
  }
  if (const auto& example = row.shown.example) {
    json["example"] = verdict_values(example->judgement.verdict);
    json["example"].update({{"reason", example->judgement.reason},
                            {"details", example->judgement.details},
                            {"dialogue", example->run.dialogue},
                            {"input", example->run.input},
                            {"answer", example->run.answer},
                            {"output", example->run.output},
                            {"picture", picture_values(example->picture)},
                            {"unvalidated", example->is_unvalidated}});
  }
  json["has_no_example"] = row.submission.first_failure() && !row.shown.example;
  return fill_page("feedback.html", json);
}

}  // namespace maze::harness
