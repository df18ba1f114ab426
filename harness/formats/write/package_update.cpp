// Changes a package's files all at once, and one run at a time.
#include "harness/formats/write/write_back.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <unistd.h>
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <thread>
#include <utility>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

void link_or_copy(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  if (fs::is_symlink(from)) return fs::copy_symlink(from, to);
  std::error_code cannot_link;
  fs::create_hard_link(from, to, cannot_link);
  if (cannot_link) fs::copy_file(from, to);
}

void link_tree(const fs::path& from, const fs::path& to) {
  fs::create_directory(to);
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path copy = to / entry.path().filename();
    fs::is_directory(entry.symlink_status()) ? link_tree(entry, copy) : link_or_copy(entry, copy);
  }
  fs::permissions(to, fs::status(from).permissions());
}

/// While it exists, the owner may write to the folders on the way to some paths.
class OpenedUp {
 public:
  OpenedUp(const fs::path& root, const std::set<std::string>& paths) {
    for (const std::string& path : paths) {
      fs::path folder = root;
      for (const fs::path& part : fs::path(path)) {
        const fs::file_status status = fs::symlink_status(folder);
        if (fs::is_directory(status) &&
            (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
          fs::permissions(folder, fs::perms::owner_write, fs::perm_options::add);
          closed_.push_back(folder);
        }
        folder /= part;
      }
    }
  }
  OpenedUp(const OpenedUp&) = delete;
  OpenedUp& operator=(const OpenedUp&) = delete;
  ~OpenedUp() {
    std::error_code is_gone;
    for (const fs::path& folder : closed_)
      fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove, is_gone);
  }

 private:
  std::vector<fs::path> closed_;
};

/// `arrivals` holds every file that is written or moved, at its new path. No file's contents
/// change, since another folder may share them.
void rearrange(const PackageUpdate& update, const fs::path& arrivals, const fs::path& package) {
  std::set<std::string> leaving = update.removed;
  std::set<std::string> coming;
  for (const auto& [path, file] : update.written) coming.insert(path);
  for (const auto& [from, to] : update.moved) {
    leaving.insert(from);
    coming.insert(to);
  }
  const OpenedUp for_coming(package, coming);
  const OpenedUp for_leaving(package, leaving);
  for (const std::string& path : coming) {
    fs::remove(package / path);
    link_or_copy(arrivals / path, package / path);
  }
  for (const std::string& path : leaving) {
    if (coming.contains(path)) continue;
    fs::remove(package / path);
    for (fs::path folder = fs::path(path).parent_path();
         !folder.empty() && !fs::is_symlink(package / folder) && fs::is_empty(package / folder);
         folder = folder.parent_path())
      fs::remove(package / folder);
  }
}

/// A file that is written again keeps its mode. A new one is as private as the most private of the
/// files that go, and of those that the tests are made from.
void keep_modes(const PackageUpdate& update, const fs::path& package, const fs::path& arrivals) {
  std::vector<fs::path> models(update.removed.begin(), update.removed.end());
  for (const fs::path& file : visible_entries(package / "generators")) models.push_back(file);
  models.emplace_back("generators");
  const fs::perms withheld = withheld_by(package, models);
  for (const auto& [path, file] : update.written) {
    if (fs::is_regular_file(package / path)) {
      fs::permissions(arrivals / path, fs::status(package / path).permissions());
    } else {
      fs::permissions(arrivals / path, withheld, fs::perm_options::remove);
    }
  }
}

bool swap_folders(const fs::path& a, const fs::path& b) {
  return ::renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
}

/// A change behind a link to a folder would reach the original at once.
bool passes_through_link(const PackageUpdate& update, const fs::path& package) {
  const auto does = [&package](const fs::path& path) {
    return real_path(package / path.parent_path()) != (package / path).parent_path();
  };
  return std::ranges::any_of(update.removed, does) ||
         std::ranges::any_of(update.written, [&](const auto& file) { return does(file.first); });
}

}  // namespace

// A copy of the package shares this file with it, so the lock holds while the two are swapped.
PackageLock::PackageLock(const fs::path& package)
    : file_(::open((package / "problem.yaml").c_str(), O_RDONLY | O_CLOEXEC)) {
  for (bool has_told = false;
       file_ && ::flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;) {
    if (!std::exchange(has_told, true))
      print_error("Waiting for another --write-back to this package.\n");
    if (interrupted()) throw Interrupted{};
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

void apply_update(const PackageUpdate& update, const fs::path& package, Notes& notes) {
  const fs::path real = real_path(package);
  const bool has_room_beside =
      ::access(real.parent_path().c_str(), W_OK) == 0 && !passes_through_link(update, real);
  const TemporaryFolder work(has_room_beside ? real.parent_path() : real);
  const fs::path arrivals = work.path() / "arrivals";
  write_tree(update.written, arrivals);
  keep_modes(update, real, arrivals);
  for (const auto& [from, to] : update.moved) link_or_copy(real / from, arrivals / to);

  const fs::path copy = work.path() / "package";
  if (has_room_beside) {
    link_tree(real, copy);
    rearrange(update, arrivals, copy);
  }
  if (!has_room_beside || !swap_folders(copy, real)) {
    notes.push_back(
        {"this package's folder cannot be swapped in one step, so its files were replaced "
         "one by one"});
    return rearrange(update, arrivals, real);
  }
  // The update is now in place. The original folder gets it too and goes back, since the user's
  // shell or editor may stand in it.
  try {
    rearrange(update, arrivals, copy);
    swap_folders(copy, real);
  } catch (const fs::filesystem_error&) {
    notes.push_back({concat(
        "the package is up to date, but in a new folder; a shell that stands in it must enter ",
        real.string(), " again")});
  }
}

}  // namespace maze::harness
