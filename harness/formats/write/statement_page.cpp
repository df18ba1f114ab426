// A statement as a page that stands alone.
#include "harness/formats/write/statement.hpp"

#include <fmt/format.h>

#include "common/html.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

// On a phone, whatever is too wide scrolls by itself. On paper it wraps.
constexpr const char* page_style =
    "body{max-width:46em;margin:1em auto;padding:0 1em;font-family:sans-serif;line-height:1.5;"
    "overflow-wrap:break-word}img{max-width:100%}pre{background:#f3f3f3;padding:.5em}"
    "table{border-collapse:collapse}td,th{padding:.2em .6em;border:1px solid "
    "#ccc;vertical-align:top}"
    "td pre{margin:0}math{font-size:1.15em}"
    "@media screen{p,pre,table,ul,ol,dl{overflow:auto hidden}table{display:block}}"
    "@page{size:A4;margin:18mm;@bottom-center{content:counter(page)}}"
    "@media print{body{max-width:none;margin:0;padding:0;font-size:10.5pt}"
    "body>article+article{break-before:page}h1,h2,h3{break-after:avoid}img{max-height:250mm}"
    "td,th{overflow-wrap:anywhere}"
    "pre{white-space:pre-wrap;overflow-wrap:anywhere;border:1px solid #999;background:none}"
    "td "
    "pre{border:0;padding:0}.sample{display:flex;gap:1em;break-inside:avoid}.sample>div{flex:auto;"
    "min-width:35%}}";

/// In the ICPC format, a line that starts with < is the judge's, and one with > the solution's.
std::string dialogue_table(const std::string& dialogue) {
  std::string rows;
  for (const std::string_view line : split(dialogue, "\n")) {
    const bool is_marked = line.starts_with('<') || line.starts_with('>');
    const std::string cell =
        concat("<td><pre>", html_escaped(line.substr(is_marked ? 1 : 0)), "</pre></td>");
    rows +=
        concat("<tr>", line.starts_with('>') ? "<td></td>" + cell : cell + "<td></td>", "</tr>\n");
  }
  return concat("<table><tr><th>The judge says</th><th>Your program says</th></tr>\n", rows,
                "</table>\n");
}

std::string subtask_table(const TestSet& set) {
  std::string rows;
  int number = 0;
  for (const Group& group : set.subtasks()) {
    if (group.points <= 0 || group.name.empty() || group.name == "secret") continue;
    rows +=
        fmt::format("<tr><td>{}</td><td>{}</td><td>{:g}</td><td>{}</td></tr>\n", ++number,
                    html_escaped(group.name), group.points, html_escaped(join(group.bounds, " ")));
  }
  if (rows.empty()) return "";
  return concat(
      "<h2>Subtasks</h2>\n<table><tr><th></th><th>Group</th><th>Points</th><th>Further "
      "bounds</th></tr>\n",
      rows, "</table>\n");
}

std::string with_pictures(std::string html, const Statement& statement) {
  for (const auto& [name, file] : statement.pictures) {
    const std::string extension = lower_case(fs::path(name).extension());
    const char* const kind = extension == ".svg"   ? "svg+xml"
                             : extension == ".png" ? "png"
                             : extension == ".gif" ? "gif"
                                                   : "jpeg";
    for (const std::string& source : {name, replace_all(name, "&", "&amp;")}) {
      const std::string attribute = concat("src=\"", source, '"');
      if (contains(html, attribute))
        html =
            replace_all(html, attribute,
                        concat("src=\"data:image/", kind, ";base64,", base64(file.contents), '"'));
    }
  }
  return html;
}

/// A page's policy cannot forbid a "refresh", which would take the browser to any address or file.
std::string without_redirections(std::string html) {
  const std::string small = lower_case(html);
  for (std::size_t at = 0; (at = small.find("http-equiv", at)) != std::string::npos; ++at)
    html[at] = 'x';
  return html;
}

std::string mark_in_html(const char* mark) {
  return concat("<p>", mark, "</p>\n");
}

