// Decides, before a run starts, whether it may write where it was told to.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace maze {

/// Every refusal is a UsageError.
class OutputGuard {
 public:
  /// `inputs` are the files and folders that the run reads.
  explicit OutputGuard(std::vector<std::filesystem::path> inputs) : inputs_(std::move(inputs)) {}

  /// A report may replace an earlier report, or an empty file that the run does not read, and
  /// nothing else. Messages call a file that is in the way `kind`.
  void claim_file(const std::string& option, const std::filesystem::path& file,
                  const std::string& kind = "the file");

  /// Lets a file that the run does not read be replaced, although it is no report.
  void allow_replacing(const std::filesystem::path& file) { replaceable_.push_back(file); }

  /// The folder must exist or be possible to make. What it holds is the caller's to check.
  void claim_folder(const std::string& option, const std::filesystem::path& folder);

 private:
  void claim(const std::string& option, const std::filesystem::path& path);

  std::vector<std::filesystem::path> inputs_;
  std::vector<std::filesystem::path> replaceable_;
  std::map<std::filesystem::path, std::string> claimed_;  // The options, by real path.
};

/// Whether a file starts like a JSON, HTML or CSV report of ours.
bool is_report(const std::filesystem::path& file);

}  // namespace maze
