#include "common/output_guard.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace maze {
namespace fs = std::filesystem;
namespace {

void require_access(const fs::path& path, const std::string& option, const fs::path& wanted) {
  if (::access(path.c_str(), W_OK) == 0) return;
  const std::string cause = std::generic_category().message(errno);
  throw UsageError(concat(option, ": cannot write ", wanted.string(), ": ", cause));
}

}  // namespace

bool is_report(const fs::path& file) {
  const std::string head = read_file(file, 256).substr(0, 256);
  // A manifest also has a format version, and belongs to its set.
  if (head.starts_with('{'))
    return contains(head, "\"format_version\"") && !contains(head, "\"written_by\"");
  return head.starts_with("\xEF\xBB\xBFstudent,score,verdict,") ||
         (head.starts_with("<!DOCTYPE html>") &&
          contains(head, "default-src 'none'; style-src 'unsafe-inline'"));
}

void OutputGuard::claim(const std::string& option, const fs::path& path) {
  if (path.empty()) throw UsageError(option + " needs a name");
  const fs::path real = real_path(path);
  for (const auto& [other, other_option] : claimed_) {
    std::error_code absent;
    if (other == real || fs::equivalent(other, real, absent)) {
      throw UsageError(concat(other_option, " and ", option, " both name ", path.string()));
    }
  }
  claimed_[real] = option;
}

void OutputGuard::claim_file(const std::string& option, const fs::path& file,
                             const std::string& kind) {
  std::error_code absent;
  const fs::file_status status = fs::status(file, absent);
  if (fs::is_directory(status))
    throw UsageError(concat(option, ": ", file.string(), " is a folder, not a file"));
  const fs::path folder = fs::absolute(file).parent_path() / ".";
  const bool is_stream = (fs::exists(status) && !fs::is_regular_file(status)) ||
                         file == "/dev/stdout" || file == "/dev/stderr";
  // A plain file is replaced by a draft that is made beside it.
  if (!is_stream && !fs::is_symlink(file)) require_access(folder, option, file);
  if (fs::exists(status)) require_access(file, option, file);
  if (is_stream) return;
  claim(option, file);
  if (!fs::exists(status)) return;

  const bool earlier_report = is_report(file) || std::ranges::count(replaceable_, file) > 0;
  bool is_read = false;
  for (const fs::path& input : inputs_) {
    is_read = is_read || fs::equivalent(input, file, absent) ||
              (!earlier_report && fs::exists(input, absent) &&
               lies_in(real_path(file), real_path(input)));
  }
  if (is_read || (!earlier_report && !fs::is_empty(file))) {
    throw UsageError(concat(option, " would overwrite ", kind, ' ', file.string(),
                            is_read ? ", which this run reads" : ", which is not an earlier report",
                            "; name another file"));
  }
}

void OutputGuard::claim_folder(const std::string& option, const fs::path& folder) {
  claim(option, folder);
  fs::path nearest = real_path(folder);
  for (std::error_code absent; !fs::exists(fs::symlink_status(nearest, absent));)
    nearest = nearest.parent_path();
  if (!fs::is_directory(nearest)) {
    throw UsageError(concat(option, ": cannot make ", folder.string(), ": ", nearest.string(),
                            " is not a folder"));
  }
  require_access(nearest, option, folder);
  // Only trying shows what a file system such as /proc refuses even to root.
  std::string probe = nearest / ".maze-XXXXXX";
  if (::mkdtemp(probe.data()) == nullptr) {
    throw UsageError(concat(option, ": cannot make ", folder.string(), ": ",
                            std::generic_category().message(errno)));
  }
  fs::remove(probe);
}

}  // namespace maze
