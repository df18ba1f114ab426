#include "harness/judge/judge.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

fs::path output_file(const fs::path& folder, const Test& test) {
  return folder / (test.name + ".out");
}

/// Why `file` cannot be graded, if it cannot.
std::optional<Judgement> find_file_fault(const fs::path& file, const Test& test,
                                         const Limits& limits) {
  // A link could point at the answer.
  if (!fs::is_regular_file(fs::symlink_status(file))) {
    return Judgement{Verdict::presentation_error,
                     concat("there is no plain file ", printable(file.string()))};
  }
  if (fs::file_size(file) > limits.output + 2 * test.answer.size()) {
    return Judgement{Verdict::output_limit,
                     concat("the file is larger than ", limits.output / mebibyte, " MiB")};
  }
  return std::nullopt;
}

std::vector<Submission> find_output_folders(const fs::path& folder,
                                            const std::vector<Test>& tests) {
  if (!fs::is_directory(folder)) throw UsageError(concat(folder.string(), " is not a folder"));
  const auto has_outputs = [&tests](const fs::path& candidate) {
    return std::any_of(tests.begin(), tests.end(),
                       [&](const Test& test) { return fs::exists(output_file(candidate, test)); });
  };
  std::vector<std::string> subfolders;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (fs::is_directory(entry.symlink_status()) && !hidden) subfolders.push_back(entry.path());
  }
  if (has_outputs(folder)) {
    const auto others = std::count_if(subfolders.begin(), subfolders.end(), has_outputs);
    if (others > 0) {
      print_remark(
          "Warning",
          concat(folder.string(),
                 " itself holds an output file, so it is graded as one submission, and its ",
                 counted(others, "subfolder"),
                 " with outputs not at all; move the stray file away"));
    }
    return {{folder, "output"}};
  }
  if (std::none_of(subfolders.begin(), subfolders.end(), has_outputs)) {
    throw UsageError(
        concat("found no outputs, such as ", output_file(folder, tests.front()).string()));
  }
  std::sort(subfolders.begin(), subfolders.end(), natural_less);
  std::vector<Submission> submissions;
  submissions.reserve(subfolders.size());
  for (const std::string& subfolder : subfolders) submissions.push_back({subfolder, "output"});
  return submissions;
}

}  // namespace

std::vector<Submission> grade_outputs(Workers& workers, const Grading& grading,
                                      const Limits& limits, const fs::path& folder) {
  std::vector<Submission> submissions = find_output_folders(folder, grading.tests);
  grade(workers, grading, submissions, [&](std::size_t index, const Test& test, Runner& runner) {
    const fs::path file = output_file(submissions[index].path, test);
    if (const auto fault = find_file_fault(file, test, limits)) return Result{*fault};
    const Content output = Content(normalize_text(read_file(file)));
    return Result{.judgement = grading.jury.check(runner, test, output), .output = output};
  });
  return submissions;
}

}  // namespace maze::harness
