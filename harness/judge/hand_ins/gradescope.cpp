// Gradescope numbers its submissions' folders, and says in an index whose each is.
#include "harness/judge/hand_ins/export_names.hpp"

#include <sstream>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/unicode.hpp"
#include "common/yaml.hpp"

namespace maze::harness {
namespace {

constexpr const char* gradescope_index = "submission_metadata.yml";

/// The index also has every earlier attempt with its autograder's output, and can be hundreds of
/// megabytes. So only each submission's key and its :submitters: go to the YAML library.
Yaml read_submitters(const fs::path& index) {
  std::istringstream file(normalize_text(read_file(index)));
  std::string kept;
  bool is_in_submitters = false;
  for (std::string line; kept.size() <= Yaml::largest && std::getline(file, line);) {
    const bool is_key = !line.empty() && line[0] != ' ' && !trimmed(line).empty();
    if (is_key || line.starts_with("  :")) is_in_submitters = line.starts_with("  :submitters:");
    if (is_key || is_in_submitters) kept += line + '\n';
  }
  return Yaml::parse(kept, index.filename());
}

}  // namespace

std::vector<Label> read_gradescope(const std::vector<Label>& entries, bool /*is_stated*/) {
  const auto index = std::ranges::find(entries, gradescope_index, &Label::file);
  if (index == entries.end() || !fs::is_regular_file(fs::symlink_status(index->entry))) return {};
  const Yaml submissions = read_submitters(index->entry);
  std::vector<Label> labels = {
      {.entry = index->entry, .exporter = Exporter::gradescope, .is_receipt = true}};
  for (const Label& each : entries) {
    Label label{.entry = each.entry, .exporter = Exporter::gradescope};
    if (!fs::is_directory(each.entry)) label.file = each.file;
    Arguments names;
    for (const Yaml& person : submissions[each.file][":submitters"].items()) {
      Submitter& submitter = label.submitters.emplace_back(
          Submitter{person[":name"].text(), {person[":sid"].text(), person[":email"].text()}});
      std::erase(submitter.ids, "");
      if (label.id.empty() && !submitter.ids.empty()) label.id = submitter.ids.front();
      names.push_back(submitter.name.empty() ? label.id : submitter.name);
    }
    label.student = join(names, " & ");
    if (!label.student.empty()) labels.push_back(label);
  }
  return labels;
}

}  // namespace maze::harness
