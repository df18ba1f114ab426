#include "harness/judge/hand_ins/export_names.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

using Labels = std::vector<Label>;

std::uint64_t number_in(std::string text) {
  std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
  return parse_decimal(text).value_or(0);
}

std::string stem_of(const fs::path& name) {
  return contains(name.string(), ".tar.") ? name.stem().stem() : name.stem();
}

template <typename Field>
std::size_t count_different(const Labels& labels, const Field& field) {
  std::set<std::string> values;
  for (const Label& label : labels) values.insert(std::invoke(field, label));
  return values.size();
}

// Each reader gets the entries that are still unexplained, with their names in `file`, and returns
// labels for those that it can explain.

/// "Full Name_ID_assignsubmission_file_", and then a file's name if there are no folders.
Labels read_moodle(const Labels& entries, bool /*is_stated*/) {
  static const Pattern form("^(.+)_([^_]+)_assignsubmission_[^_]*_?(.*)$");
  Labels labels;
  for (const Label& each : entries) {
    if (const auto parts = form.groups_in(each.file); !parts.empty())
      labels.push_back({each.entry, Exporter::moodle, parts[0], parts[1], parts[2]});
  }
  return labels;
}

/// "Title_user_attempt_2024-10-01-12-00-00_name.ext", and a receipt that ends in ".txt" instead.
Labels read_blackboard(const Labels& entries, bool /*is_stated*/) {
  static const Pattern form("^(.+_.+)_[^_0-9]+_([0-9]{4}(-[0-9]{2}){5})(_(.+)|\\.txt)$");
  static const Pattern named("^[^:\n]+: (.+) \\(([^()\n]+)\\)$");
  Labels labels;
  std::map<std::string, Arguments> receipts;  // The full name and the user, by "Title_user".
  for (const Label& each : entries) {
    const auto parts = form.groups_in(each.file);
    if (parts.empty()) continue;
    const Label& label = labels.emplace_back(Label{.entry = each.entry,
                                                   .exporter = Exporter::blackboard,
                                                   .student = parts[0],
                                                   .file = fs::path(parts[1]) / parts[4],
                                                   .upload = number_in(parts[1]),
                                                   .is_receipt = parts[4].empty()});
    if (!label.is_receipt || !fs::is_regular_file(fs::symlink_status(label.entry))) continue;
    const auto who = named.groups_in(normalize_text(read_file(label.entry, 4096)));
    if (!who.empty() && label.student.ends_with('_' + who[1])) receipts[label.student] = who;
  }
  if (labels.empty()) return labels;

  // A title and a user may both hold underscores. The title is what all names start with.
  std::string title = labels.front().student;
  for (const Label& label : labels) title.resize(common_prefix(title, label.student));
  title.resize(title.rfind('_') + 1);
  for (Label& label : labels) {
    const auto receipt = receipts.find(label.student);
    label.id = receipt != receipts.end() ? receipt->second[1] : label.student.substr(title.size());
    label.student = receipt != receipts.end() ? receipt->second[0] : label.id;
  }
  return labels;
}

/// "Dec 5, 2024 1149 AM" as a number that grows with time; 0 if it is in some other form.
std::uint64_t brightspace_time(const std::string& date) {
  static const Pattern form("^([A-Z][a-z]{2})[a-z]* ([0-9]+), ([0-9]{4}) ([0-9:_]+) ([AP])M");
  const auto parts = form.groups_in(date);
  if (parts.empty()) return 0;
  const std::uint64_t month =
      std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(parts[0]) / 3 % 12;
  const std::uint64_t day = (number_in(parts[2]) * 12 + month) * 32 + number_in(parts[1]);
  return day * 2400 + number_in(parts[3]) % 1200 + (parts[4] == "P" ? 1200 : 0);
}

