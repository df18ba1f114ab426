#include "harness/judge/hand_ins/students.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "common/archive.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {
namespace {

struct HandedIn {
  fs::path name;  // Within the hand-in. An archive counts as a folder.
  fs::path file;
  std::uint64_t upload = 0;
  bool may_be_renamed = false;  // Canvas puts -1, -2, ... on a name that it has seen before.
};

/// All the files that one student handed in, with archives opened.
class HandIn {
 public:
  /// Archives are unpacked below `staging`, and last as long as this does.
  HandIn(const fs::path& staging, const Naming& naming, const std::vector<Label>& labels)
      : naming_(naming), scratch_(staging) {
    for (const Label& label : labels) {
      if (!label.is_receipt)
        add({label.file, label.entry, label.upload, label.exporter == Exporter::canvas}, 0);
    }
    drop_generated_files();
  }

  /// Leaves out the files that a tool has made or fetched.
  [[nodiscard]] const std::vector<HandedIn>& files() const { return files_; }

  /// Why something was left unread.
  [[nodiscard]] const std::vector<std::string>& gaps() const { return gaps_; }

 private:
  void add(const HandedIn& entry, int depth) {
    if (fs::is_symlink(entry.file)) {
      // It could lead to someone else's work.
      gaps_.push_back(concat("ignored the link ", entry.file.filename().string()));
    } else if (fs::is_directory(entry.file)) {
      for (const fs::path& file : visible_files(entry.file, false))
        add({entry.name / naming_.decode(file), entry.file / file, entry.upload}, depth);
    } else if (is_archive(entry.file)) {
      add_archive(entry, depth);
    } else if (fs::is_regular_file(entry.file)) {
      files_.push_back(entry);
    }
  }

  void add_archive(const HandedIn& archive, int depth) {
    constexpr int deepest = 4;
    const fs::path folder = scratch_.path() / concat(++archives_);
    try {
      if (depth == deepest) throw InputError(concat("archives may lie ", deepest, " deep"));
      unpack(archive.file, folder, Links::drop, budget_);
    } catch (const InputError& error) {
      gaps_.push_back(concat("cannot open ", archive.name.filename().string(), ": ", error.what()));
      return;
    }
    add({archive.name, folder, archive.upload}, depth + 1);
  }

  void drop_generated_files() {
    constexpr std::array tools_folders = {"site-packages", "node_modules", "CMakeFiles"};
    // A file that gives a tool away, and the folder beside it that the tool has filled.
    constexpr std::array<std::pair<const char*, const char*>, 4> traces = {
        {{"pyvenv.cfg", "bin"},
         {"pyvenv.cfg", "Scripts"},
         {"doxygen.css", ""},
         {"member-search-index.js", ""}}};
    std::set<fs::path> generated;
    for (const HandedIn& file : files_) {
      for (const auto& [trace, folder] : traces) {
        if (file.name.filename() == trace)
          generated.insert((file.name.parent_path() / folder / "").parent_path());
      }
    }
    prefer(files_, [&](const HandedIn& file) {
      for (fs::path folder = file.name.parent_path(); folder.has_relative_path();
           folder = folder.parent_path()) {
        if (generated.contains(folder) || has_item(tools_folders, folder.filename())) return false;
      }
      return true;
    });
  }

