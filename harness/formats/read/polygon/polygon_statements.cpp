// A Polygon package's statements, put into the terms of an ICPC package's.
#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/polygon/polygon.hpp"

namespace maze::harness::polygon {
namespace {

std::string code_of_language(pugi::xml_node node) {
  const std::string name = node.attribute("language").as_string("english");
  return language_code(name).value_or(is_plain_file_name(name) ? replace_all(name, ".", "") : "xx");
}

std::string without_between(std::string text, std::string_view opening, std::string_view closing) {
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    const std::size_t end = text.find(closing, at);
    text.erase(at, end == std::string::npos ? end : end + closing.size() - at);
  }
  return text;
}

/// Polygon's style, olymp.sty, prints the limits and the samples itself; so does every judge.
std::string as_icpc_tex(std::string tex, const std::string& dialogues) {
  static const Pattern opening(R"(\\begin\{problem\}\{(.*)\}\{.*\}\{.*\}\{.*\}\{.*\})");
  const std::string title = opening.find_in(tex).value_or("");
  tex = without_between(std::move(tex), "\\begin{problem}", "\n");
  tex = without_between(std::move(tex), "\\begin{example}", "\\end{example}");
  static const std::map<std::string_view, std::string_view> headings = {
      {"\\InputFile", "Input"}, {"\\OutputFile", "Output"}, {"\\Interaction", "Interaction"},
      {"\\Scoring", "Scoring"}, {"\\Note", "Note"},         {"\\Notes", "Notes"}};
  std::string result = concat("\\problemname{", title, "}\n");
  for (std::size_t at = 0; at < tex.size();) {
    const std::size_t end = std::min(tex.find('\n', at), tex.size());
    const std::string_view line = std::string_view(tex).substr(at, end - at);
    const std::string_view command = trimmed(line);
    at = end + 1;
    if (headings.contains(command)) {
      result += concat("\\section*{", headings.at(command), "}\n");
    } else if (command == "\\Example" || command == "\\Examples") {
      result += dialogues;
    } else if (command != "\\end{problem}") {
      result += concat(replace_all(line, "\\t{", "\\texttt{"), '\n');
    }
  }
  return result;
}

/// A setter may write a sample's files anew for the statement. A dialogue's sample has only that
/// form, whose two sides cannot be merged, so they are returned as a part of the statement.
std::string read_examples(Problem& problem, const Descriptor& xml, pugi::xml_node statement) {
  const fs::path folder = fs::path(statement.attribute("path").value()).parent_path();
  std::string dialogues;
  int number = 0;
  for (Test& test : problem.stored.tests) {
    if (!test.is_sample) continue;
    const std::string stem = folder / fmt::format("example.{:02}", ++number);
    const fs::path input = xml.inside(statement, stem);
    const fs::path output = xml.inside(statement, stem + ".a");
    if (!fs::is_regular_file(input) || !fs::is_regular_file(output)) continue;
    const auto differs = [](const Content& own, const fs::path& shown) {
      return own.exists() && words_of(own.text()) != words_of(read_file(shown));
    };
    if (problem.jury.holds_dialogue()) {
      for (const auto& [heading, file] : {std::pair("input", input), {"output", output}})
        dialogues += concat("\\section*{Example ", number, ", ", heading, "}\n\\begin{verbatim}\n",
                            trimmed(normalize_text(read_file(file))), "\n\\end{verbatim}\n");
      continue;
    }
    if (differs(test.input, input)) test.shown_files.emplace(".in.statement", test_file(input));
    if (differs(test.answer, output)) test.shown_files.emplace(".ans.statement", test_file(output));
  }
  return dialogues;
}

/// The tutorial's files lie in the same folder, so only those that the statement names are taken.
/// Each gets a name that no statement has, and no other language's picture.
void add_resources(Documents& documents, const std::string& name, const fs::path& folder) {
  std::string tex = documents.statement.at(name).text();
  for (const auto& [beside, content] : contents_of(folder)) {
    const bool is_like_a_statement =
        beside.starts_with("problem.") || beside.starts_with("statement.");
    const auto namesake = documents.statement.find(beside);
    const bool is_taken =
        namesake != documents.statement.end() && namesake->second.text() != content.text();
    const std::string own =
        is_like_a_statement ? "resource-" + beside
        : is_taken ? concat(fs::path(name).stem().extension().string().substr(1), '-', beside)
                   : beside;
    for (const std::string& written : {beside, fs::path(beside).replace_extension().string()}) {
      const bool is_part =
          written != "problem" && beside != "problem.tex" && !beside.starts_with("tutorial.");
      for (const char* const start : {"{", "{./"}) {
        if (!is_part || !contains(tex, concat(start, written, '}'))) continue;
        if (own != beside)
          tex = replace_all(tex, concat(start, written, '}'), concat('{', own, '}'));
        documents.statement.emplace(own, content);
      }
    }
  }
  documents.statement[name] = Content(tex);
}

}  // namespace

void read_statements(Problem& problem, const Descriptor& xml) {
  Documents& documents = problem.documents;
  if (const std::string name = xml.root().attribute("short-name").value(); is_plain_file_name(name))
    problem.credits.short_name = name;
  for (const pugi::xml_node name : xml.root().child("names").children("name"))
    documents.titles[code_of_language(name)] = name.attribute("value").value();
  if (!documents.titles.empty())
    problem.credits.title = documents.titles.contains("en") ? documents.titles.at("en")
                                                            : documents.titles.begin()->second;

  // Its HTML is made from the TeX, and needs scripts from the network.
  for (const pugi::xml_node node : xml.root().child("statements").children("statement")) {
    const fs::path file = xml.inside(node, node.attribute("path").value());
    const std::string name = concat("problem.", code_of_language(node), file.extension().string());
    if (!fs::is_regular_file(file)) continue;
    if (file.extension() == ".pdf") documents.statement[name] = Content::of_file(file);
    if (file.extension() != ".tex") continue;
    documents.statement[name] =
        Content(as_icpc_tex(normalize_text(read_file(file)), read_examples(problem, xml, node)));
    add_resources(documents, name, file.parent_path());
  }
  for (const pugi::xml_node file : xml.root().child("files").child("attachments").children("file"))
    documents.attachments.merge(contents_of(xml.inside(file, file.attribute("path").value())));
  if (!xml.root().select_node("judging/testset/tests/test[@cmd]").node().empty())
    documents.other_parts.emplace_back("the generators");
  if (!xml.root().child("tutorials").first_child().empty())
    documents.other_parts.emplace_back("the tutorials");
}

}  // namespace maze::harness::polygon
