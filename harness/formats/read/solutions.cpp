#include "harness/formats/read/solutions.hpp"

#include <array>
#include <utility>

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
  return verdict_of_folder(fs::canonical(path).parent_path());
}

bool is_program_file(const Languages& languages, const fs::path& file) {
  try {
    return fs::is_regular_file(file) && languages.of_file(file) != nullptr;
  } catch (const FileError&) {
    return true;  // Building it then reports that it cannot be read.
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

/// With `filed`, a folder that lies in a verdict's folder may be one program.
std::vector<fs::path> search_folder(const Languages& languages, const fs::path& folder, bool filed,
                                    Notes& skipped) {
  std::vector<fs::path> programs;
  const auto skip = [&skipped](const fs::path& path, const std::string& why) {
    skipped.push_back({concat(shown_path(path), ": ", why), Note::Kind::skipped});
  };
  std::error_code error;
  for (const fs::path& path : visible_entries(folder, error)) {
    // A link out of an unpacked archive could lead to someone else's work.
    if (fs::is_symlink(path)) {
      skip(path, "it is a link");
    } else if (fs::is_directory(path) ? filed && is_one_filed_program(languages, path)
                                      : is_program_file(languages, path)) {
      programs.push_back(path);
    } else if (fs::is_directory(path)) {
      append(programs, search_folder(languages, path, filed, skipped));
    } else if (path.filename() != "submissions.yaml") {
      skip(path, "neither source code in a known language nor executable");
    }
  }
  if (error) skip(folder, error.message());
  sort_naturally(programs);
  return programs;
}

}  // namespace

std::string_view folder_of(Verdict verdict) {
  for (const auto& [filed, name] : verdict_folders) {
    if (filed == verdict) return name;
  }
  return "rejected";
}

std::optional<Verdict> verdict_of_folder(const fs::path& folder) {
  for (const auto& [verdict, name] : verdict_folders) {
    if (folder.filename() == name) return verdict;
  }
  return std::nullopt;
}

std::vector<fs::path> find_programs(const Languages& languages, const fs::path& folder,
                                    Notes& skipped) {
  return search_folder(languages, folder, false, skipped);
}

KnownSolution filed_solution(const fs::path& path, std::string name, std::optional<Verdict> filed) {
  const Verdicts verdicts =
      filed == Verdict::accepted ? Verdicts{Verdict::accepted} : any_failure();
  const Requirement requirement{.permitted = verdicts,
                                .required = verdicts,
                                .is_about_first_failure = true,
                                .bounds_time_limit = filed == Verdict::accepted};
  return {path, std::move(name), {{requirement}, filed}};
}

std::vector<KnownSolution> find_solutions(const Languages& languages, const fs::path& folder,
                                          Notes& skipped) {
  if (!fs::is_directory(folder)) throw UsageError(folder.string() + " is not a folder");
  std::vector<KnownSolution> solutions;
  for (const fs::path& path : search_folder(languages, folder, true, skipped))
    solutions.push_back(
        filed_solution(path, path.lexically_relative(folder), verdict_of_parent(path)));
  if (solutions.empty()) throw UsageError(folder.string() + " holds no source file or executable");
  return solutions;
}

}  // namespace maze::harness
