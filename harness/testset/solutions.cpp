#include "harness/testset/solutions.hpp"

#include <array>
#include <utility>

#include "common/errors.hpp"
#include "harness/judge/submission.hpp"

namespace maze::harness {
namespace {

constexpr std::array<std::pair<Verdict, std::string_view>, 6> folders = {
    {{Verdict::accepted, "accepted"},
     {Verdict::wrong_answer, "wrong_answer"},
     {Verdict::presentation_error, "presentation_error"},
     {Verdict::time_limit, "time_limit_exceeded"},
     {Verdict::memory_limit, "memory_limit_exceeded"},
     {Verdict::runtime_error, "run_time_error"}}};

}  // namespace

std::string_view folder_of(Verdict verdict) {
  for (const auto& [filed, name] : folders) {
    if (filed == verdict) return name;
  }
  return "rejected";
}

std::vector<FiledSolution> find_solutions(const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(folder.string() + " is not a folder");
  std::vector<FiledSolution> solutions;
  for (const Submission& submission : find_submissions({folder})) {
    FiledSolution solution{submission.path, std::nullopt};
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
