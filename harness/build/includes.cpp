#include "harness/build/includes.hpp"

#include <sys/stat.h>

#include "common/lines.hpp"
#include "common/text.hpp"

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

}  // namespace maze::harness
