#include "harness/build/sources.hpp"

#include <algorithm>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/build/program_files.hpp"
#include "harness/build/source_code.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t largest_program = 64 * mebibyte;

FileTree read_program_folder(const fs::path& folder, bool follow_links) {
  FileTree files;
  std::uint64_t bytes = 0;
  for (const fs::path& file : visible_files(folder, follow_links)) {
    bytes += fs::file_size(folder / file);
    if (const auto why = find_size_fault(files.size() + 1, bytes)) throw CompileError(*why);
    files[file] = read_stored_file(folder / file);
  }
  return files;
}

const Language& language_of_folder(const Languages& languages, const fs::path& folder,
                                   const FileTree& files) {
  std::vector<const Language*> found;
  std::vector<const Language*> with_main;
  for (const auto& [name, file] : files) {
    const Language* const language = languages.by_extension(name);
    if (language == nullptr) continue;
    if (!has_item(found, language)) found.push_back(language);
    if (has_item(language->main_files, name) || language->main_pattern.find_in(file.contents)) {
      with_main.push_back(language);
    }
  }
  if (found.empty()) {
    throw UsageError(
        concat(folder.string(), " holds no source code (", languages.known_extensions(), ")"));
  }
  prefer(found, [&](const Language* each) { return has_item(with_main, each); });
  if (found.size() > 1) {
    throw CompileError(concat("it is unclear which program is meant: the folder holds both ",
                              found[0]->name, " and ", found[1]->name));
  }
  return *found.front();
}

void rename_file(Sources& sources, std::string old_name, const std::string& name) {
  if (sources.files.contains(name)) return;
  sources.files[name] = std::move(sources.files.extract(old_name).mapped());
  std::replace(sources.units.begin(), sources.units.end(), old_name, name);
  if (sources.main == old_name) sources.main = name;
  sources.users_names[name] = std::move(old_name);
}

void name_java_files(Sources& sources) {
  sources.entry_point = name_java_source(sources.files.at(sources.main).contents).entry_point;
  for (const std::string& unit : Arguments(sources.units)) {
    std::string type = name_java_source(sources.files.at(unit).contents).public_type;
    if (type.empty() && sources.units.size() == 1) type = "Main";
    if (!type.empty()) rename_file(sources, unit, fs::path(unit).replace_filename(type + ".java"));
  }
}

void decode_files(const Languages& languages, Sources& sources) {
  for (auto& [name, file] : sources.files) {
    const std::string extension = fs::path(name).extension();
    if (languages.by_extension(name) == nullptr && extension != ".h" && extension != ".hpp")
      continue;
    const auto declared = sources.language->own_encoding.find_in(first_lines(file.contents, 2));
    const bool marked = has_byte_order_mark(file.contents);
    if (marked || !declared || lower_case(*declared).starts_with("utf")) {
      std::string text = decode_text(file.contents);
      if (text != file.contents) {
        const char* const fault = marked ? " has a byte order mark" : " is not valid UTF-8";
        sources.notes.push_back({concat(printable(name), fault,
                                        "; some judges refuse that, so save it as plain UTF-8")});
      }
      file.contents = std::move(text);
    }
  }
}

void substitute_constants(const SourceRules& rules, FileTree& files) {
  for (auto& [name, file] : files) file.contents = rules.own_source(std::move(file.contents));
}

/// With CRLF, the kernel would look for an interpreter whose name ends in a carriage return.
void prepare_scripts(FileTree& files) {
  for (auto& [name, file] : files) {
    const bool is_entry = name == "build" || name == "run";
    if (is_entry || file.contents.starts_with("#!"))
      file.contents = normalize_text(std::move(file.contents));
    file.executable |= is_entry;
  }
}

void require_allowed(const SourceRules& rules, const Sources& sources) {
  if (rules.is_jury_program) return;
  if (!rules.languages.empty() && !has_item(rules.languages, sources.language->code)) {
    throw CompileError(concat("this problem does not allow ", sources.language->name,
                              ", only: ", join(rules.languages, ", ")));
  }
  std::uint64_t bytes = 0;
  for (const auto& [name, file] : sources.files) bytes += file.contents.size();
  if (bytes > rules.largest_code.value_or(bytes)) {
    throw CompileError(concat("the code has ", bytes, " bytes, and this problem allows ",
                              *rules.largest_code / 1024, " KiB"));
  }
}

