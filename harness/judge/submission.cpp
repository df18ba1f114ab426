#include "harness/judge/submission.hpp"

#include <algorithm>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/judge/test_suite.hpp"

namespace maze::harness {
namespace {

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

std::optional<std::size_t> Submission::first_failure() const {
  for (std::size_t test = 0; test < results.size(); ++test) {
    if (results[test] && !results[test]->judgement.accepted()) return test;
  }
  return std::nullopt;
}

Judgement Submission::judgement() const {
  const auto failure = first_failure();
  return build_failure.value_or(failure ? results[*failure]->judgement : Judgement{});
}

bool Submission::met_jury_error() const {
  return judgement().verdict == Verdict::jury_error ||
         std::any_of(results.begin(), results.end(), [](const auto& result) {
           return result && result->judgement.verdict == Verdict::jury_error;
         });
}

Usage Submission::peak_usage() const {
  Usage peak;
  for (const auto& result : results) {
    if (!result) continue;
    peak.cpu = std::max(peak.cpu, result->usage.cpu);
    peak.peak_memory = std::max(peak.peak_memory, result->usage.peak_memory);
  }
  return peak;
}

std::vector<Submission> find_submissions(const std::vector<std::string>& paths) {
  std::vector<Submission> submissions;
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw UsageError(concat(path, " does not exist"));
    std::vector<std::string> found;
    if (fs::is_directory(path)) {
      collect_programs(path, found);
    } else {
      found.push_back(path);
    }
    std::sort(found.begin(), found.end(), natural_less);
    for (const std::string& file : found) submissions.push_back({file});
  }
  if (submissions.empty()) throw UsageError("found no source file or executable to run");
  return submissions;
}

}  // namespace maze::harness
