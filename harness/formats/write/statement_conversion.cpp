// Turns a Markdown or TeX statement into HTML or Markdown, with pandoc. That runs in its own
// sandbox, so it reads no file, and what it has parsed is cleaned here before it is written.
#include "harness/formats/write/statement.hpp"

#include "common/html.hpp"
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/formats/write/statement_tools.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

std::string run_pandoc(Runner& runner, Arguments arguments, const std::string& text, Notes& notes) {
  append(arguments, {"--sandbox", "--wrap=none"});
  const Execution execution = StatementTool{"pandoc", "pandoc"}.run(runner, arguments, text);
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

/// On one line, it leaves the line numbers in pandoc's messages as they are.
std::string tex_preamble() {
  const std::string text = read_file(installation::data_folder() / "statement_preamble.tex");
  std::string line;
  for (const std::string_view each : split(text, "\n")) line += each.starts_with('%') ? "" : each;
  // These only arrange a printed page.
  for (const std::string_view name :
       split("centering noindent indent raggedright raggedleft strut sloppy protect xspace vfil "
             "vfill hfil nopagebreak nolinebreak "
             "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge",
             " "))
    line += concat("\\renewcommand{\\", name, "}{}");
  for (const std::string_view name :
       split("smallskip medskip bigskip smallbreak medbreak bigbreak newpage clearpage pagebreak",
             " "))
    line += concat("\\renewcommand{\\", name, "}{\\par{}}");
  return line;
}

/// Edits pandoc's tree, in which an element has its kind in "t" and its parts in "c".
class Cleaning {
 public:
  Cleaning(Runner& runner, Statement& statement, bool is_tex)
      : runner_(runner), statement_(statement), is_tex_(is_tex) {}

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
  /// For each command that pandoc does not know, a definition under which it shows the text.
  std::set<std::string> definitions;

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
    if (kind == "RawInline" || kind == "RawBlock") {
      const std::string text = parts[1];
      const bool is_html = parts[0] == "html";
      if (!is_html) note_unknown_tex(std::string(trimmed(text)));
      parts = {"html", is_html ? plain_html(text) : ""};
    }
    if (kind == "Image") {
      const auto name = picture_named(parts[2][0]);
      if (name) parts[2][0] = *name;
      if (!name) element = {{"t", "Span"}, {"c", {no_attributes(), Json::array()}}};
      return;
    }
    if (kind == "Link") {
      static const Pattern harmless("^(https?:|mailto:|#)");
      if (!harmless.find_in(parts[2][0]))
        element = {{"t", "Span"}, {"c", {no_attributes(), parts[1]}}};
    }
  }

  /// The name of a picture of the statement's own, which a browser can show.
  std::optional<std::string> picture_named(const std::string& written) {
    const Arguments endings = {"", ".png", ".jpg", ".jpeg", ".svg", ".pdf"};
    auto file = statement_.find_file(written, endings);
    if (!file) file = statement_.find_file(replace_all(written, "%20", " "), endings);
    const std::string extension = file ? lower_case(fs::path(file->first).extension()) : "";
    if (!has_item(split(".png .jpg .jpeg .gif .svg .pdf", " "), extension)) {
      lost.insert(concat("the picture ", quoted_name(written),
                         " (it must be a PNG, JPEG, GIF, SVG or PDF file in the package)"));
      return std::nullopt;
    }
    auto& [name, contents] = file.value();
    const bool is_plain =
        name.find_first_of("%#?<>\"'\\ ") == std::string::npos && !name.starts_with("..");
    if (is_plain && extension != ".pdf") return name;
    name =
        concat("figure-", sha256(contents).substr(0, 8), extension == ".pdf" ? ".png" : extension);
    if (!statement_.pictures.contains(name))
      statement_.pictures[name] = {extension == ".pdf" ? pages_of_pdf(runner_, contents, 1).at(0)
                                                       : contents};
    return name;
  }

  /// Keeps the text, the pictures and the plainest tags, without their attributes.
  std::string plain_html(std::string_view html) {
    static const Pattern tag_name("^</?([a-z0-9]+)");
    static const Pattern source("src=[\"']?([^\"'>]*)");
    constexpr std::string_view plain =
        "sub sup br hr b i u s em strong code tt kbd var p div pre center ul ol li table thead "
        "tbody tr td th h2 h3 h4 blockquote";
    constexpr std::string_view bare =
        "img a span font small big mark ins del details summary figure figcaption section caption "
        "tfoot dl dt dd h1 h5 h6";
    std::string kept;
    while (!html.empty()) {
      const std::size_t end = html[0] == '<' ? html.find('>') : std::string_view::npos;
      const std::string piece(
          html.substr(0, end != std::string_view::npos ? end + 1 : html.find('<', 1)));
      html.remove_prefix(piece.size());
      const auto name =
          end != std::string_view::npos ? tag_name.find_in(lower_case(piece)) : std::nullopt;
      if (!name) {
        kept += replace_all(piece, "<", "&lt;");
      } else if (has_item(split(plain, " "), *name)) {
        kept += concat(piece[1] == '/' ? "</" : "<", *name, '>');
      } else if (const auto picture = name == "img"
                                          ? picture_named(source.find_in(piece).value_or(""))
                                          : std::nullopt) {
        kept += concat("<img src=\"", html_escaped(*picture), "\">");
      } else if (has_item(split("script style svg iframe object embed video audio", " "), *name)) {
        if (name != "style") lost.insert(concat("an element <", *name, '>'));
        html.remove_prefix(std::min(html.find("</" + *name), html.size()));
      } else if (!has_item(split(bare, " "), *name)) {
        kept += html_escaped(piece);  // It is no tag, but text such as vector<int>.
      }
    }
    return kept;
  }

  void note_unknown_tex(const std::string& text) {
    // Pandoc hands these over with their own arguments only. Others take the next word along.
    static const Pattern invisible(
        R"(^\\(begin\{comment\}|[vh](space|skip)|(set|addto|new)(length|counter)|itemsep|(re)?new(command|environment)|)"
        R"(def|let|usepackage|usetikzlibrary|definecolor|color|lstset|captionsetup|graphicspath|enlargethispage|)"
        R"(hyphenation|[vh]?phantom|rule|par(indent|skip)|[be]group))");
    static const Pattern environment(R"(^\\begin\{([A-Za-z]+\*?)\})");
    static const Pattern command(R"(^(\\[A-Za-z]+)\*? *(\[[^]]*\])? *\{[^}])");
    if (invisible.find_in(text)) return;
    lost.insert(excerpt(text));
    // The argument of such a command is a file's name, and no text to show.
    static const Pattern takes_a_file(R"(^\\[A-Za-z]*([iI]nclude|[iI]nput|[sS]ample|import))");
    if (takes_a_file.find_in(text)) return;
    if (const auto name = environment.find_in(text)) {
      definitions.insert(concat("\\renewenvironment{", *name, "}{}{}"));
    } else if (const auto other = command.find_in(text)) {
      definitions.insert(concat("\\renewcommand{", *other, "}[1][]{}"));
    }
  }

  Runner& runner_;
  Statement& statement_;
  bool is_tex_;
};

}  // namespace

