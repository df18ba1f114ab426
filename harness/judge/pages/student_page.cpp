// The values of a student's private page.

#include "common/lines.hpp"
#include "common/unicode.hpp"
#include "harness/judge/pages/page_values.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {
namespace {

/// A failed assert() prints its condition, which in a grader may well be the solution.
std::string without_graders_assertions(std::string text, const std::vector<fs::path>& graders) {
  constexpr std::string_view opening = "Assertion `";
  constexpr std::size_t compared = 30;  // A long line is cut short in a message.
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos; ++at) {
    const std::size_t length = text.find('\n', at) - at;
    const std::string rest = text.substr(at, length).substr(opening.size());
    const std::string condition =
        join(words_of(rest.substr(0, std::min(rest.find("' failed"), compared))), "");
    if (std::ranges::any_of(graders, [&condition](const fs::path& grader) {
          return contains(join(words_of(read_file(grader)), ""), "assert(" + condition);
        }))
      text.replace(at, length, "a check in the grader failed");
  }
  return text;
}

/// What may be said about a secret test: nothing that the program printed, and nothing of the data.
std::string public_reason(const Entrant& row, std::size_t test, const Test& its_test) {
  const Result& result = row.submission.results[test].value();
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::jury_error) return "the judge failed here, which is not your fault";
  const bool is_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
                        verdict == Verdict::output_limit;
  std::string kind = row.shown.kinds.contains(test) ? row.shown.kinds.at(test) : "";
  if (its_test.is_sample || is_limit)
    return contains(result.judgement.reason, kind) ? result.judgement.reason
                                                   : concat(kind, ": ", result.judgement.reason);
  if (verdict == Verdict::runtime_error && result.usage.ending == Ending::signalled)
    return describe_ending(result.usage);
  return kind;
}

/// A compiler's message and a stack trace quote lines of code, each perhaps with a line of marks
/// below it. The graders' headers are the students' to see.
std::string without_graders_code(const std::string& message, const std::vector<fs::path>& graders) {
  constexpr std::size_t shortest_secret = 4;  // A line such as "}" is in every program.
  std::vector<std::string> secrets;
  for (const fs::path& grader : graders) {
    const std::string code = grader.extension().string().starts_with(".h")
                                 ? ""
                                 : printable_lines(normalize_text(read_file(grader)));
    for (const std::string_view line : split(code, "\n"))
      secrets.push_back(join(words_of(line), " "));
  }
  std::erase_if(secrets, [](const std::string& line) { return line.size() < shortest_secret; });
  std::string kept;
  bool follows_secret = false;
  for (const std::string_view line : split(message, "\n")) {
    // A long line is cut short in a message.
    constexpr std::size_t compared = 60;
    const std::string words = join(words_of(line), " ");
    const bool is_marks = line.find_first_not_of(" \t^~|") == std::string_view::npos;
    follows_secret = (follows_secret && is_marks) ||
                     std::ranges::any_of(secrets, [&words](const std::string& secret) {
                       return secret.size() > compared ? contains(words, secret.substr(0, compared))
                                                       : words.ends_with(secret);
                     });
    if (!follows_secret) kept += concat(line, '\n');
  }
  return kept;
}

Json group_line(const SubtaskScore& group, const Entrant& row, const GradingReport& report) {
  const std::vector<Test>& tests = report.set.tests;
  const auto test = group.first_failure;
  const Judgement judgement = test ? row.submission.results[*test].value().judgement
                                   : row.submission.build_failure.value_or(Judgement{});
  Json line = group.counts ? verdict_values(judgement.verdict)
                           : Json{{"style", "skip"},
                                  {"verdict", "not scored, because of an earlier failure"}};
  if (row.submission.path.empty()) line.update(outcome_values(row));
  line.update(
      {{"group", group.name.empty() ? "all tests" : group.name},
       {"points", format_points(group.points)},
       {"most", format_most(group.most)},
       {"test", test ? tests[*test].shown_name() : ""},
       {"reason", without_graders_assertions(test ? public_reason(row, *test, tests[*test]) : "",
                                             report.graders)}});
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
        {"details", is_ours ? "" : without_graders_code(failure->details, report.graders)}};
  }
  if (row.is_only_overridden()) json["build"] = json["rule"] = nullptr;
  for (const SubtaskScore& group : score.subtasks)
    json["groups"].push_back(group_line(group, row, report));
  if (const auto& example = row.shown.example) {
    json["example"] = example_values(*example, true);
    json["example"]["details"] = without_graders_code(example->judgement.details, report.graders);
    for (const char* const key : {"reason", "details"})
      json["example"][key] = without_graders_assertions(json["example"][key], report.graders);
    if (!example->command.empty()) json["example"]["command"] = row.renaming + example->command;
  }
  return fill_page("feedback.html", json);
}

}  // namespace maze::harness