/// "USER-ASSIGNMENT - Full Name - DATE", and then " - name.ext" if there are no folders.
Labels read_brightspace(const Labels& entries, bool /*is_stated*/) {
  static const Pattern form("^([0-9]+)-[0-9]+ - (.+)$");
  static const Pattern date_start(" - [^-]*(19|20)[0-9]{2}");
  Labels labels;
  for (const Label& each : entries) {
    const auto parts = form.groups_in(each.file);
    const auto name_end = parts.empty() ? std::nullopt : date_start.position_in(parts[1]);
    if (!name_end) continue;
    const std::string rest = parts[1].substr(*name_end + 3);
    const std::size_t date_end = rest.find(" - ");
    fs::path file = rest.substr(0, date_end);
    if (date_end != std::string::npos) file /= rest.substr(date_end + 3);
    labels.push_back({each.entry, Exporter::brightspace, parts[1].substr(0, *name_end), parts[0],
                      file, brightspace_time(rest)});
  }
  return labels;
}

/// "lastfirst_[LATE_]USER_UPLOAD_name.ext", or "[LATE_]anon_CODE_UPLOAD_name.ext" under anonymous
/// grading. A group's name stands where a student's does, and either may hold underscores.
std::optional<Label> read_canvas_name(const Label& entry) {
  static const std::string ending = "_(([1-9][0-9]*)_(.+)|(text|link)\\.html)$";
  static const Pattern anonymous("^(LATE_)?(anon_[[:alnum:]]{5})" + ending);
  static const Pattern named("^([^_]*(_[^_A-Z]*[^_A-Z0-9][^_A-Z]*)*)(_LATE)?_([0-9]+)" + ending);
  // In "team_1_101_9001_a.c", the name ends in a number that is too small for a user's.
  static const Pattern numbered("^([^A-Z0-9]+(_[0-9]{1,2}))(_LATE)?_([0-9]+)" + ending);
  static const Pattern like_a_group("(group|team|grup+[eo]|groupe|groep)_[0-9]+$");
  if (fs::is_directory(entry.entry)) return std::nullopt;
  if (const auto parts = anonymous.groups_in(entry.file); !parts.empty())
    return Label{entry.entry,
                 Exporter::canvas,
                 parts[1],
                 parts[1],
                 parts[4].empty() ? parts[2] : parts[4],
                 number_in(parts[3]),
                 !parts[0].empty()};
  Arguments parts = numbered.groups_in(entry.file);
  if (parts.empty() || (!parts[5].empty() && number_in(parts[5]) < number_in(parts[3])) ||
      (number_in(parts[3]) < 100 && !like_a_group.position_in(parts[0])))
    parts = named.groups_in(entry.file);
  if (parts.empty()) return std::nullopt;
  if (parts[0].empty()) parts[0] = parts[3];  // Canvas has dropped every letter of the name.
  const std::size_t late = parts[0].ends_with("_late") ? std::strlen("_late") : 0;
  return Label{entry.entry,
               Exporter::canvas,
               parts[0].substr(0, parts[0].size() - late),
               parts[3],
               parts[6].empty() ? parts[4] : parts[6],
               number_in(parts[5]),
               late > 0 || !parts[2].empty()};
}

/// "hw_2025_03_name.c" looks like one of Canvas's names, so the numbers must behave as Canvas's do.
Labels read_canvas(const Labels& entries, bool is_stated) {
  static const Pattern date("^(19|20)[0-9]{2}(0[1-9]|1[0-2])[0-3][0-9]([0-9]{4,6})?$");
  static const Pattern like_a_name("^([^A-Z0-9]+|anon_.*)$");
  Labels labels;
  for (const Label& each : entries) {
    if (const auto label = read_canvas_name(each)) labels.push_back(*label);
  }
  if (is_stated) return labels;

  const auto is_dated = [](const Label& label) {
    return date.find_in(concat(label.upload)).has_value();
  };
  const bool all_are_dated = std::ranges::all_of(labels, is_dated);
  const bool has_many_people =
      std::min(count_different(labels, &Label::student), count_different(labels, &Label::id)) > 1;
  std::set<std::tuple<std::string, std::string, std::uint64_t>> uploads;
  std::set<std::pair<std::string, std::string>> refuted;
  for (Label& label : labels) {
    const bool is_new =
        label.upload == 0 || uploads.emplace(label.student, label.id, label.upload).second;
    const bool has_name = like_a_name.find_in(label.student).has_value();
    const bool is_date = is_dated(label) && (all_are_dated || !has_name);
    const bool is_small = label.upload > 0 && label.upload < 100;
    if (!is_new || is_date || (!has_many_people && (!has_name || is_small)))
      refuted.emplace(label.student, label.id);
    if (!has_many_people)
      label.doubt_if_several =
          "its files were taken for one student's export from Canvas; --export none says they are "
          "not";
  }
  std::erase_if(labels, [&refuted](const Label& label) {
    return refuted.contains({label.student, label.id});
  });
  return labels;
}