std::string with_samples(std::string html, const Problem& problem, const TestSet& set) {
  const auto samples = shown_samples(problem, set);
  const std::string next = mark_in_html(next_sample_mark);
  const std::string remaining = mark_in_html(remaining_samples_mark);
  html += subtask_table(set) + remaining;
  std::size_t from = 0;
  int shown = 0;
  for (const auto& [input, output] : samples) {
    const std::string number = samples.size() > 1 ? concat(' ', ++shown) : "";
    const std::string sample =
        problem.jury.holds_dialogue()
            ? concat("<h2>Sample dialogue", number, "</h2>\n", dialogue_table(input))
            : concat("<div class=\"sample\"><div><h3>Sample input", number, "</h3>\n<pre>",
                     html_escaped(input), "</pre></div>\n<div><h3>Sample output", number,
                     "</h3>\n<pre>", html_escaped(output), "</pre></div></div>\n");
    const std::size_t at = std::min(html.find(next, from), html.find(remaining, from));
    html.replace(at, html.compare(at, next.size(), next) == 0 ? next.size() : 0, sample);
    from = at + sample.size();
  }
  return without_sample_marks(std::move(html));
}

}  // namespace

std::string statement_as_html(Runner& runner, Statement& statement, Notes& notes) {
  if (statement.texts.contains(".html")) return without_redirections(statement.texts.at(".html"));
  for (const char* const extension : {".md", ".tex"}) {
    if (statement.texts.contains(extension))
      return convert_statement(runner, statement, extension, Markup::html, notes);
  }
  return "";
}

std::string without_sample_marks(std::string text) {
  for (const char* const mark : {next_sample_mark, remaining_samples_mark})
    text = replace_all(replace_all(text, mark_in_html(mark), ""), mark, "");
  return text;
}

std::vector<std::pair<std::string, std::string>> shown_samples(const Problem& problem,
                                                               const TestSet& set) {
  std::vector<std::pair<std::string, std::string>> samples;
  for (const Test& test : set.tests) {
    if (!test.is_sample) continue;
    if (!problem.jury.holds_dialogue()) {
      samples.emplace_back(test.shown_input(), test.shown_output());
    } else if (test.shown_files.contains(".interaction")) {
      samples.emplace_back(test.shown_files.at(".interaction").text(), "");
    }
  }
  return samples;
}

std::string problem_section(std::string html, const Statement& statement, const Problem& problem,
                            const TestSet& set, const std::string& label) {
  const NamedFiles& files = problem.files;
  return fmt::format(
      "<article lang=\"{}\">\n<h1>{}{}</h1>\n<p>Time limit: {}. Memory limit: {} "
      "MiB.{}{}</p>\n{}</article>\n",
      html_escaped(statement.language),
      label.empty() ? "" : concat("Problem ", html_escaped(label), ": "),
      html_escaped(problem.credits.title),
      problem.time_rule ? "not set yet" : fmt::format("{:g} s", problem.limits.cpu.count()),
      problem.limits.memory / mebibyte,
      files.input.empty() ? "" : concat(" Input file: ", html_escaped(files.input), '.'),
      files.output.empty() ? "" : concat(" Output file: ", html_escaped(files.output), '.'),
      with_samples(with_pictures(std::move(html), statement), problem, set));
}

std::string whole_page(const std::string& title, const std::string& language,
                       const std::string& body) {
  return sealed_page(fmt::format(
      "<!DOCTYPE html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
      "content=\"width=device-width\"><title>{}</title><style>{}</style></head><body>\n{}</body></"
      "html>\n",
      html_escaped(language), html_escaped(title), page_style, body));
}

std::string statement_page(std::string html, const Statement& statement, const Problem& problem,
                           const TestSet& set) {
  if (contains(lower_case(html), "<html")) return with_pictures(std::move(html), statement);
  return whole_page(problem.credits.title, statement.language,
                    problem_section(std::move(html), statement, problem, set));
}

std::string sealed_page(std::string page) {
  constexpr std::string_view policy =
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
      "style-src 'unsafe-inline'\">";
  if (contains(page.substr(0, 200), policy)) return page;
  // A browser opens the head by itself, so this comes before anything that the page says.
  const bool has_doctype = lower_case(page.substr(0, 9)) == "<!doctype";
  const std::size_t head = page.starts_with("<!DOCTYPE html>\n<html lang=") &&
                                   page.find("<head>") == page.find('>', 16) + 1
                               ? page.find("<head>") + 6
                           : has_doctype ? page.find('>') + 1
                                         : 0;
  return page.insert(head, policy);
}

}  // namespace maze::harness
