#include "harness/problem/solutions.hpp"

#include <array>
#include <utility>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::array<std::pair<Verdict, std::string_view>, 6> verdict_folders = {
    {{Verdict::accepted, "accepted"},
     {Verdict::wrong_answer, "wrong_answer"},
     {Verdict::presentation_error, "presentation_error"},
     {Verdict::time_limit, "time_limit_exceeded"},
     {Verdict::memory_limit, "memory_limit_exceeded"},
     {Verdict::runtime_error, "run_time_error"}}};

std::optional<Verdict> verdict_of_parent(const fs::path& path) {
  for (const auto& [verdict, name] : verdict_folders) {
    if (fs::canonical(path).parent_path().filename() == name) return verdict;
  }
  return std::nullopt;
}

bool is_program_file(const Languages& languages, const fs::path& file) {
  try {
    return fs::is_regular_file(file) && languages.of_file(file) != nullptr;
  } catch (const FileError&) {
    return true;  // Its own row will say that it cannot be read.
  }
}

bool is_one_filed_program(const Languages& languages, const fs::path& folder) {
  try {
    return verdict_of_parent(folder) &&
           read_sources(languages, folder, {}, true).language != nullptr;
  } catch (const std::runtime_error&) {
    return false;
  }
}

void collect_programs(const Languages& languages, const fs::path& folder, bool filed,
                      FoundPrograms& found) {
  const auto skip = [&found](const fs::path& path, const std::string& why) {
    found.skipped.push_back(concat(printable(shown_path(path)), ": ", why));
  };
  std::error_code error;
  for (const fs::path& path : visible_entries(folder, error)) {
    // A link out of an unpacked archive could lead to someone else's work.
    if (fs::is_symlink(path)) {
      skip(path, "it is a link");
    } else if (fs::is_directory(path) ? filed && is_one_filed_program(languages, path)
                                      : is_program_file(languages, path)) {
      found.programs.push_back(path);
    } else if (fs::is_directory(path)) {
      collect_programs(languages, path, filed, found);
    } else {
      skip(path, "neither source code in a known language nor executable");
    }
  }
  if (error) skip(folder, error.message());
}

FoundPrograms search_folder(const Languages& languages, const fs::path& folder, bool filed) {
  FoundPrograms found;
  collect_programs(languages, folder, filed, found);
  sort_naturally(found.programs);
  return found;
}

}  // namespace

const Verdicts& any_failure() {
  static const Verdicts all = {Verdict::wrong_answer,  Verdict::presentation_error,
                               Verdict::time_limit,    Verdict::memory_limit,
                               Verdict::runtime_error, Verdict::output_limit};
  return all;
}

std::string_view folder_of(Verdict verdict) {
  for (const auto& [filed, name] : verdict_folders) {
    if (filed == verdict) return name;
  }
  return "rejected";
}

FoundPrograms find_programs(const Languages& languages, const fs::path& folder) {
  return search_folder(languages, folder, false);
}

std::vector<KnownSolution> find_solutions(const Languages& languages, const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(folder.string() + " is not a folder");
  const FoundPrograms found = search_folder(languages, folder, true);
  for (const std::string& skipped : found.skipped) print_error("Skipped " + skipped + '\n');
  if (found.programs.empty())
    throw UsageError(folder.string() + " holds no source file or executable");
  std::vector<KnownSolution> solutions;
  for (const fs::path& path : found.programs) {
    const auto filed = verdict_of_parent(path);
    const Verdicts verdicts =
        filed == Verdict::accepted ? Verdicts{Verdict::accepted} : any_failure();
    solutions.push_back({path, path.lexically_relative(folder), {verdicts, verdicts, filed}});
  }
  return solutions;
}

}  // namespace maze::harness
