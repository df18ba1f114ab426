// A statement as a page that stands alone.
#include "harness/formats/write/statement.hpp"

#include <fmt/format.h>

#include "common/html.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr const char* page_style =
    "body{max-width:46em;margin:1em auto;padding:0 1em;font-family:sans-serif;line-height:1.5}"
    "img{max-width:100%}pre{background:#f3f3f3;padding:.5em;overflow:auto}td,th{padding:.2em .6em}";

std::string mark_in_html(const char* mark) {
  return concat("<p>", mark, "</p>\n");
}

std::string with_samples(std::string html, const Problem& problem, const TestSet& set) {
  const auto samples = shown_samples(problem, set);
  const std::string next = mark_in_html(next_sample_mark);
  const std::string remaining = mark_in_html(remaining_samples_mark);
  html += remaining;
  std::size_t from = 0;
  for (const auto& [input, output] : samples) {
    const std::string sample =
        problem.jury.holds_dialogue()
            ? concat("<h2>Sample dialogue</h2>\n<pre>", html_escaped(input), "</pre>\n")
            : concat("<h2>Sample input</h2>\n<pre>", html_escaped(input),
                     "</pre>\n<h2>Sample output</h2>\n<pre>", html_escaped(output), "</pre>\n");
    const std::size_t at = std::min(html.find(next, from), html.find(remaining, from));
    html.replace(at, html.compare(at, next.size(), next) == 0 ? next.size() : 0, sample);
    from = at + sample.size();
  }
  return without_sample_marks(std::move(html));
}

}  // namespace

std::string statement_as_html(Runner& runner, const Statement& statement, Notes& notes) {
  if (statement.texts.contains(".html")) return statement.texts.at(".html");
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

std::string statement_page(std::string html, const Statement& statement, const Problem& problem,
                           const TestSet& set) {
  for (const auto& [name, file] : statement.pictures) {
    const std::string extension = lower_case(fs::path(name).extension());
    const char* const kind = extension == ".svg" ? "svg+xml" : extension == ".png" ? "png" : "jpeg";
    for (const std::string& source : {name, replace_all(name, "&", "&amp;")}) {
      const std::string attribute = concat("src=\"", source, '"');
      if (contains(html, attribute))
        html =
            replace_all(html, attribute,
                        concat("src=\"data:image/", kind, ";base64,", base64(file.contents), '"'));
    }
  }
  if (contains(lower_case(html), "<html")) return html;
  const NamedFiles& files = problem.files;
  return sealed_page(fmt::format(
      "<!DOCTYPE html>\n<html lang=\"{7}\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
      "content=\"width=device-width\">"
      "<title>{0}</title><style>{1}</style></head><body>\n<h1>{0}</h1>\n<p>Time limit: {2}. "
      "Memory limit: {3} MiB.{4}{5}</p>\n{6}</body></html>\n",
      html_escaped(problem.credits.title), page_style,
      problem.time_rule ? "not set yet" : fmt::format("{:g} s", problem.limits.cpu.count()),
      problem.limits.memory / mebibyte,
      files.input.empty() ? "" : concat(" Input file: ", html_escaped(files.input), '.'),
      files.output.empty() ? "" : concat(" Output file: ", html_escaped(files.output), '.'),
      with_samples(std::move(html), problem, set), html_escaped(statement.language)));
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
