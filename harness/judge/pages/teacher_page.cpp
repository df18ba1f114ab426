// The values of the teacher's page.

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/judge/pages/page_values.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {
namespace {

/// In words that every student with the same mistake shares.
std::string mistake_of(const Entrant& row) {
  const Judgement judgement = row.submission.judgement();
  const auto failure = row.submission.first_failure();
  if (failure && row.shown.kinds.contains(*failure)) return row.shown.kinds.at(*failure);
  switch (judgement.verdict) {
    case Verdict::compile_error:
      return row.submission.path.empty() ? "no program to grade" : "it does not compile";
    case Verdict::time_limit:
      return "it is too slow, or never ends";
    case Verdict::memory_limit:
      return "it uses too much memory";
    case Verdict::output_limit:
      return "it prints too much";
    case Verdict::presentation_error:
      return "its output has the wrong form";
    case Verdict::jury_error:
      return "the judge failed";
    case Verdict::runtime_error:
      break;
    default:
      return "its answer is wrong";
  }
  const Usage usage = failure ? row.submission.results[*failure].value().usage : Usage{};
  if (usage.ending == Ending::signalled) return "it is " + describe_ending(usage);
  return "it stops with " + (judgement.exception.empty() ? "an error status" : judgement.exception);
}

Json distribution_values(const GradingReport& report) {
  constexpr int bands = 10;
  std::array<int, bands + 1> counts{};
  double most = 0;
  for (const Entrant& row : report.rows) {
    const Score& score = row.submission.score;
    most = std::max({most, std::isfinite(score.most) ? score.most : 0, row.mark().value_or(0)});
  }
  for (const Entrant& row : report.rows) {
    const auto points = row.mark();
    if (points && most > 0)
      ++counts[static_cast<std::size_t>(bands * std::max(0.0, *points) / most + 1e-9)];
  }
  const int tallest = *std::ranges::max_element(counts);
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
    if (row.submission.judgement().accepted() || row.is_only_overridden()) continue;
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

Json names_values(const GradingReport& report, const std::vector<std::size_t>& rows) {
  Json people = Json::array();
  for (const std::size_t row : rows)
    people.push_back({{"name", report.rows[row].shown_name()}, {"row", row}});
  return people;
}

std::string averages_of(const GradingReport& report) {
  std::vector<double> marks;
  for (const Entrant& row : report.rows) {
    if (const auto mark = row.mark()) marks.push_back(*mark);
  }
  if (marks.empty()) return "";
  std::ranges::sort(marks);
  const auto shown = [](double points) { return format_points(std::round(100 * points) / 100); };
  return concat(
      "Of ", counted(marks.size(), "mark"), ", the mean is ",
      shown(std::accumulate(marks.begin(), marks.end(), 0.0) / static_cast<double>(marks.size())),
      " and the median ", shown((marks[marks.size() / 2] + marks[(marks.size() - 1) / 2]) / 2),
      '.');
}

Json identical_values(const GradingReport& report) {
  std::map<std::string, std::vector<std::size_t>> by_code;
  for (std::size_t row = 0; row < report.rows.size(); ++row)
    by_code[report.rows[row].code_digest].push_back(row);
  Json sets = Json::array();
  for (const auto& [digest, rows] : by_code) {
    if (!digest.empty() && rows.size() > 1)
      sets.push_back({{"people", names_values(report, rows)}});
  }
  return sets;
}

Json similarity_values(const GradingReport& report) {
  constexpr std::size_t most_pairs = 500;
  const Similarity& similarity = report.similarity;
  Json json = {
      {"compared", similarity.compared},
      {"pair_count", similarity.pairs.size()},
      {"unlisted",
       similarity.pairs.size() > most_pairs ? Json(similarity.pairs.size() - most_pairs) : Json()},
      {"pairs", Json::array()},
      {"left_out", Json::array()}};
  for (const auto& [why, rows] :
       {std::pair("too short to tell, without starter code and what most share",
                  similarity.too_short),
        {"not in C, C++, Java or Python", similarity.in_other_languages}}) {
    if (!rows.empty())
      json["left_out"].push_back(
          {{"why", why}, {"count", rows.size()}, {"people", names_values(report, rows)}});
  }
  for (std::size_t i = 0; i < std::min(similarity.pairs.size(), most_pairs); ++i) {
    const SimilarPair& pair = similarity.pairs[i];
    Json sides = names_values(report, {pair.first, pair.second});
    for (const auto& [side, code] : {std::pair(0, &pair.first_code), {1, &pair.second_code}}) {
      for (const auto& [text, is_shared] : *code)
        sides[side]["pieces"].push_back({{"text", text}, {"is_shared", is_shared}});
    }
    json["pairs"].push_back({{"percent", std::lround(100 * pair.share)},
                             {"first", sides[0]["name"]},
                             {"second", sides[1]["name"]},
                             {"has_code", !pair.first_code.empty()},
                             {"sides", sides}});
  }
  return json;
}

/// Each test that someone fails is shown once, and the failures link to it.
Json failed_tests_values(const GradingReport& report) {
  constexpr std::size_t most_shown_bytes = 20'000;
  std::uint64_t room_for_downloads = 64 * mebibyte;
  Json tests = Json::array();
  for (std::size_t index = 0; index < report.set.tests.size(); ++index) {
    const auto fails_it = [index](const Entrant& row) {
      const auto& result = row.submission.results[index];
      return result && !result->judgement.accepted();
    };
    if (std::ranges::none_of(report.rows, fails_it)) continue;
    const Test& test = report.set.tests[index];
    const bool is_offered = test.input.size() <= room_for_downloads;
    if (is_offered) room_for_downloads -= test.input.size();
    tests.push_back(
        {{"index", index},
         {"download", is_offered ? base64(test.input.text()) : ""},
         {"test", test.shown_name()},
         {"file", test.name + ".in"},
         {"bytes", with_commas(test.input.size())},
         {"input", test.input.size() <= most_shown_bytes ? test.input.text() : ""},
         {"arguments", test.is_generated() ? shell_command(recipe_words(test.recipe)) : ""}});
  }
  return tests;
}

Json excerpts_values(const Excerpts& excerpts) {
  return {{"from",
           excerpts.first_line > 1 ? concat(", from line ", with_commas(excerpts.first_line)) : ""},
          {"printed", visible_text(excerpts.output)},
          {"expected", visible_text(excerpts.answer)}};
}

Json overrides_values(const GradingReport& report) {
  Json overrides = Json::array();
  for (std::size_t number = 0; number < report.rows.size(); ++number) {
    const Entrant& row = report.rows[number];
    if (!row.overridden) continue;
    const auto earned = row.submission.score.points;
    overrides.push_back({{"row", number},
                         {"name", row.shown_name()},
                         {"score", format_points(row.overridden->points)},
                         {"earned", row.is_only_overridden() ? row.submission.judgement().reason
                                    : earned ? "the tests give " + format_points(*earned)
                                             : "the tests give no mark"},
                         {"reason", row.overridden->reason}});
  }
  return overrides;
}

/// A submission's row, with its failures, to which the cells link.
Json row_values(const GradingReport& report, std::size_t number) {
  const Entrant& row = report.rows[number];
  const Score& score = row.submission.score;
  const Usage peak = row.submission.peak_usage();
  Json json = outcome_values(row);
  json.update({{"row", number},
               {"name", row.shown_name()},
               {"time", format_time(peak)},
               {"memory", format_memory(peak)},
               {"notes", join(row.remarks(), "; ")},
               {"review", row.review()},
               {"twins", join(twins_of(row, report), ", ")},
               {"page", report.page_links.empty() ? "" : report.page_links[number]},
               {"example", row.shown.example ? example_values(*row.shown.example, false) : Json()},
               {"failures", Json::array()}});

  const auto add_failure = [&](const Judgement& judgement) -> Json& {
    Json& failure = json["failures"].emplace_back(verdict_values(judgement.verdict));
    failure.update({{"id", concat("failure-", number, '-', json["failures"].size())},
                    {"reason", judgement.reason},
                    {"details", judgement.details},
                    {"dialogue", judgement.dialogue}});
    return failure;
  };
  if (row.submission.build_failure && !row.is_only_overridden())
    add_failure(*row.submission.build_failure)["verdict"] = outcome_values(row)["verdict"];
  if (score.fault) add_failure(*score.fault);
  if (score.rejection) add_failure(*score.rejection);
  for (const SubtaskScore& group : score.subtasks) {
    Json cells = Json::array();
    for (const std::size_t test : group.tests) {
      const auto& result = row.submission.results[test];
      Json& cell = cells.emplace_back(
          result ? verdict_values(result->judgement.verdict)
                 : Json{{"style", "skip"}, {"verdict", "not run"}, {"letter", "·"}});
      cell["test"] = report.set.tests[test].shown_name();
      if (!result || result->judgement.accepted()) continue;
      Json& failure = add_failure(result->judgement);
      failure.update({{"test", cell["test"]}, {"index", test}});
      if (row.shown.excerpts.contains(test))
        failure["texts"] = excerpts_values(row.shown.excerpts.at(test));
      if (row.shown.pictures.contains(test))
        failure["picture"] = picture_values(row.shown.pictures.at(test));
      cell["id"] = failure["id"];
    }
    json["groups"].push_back({{"group", group.name},
                              {"points", format_points(group.points)},
                              {"most", format_most(group.most)},
                              {"cells", cells}});
  }
  json["has_failures"] = !json["failures"].empty();
  return json;
}

}  // namespace

std::string format_html(const GradingReport& report) {
  Json json = {{"title", report.title},
               {"totals", format_totals(report) + headline_ending(report.doubts)},
               {"doubts", texts_of(report.doubts)},
               {"seed", report.seed ? concat(*report.seed) : ""},
               {"attendance", attendance_lines(report)},
               {"rule", marking_rule(report.set)},
               {"distribution", distribution_values(report)},
               {"overrides", overrides_values(report)},
               {"mistakes", mistakes_values(report)},
               {"averages", averages_of(report)},
               {"identical", identical_values(report)},
               {"similarity", similarity_values(report)},
               {"failed_tests", failed_tests_values(report)}};
  json["has_overrides"] = !json["overrides"].empty();
  json["has_failed_tests"] = !json["failed_tests"].empty();
  for (const SubtaskScore& group : report.rows.front().submission.score.subtasks) {
    Arguments names;
    for (const std::size_t test : group.tests) names.push_back(report.set.tests[test].shown_name());
    json["test_groups"].push_back(
        {{"group", group.name}, {"most", format_most(group.most)}, {"tests", join(names, ", ")}});
  }
  std::vector<std::size_t> order(report.rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&report](std::size_t row) { return report.rows[row].doubts.empty(); });
  for (const std::size_t number : order) json["rows"].push_back(row_values(report, number));
  json["has_review"] = !report.rows[order.front()].doubts.empty();
  return fill_page("results.html", json);
}

}  // namespace maze::harness
