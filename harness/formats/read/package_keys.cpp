// What a package holds that the kit does not read.
#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"

namespace maze::harness {

void name_unread_keys(const Yaml& map, const KnownKeys& known, Notes& notes) {
  std::set<std::string> seen;
  for (const std::string& key : map.keys()) {
    if (!seen.insert(key).second) {
      notes.push_back({map[key].place() + ": this key is given twice"});
    } else if (has_item(split(known.unused, " "), key)) {
      const std::string text = concat("the setting ", key, " is not used; it changes no score");
      if (!has_item(texts_of(notes), text)) notes.push_back({text});
    } else if (!has_item(split(known.used, " "), key)) {
      notes.push_back(doubt(Doubt::Kind::ignored_setting,
                            map[key].place() + ": the format has no such key, so it is ignored"));
    }
  }
}

std::vector<fs::path> package_entries(const fs::path& folder, FormatVersion version, Notes& notes) {
  static const Pattern allowed("^[a-zA-Z0-9_][-a-zA-Z0-9_.]*$");
  std::vector<fs::path> entries = visible_entries(folder);
  std::erase_if(entries, [&](const fs::path& path) {
    const std::string name = path.filename();
    if (version == FormatVersion::legacy || allowed.find_in(name) == name) return false;
    notes.push_back(doubt(
        Doubt::Kind::ignored_setting,
        shown_path(path) + " is ignored, as the format says: a name may hold only letters, digits, "
                           "_, . and -, and may not start with -"));
    return true;
  });
  return entries;
}

}  // namespace maze::harness
