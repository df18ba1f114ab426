#include "harness/judge/report.hpp"

#include <map>

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/command/command.hpp"

namespace maze::harness {
namespace {

std::string with_remarks(std::string reason, const Entrant& row) {
  const auto add = [&reason](const char* kind, const std::string& text) {
    reason += concat(reason.empty() ? "" : "; ", kind, printable(text));
  };
  for (const std::string& note : row.remarks()) add("note: ", note);
  if (!row.doubts.empty()) add("review: ", row.review());
  return reason;
}

Json outcome_json(const Judgement& judgement, const Usage& usage) {
  Json json = {{"verdict", code_of(judgement.verdict)},
               {"reason", judgement.reason},
               {"details", judgement.details},
               {"cpu_seconds", usage.cpu.count()},
               {"memory_bytes", usage.peak_memory}};
  if (!judgement.dialogue.empty()) json["dialogue"] = judgement.dialogue;
  return json;
}

/// A row may be read without the headline, so it also has the doubts about the jury and the tests.
Doubts doubts_of_mark(const Entrant& row, const GradingReport& report) {
  Doubts doubts = row.doubts;
  std::ranges::copy_if(report.doubts, std::back_inserter(doubts), &Doubt::bears_on_every_mark);
  return doubts;
}

Json submission_json(const Entrant& row, const GradingReport& report, const Arguments& similar) {
  const std::vector<Test>& tests = report.set.tests;
  Json json = {{"path", row.shown_origin()}, {"language", row.submission.language}};
  if (report.by_student) json.update({{"student", row.student}, {"student_id", row.student_id}});
  json.update(outcome_json(row.submission.judgement(), row.submission.peak_usage()));
  const auto failure = row.submission.first_failure();
  const Score& score = row.submission.score;
  json.update({{"first_failing_test", failure ? Json(tests[*failure].name) : Json()},
               {"first_failing_title", failure ? Json(tests[*failure].shown_name()) : Json()},
               {"score", or_null(row.mark())},
               {"groups", Json::array()},
               {"notes", row.remarks()},
               {"identical_to", twins_of(row, report)},
               {"review", texts_of(row.doubts)},
               {"doubts", doubts_json(doubts_of_mark(row, report))},
               {"similar_to", similar},
               {"tests", Json::array()}});
  if (row.overridden)
    json["override"] = {{"score", row.overridden->points},
                        {"reason", row.overridden->reason},
                        {"score_by_tests", or_null(score.points)}};
  for (const SubtaskScore& group : score.subtasks) {
    if (!group.name.empty())
      json["groups"].push_back(
          {{"name", group.name}, {"score", group.points}, {"max_score", group.most}});
  }
  for (std::size_t test = 0; test < tests.size(); ++test) {
    const auto& result = row.submission.results[test];
    if (!result) continue;
    Json entry = {{"name", tests[test].name},
                  {"title", tests[test].shown_name()},
                  {"group", tests[test].group.name}};
    entry.update(outcome_json(result->judgement, result->usage));
    entry["rerun_alone"] = result->rerun_alone;
    if (result->judgement.points) entry["points"] = *result->judgement.points;
    if (result->judgement.share) entry["share"] = *result->judgement.share;
    json["tests"].push_back(entry);
  }
  return json;
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula, even in quotes.
std::string csv_text(const std::string& foreign) {
  const std::string text = printable(foreign);
  const std::string_view start = trimmed(text);
  const auto starts_formula = [start](std::string_view sign) { return start.starts_with(sign); };
  constexpr std::array signs = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return concat('"', std::any_of(signs.begin(), signs.end(), starts_formula) ? "'" : "",
                replace_all(text, "\"", "\"\""), '"');
}

}  // namespace

std::vector<std::string> twins_of(const Entrant& row, const GradingReport& report) {
  std::vector<std::string> names;
  for (const Entrant& other : report.rows) {
    if (&other != &row && !other.code_digest.empty() && other.code_digest == row.code_digest)
      names.push_back(other.shown_name());
  }
  return names;
}

std::vector<Arguments> similar_names(const GradingReport& report) {
  constexpr std::size_t most_names = 10;
  std::vector<Arguments> names(report.rows.size());
  for (const SimilarPair& pair : report.similarity.pairs) {
    for (const auto& [row, other] :
         {std::pair(pair.first, pair.second), {pair.second, pair.first}}) {
      if (names[row].size() < most_names) names[row].push_back(report.rows[other].shown_name());
    }
  }
  return names;
}

std::vector<std::string> attendance_lines(const GradingReport& report) {
  Arguments lines;
  if (!report.attendance) return lines;
  const Attendance& attendance = *report.attendance;
  lines.push_back(concat(counted(attendance.grounds.size(), "hand-in"), " matched the roster."));
  Arguments grounds;
  for (const auto& [ground, words] : {std::pair(MatchedBy::id_and_name, " by ID and name"),
                                      {MatchedBy::id, " by ID alone"},
                                      {MatchedBy::name, " by name alone"},
                                      {MatchedBy::team, " as a team's"}}) {
    const auto count = std::ranges::count(attendance.grounds, ground,
                                          [](const auto& entry) { return entry.second; });
    if (count > 0) grounds.push_back(concat(count, words));
  }
  if (!grounds.empty()) lines.push_back(concat("Matched: ", join(grounds, ", "), '.'));
  if (!attendance.absent.empty())
    lines.push_back(concat("No hand-in was found for ",
                           counted(attendance.absent.size(), "student"), ": ",
                           join(attendance.absent, "; "), '.'));
  if (!attendance.unmatched.empty())
    lines.push_back(concat("No certain match was found for ",
                           counted(attendance.unmatched.size(), "hand-in"), ": ",
                           join(attendance.unmatched, "; "), '.'));
  return lines;
}

std::string format_totals(const GradingReport& report) {
  std::map<Verdict, int> counts;
  for (const Entrant& row : report.rows) {
    if (!row.is_only_overridden()) ++counts[row.submission.judgement().verdict];
  }
  Arguments parts;
  for (const auto& [verdict, count] : counts) parts.push_back(concat(count, ' ', code_of(verdict)));
  if (const auto absent = std::ranges::count_if(report.rows, &Entrant::is_only_overridden);
      absent > 0)
    parts.push_back(concat(absent, " marked only by the teacher"));
  return concat(counted(report.rows.size(), report.by_student ? "student" : "submission"), " on ",
                counted(report.set.tests.size(), "test"), ": ", join(parts, ", "));
}

std::string format_table(const GradingReport& report) {
  Table table{{report.by_student ? "student" : "submission", "verdict", "test", "time", "memory",
               "score", "reason"}};
  for (const Entrant& row : report.rows) {
    const Judgement judgement = row.submission.judgement();
    const auto failure = row.submission.first_failure();
    const Test* const test = failure ? &report.set.tests[*failure] : nullptr;
    // Scripts find a test's file by the third column, so its title goes with the reason.
    const std::string name = test == nullptr     ? "-"
                             : report.by_student ? test->shown_name()
                                                 : test->name;
    const std::string title = test != nullptr && name != test->shown_name()
                                  ? concat('[', printable(test->title), "] ")
                                  : "";
    const Usage peak = row.submission.peak_usage();
    const auto points = row.mark();
    table.push_back({printable(row.shown_name()),
                     painted(code_of(judgement.verdict), judgement.verdict), printable(name),
                     format_time(peak), format_memory(peak), points ? format_points(*points) : "-",
                     with_remarks(title + judgement.reason, row)});
  }
  std::string text = concat(aligned(table), '\n');
  for (const std::string& line : attendance_lines(report)) text += printable(line) + '\n';
  const auto to_review =
      std::ranges::count_if(report.rows, [](const Entrant& row) { return !row.doubts.empty(); });
  if (to_review > 0)
    text += concat(counted(to_review, "row"), " to review; each says why after \"review:\".\n");
  if (report.by_student && !report.similarity.pairs.empty())
    text += concat(counted(report.similarity.pairs.size(), "pair"),
                   " with similar code; --html shows them side by side.\n");
  text += report.choice + doubt_lines(report.doubts, false) + format_totals(report);
  if (report.skipped_files > 0)
    text += concat("; ", counted(report.skipped_files, "file"), " skipped");
  if (report.reused > 0) text += concat("; ", report.reused, " reused from an earlier run");
  return text + headline_ending(report.doubts) + '\n';
}

std::string format_json(const GradingReport& report) {
  Json json = {{"format_version", 1}, {"sandboxed", report.sandboxed}};
  for (const Test& test : report.set.tests) json["tests"].push_back(test.name);
  for (const Test& test : report.set.tests) json["test_titles"].push_back(test.shown_name());
  json["max_score"] = report.rows.front().submission.score.most;
  json["seed"] = or_null(report.seed);
  json["skipped_files"] = report.skipped_files;
  add_remarks(json, report.notes, report.doubts,
              std::ranges::any_of(report.rows, [](const Entrant& row) {
                return row.submission.judgement().accepted();
              }));
  if (const auto& attendance = report.attendance)
    json["roster"] = {{"absent", attendance->absent}, {"unmatched", attendance->unmatched}};
  const std::vector<Arguments> similar = similar_names(report);
  for (std::size_t i = 0; i < report.rows.size(); ++i)
    json["submissions"].push_back(submission_json(report.rows[i], report, similar[i]));
  return json_text(json);
}

std::string format_csv(const GradingReport& report) {
  // Excel reads UTF-8 only after a byte order mark.
  std::string csv = "\xEF\xBB\xBFstudent,score,verdict,id";
  for (const Group& group : report.set.subtasks()) csv += ',' + csv_text(group.name);
  csv += ",test,reason,notes,identical to,review,similar to\r\n";
  const std::vector<Arguments> similar = similar_names(report);
  for (std::size_t i = 0; i < report.rows.size(); ++i) {
    const Entrant& row = report.rows[i];
    const auto mark = row.mark();
    const Score& score = row.submission.score;
    const Judgement judgement = row.submission.judgement();
    const auto failure = row.submission.first_failure();
    Arguments cells = {csv_text(row.shown_name()), mark ? format_points(*mark) : "",
                       std::string(code_of(judgement.verdict)), csv_text(row.student_id)};
    for (const SubtaskScore& subtask : score.subtasks) {
      if (!subtask.name.empty()) cells.push_back(format_points(subtask.points));
    }
    append(cells, {csv_text(failure ? report.set.tests[*failure].shown_name() : ""),
                   csv_text(judgement.reason), csv_text(join(row.remarks(), "; ")),
                   csv_text(join(twins_of(row, report), "; ")),
                   csv_text(join(texts_of(doubts_of_mark(row, report)), "; ")),
                   csv_text(join(similar[i], "; "))});
    csv += join(cells, ",") + "\r\n";
  }
  return csv;
}

}  // namespace maze::harness
