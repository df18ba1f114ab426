#include <fmt/format.h>

#include <map>

#include "common/text.hpp"
#include "harness/console.hpp"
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

std::string format_time(const Usage& usage) {
  return usage.peak_memory == 0 ? "-" : fmt::format("{:.2f} s", usage.cpu.count());
}

std::string format_memory(const Usage& usage) {
  return usage.peak_memory == 0 ? "-" : fmt::format("{:.1f} MiB", in_mebibytes(usage.peak_memory));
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
                     format_memory(peak), judgement.reason});
  }
  return aligned(table) + "\n" + format_totals(report) + "\n";
}

}  // namespace maze::harness
