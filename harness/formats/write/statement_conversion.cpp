// Turns a Markdown or TeX statement into HTML or Markdown, with pandoc. That runs in its own
// sandbox, so it reads no file, and what it has parsed is cleaned here before it is written.
#include "harness/formats/write/statement.hpp"

#include <cstdlib>
#include <set>

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/build/toolchain.hpp"
#include "harness/run/search_path.hpp"

namespace maze::harness {
namespace {

/// What the packages' LaTeX classes define, and commands that only arrange a printed page.
constexpr std::string_view tex_preamble = R"(
\newcommand{\problemname}[1]{}\newcommand{\illustration}[3]{\includegraphics[width=#1\textwidth]{#2}\par\emph{#3}\par}
\newenvironment{Input}{\section*{Input}}{}\newenvironment{Output}{\section*{Output}}{}
\newenvironment{Interaction}{\section*{Interaction}}{}\renewcommand{\caption}[1]{\par\emph{#1}\par}
\renewcommand{\centering}{}\renewcommand{\noindent}{}\renewcommand{\ref}[1]{}
)";

fs::path find_pandoc() {
  if (const auto found = find_program("pandoc", user_search_path())) return *found;
  if (const char* const wish_list = std::getenv(missing_packages_variable))
    write_file(wish_list, "pandoc\n");
  throw MissingTool("the statement needs pandoc; on Debian, run: apt-get install pandoc");
}

std::string run_pandoc(Runner& runner, const Arguments& arguments, const std::string& text,
                       Notes& notes) {
  const Command command{
      .arguments = {find_pandoc(), "--sandbox", "--wrap=none"},
      .limits = {.cpu = Seconds(20), .memory = 1024 * mebibyte, .output = 64 * mebibyte}};
  const Execution execution = runner.run(command.with(arguments), MemoryFile(text));
  if (const auto fault = find_limit_fault(execution, command.limits))
    throw InputError("the statement cannot be converted: pandoc " + fault->reason);
  if (!execution.usage.succeeded())
    throw InputError("the statement cannot be converted: " + first_lines(execution.errors, 4));
  constexpr std::string_view complaint = "[WARNING] Could not convert TeX math ";
  for (const std::string_view line : split(execution.errors, "\n")) {
    if (line.starts_with(complaint))
      notes.push_back(doubt(Doubt::Kind::statement,
                            "this formula of the statement stays as TeX: " +
                                first_line(line.substr(complaint.size(), line.rfind(", rendering") -
                                                                             complaint.size()))));
  }
  return execution.output.contents();
}

/// Only files that lie beside the statement can be pulled in. The budget ends a circle.
std::string with_inputs(std::string tex, const Statement& statement) {
  static const Pattern command(R"(\\input *\{[^{}]*\})");
  std::size_t from = 0;
  for (int budget = 100; budget > 0 && tex.size() < 4 * mebibyte; --budget) {
    const auto found = command.find_in(tex.substr(from));
    if (!found) break;
    from = tex.find(*found, from);
    const std::size_t opening = found->find('{') + 1;
    const std::string name =
        fs::path(found->substr(opening, found->size() - opening - 1)).lexically_normal();
    const auto file =
        statement.pictures.find(statement.pictures.contains(name) ? name : name + ".tex");
    const std::size_t line = tex.rfind('\n', from) + 1;
    if (file == statement.pictures.end() ||
        trimmed(std::string_view(tex).substr(line, from - line)).starts_with('%')) {
      from += found->size();
    } else {
      tex.replace(from, found->size(), normalize_text(file->second.contents) + '\n');
    }
  }
  return tex;
}

/// Edits pandoc's tree, in which an element has its kind in "t" and its parts in "c".
class Cleaning {
 public:
  Cleaning(const Statement& statement, bool is_tex) : statement_(statement), is_tex_(is_tex) {}

  void clean(Json& json) {
    if (json.is_object() && json.contains("t") && json.contains("c")) clean_element(json);
    if (is_attributes(json)) {
      // Only a picture's size is kept, since a style could name an address.
      Json sizes = Json::array();
      std::ranges::copy_if(json[2], std::back_inserter(sizes), [](const Json& pair) {
        return pair[0] == "width" || pair[0] == "height";
      });
      json = {"", Json::array(), sizes};
    } else if (json.is_structured()) {
      for (Json& part : json) clean(part);
    }
  }

  std::set<std::string> lost;

 private:
  static bool is_attributes(const Json& json) {
    const auto holds = [](const Json& list, bool (Json::*is_kind)() const noexcept) {
      return list.is_array() &&
             std::ranges::all_of(list, [is_kind](const Json& item) { return (item.*is_kind)(); });
    };
    return json.is_array() && json.size() == 3 && json[0].is_string() &&
           holds(json[1], &Json::is_string) && holds(json[2], &Json::is_array);
  }

  static Json no_attributes() { return {"", Json::array(), Json::array()}; }

  void clean_element(Json& element) {
    const std::string kind = element["t"];
    Json& parts = element["c"];
    if (kind == "Header") parts[0] = std::max(parts[0].get<int>() + (is_tex_ ? 1 : 0), 2);
    if (kind == "RawInline" || kind == "RawBlock") clean_raw(element, kind == "RawBlock");
    if (kind == "Image") clean_picture(element);
    if (kind == "Link") {
      static const Pattern harmless("^(https?:|mailto:|#)");
      if (!harmless.find_in(parts[2][0]))
        element = {{"t", "Span"}, {"c", {no_attributes(), parts[1]}}};
    }
  }

  void clean_picture(Json& element) {
    const std::string written = element["c"][2][0];
    for (const char* const ending : {"", ".png", ".jpg", ".jpeg", ".svg"}) {
      const std::string name = fs::path(written + ending).lexically_normal();
      if (!statement_.pictures.contains(name) || lower_case(name).ends_with(".pdf")) continue;
      element["c"][2][0] = name;
      return;
    }
    lost.insert(concat("the picture ", quoted_name(written),
                       " (only PNG, JPEG and SVG files beside the statement can be shown)"));
    element = {{"t", "Span"}, {"c", {no_attributes(), Json::array()}}};
  }

  void clean_raw(Json& element, bool is_block) {
    static const Pattern plain_tag(
        "^</"
        "?(sub|sup|br|hr|b|i|u|s|em|strong|code|tt|kbd|var|p|pre|center|ul|ol|li|table|thead|tbody|"
        "tr|td|th) */?>");
    static const Pattern picture("^<img [^>]*src=[\"']([^\"']*)");
    static const Pattern invisible(
        "^(<!--|</"
        "|\\\\(label|[vh](space|fill|skip)|(small|med|big)skip|newpage|clearpage|pagebreak|"
        "setlength|itemsep|(re)?newcommand|(re)?newenvironment|def|usepackage|small|footnotesize|"
        "normalsize|par))");
    const std::string text(trimmed(element["c"][1].get<std::string>()));
    // A piece of HTML stays if it has nothing but text and plain tags.
    const auto is_plain = [](std::string_view piece) {
      return plain_tag.position_in(concat('<', piece)) == 0U;
    };
    if (element["c"][0] == "html" && std::ranges::all_of(split(text, "<"), is_plain)) return;
    const auto source = element["c"][0] == "html" ? picture.find_in(text) : std::nullopt;
    if (!source && !invisible.find_in(text)) lost.insert(excerpt(text));
    Json inner = {{"t", "Span"}, {"c", {no_attributes(), Json::array()}}};
    if (source)
      clean_picture(inner = {{"t", "Image"},
                             {"c", {no_attributes(), Json::array(), Json::array({*source, ""})}}});
    element = is_block ? Json{{"t", "Plain"}, {"c", Json::array({inner})}} : inner;
  }

  const Statement& statement_;
  bool is_tex_;
};

}  // namespace

std::string convert_statement(Runner& runner, const Statement& statement,
                              const std::string& extension, Markup markup, Notes& notes) {
  const bool is_tex = extension == ".tex";
  std::string text = statement.texts.at(extension);
  if (is_tex) text = with_inputs(std::move(text), statement);
  for (const auto& [name, mark] :
       {std::pair("nextsample", next_sample_mark), {"remainingsamples", remaining_samples_mark}})
    text = replace_all(text, is_tex ? concat('\\', name) : concat("{{", name, "}}"),
                       concat("\n\n", mark, "\n\n"));
  // On one line, the preamble leaves the line numbers in pandoc's messages as they are.
  if (is_tex) text.insert(0, replace_all(tex_preamble, "\n", ""));
  const char* const reader =
      is_tex ? "latex+raw_tex" : "commonmark+pipe_tables+footnotes+tex_math_dollars+strikeout";
  Json tree = parse_json(run_pandoc(runner, {"--from", reader, "--to", "json"}, text, notes));
  Cleaning cleaning(statement, is_tex);
  cleaning.clean(tree["blocks"]);
  tree["meta"] = Json::object();
  for (const std::string& each : cleaning.lost)
    notes.push_back(doubt(Doubt::Kind::statement, "the statement's page leaves out " + each));
  std::string result = run_pandoc(
      runner,
      {"--from", "json", "--to", markup == Markup::html ? "html5" : "gfm+tex_math_dollars",
       "--mathml", "--no-highlight"},
      tree.dump(), notes);
  // Each formula comes with its source, which a browser without MathML would show as well.
  constexpr std::string_view closing = "</annotation>";
  for (std::size_t at = 0;
       (at = result.find("<annotation ", at)) != std::string::npos && markup == Markup::html;)
    result.erase(at, result.find(closing, at) + closing.size() - at);
  return result;
}

}  // namespace maze::harness
