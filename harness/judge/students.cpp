#include "harness/judge/students.hpp"

#include "common/archive.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr int deepest_archive = 4;

/// What the name of a top-level file or folder says.
struct Label {
  std::string student;
  std::string id = {};
  std::string file = {};  // The name that the student gave it.
  std::uint64_t upload = 0;
  bool is_late = false;
};

/// Moodle: "Full Name_ID_assignsubmission_file_", and then a file's name if there are no folders.
/// Canvas: "lastfirst_[LATE_]USERID_UPLOAD_name.ext", or "lastfirst_USERID_text.html".
Label read_label(const fs::path& entry) {
  const std::string name = entry.filename();
  if (const std::size_t mark = name.find("_assignsubmission_"); mark != std::string::npos) {
    const std::size_t id = name.rfind('_', mark - 1);
    const std::size_t file = std::min(name.find('_', mark + 18), name.size() - 1) + 1;
    if (mark > 0 && id != std::string::npos)
      return {name.substr(0, id), name.substr(id + 1, mark - id - 1), name.substr(file)};
  }
  static const Pattern canvas("^([^_]+(_LATE|_late)?_[0-9]+_([0-9]+_|text\\.html$|link\\.html$))");
  if (const auto head = fs::is_directory(entry) ? std::nullopt : canvas.find_in(name)) {
    const auto parts = split(*head, "_");
    const bool is_late = parts.size() == 4;
    return {std::string(parts[0]), std::string(parts[is_late ? 2 : 1]),
            head->ends_with('_') ? name.substr(head->size()) : std::string(parts.back()),
            parse_decimal(parts.back()).value_or(0), is_late};
  }
  if (fs::is_directory(entry)) return {name};
  // A browser calls a second download "name (1).cpp".
  static const Pattern copy("^(.+[^ ]) ?\\([0-9]+\\)$");
  const std::string stem = contains(name, ".tar.") ? entry.stem().stem() : entry.stem();
  return {copy.find_in(stem).value_or(stem), "", name};
}

/// Collects one student's files, unpacking archives as it goes.
class Collector {
 public:
  explicit Collector(const fs::path& staging) : scratch_(staging) {}

  void add(const fs::path& path, const fs::path& name, std::uint64_t upload, int depth = 0) {
    if (fs::is_symlink(path)) {
      // It could lead to someone else's work.
      remarks.push_back({concat("ignored the link ", path.filename().string())});
    } else if (fs::is_directory(path)) {
      for (const fs::path& file : visible_files(path, false))
        add(path / file, name / file, upload, depth);
    } else if (!is_archive(path)) {
      if (fs::is_regular_file(path)) files.push_back({name, path, upload});
    } else if (depth == deepest_archive) {
      remarks.push_back({concat("cannot open ", name.filename().string(), ": archives may lie ",
                                deepest_archive, " deep")});
    } else {
      add_archive(path, name, upload, depth);
    }
  }

  std::vector<HandedIn> files;
  Notes remarks;

 private:
  void add_archive(const fs::path& path, const fs::path& name, std::uint64_t upload, int depth) {
    const fs::path folder = scratch_.path() / concat(++archives_);
    try {
      unpack(path, folder, Links::drop, budget_);
    } catch (const InputError& error) {
      remarks.push_back({concat("cannot open ", name.filename().string(), ": ", error.what())});
      return;
    }
    add(folder, name, upload, depth + 1);
  }

  TemporaryFolder scratch_;
  UnpackBudget budget_;
  int archives_ = 0;
};

/// Sources in a second language count against it: a class must never shrink to its one C++ student.
bool is_one_program(const Languages& languages, const fs::path& folder) try {
  const Sources sources = read_sources(languages, folder, {}, false);
  return std::all_of(sources.files.begin(), sources.files.end(), [&](const auto& file) {
    const Language* const language = languages.by_extension(file.first);
    return language == nullptr || language == sources.language;
  });
} catch (const std::runtime_error&) {
  return false;
}

/// Zipping a folder puts the whole class inside one more.
fs::path without_wrapper(const Languages& languages, const fs::path& folder) {
  const std::vector<fs::path> entries = visible_entries(folder);
  if (entries.size() != 1 || !fs::is_directory(fs::symlink_status(entries[0])) ||
      !read_label(entries[0]).id.empty())
    return folder;
  const std::vector<fs::path> inner = visible_entries(entries[0]);
  if (inner.size() == 1) {
    const fs::path unwrapped = without_wrapper(languages, entries[0]);
    return unwrapped != entries[0] || !read_label(inner[0]).id.empty() ? unwrapped : folder;
  }
  const auto is_exported = [](const fs::path& each) { return !read_label(each).id.empty(); };
  const bool is_class = std::any_of(inner.begin(), inner.end(), is_exported) ||
                        (!inner.empty() && !is_one_program(languages, entries[0]));
  return is_class ? entries[0] : folder;
}

}  // namespace

std::vector<Entrant> find_students(const Languages& languages, const fs::path& folder,
                                   const fs::path& staging) {
  std::map<std::pair<std::string, std::string>, std::vector<std::pair<fs::path, Label>>> entries_of;
  std::map<std::string, std::set<std::string>> ids_of;
  for (const fs::path& entry : visible_entries(without_wrapper(languages, folder))) {
    if (has_item(Arguments{"Thumbs.db", "desktop.ini"}, entry.filename())) continue;
    const Label label = read_label(entry);
    entries_of[{label.student, label.id}].emplace_back(entry, label);
    ids_of[label.student].insert(label.id);
  }
  if (entries_of.empty())
    throw UsageError(shown_path(folder) + " holds no student's folder or file");

  std::vector<Entrant> students;
  for (const auto& [who, entries] : entries_of) {
    const auto& [name, id] = who;
    Entrant& student = students.emplace_back();
    student.student = ids_of[name].size() > 1 && !id.empty() ? concat(name, " (", id, ')') : name;
    student.student_id = id;
    student.origin = shown_path(entries.back().first);
    Collector collector(staging);
    try {
      for (const auto& [entry, label] : entries) collector.add(entry, label.file, label.upload);
      choose_program(languages, collector.files, staging / concat(students.size()), student);
    } catch (const InputError& error) {
      student.submission.build_failure = {Verdict::compile_error, printable(error.what())};
    } catch (const std::runtime_error& error) {
      student.submission.build_failure = jury_error(error.what());
    }
    if (entries.back().second.is_late) student.hand_in_notes.push_back({"marked late"});
    append(student.hand_in_notes, collector.remarks);
  }
  std::stable_sort(students.begin(), students.end(), [](const Entrant& a, const Entrant& b) {
    return natural_less(a.student, b.student);
  });
  return students;
}

}  // namespace maze::harness