/// GitHub Classroom's command line clones "LAB-submissions/LAB-login". In any other folder, only
/// the user or a roster can say that the names have that form.
Labels read_github(const Labels& entries, bool is_stated) {
  static const Pattern download("^(.+-)submissions");
  Labels labels;
  std::ranges::copy_if(entries, std::back_inserter(labels),
                       [](const Label& each) { return fs::is_directory(each.entry); });
  if (labels.empty()) return labels;
  const auto named = download.find_in(real_path(labels.front().entry.parent_path()).filename());
  std::string prefix =
      named.value_or(is_stated && labels.size() > 1 ? labels.front().file.string() : "");
  if (!named) {
    for (const Label& label : labels) prefix.resize(common_prefix(prefix, label.file.string()));
    prefix.resize(prefix.rfind('-') + 1);
  }
  if (prefix.empty()) return {};
  std::erase_if(labels, [&](const Label& label) {
    return !label.file.string().starts_with(prefix) || label.file == prefix;
  });
  for (Label& label : labels) {
    const std::string login = label.file.string().substr(prefix.size());
    label = {label.entry, Exporter::github, login, login};
  }
  return labels;
}

/// "maze" for "maze (1)", as browsers and drives call a second file of one name.
std::string without_copy_mark(const std::string& stem) {
  static const Pattern copy("^(.*[^ ]) ?\\([0-9]+\\)$");
  return copy.find_in(stem).value_or(stem);
}

/// "name - Full Name.ext". A class may as well be named "Full Name - name.ext", so the second part
/// must look more like people's names than the first.
Labels read_classroom(const Labels& entries, bool is_stated) {
  static const Pattern form("^(.+) - (.+)$");
  static const Pattern full_name("^[^ 0-9_]+( [^ 0-9_]+)+$");
  Labels labels;
  int lead = 0;
  for (const Label& each : entries) {
    const std::string stem = stem_of(each.file);
    const auto parts = fs::is_directory(each.entry) ? Arguments() : form.groups_in(stem);
    if (parts.empty()) continue;
    const std::string extension = each.file.string().substr(stem.size());
    labels.push_back({each.entry, Exporter::classroom, parts[1], "",
                      parts[0].ends_with(extension) ? parts[0] : parts[0] + extension});
    lead += static_cast<int>(full_name.find_in(without_copy_mark(parts[1])).has_value()) -
            static_cast<int>(full_name.find_in(parts[0]).has_value());
  }
  const std::size_t people = count_different(labels, &Label::student);
  const std::size_t titles =
      count_different(labels, [](const Label& label) { return stem_of(label.file); });
  // Files such as "Ann - Maze Solver.c" share a title, which would pass for a single student's
  // name.
  const bool is_one_title = people == 1 && titles > 1 && labels.size() > 3;
  const bool is_likely = !is_one_title && (lead > 0 || (lead == 0 && people > titles));
  if (is_likely && !is_stated && people < titles) {
    for (Label& label : labels)
      label.doubt_if_several =
          "its files were taken for one student's export from Google Classroom; --export none says "
          "they are not";
  }
  return is_stated || is_likely ? labels : Labels();
}

