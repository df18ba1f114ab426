// Decides what a student meant to have graded.
#include <algorithm>
#include <tuple>

#include "common/byte_source.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/judge/students.hpp"

namespace maze::harness {
namespace {

using Files = std::vector<HandedIn>;

std::string names_of(const Files& files) {
  constexpr std::size_t most_shown = 5;
  Arguments names;
  for (std::size_t i = 0; i < std::min(files.size(), most_shown); ++i)
    names.push_back(files[i].name);
  return join(names, ", ") +
         (files.size() > most_shown ? concat(" and ", files.size() - most_shown, " more") : "");
}

bool is_in_build_folder(const HandedIn& file) {
  static const Pattern folder(
      "(^|/)(build|bin|obj|out|target|debug|release|x64|cmake-build-[^/"
      "]*|cmakefiles|node_modules|venv)/");
  return folder.find_in(lower_case(file.name)).has_value();
}

/// A name without the marks by which people tell versions apart, and how late those make it.
std::pair<std::string, std::vector<std::int64_t>> read_version(const fs::path& name) {
  static const Pattern mark(
      "[-_ "
      ".(]*(v?[0-9]+|old|backup|bak|new|final|fixed|latest|copy|副本|version|attempt|try|"
      "resubmission|resubmit)\\)?");
  std::string base = lower_case(fs::path(name).replace_extension());
  std::int64_t age = 0;
  std::vector<std::int64_t> rank = {0};
  while (const auto word = mark.find_in(base)) {
    base.erase(base.find(*word), word->size());
    if (const auto number = parse_decimal(word->substr(word->starts_with('v') ? 1 : 0)))
      rank.push_back(static_cast<std::int64_t>(*number));
    if (has_item(Arguments{"old", "backup", "bak"}, *word)) age = -1;
    if (has_item(Arguments{"new", "final", "fixed", "latest", "resubmission", "resubmit"}, *word))
      age = 1;
  }
  rank[0] = age;
  std::erase_if(base, [](char letter) { return contains("-_ .()/", std::string(1, letter)); });
  return {base, rank};
}

/// Canvas puts -1, -2, ... on a name that it has seen before. The latest gets its own name back.
void resolve_uploads(Files& files, const std::map<fs::path, std::string>& texts, Notes& notes) {
  static const Pattern repeated("^(.+)-[0-9]+$");
  std::map<fs::path, HandedIn> latest;
  for (const HandedIn& file : files) {
    fs::path own_name = file.name;
    const auto stem = file.upload > 0 && !file.name.has_parent_path()
                          ? repeated.find_in(file.name.stem())
                          : std::nullopt;
    const auto uses_it = [&file](const auto& other) {
      return contains(other.second, file.name.string());
    };
    if (stem && std::none_of(texts.begin(), texts.end(), uses_it))
      own_name = *stem + file.name.extension().string();
    // Two uploads of an archive may have one name too, and those are told apart as whole programs.
    const auto [kept, is_new] = latest.emplace(own_name, file);
    if (is_new) continue;
    const HandedIn older =
        file.upload > kept->second.upload ? std::exchange(kept->second, file) : file;
    notes.push_back({concat("graded the latest version, ", kept->second.name.string(), ", and not ",
                            older.name.string())});
  }
  files.clear();
  for (const auto& [name, file] : latest) files.push_back({name, file.file, file.upload});
}

/// The files that could start a program: those with a main(), and scripts that no other file uses.
Files find_main_files(const Languages& languages, const Files& files,
                      const std::map<fs::path, std::string>& texts) {
  Files mains;
  for (const HandedIn& file : files) {
    const Language* const language = languages.by_extension(file.name);
    if (language == nullptr) continue;
    const auto uses_it = [&](const HandedIn& other) {
      return other.name.stem() != file.name.stem() &&
             languages.by_extension(other.name) == language &&
             mentions_module(texts.at(other.file), file.name.stem());
    };
    const bool is_script = has_item(language->run, "{main}");
    if (is_script ? std::none_of(files.begin(), files.end(), uses_it) &&
                        !trimmed(texts.at(file.file)).empty()
                  : language->main_pattern.find_in(texts.at(file.file)).has_value()) {
      mains.push_back(file);
    }
  }
  return mains;
}

HandedIn choose_main(Files mains, Notes& notes) {
  static const Pattern tool(
      "(^|[-_/])(tests?|gen|generator|generate|brute|check|checker|stress|setup|make|run)([-_/"
      ".0-9]|$)|test\\.");
  const Files all = mains;
  prefer(mains, [](const HandedIn& file) { return !tool.find_in(lower_case(file.name)); });
  const auto lateness = [](const HandedIn& file) {
    return std::tuple(file.upload, read_version(file.name).second, fs::last_write_time(file.file));
  };
  HandedIn latest = *std::max_element(
      mains.begin(), mains.end(),
      [&](const HandedIn& a, const HandedIn& b) { return lateness(a) < lateness(b); });
  for (const HandedIn& other : mains) {
    const bool is_same_program =
        read_version(other.name).first == read_version(latest.name).first &&
        other.name.extension() == latest.name.extension();
    if (other.name != latest.name && other.upload == latest.upload &&
        (!is_same_program || lateness(other) == lateness(latest))) {
      throw InputError("it is unclear which program to grade: " + names_of(mains));
    }
  }
  Files others = all;
  std::erase_if(others, [&latest](const HandedIn& file) { return file.name == latest.name; });
  if (!others.empty()) {
    notes.push_back({concat("graded ", mains.size() > 1 ? "the latest version, " : "",
                            latest.name.string(), ", and not ", names_of(others))});
  }
  return latest;
}

std::ptrdiff_t shared_depth(const fs::path& a, const fs::path& b) {
  return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

}  // namespace

void choose_program(const Languages& languages, Files files, const fs::path& folder,
                    Entrant& student) {
  const Files everything = files;
  const auto is_header = [](const HandedIn& file) {
    return has_item(Arguments{".h", ".hh", ".hpp", ".inc"}, file.name.extension());
  };
  std::erase_if(files, [&](const HandedIn& file) {
    return languages.by_extension(file.name) == nullptr && !is_header(file);
  });
  if (std::all_of(files.begin(), files.end(), is_header)) {
    const bool is_script = everything.size() == 1 &&
                           languages.of_file(everything[0].file) != nullptr &&
                           ByteSource::open(everything[0].file).peek() == '#';
    if (!is_script)
      throw InputError(everything.empty() ? "no code was handed in"
                                          : "no code was handed in, only " + names_of(everything));
    files = everything;
  }
  prefer(files, std::not_fn(is_in_build_folder));

  std::map<fs::path, std::string> texts;
  std::uint64_t bytes = 0;
  for (const HandedIn& file : files) {
    bytes += fs::file_size(file.file);
    if (const auto why = find_size_fault(files.size(), bytes)) throw InputError(*why);
    texts[file.file] = decode_text(read_file(file.file));
  }
  resolve_uploads(files, texts, student.hand_in_notes);

  if (const Files mains = find_main_files(languages, files, texts); !mains.empty()) {
    const HandedIn main = choose_main(mains, student.hand_in_notes);
    // A file belongs to another program if it lies nearer to that one's main file.
    std::erase_if(files, [&](const HandedIn& file) {
      const auto claims_it = [&](const HandedIn& other) {
        return shared_depth(file.name, other.name) > shared_depth(file.name, main.name);
      };
      const Language* const language = languages.by_extension(file.name);
      return (language != nullptr && language != languages.by_extension(main.name)) ||
             std::any_of(mains.begin(), mains.end(), claims_it);
    });
  }

  std::ptrdiff_t common = std::distance(files[0].name.begin(), files[0].name.end()) - 1;
  for (const HandedIn& file : files)
    common = std::min(common, shared_depth(file.name, files[0].name));
  FileTree program;
  for (const HandedIn& file : files) {
    fs::path name;
    for (auto part = std::next(file.name.begin(), common); part != file.name.end(); ++part)
      name /= *part;
    program[name] = read_stored_file(file.file);
  }
  write_tree(program, folder);
  student.submission.path = program.size() == 1 ? folder / program.begin()->first : folder;
}

}  // namespace maze::harness
