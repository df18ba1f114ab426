#include "harness/problem/solutions.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/language.hpp"

namespace maze::harness {
namespace {

constexpr std::array<std::pair<Verdict, std::string_view>, 6> folders = {
    {{Verdict::accepted, "accepted"},
     {Verdict::wrong_answer, "wrong_answer"},
     {Verdict::presentation_error, "presentation_error"},
     {Verdict::time_limit, "time_limit_exceeded"},
     {Verdict::memory_limit, "memory_limit_exceeded"},
     {Verdict::runtime_error, "run_time_error"}}};

void note_skipped(const fs::path& path, std::string_view why) {
  print_error(concat("Skipped ", printable(path.string()), ": ", why, '\n'));
}

bool is_program(const fs::directory_entry& entry) {
  try {
    return entry.is_regular_file() && find_language(entry) != nullptr;
  } catch (const FileError&) {
    return true;  // Its own row will say that it cannot be read.
  }
}

void collect_programs(const fs::path& folder, std::vector<std::string>& found) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().filename().string().starts_with('.')) continue;
    // A link out of an unpacked archive could lead to someone else's work.
    if (entry.is_symlink()) {
      note_skipped(entry, "it is a link");
    } else if (entry.is_directory()) {
      collect_programs(entry, found);
    } else if (is_program(entry)) {
      found.push_back(entry.path());
    } else {
      note_skipped(entry, concat("neither source code (", known_extensions(), ") nor executable"));
    }
  }
  if (error) note_skipped(folder, error.message());
}

}  // namespace

std::vector<fs::path> find_programs(const std::vector<std::string>& paths) {
  std::vector<fs::path> programs;
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw UsageError(concat(path, " does not exist"));
    std::vector<std::string> found;
    if (fs::is_directory(path)) {
      collect_programs(path, found);
    } else {
      found.push_back(path);
    }
    std::sort(found.begin(), found.end(), natural_less);
    programs.insert(programs.end(), found.begin(), found.end());
  }
  if (programs.empty()) throw UsageError("found no source file or executable to run");
  return programs;
}

std::string_view folder_of(Verdict verdict) {
  for (const auto& [filed, name] : folders) {
    if (filed == verdict) return name;
  }
  return "rejected";
}

std::vector<FiledSolution> find_solutions(const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(folder.string() + " is not a folder");
  std::vector<FiledSolution> solutions;
  for (const fs::path& path : find_programs({folder})) {
    FiledSolution solution{path, std::nullopt};
    for (const auto& [verdict, name] : folders) {
      if (fs::canonical(solution.path).parent_path().filename() == name) {
        solution.expected = verdict;
      }
    }
    solutions.push_back(solution);
  }
  return solutions;
}

}  // namespace maze::harness
