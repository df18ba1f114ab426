#include "harness/build/program_files.hpp"

#include <sys/stat.h>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/build/assembly.hpp"
#include "harness/build/sources.hpp"

namespace maze::harness {
namespace {

/// Changes whenever the file does.
std::string stamp_of(const std::string& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return "missing";
  return concat(status.st_ino, ' ', status.st_size, ' ', status.st_ctim.tv_sec, ' ',
                status.st_ctim.tv_nsec);
}

/// The files in rules for Make, apart from their targets.
std::vector<std::string> files_in_rules(std::string_view rules) {
  std::vector<std::string> files(1);
  for (std::size_t at = 0; at < rules.size(); ++at) {
    const std::string_view pair = rules.substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      files.back() += rules[++at];
    } else if (pair == "\\\n" || rules[at] == ' ' || rules[at] == '\n') {
      files.emplace_back();
    } else {
      files.back() += rules[at];
    }
  }
  std::erase_if(files, [](const std::string& file) { return file.empty() || file.ends_with(':'); });
  return files;
}

std::set<fs::path> files_beside(const fs::path& file) {
  std::set<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(fs::absolute(file).parent_path(), unreadable)) {
    const bool is_other = entry.path().filename() != file.filename();
    if (is_other && !is_hidden(entry.path().filename()) && entry.is_regular_file(unreadable))
      files.insert(entry);
  }
  return files;
}

bool is_binary(const StoredFile& file) {
  return file.contents.starts_with("\177ELF");
}

}  // namespace

// A record has a path and its stamp on alternate lines.
std::string record_includes(std::string_view rules, const std::filesystem::path& own_folder) {
  std::string record;
  for (const std::string& file : files_in_rules(rules)) {
    if (file.starts_with(own_folder.string() + '/')) continue;
    record += concat(std::filesystem::absolute(file).string(), '\n', stamp_of(file), '\n');
  }
  return record;
}

bool includes_are_unchanged(std::string_view record) {
  const auto lines = split(record, "\n");
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2) {
    if (stamp_of(std::string(lines[i])) != lines[i + 1]) return false;
  }
  return true;
}

std::vector<std::string> included_files(std::string_view record) {
  const auto lines = split(record, "\n");
  std::vector<std::string> files;
  for (std::size_t i = 0; i < lines.size(); i += 2) files.emplace_back(lines[i]);
  return files;
}

std::vector<std::filesystem::path> local_files(std::string_view record) {
  std::vector<std::filesystem::path> files;
  for (const std::string& file : included_files(record)) {
    const bool is_toolchains = file.starts_with("/usr/") || contains(file, "/lib/gcc/") ||
                               contains(file, "/include/c++/") || contains(file, "/sysroot/");
    if (!is_toolchains) files.emplace_back(file);
  }
  return files;
}

FileTree with_imported_modules(const Languages& languages, const fs::path& file,
                               const Language& language) {
  FileTree files = {{file.filename(), read_stored_file(file)}};
  if (is_binary(files.begin()->second)) return files;
  std::vector<CodeFile> code = {
      read_code_file({file.filename(), file}, file.filename(), &language)};
  if (code.front().is_linked()) return files;

  // The folder may hold thousands of programs, so only those whose names occur at all are read.
  std::set<fs::path> unread = files_beside(file);
  for (std::size_t i = 0; i < code.size(); ++i) {
    std::erase_if(unread, [&](const fs::path& other) {
      const Language* const own = languages.by_extension(other);
      if (own == nullptr || !contains(code[i].stored.contents, other.stem().string()) ||
          find_size_fault(1, fs::file_size(other)))
        return false;
      code.push_back(read_code_file({other.filename(), other}, other.filename(), own));
      return true;
    });
  }
  for (const auto& [name, part] : assemble(code, code.front(), Gathering::imported).files)
    files[name] = part->stored;
  return files;
}

FileTree files_of_program(const Languages& languages, const fs::path& path,
                          std::string_view includes) {
  const bool is_folder = fs::is_directory(path);
  const fs::path folder = real_path(is_folder ? path : fs::absolute(path).parent_path());
  FileTree files;
  std::vector<fs::path> others = local_files(includes);
  if (is_folder) {
    append(others, visible_files(path, true));
  } else {
    const Language* const language = languages.by_extension(path);
    files = with_imported_modules(languages, path,
                                  language != nullptr ? *language : Languages::executable());
    // A program may read a file beside it, and no compiler reports that.
    for (const fs::path& other : files_beside(path)) {
      const auto names_it = [&other](const auto& file) {
        return !is_binary(file.second) && contains(file.second.contents, other.filename().string());
      };
      if (other.has_extension() && std::ranges::any_of(files, names_it)) others.push_back(other);
    }
  }
  for (const fs::path& other : others) {
    const fs::path place = real_path((folder / other).parent_path()) / other.filename();
    files[place.lexically_relative(folder)] = read_stored_file(folder / other);
  }
  return files;
}

std::string digest_of_files(const FileTree& files) {
  std::string digests;
  for (const auto& [name, file] : files) digests += name + sha256(file.contents);
  return sha256(digests);
}

}  // namespace maze::harness