const Language& language_with_code(const Languages& languages, const std::string& code) {
  for (const Language& language : languages.all()) {
    if (language.code == code || language.name == code) return language;
  }
  throw UsageError("the kit has no language with the code " + excerpt(code));
}

FileTree included_files(const SourceRules& rules, const Language& language) {
  if (rules.package.empty() || rules.is_jury_program || language.code.empty()) return {};
  for (const fs::path& folder :
       {rules.package / "include" / language.code, rules.package / "include" / "default"}) {
    if (!fs::is_directory(folder)) continue;
    FileTree files = read_program_folder(folder, true);
    substitute_constants(rules, files);
    return files;
  }
  return {};
}

/// Adds the graders and the package's include/, and returns their files' names. They replace any of
/// the solution's files that have the same names.
Arguments add_jurys_files(const Languages& languages, const SourceRules& rules, Sources& sources) {
  if (rules.is_jury_program) return {};
  FileTree jurys = graders_for(languages, rules.graders, sources);
  const bool has_grader = !jurys.empty();
  jurys.merge(included_files(rules, *sources.language));
  if (jurys.empty()) return {};
  if (has_grader) set_aside_main(jurys, sources);
  if (has_grader) join_graders_package(jurys, sources);
  const std::string own = sources.files.begin()->first;
  if (const auto expected = name_expected_by(jurys, sources)) {
    rename_file(sources, own, *expected);
  } else if (has_grader && sources.files.size() == 1 && jurys.contains(own)) {
    rename_file(sources, own, "submission" + sources.language->extensions.front());
  }
  Arguments names;
  for (auto& [name, file] : jurys) {
    names.push_back(name);
    sources.files[name] = std::move(file);
  }
  return names;
}

/// The jury's file that starts the program. A Python grader does, whether or not it says so.
std::optional<std::string> find_main_among(Sources sources, const Arguments& jurys_files) {
  const bool is_script = has_item(sources.language->run, "{main}");
  std::erase_if(sources.units, [&](const std::string& unit) {
    return !has_item(jurys_files, unit) ||
           (!is_script && !sources.language->main_pattern.find_in(sources.files.at(unit).contents));
  });
  return sources.units.empty() ? std::nullopt : std::optional(find_main_file(sources));
}

/// A sandbox shows no folder of the user's, so a program that uses a library gets a copy of it.
void copy_include_folders(const SourceRules& rules, Sources& sources) {
  const auto is_used = [&sources](const fs::path& entry) {
    return std::ranges::any_of(sources.files, [&entry](const auto& file) {
      return mentions_module(file.second.contents, entry.stem());
    });
  };
  for (std::size_t i = 0;
       i < rules.include_folders.size() && !sources.language->library_paths.empty(); ++i) {
    if (std::ranges::none_of(visible_entries(rules.include_folders[i]), is_used)) continue;
    for (auto& [name, file] : read_program_folder(rules.include_folders[i], true))
      sources.files[concat(copied_include_folder(i), '/', name)] = std::move(file);
  }
}

Sources read_one_file(const Languages& languages, const fs::path& path, const Language* declared,
                      bool trusted) {
  Sources sources;
  if (!fs::is_regular_file(path)) {
    throw UsageError(
        concat(path.string(), fs::exists(path) ? " is not a file" : " does not exist"));
  }
  sources.language = declared != nullptr ? declared : languages.of_file(path);
  if (sources.language == nullptr) {
    throw UsageError(concat(path.string(), " is neither source code (",
                            languages.known_extensions(),
                            ") nor an executable binary or #! script"));
  }
  const bool ready = sources.language == &Languages::executable();
  if (fs::file_size(path) > largest_program && !(ready && trusted)) {
    throw CompileError(concat("the file is larger than ", largest_program / mebibyte, " MiB"));
  }
  sources.main = path.filename();
  sources.files[sources.main] = {read_file(path), ready};
  return sources;
}

