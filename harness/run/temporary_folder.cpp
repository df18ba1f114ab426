#include "harness/run/temporary_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>

#include "common/files.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::string_view folder_prefix = ".maze-";

/// Marks a folder as ours, and is locked for as long as its owner lives.
constexpr const char* lock_name = "maze-judge-kit.lock";

/// A program may have left folders that deny access to their own user.
void remove_stubborn(const fs::path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || !fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(path, error); !error && entry != end(entry);
       entry.increment(error)) {
    remove_stubborn(*entry);
  }
  fs::remove(path, error);
}

/// The lock goes last, so that a run which is killed half way leaves the rest to the next.
void remove_with_lock(const fs::path& root) {
  remove_stubborn(root / "work");
  remove_stubborn(root);
}

}  // namespace

void clear_abandoned_folders(const fs::path& parent) {
  static std::mutex mutex;
  static std::set<fs::path> cleared;
  const std::scoped_lock guard(mutex);
  if (!cleared.insert(parent).second) return;
  std::error_code error;
  for (fs::directory_iterator entry(parent, error); !error && entry != end(entry);
       entry.increment(error)) {
    const fs::path& root = *entry;
    struct stat status {};
    if (!root.filename().string().starts_with(folder_prefix) ||
        ::lstat(root.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
        status.st_uid != ::geteuid()) {
      continue;
    }
    const Descriptor lock(::open((root / lock_name).c_str(), O_RDWR | O_CLOEXEC));
    if (lock && ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) remove_with_lock(root);
  }
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  clear_abandoned_folders(parent);
  std::string root = (fs::absolute(parent) / folder_prefix).string() + "XXXXXX";
  if (::mkdtemp(root.data()) == nullptr)
    throw_errno("cannot create a folder in " + parent.string());
  path_ = fs::path(root) / "work";
  // The lock gets its name only once it is held. Where locks do not work, nothing is ever cleared.
  const std::string draft = root + "/new.lock";
  lock_ = Descriptor(::open(draft.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  std::error_code error;
  if (lock_ && ::flock(lock_.get(), LOCK_EX) == 0)
    fs::rename(draft, fs::path(root) / lock_name, error);
  if (!fs::create_directory(path_, error)) {
    remove_stubborn(root);
    throw std::system_error(error, "cannot create a folder in " + parent.string());
  }
}

TemporaryFolder::~TemporaryFolder() {
  remove_with_lock(path_.parent_path());
}

std::string shown_path(const fs::path& path) {
  const std::string& text = path.native();
  const std::size_t root = text.rfind(concat('/', folder_prefix));
  const std::size_t end = root + folder_prefix.size() + 7;
  return root != std::string::npos && end < text.size() && text.compare(end, 6, "/work/") == 0
             ? text.substr(end + 6)
             : text;
}

bool publish_folder(const fs::path& draft, const fs::path& destination) {
  if (std::rename(draft.c_str(), destination.c_str()) == 0) return true;
  if (errno == ENOTEMPTY || errno == EEXIST) return false;
  throw_errno("cannot create " + destination.string());
}

}  // namespace maze::harness