/// A folder or a file is named after its student. Files that differ only in their extension belong
/// together, unless they are programs in different languages.
Labels read_plain(const Languages& languages, Labels labels) {
  std::map<std::string, std::set<const Language*>> languages_of;
  for (Label& label : labels) {
    const bool is_folder = fs::is_directory(label.entry);
    const bool hides_extension =
        label.file.extension() == ".txt" && languages.by_extension(label.file.stem()) != nullptr;
    const fs::path name = hides_extension ? label.file.stem() : label.file;
    label.student = is_folder ? name.string() : stem_of(name);
    if (const Language* const language = is_folder ? nullptr : languages.by_extension(name))
      languages_of[label.student].insert(language);
    if (is_folder) label.file.clear();
  }
  std::map<std::string, int> entries_of;
  for (Label& label : labels) {
    if (languages_of[label.student].size() > 1 && languages.by_extension(label.file) != nullptr) {
      label.doubt =
          concat("another file is called ", label.student, " too, and may be the same student's");
      label.student = label.file;
    }
    if (++entries_of[label.student] > 1)
      label.doubt_if_several = "several files or folders of this name were taken for one student's";
  }
  return labels;
}

/// "maze (1).c" may be a second attempt or a second person, and nothing says which.
void doubt_copies(Labels& labels) {
  std::map<std::string, std::set<std::string>> copies;
  for (const Label& label : labels) {
    if (label.id.empty()) copies[without_copy_mark(label.student)].insert(label.student);
  }
  for (Label& label : labels) {
    const std::string name = without_copy_mark(label.student);
    if (label.id.empty() && copies[name].size() > 1)
      label.doubt = concat(copies[name].size(), " rows are copies of the name ", name,
                           ", and may be one student's or several students'");
  }
}

}  // namespace

Exporter exporter_named(const std::string& name) {
  static const std::map<std::string, Exporter> exporters = {{"none", Exporter::none},
                                                            {"moodle", Exporter::moodle},
                                                            {"canvas", Exporter::canvas},
                                                            {"blackboard", Exporter::blackboard},
                                                            {"brightspace", Exporter::brightspace},
                                                            {"classroom", Exporter::classroom},
                                                            {"github", Exporter::github},
                                                            {"gradescope", Exporter::gradescope}};
  if (const auto found = exporters.find(lower_case(name)); found != exporters.end())
    return found->second;
  throw UsageError(concat(
      "--export: ", excerpt(name),
      " is not moodle, canvas, blackboard, brightspace, classroom, github, gradescope or none"));
}

std::string Naming::decode(const std::string& name) const {
  // The zip format prescribes CP437 for names that are not marked as UTF-8.
  return decode_name(name, encoding.value_or("CP437"));
}

std::vector<Label> read_labels(const Languages& languages, const std::vector<fs::path>& entries,
                               const Naming& naming) {
  Labels unexplained;
  for (const fs::path& entry : entries)
    unexplained.push_back({.entry = entry, .file = naming.decode(entry.filename())});

  Labels labels;
  for (const auto& [exporter, read] : {std::pair(Exporter::gradescope, &read_gradescope),
                                       {Exporter::github, &read_github},
                                       {Exporter::moodle, &read_moodle},
                                       {Exporter::blackboard, &read_blackboard},
                                       {Exporter::brightspace, &read_brightspace},
                                       {Exporter::canvas, &read_canvas},
                                       {Exporter::classroom, &read_classroom}}) {
    if (naming.exporter.value_or(exporter) != exporter) continue;
    std::set<fs::path> explained;
    for (const Label& label : read(unexplained, naming.exporter.has_value()))
      explained.insert(labels.emplace_back(label).entry);
    std::erase_if(unexplained,
                  [&explained](const Label& each) { return explained.contains(each.entry); });
  }
  std::erase_if(labels, [](const Label& label) { return label.student.empty(); });  // An index.
  append(labels, read_plain(languages, unexplained));
  doubt_copies(labels);

  // Above A5, CP437 has lines and symbols, and of all Latin letters only ß.
  const auto is_no_letter = [](unsigned char byte) { return byte > 0xA5 && byte != 0xE1; };
  for (Label& label : labels) {
    const std::string name = label.entry.filename();
    if (!naming.encoding && naming.decode(name) != name && std::ranges::any_of(name, is_no_letter))
      label.doubt = "its name is in an unknown encoding; state it, as in --names-encoding GBK";
  }
  return labels;
}

}  // namespace maze::harness