/// The files as they are, and their language.
Sources read_files(const Languages& languages, const fs::path& path, const SourceRules& rules,
                   const Declaration& declared, bool trusted) {
  const Language* language =
      declared.language.empty() ? nullptr : &language_with_code(languages, declared.language);
  if (!fs::is_directory(path)) {
    Sources sources = read_one_file(languages, path, language, trusted);
    if (trusted && sources.language->uses_neighbours)
      sources.files = with_imported_modules(languages, path, *sources.language);
    for (const fs::path& linked : declared.linked_files)
      sources.files.emplace(linked.filename(), read_stored_file(linked));
    return sources;
  }
  FileTree files = read_program_folder(path, trusted);
  if (rules.is_jury_program && (files.contains("build") || files.contains("run")))
    language = &Languages::scripted();
  if (language == nullptr) language = &language_of_folder(languages, path, files);
  return {language, std::move(files)};
}

}  // namespace

std::optional<std::string> find_size_fault(std::size_t files, std::uint64_t bytes) {
  constexpr std::size_t most_files = 500;
  if (files <= most_files && bytes <= largest_program) return std::nullopt;
  return concat("a program may have at most ", most_files, " files and ",
                largest_program / mebibyte, " MiB");
}

std::string copied_include_folder(std::size_t index) {
  return concat(".include/", index);
}

bool SourceRules::owns(const fs::path& path) const {
  return !package.empty() &&
         lies_in(real_path(fs::absolute(path).parent_path()), real_path(package));
}

std::vector<fs::path> SourceRules::jurys_files() const {
  std::vector<fs::path> files = graders;
  if (package.empty() || !fs::is_directory(package / "include")) return files;
  for (const fs::path& file : visible_files(package / "include", true))
    files.push_back(package / "include" / file);
  return files;
}

Declaration SourceRules::declaration_of(const fs::path& program) const {
  const auto found = declarations.find(real_path(program));
  return found != declarations.end() ? found->second : Declaration{};
}

std::string SourceRules::with_constants(std::string text) const {
  for (const auto& [name, value] : constants)
    text = replace_all(text, concat("{{", name, "}}"), value);
  return text;
}

std::string SourceRules::own_source(std::string text) const {
  for (const auto& [theirs, ours] : rewrites) {
    if (text.find('\0') == std::string::npos) text = replace_all(text, theirs, ours);
  }
  return with_constants(std::move(text));
}

Sources read_sources(const Languages& languages, const fs::path& path, const SourceRules& rules,
                     bool trusted) {
  Declaration declared = rules.declaration_of(path);
  Sources sources = read_files(languages, path, rules, declared, trusted);
  require_allowed(rules, sources);
  if (rules.owns(path)) substitute_constants(rules, sources.files);
  if (sources.language == &Languages::executable()) return sources;
  if (sources.language == &Languages::scripted()) {
    prepare_scripts(sources.files);
    decode_files(languages, sources);
    return sources;
  }
  decode_files(languages, sources);
  const Arguments jurys_files = add_jurys_files(languages, rules, sources);
  sources.has_jurys_files = !jurys_files.empty();
  const bool is_alone = sources.files.size() == 1 && !sources.main.empty() && jurys_files.empty();
  const std::string named_file = jurys_files.empty() ? sources.main : "";
  decode_files(languages, sources);
  find_units(languages, declared, sources);
  const bool is_python = syntax_of(sources.language->code) == Syntax::python;
  const bool has_grader =
      !rules.graders.empty() || (is_python && includes_python_grader(jurys_files, sources));
  const auto graders_main = has_grader ? find_main_among(sources, jurys_files) : std::nullopt;
  if (graders_main) {
    declared.entry_point.clear();
    sources.main = *graders_main;
    if (is_python && rules.is_reference && !calls_python_solution(jurys_files, sources))
      throw CompileError("it defines no function or class that the grader uses");
    if (is_python) start_python_grader(jurys_files, sources);
  } else if (!declared.entry_point.empty()) {
    sources.main = file_of_entry_point(sources, declared.entry_point);
  } else if (!jurys_files.empty() && !sources.language->java_naming &&
             has_item(sources.language->compile, "{sources}")) {
    // The linker finds the one main function. A jury's runner may only mention another.
    sources.main = sources.units.front();
  } else {
    sources.main = named_file.empty() ? find_main_file(sources) : named_file;
  }
  if (sources.language->java_naming) {
    name_java_files(sources);
    if (!declared.entry_point.empty() && !declared.entry_point.ends_with(".java"))
      sources.entry_point = declared.entry_point;
  } else if (is_alone) {
    rename_file(sources, sources.main, "submission" + sources.language->extensions.front());
  }
  if (!trusted) copy_include_folders(rules, sources);
  return sources;
}

}  // namespace maze::harness
