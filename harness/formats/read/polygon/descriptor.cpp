// A Polygon package's problem.xml, with errors that name the line, and paths that stay inside.
#include "harness/formats/read/polygon/polygon.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/pattern.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness::polygon {
namespace {

/// By element, its children and @attributes that are honoured or have nothing to honour. What lies
/// in an element that has no row here is not looked at.
const std::map<std::string_view, std::string_view> known_settings = {
    {"problem", "@revision @short-name @url names statements judging files assets properties"},
    {"judging",
     "@cpu-name @cpu-speed @input-file @output-file @run-count "
     "@treat-points-from-checker-as-percent testset"},
    {"testset",
     "@name time-limit memory-limit test-count input-path-pattern output-path-pattern "
     "answer-path-pattern tests groups"},
    {"tests", "test"},
    {"test",
     "@method @cmd @from-file @sample @description @group @points @verdict @testset executables"},
    {"groups", "group"},
    {"group", "@name @points @points-policy @feedback-policy dependencies"},
    {"dependencies", "dependency"},
    {"dependency", "@group"},
    {"files", "resources executables attachments"},
    {"assets", "checker interactor validator validators solutions"},
    {"checker", "@name @type source binary copy testset"},
    {"interactor", "source binary copy"},
    {"validators", "validator"},
    {"validator", "source binary testset"}};

}  // namespace

Descriptor::Descriptor(fs::path folder) : folder_(std::move(folder)) {
  constexpr std::size_t most_bytes = 16 * mebibyte;
  const fs::path file = folder_ / descriptor_name;
  if (!lies_in(real_path(file), real_path(folder_)))
    throw InputError(shown_path(file) + " is a link that leaves the package");
  text_ = read_file(file, most_bytes + 1);
  if (text_.size() > most_bytes) throw InputError(shown_path(file) + " is larger than 16 MiB");
  text_ = normalize_text(text_);
  const pugi::xml_parse_result result = document_.load_buffer(
      text_.data(), text_.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
  if (!result)
    throw InputError(concat(place_of(result.offset), ": ", lower_case(result.description())));
  for (const pugi::xml_node node : document_.children()) {
    if (node.type() == pugi::node_doctype)
      fail(node, "a DOCTYPE is refused, since its entities could name other files");
  }
  if (root().empty()) throw InputError(shown_path(file) + " is not Polygon's: it has no <problem>");
}

std::string Descriptor::place_of(std::ptrdiff_t offset) const {
  const auto end = text_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
  return concat(shown_path(folder_ / descriptor_name), ": line ",
                std::count(text_.begin(), end, '\n') + 1);
}

void Descriptor::fail(pugi::xml_node node, const std::string& cause) const {
  throw InputError(concat(place_of(node.offset_debug()), ": ", cause));
}

double Descriptor::number(pugi::xml_node node, std::string_view text, double least,
                          double most) const {
  const auto value = parse_real(std::string(trimmed(text)));
  if (!value || *value < least || *value > most)
    fail(node, fmt::format("expected a number from {:.0f} to {:.0f}, not {}", least, most,
                           excerpt(text)));
  return *value;
}

fs::path Descriptor::inside(pugi::xml_node node, const std::string& path) const {
  fs::path file = folder_ / path;
  if (path.empty()) fail(node, concat('<', node.name(), "> needs a path"));
  if (!lies_in(real_path(file), real_path(folder_)))
    fail(node, concat("the path ", quoted_name(path), " leaves the package"));
  return file;
}

fs::path Descriptor::source_of(pugi::xml_node program) const {
  const pugi::xml_node source = program.child("source");
  if (source.empty())
    fail(program, concat('<', program.name(), "> has no <source>, and its binary is never run"));
  fs::path file = inside(source, source.attribute("path").value());
  if (!fs::is_regular_file(file))
    fail(source, concat("the package lacks ", quoted_name(source.attribute("path").value())));
  return file;
}

fs::path Descriptor::numbered_file(pugi::xml_node testset, const char* pattern,
                                   std::size_t number) const {
  static const Pattern form("^([^%]*)%(0[1-9]|)d([^%]*)$");
  const pugi::xml_node node = testset.child(pattern);
  const Arguments parts = form.groups_in(std::string(trimmed(node.child_value())));
  if (parts.size() != 3)
    fail(node.empty() ? testset : node,
         concat('<', pattern, "> must be a path with one %d or %02d in it"));
  return inside(node, fmt::format("{}{:0{}}{}", parts[0], number,
                                  parse_decimal(parts[1]).value_or(1), parts[2]));
}

void Descriptor::name_unread_below(pugi::xml_node node, bool may_change_score,
                                   Arguments& unread) const {
  const auto row = known_settings.find(node.name());
  if (row == known_settings.end()) return;
  const auto known = split(row->second, " ");
  const auto meet = [&](pugi::xml_node place, const std::string& setting) {
    if (may_change_score)
      fail(place,
           concat("the kit does not know ", printable(setting), ", which could change a score"));
    if (!has_item(unread, setting)) unread.push_back(setting);
  };
  for (const pugi::xml_attribute attribute : node.attributes()) {
    if (!has_item(known, concat('@', attribute.name())))
      meet(node, concat("the attribute ", attribute.name(), " of <", node.name(), '>'));
  }
  for (const pugi::xml_node child : node.children()) {
    const std::string_view name = child.name();
    const bool is_void = child.type() != pugi::node_element ||
                         (child.first_child().empty() && child.first_attribute().empty()) ||
                         std::string_view(child.child_value("stress-count")) == "0";
    if (has_item(known, name)) {
      name_unread_below(child, may_change_score || name == "judging" || name == "assets", unread);
    } else if (!is_void) {
      meet(child, concat('<', name, '>'));
    }
  }
}

void Descriptor::name_unread_settings(Notes& notes) const {
  Arguments unread;
  name_unread_below(root(), false, unread);
  if (!root().select_node("judging/testset/groups/group/@feedback-policy").attribute().empty())
    unread.emplace_back("the groups' feedback-policy");
  if (!unread.empty())
    notes.push_back({concat(descriptor_name, ": these change no score, and are not used: ",
                            printable(join(unread, ", ")))});
}

}  // namespace maze::harness::polygon