std::string convert_statement(Runner& runner, Statement& statement, const std::string& extension,
                              Markup markup, Notes& notes) {
  const bool is_tex = extension == ".tex";
  const std::string& source = statement.texts.at(extension);
  std::string text =
      is_tex ? tex_preamble() + prepared_tex(statement, source, notes) : prepared_markdown(source);
  for (const auto& [name, mark] :
       {std::pair("nextsample", next_sample_mark), {"remainingsamples", remaining_samples_mark}})
    text = replace_all(text, is_tex ? concat('\\', name) : concat("{{", name, "}}"),
                       concat("\n\n", mark, "\n\n"));
  const char* const markdown = "commonmark+pipe_tables+footnotes+tex_math_dollars+strikeout";
  constexpr int most_readings = 4;  // An unknown command may hide others in its arguments.
  Json tree;
  for (int reading = 1;; ++reading) {
    tree = parse_json(run_pandoc(
        runner, {"--from", is_tex ? "latex+raw_tex" : markdown, "--to", "json"}, text, notes));
    Cleaning cleaning(runner, statement, is_tex);
    cleaning.clean(tree["blocks"]);
    if (cleaning.definitions.empty() || reading == most_readings) {
      statement.lost.merge(cleaning.lost);
      break;
    }
    for (const std::string& definition : cleaning.definitions) text.insert(0, definition);
  }
  tree["meta"] = Json::object();
  const std::string cleaned = with_straight_quotes(tree.dump());
  std::string result =
      run_pandoc(runner,
                 {"--from", "json", "--to", markup == Markup::html ? "html5" : markdown, "--mathml",
                  "--no-highlight"},
                 cleaned, notes);
  // Each formula comes with its source, which a browser without MathML would show as well.
  constexpr std::string_view closing = "</annotation>";
  for (std::size_t at = 0;
       (at = result.find("<annotation ", at)) != std::string::npos && markup == Markup::html;)
    result.erase(at, result.find(closing, at) + closing.size() - at);
  return result;
}

}  // namespace maze::harness
