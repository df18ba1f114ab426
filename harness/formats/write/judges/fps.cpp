// FPS: the XML that HUSTOJ shares with other judges.
#include <pugixml.hpp>
#include <sstream>

#include "common/html.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

// It has no checker: HUSTOJ and QingdaoU pass one different arguments, and Hydro ignores it.
void add_fps(Export& job) {
  pugi::xml_document xml;
  pugi::xml_node declaration = xml.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = xml.append_child("fps");
  root.append_attribute("version") = "1.2";
  pugi::xml_node item = root.append_child("item");
  const auto add = [](pugi::xml_node parent, const char* name, const std::string& text) {
    const auto is_control = [](char letter) {
      return letter >= 0 && letter < ' ' && letter != '\n' && letter != '\t';
    };
    if (decode_text(text) != text || std::any_of(text.begin(), text.end(), is_control)) {
      throw UsageError(concat("the fps format cannot carry this ", name,
                              ": XML holds only UTF-8 text without control characters"));
    }
    if (text.empty() && std::string_view(name).ends_with("put"))
      throw UsageError(concat("the fps format cannot carry an empty ", name,
                              ": QingdaoU's importer crashes on it"));
    pugi::xml_node child = parent.append_child(name);
    child.text() = text.c_str();
    return child;
  };
  add(item, "title", job.problem.credits.title);
  add(item, "time_limit", concat(job.milliseconds())).append_attribute("unit") = "ms";
  add(item, "memory_limit", concat(job.mebibytes())).append_attribute("unit") = "mb";

  // These judges show the input and the output under headings of their own.
  std::string page = without_sample_marks(job.converted_statement(Markup::html));
  job.require_statement({".html", ".md", ".tex"});
  std::map<std::string, std::string> parts;
  for (const std::string heading : {"Input", "Output"}) {
    const std::string start = "<h2>" + heading + "</h2>\n";
    const std::size_t at = std::min(page.find(start), page.size());
    const std::size_t length = std::min(page.find("<h2>", at + 1), page.size()) - at;
    parts[heading] = length > 0 ? page.substr(at + start.size(), length - start.size())
                                : "<p>See the description.</p>";
    page.erase(at, length);
  }
  add(item, "description",
      page.empty() ? "<p>" + html_escaped(job.problem.credits.title) + "</p>" : page);
  add(item, "input", parts["Input"]);
  add(item, "output", parts["Output"]);
  for (const auto& [name, file] : job.statement.pictures) {
    if (!contains(page + parts["Input"] + parts["Output"], concat("src=\"", name, '"'))) continue;
    const pugi::xml_node image = item.append_child("img");
    add(image, "src", name);
    add(image, "base64", base64(file.contents));
  }
  for (const auto& [input, output] : shown_samples(job.problem, job.set)) {
    add(item, "sample_input", input);
    add(item, "sample_output", output);
  }
  for (std::size_t i = 0; i < job.paths.size(); ++i) {
    for (const auto& [element, file] :
         {std::pair("test_input", job.paths[i].input), {"test_output", job.paths[i].answer}}) {
      pugi::xml_node node = add(item, element, job.files.at(file).contents);
      // HUSTOJ names the file by the first, and Hydro by the second.
      node.append_attribute("name") = hustoj_name(job, i).c_str();
      node.append_attribute("filename") = file.c_str();
    }
  }
  add(item, "hint", "");
  add(item, "source", job.problem.credits.source);
  std::ostringstream text;
  xml.save(text, " ");
  job.files[fps_file] = {text.str()};
  job.note(
      "on HUSTOJ, put the line OJ_TIME_LIMIT_TO_TOTAL=0 in data/ID/judge.conf after the import, or "
      "the limit covers the sum of all tests");
  job.note(
      "of the judges that read FPS, only HUSTOJ takes groups from it, and Hydro refuses Java past "
      "30 s of limits in all; --format hydro has neither fault");
}

// The tests' own files were there only for the manifest to list.
void hide_in_fps(Export& job, const std::string& manifest) {
  pugi::xml_document element;
  element.append_child(manifest_name).text() = manifest.c_str();
  std::ostringstream text;
  element.first_child().print(text, "", pugi::format_raw);
  std::string xml = std::move(job.files.at(fps_file).contents);
  job.files = {{fps_file, {xml.insert(xml.rfind("</fps>"), text.str())}}};
}

}  // namespace

Format fps() {
  return {.name = "fps",
          .place_test = numbered_paths,
          .add_other_files = add_fps,
          .can = {.statement = StatementForm::text},
          .hide_manifest = hide_in_fps,
          .may_be_one_xml_file = true};
}

}  // namespace maze::harness::formats