  const Naming& naming_;
  TemporaryFolder scratch_;
  UnpackBudget budget_;
  int archives_ = 0;
  std::vector<HandedIn> files_;
  std::vector<std::string> gaps_;
};

bool is_header(const fs::path& name) {
  return has_item(split(".h .hh .hpp .hxx .inc .inl .tpp", " "), lower_case(name.extension()));
}

/// Undoes what an editor, an old system or Canvas has done to a name.
fs::path authors_name(const Languages& languages, const HandedIn& file) {
  static const Pattern repeated("^(.+)-[0-9]+$");
  fs::path name = file.name;
  if (lower_case(name.extension()) == ".txt") name.replace_extension();
  const Language* const language = languages.by_extension(name);
  if (language != nullptr && !has_item(language->extensions, name.extension()))
    name.replace_extension(lower_case(name.extension()));
  if (const auto stem = file.may_be_renamed ? repeated.find_in(name.stem()) : std::nullopt)
    name.replace_filename(*stem + name.extension().string());
  return name;
}

/// The source files and headers, the shallowest first. Those past the limits of one program are
/// left out, and `gaps` says so.
std::vector<CodeFile> read_code(const Languages& languages, std::vector<HandedIn> files,
                                std::vector<std::string>& gaps) {
  std::ranges::stable_sort(files, {}, [](const HandedIn& file) {
    return std::distance(file.name.begin(), file.name.end());
  });
  std::vector<CodeFile> code;
  std::uint64_t bytes = 0;
  std::optional<std::string> excess;
  for (const HandedIn& origin : files) {
    const fs::path name = authors_name(languages, origin);
    const Language* language = languages.by_extension(name);
    const bool is_lone_script = files.size() == 1 && languages.of_file(origin.file) != nullptr &&
                                read_file(origin.file, 1).starts_with('#');
    if (language == nullptr && is_lone_script) language = &Languages::executable();
    if (language == nullptr && !is_header(name)) continue;
    if (const auto why = find_size_fault(code.size() + 1, bytes + fs::file_size(origin.file))) {
      excess = excess.value_or(concat("did not read ", origin.name.string(), ": ", *why));
      continue;
    }
    code.push_back(read_code_file({origin.name, origin.file, origin.upload}, name, language));
    bytes += code.back().stored.contents.size();
  }
  if (excess) gaps.push_back(*excess);
  return code;
}

class ClassReader {
 public:
  ClassReader(const Languages& languages, const Naming& naming, const fs::path& staging,
              Notes& notes)
      : languages_(languages), naming_(naming), staging_(staging), notes_(notes) {}

  std::vector<Student> read(const fs::path& folder) {
    std::vector<Label> labels = labels_in(find_class(folder).value_or(folder));
    drop_strays(labels);
    if (labels.empty()) throw UsageError(shown_path(folder) + " holds no student's folder or file");
    note_encoding(labels);

    std::map<std::string, std::map<std::string, std::vector<Label>>> by_name_and_id;
    for (const Label& label : labels) by_name_and_id[label.student][label.id].push_back(label);
    std::vector<Student> students;
    for (const auto& [name, namesakes] : by_name_and_id) {
      for (const auto& [id, own] : namesakes) {
        Entrant& row =
            students.emplace_back(read_student(own, staging_ / concat(students.size()))).row;
        row.student = namesakes.size() > 1 && !id.empty() ? concat(name, " (", id, ')') : name;
      }
    }
    std::ranges::stable_sort(students, natural_less,
                             [](const Student& each) { return each.row.student; });
    return students;
  }

 private:
  [[nodiscard]] std::vector<Label> labels_in(const fs::path& folder) const {
    std::vector<fs::path> entries = visible_entries(folder);
    std::erase_if(entries, [](const fs::path& entry) {
      return has_item(Arguments{"Thumbs.db", "desktop.ini"}, entry.filename());
    });
    return read_labels(languages_, entries, naming_);
  }

  /// Whether two of the entries each hold a program of their own.
  [[nodiscard]] bool holds_several_programs(std::vector<Label> labels) const {
    for (Label& label : labels) label.file = label.entry.filename();
    const HandIn all(staging_, naming_, labels);
    Arguments gaps;
    const std::vector<CodeFile> code = read_code(languages_, all.files(), gaps);
    std::set<fs::path> owners;
    for (const CodeFile* main : find_main_files(code, false))
      owners.insert(*main->origin.name.begin());
    return owners.size() > 1;
  }

