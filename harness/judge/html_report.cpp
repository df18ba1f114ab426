#include <fmt/format.h>

#include "common/html.hpp"
#include "common/text.hpp"
#include "harness/judge/report.hpp"

namespace maze::harness {
namespace {

constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem; color: #1f2430; background: #fff }
.grid { overflow-x: auto }
table { border-collapse: collapse; font-size: 13px }
th, td { border: 1px solid #d5d9e0; padding: 3px; text-align: center; white-space: nowrap }
tbody th { text-align: left; font-weight: normal; position: sticky; left: 0; background: #fff }
a { color: inherit }
.pass { background: #dcf3e1; color: #14602c }
.fail { background: #fde0dd; color: #96190e }
.jury { background: #ebdffa; color: #53239a }
section { border-top: 1px solid #d5d9e0; margin-top: 1.5rem; overflow-wrap: anywhere }
section:target { background: #fffbea }
h3 span { padding: 2px 8px; border-radius: 4px }
pre { background: #f4f5f7; padding: .7rem; overflow-x: auto }
figure { margin: 0 }
svg { max-width: 100% }
svg path { fill: none; stroke-linejoin: round }
.floor { fill: #f4f5f7; stroke: #39404e; stroke-width: .04 }
.lines { stroke: #d5d9e0; stroke-width: .03 }
.wall { stroke: #39404e; stroke-width: 1.02 }
.expected { stroke: #7db8f0; stroke-width: .5; stroke-linecap: round }
.actual { stroke: #c93a00; stroke-width: .18; stroke-linecap: round }
.parting { fill: none; stroke: #a100a1; stroke-width: 2.5px; vector-effect: non-scaling-stroke }
.end circle { fill: #fff; stroke: #1f2430; stroke-width: .12 }
.end text { font-size: 1.3px; font-weight: bold; text-anchor: middle }
.key { display: inline-block; width: 2em; margin-right: .4em; vertical-align: middle }
.key.expected { border-top: 10px solid #7db8f0 }
.key.actual { border-top: 4px solid #c93a00 }
</style>
)";

const char* class_of(Verdict verdict) {
  return verdict == Verdict::accepted ? "pass" : verdict == Verdict::jury_error ? "jury" : "fail";
}

std::string figure(const Picture& picture) {
  return fmt::format(
      R"(<figure>{}<figcaption><span class="key expected"></span>expected <code>{}</code><br>)"
      R"(<span class="key actual"></span>actual <code>{}</code><br>)"
      "The ring marks where they part.</figcaption></figure>\n",
      picture.svg, html_escaped(picture.expected), html_escaped(picture.actual));
}

/// Builds the grid, and beside it the failures that its cells link to.
class Page {
 public:
  explicit Page(const GradingReport& report) : report_(report) {
    for (const Submission& submission : report.submissions) add_row(submission);
  }

  [[nodiscard]] std::string html() const {
    std::string page = fmt::format(
        "{0}<title>{1}: results</title></head><body>\n<h1>{1}: results</h1>\n"
        R"(<p>{2}</p><div class="grid"><table><thead><tr><th>submission</th><th>verdict</th>)"
        "<th>time</th><th>memory</th>",
        page_start, html_escaped(report_.title), format_totals(report_));
    for (const Test& test : report_.tests)
      page += fmt::format("<th>{}</th>", html_escaped(test.name));
    return concat(page, "</tr></thead><tbody>\n", rows_, "</tbody></table></div>\n",
                  failures_.empty() ? "" : "<h2>Failures</h2>\n", failures_, "</body></html>\n");
  }

 private:
  void add_row(const Submission& submission) {
    const std::string name = submission.path.string();
    const Judgement overall = submission.judgement();
    const Usage peak = submission.peak_usage();
    rows_ += fmt::format(R"(<tr><th scope="row">{}</th>)", html_escaped(name));
    // Whichever failure is added next is this submission's first.
    add_cell(overall, code_of(overall.verdict));
    if (submission.build_failure) add_failure(name, overall);
    rows_ += fmt::format("<td>{}</td><td>{}</td>", format_time(peak), format_memory(peak));

    for (std::size_t test = 0; test < report_.tests.size(); ++test) {
      const auto& result = submission.results[test];
      if (!result) {
        rows_ += "<td></td>";
      } else if (result->judgement.accepted()) {
        add_cell(result->judgement, "&#10003;");
      } else {
        add_cell(result->judgement, code_of(result->judgement.verdict));
        add_failure(concat(name, ", test ", report_.tests[test].name), result->judgement,
                    submission.pictures.contains(test) ? figure(submission.pictures.at(test)) : "");
      }
    }
    rows_ += "</tr>\n";
  }

  void add_cell(const Judgement& judgement, std::string_view label) {
    rows_ += fmt::format(R"(<td class="{}">{}</td>)", class_of(judgement.verdict),
                         judgement.accepted()
                             ? std::string(label)
                             : fmt::format(R"(<a href="#failure-{}" title="{}">{}</a>)",
                                           failure_count_, html_escaped(judgement.reason), label));
  }

  void add_failure(const std::string& title, const Judgement& judgement,
                   const std::string& drawing = "") {
    failures_ +=
        fmt::format(R"(<section id="failure-{}"><h3><span class="{}">{}</span> {}</h3><p>{}</p>)",
                    failure_count_++, class_of(judgement.verdict), name_of(judgement.verdict),
                    html_escaped(title), html_escaped(judgement.reason));
    if (!judgement.details.empty()) {
      failures_ += concat("<pre>", html_escaped(judgement.details), "</pre>");
    }
    failures_ += drawing + "</section>\n";
  }

  const GradingReport& report_;
  std::string rows_;
  std::string failures_;
  int failure_count_ = 0;
};

}  // namespace

std::string format_html(const GradingReport& report) {
  return Page(report).html();
}

}  // namespace maze::harness
