// The report of --all-tests: a row for every test, and then what each has to show.
#include "harness/stress/stress.hpp"

#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// It ended well, and nothing could say whether it was right.
bool is_unjudged(const Round& row) {
  return !row.has_answer && row.result.judgement.accepted();
}

std::string details_of(const Round& row, const Extras& extras) {
  const Result& result = row.result;
  std::string text;
  if (is_unjudged(row)) {
    text = quote_lines("Input", row.test.input.text()) +
           quote_lines("It printed", result.output.text());
  } else if (!result.judgement.accepted()) {
    text = concat(result.judgement.reason, '\n',
                  result.judgement.verdict == Verdict::jury_error
                      ? indented(result.judgement.details)
                      : extras.explain(texts_of(row.test, result), false));
  }
  if (!result.errors.empty())
    text += "\nThe end of its stderr:\n" + indented(last_lines(result.errors, 10));
  return text.empty() ? ""
                      : concat("\n--- test ", printable(row.test.name),
                               text.starts_with('\n') ? "" : ": ", text);
}

}  // namespace

std::string format_test_table(const StressResult& result) {
  Table table{{"test", "verdict", "time", "memory", "reason"}};
  std::string details;
  std::size_t failed = 0;
  std::size_t unjudged = 0;
  for (const Round& row : result.table) {
    const Judgement& judgement = row.result.judgement;
    failed += judgement.accepted() ? 0 : 1;
    unjudged += is_unjudged(row) ? 1 : 0;
    table.push_back(
        {printable(row.test.name),
         is_unjudged(row) ? "-" : painted(code_of(judgement.verdict), judgement.verdict),
         format_time(row.result.usage), format_memory(row.result.usage),
         is_unjudged(row)       ? "it has no answer to compare with"
         : judgement.accepted() ? ""
                                : judgement.reason});
    details += details_of(row, *result.extras);
  }
  const std::size_t judged = result.table.size() - unjudged;
  const Verdict verdict = result.judgement().verdict;
  const std::string outcome =
      judged == 0  ? "Nothing was compared"
      : failed > 0 ? concat(painted(code_of(verdict), verdict), ": ", failed, " of ",
                            counted(judged, "test"), " failed")
                   : concat(painted("AC", Verdict::accepted), " on ", counted(judged, "test"));
  // If rounds follow, their summary has the doubts.
  const Doubts doubts = result.has_only_table && judged > 0 ? result.doubts : Doubts();
  return concat(aligned(table), details, '\n', outcome,
                unjudged > 0 ? concat("; ", counted(unjudged, "input"), " had no answer") : "",
                failed == 0 ? weak_pass_ending(doubts) : headline_ending(doubts), ".\n",
                doubt_lines(doubts, failed == 0));
}

Json test_table_json(const StressResult& result) {
  Json rows = Json::array();
  for (const Round& row : result.table) {
    rows.push_back(
        {{"test", row.test.name},
         {"verdict", is_unjudged(row) ? Json() : Json(code_of(row.result.judgement.verdict))},
         {"reason", row.result.judgement.reason},
         {"cpu_seconds", row.result.usage.cpu.count()},
         {"memory_bytes", row.result.usage.peak_memory}});
  }
  return rows;
}

}  // namespace maze::harness