  /// Zipping a folder puts the whole class inside one more. Nothing if `folder` holds one student.
  std::optional<fs::path> find_class(const fs::path& folder, bool is_top = true) {
    const std::vector<Label> labels = labels_in(folder);
    const auto is_exported = [](const Label& label) { return label.exporter != Exporter::none; };
    if (std::ranges::any_of(labels, is_exported)) return folder;
    if (labels.size() == 1 && fs::is_directory(fs::symlink_status(labels[0].entry)))
      return find_class(labels[0].entry, false);
    if (is_top || !holds_several_programs(labels)) return std::nullopt;
    notes_.push_back(
        {concat("the folder ", printable(naming_.decode(folder.filename())),
                " holds several programs, so it is taken for the class, and not for one student")});
    return folder;
  }

  /// An export puts a student's name on every hand-in, so a page or a table without one is only the
  /// export's own index.
  void drop_strays(std::vector<Label>& labels) {
    const auto exported =
        std::ranges::count_if(labels, [](const Label& label) { return !label.id.empty(); });
    if (2 * exported < std::ssize(labels)) return;
    std::erase_if(labels, [this](const Label& label) {
      const bool is_stray =
          label.exporter == Exporter::none &&
          has_item(Arguments{".html", ".csv", ".xlsx"}, lower_case(label.file.extension()));
      if (is_stray)
        notes_.push_back(
            {printable(label.file.string()) + " is no student's hand-in", Note::Kind::skipped});
      return is_stray;
    });
  }

  void note_encoding(const std::vector<Label>& labels) {
    const auto recoded = std::ranges::find_if(labels, [this](const Label& label) {
      return naming_.decode(label.entry.filename()) != label.entry.filename();
    });
    if (recoded == labels.end() || naming_.encoding) return;
    notes_.push_back({concat("names such as ", printable(recoded->student),
                             " are not UTF-8, and were read as CP437; if they look wrong, state "
                             "their encoding, as in --names-encoding GBK")});
  }

  static Judgement no_code_in(const std::vector<HandedIn>& files) {
    constexpr std::size_t most_shown = 5;
    std::string reason = "no code was handed in";
    for (std::size_t i = 0; i < std::min(files.size(), most_shown); ++i)
      reason += concat(i == 0 ? ", only " : ", ", files[i].name.string());
    if (files.size() > most_shown) reason += concat(" and ", files.size() - most_shown, " more");
    return {Verdict::compile_error, printable(reason)};
  }

  [[nodiscard]] Student read_student(const std::vector<Label>& labels,
                                     const fs::path& folder) const {
    const Label& last = *std::ranges::max_element(
        labels, {}, [](const Label& label) { return std::pair(!label.is_receipt, label.upload); });
    Student student;
    Entrant& row = student.row;
    row.exporter = last.exporter;
    row.own_name = last.student;
    row.student_id = last.id;
    row.submitters = last.submitters;
    row.origin = shown_path(last.entry);
    if (last.is_late) row.hand_in_notes.push_back({"marked late"});
    for (const Label& label : labels) {
      if (!label.doubt.empty())
        row.doubts = {{Doubt::Kind::uncertain_name, "uncertain name: " + label.doubt}};
      if (!label.doubt_if_several.empty()) student.doubt_if_several = label.doubt_if_several;
    }
    try {
      const HandIn hand_in(staging_, naming_, labels);
      student.gaps = hand_in.gaps();
      student.candidates = stage_candidates(read_code(languages_, hand_in.files(), student.gaps),
                                            folder, student.gaps);
      if (student.candidates.empty()) row.submission.build_failure = no_code_in(hand_in.files());
    } catch (const InputError& error) {
      row.submission.build_failure = {Verdict::compile_error, printable(error.what())};
    } catch (const std::runtime_error& error) {
      row.submission.build_failure = jury_error(error.what());
    }
    return student;
  }

  const Languages& languages_;
  const Naming& naming_;
  const fs::path& staging_;
  Notes& notes_;
};

}  // namespace

std::vector<Student> find_students(const Languages& languages, const fs::path& folder,
                                   const Naming& naming, const fs::path& staging, Notes& notes) {
  return ClassReader(languages, naming, staging, notes).read(folder);
}

}  // namespace maze::harness
