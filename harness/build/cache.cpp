#include "harness/build/cache.hpp"

#include <unistd.h>

#include <cstdlib>
#include <map>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// The paths of an entry's files, then the digest of all of them, each ended by a NUL.
constexpr const char* index_name = ".index";

std::string index_of(const FileTree& files) {
  std::string paths;
  std::string digests;
  for (const auto& [path, file] : files) {
    paths += path + '\0';
    digests += concat(sha256(file.contents), file.executable ? 'x' : '-');
  }
  return paths + sha256(paths + digests) + '\0';
}

}  // namespace

fs::path Cache::users_folder() {
  for (const auto& [name, below] : {std::pair("XDG_CACHE_HOME", ""), {"HOME", ".cache"}}) {
    const char* const base = std::getenv(name);
    if (base != nullptr && *base != '\0') return fs::absolute(base) / below / "maze-judge-kit";
  }
  return {};
}

Cache::Cache(fs::path folder, std::uint64_t capacity)
    : folder_(std::move(folder)), capacity_(capacity) {
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  if (::access(folder_.c_str(), W_OK) != 0) folder_ = stand_in_.emplace().path();
}

Cache::~Cache() {
  if (has_grown_) evict();
}

void Cache::evict() const try {
  std::multimap<fs::file_time_type, std::pair<fs::path, std::uint64_t>, std::greater<>>
      newest_first;
  for (const fs::path& kind : visible_entries(folder_)) {
    if (!fs::is_directory(fs::symlink_status(kind))) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(kind)) {
      std::error_code is_no_entry;
      const auto used = fs::last_write_time(entry.path() / index_name, is_no_entry);
      if (is_no_entry) continue;
      std::uint64_t bytes = 0;
      for (const fs::directory_entry& file : fs::recursive_directory_iterator(entry)) {
        if (file.is_regular_file()) bytes += file.file_size();
      }
      newest_first.emplace(used, std::pair(entry.path(), bytes));
    }
  }
  const TemporaryFolder bin(folder_);
  std::uint64_t total = 0;
  for (const auto& [used, entry] : newest_first) {
    total += entry.second;
    if (total > capacity_) fs::rename(entry.first, bin.path() / entry.first.filename());
  }
} catch (const std::runtime_error&) {
  // Another process was evicting too, and the next run will finish.
}

std::optional<FileTree> Cache::fetch(const std::string& name) const {
  try {
    const std::string index = read_file(folder_ / name / index_name);
    const auto fields = split(index, std::string(1, '\0'));
    FileTree files;
    for (std::size_t i = 0; i + 1 < fields.size(); ++i) {
      files[std::string(fields[i])] = read_stored_file(folder_ / name / fields[i]);
    }
    std::error_code evicted;
    fs::last_write_time(folder_ / name / index_name, fs::file_time_type::clock::now(), evicted);
    if (index_of(files) == index) return files;
  } catch (const FileError&) {
    // A missing file is one more kind of damage.
  }
  return std::nullopt;
}

void Cache::store(const std::string& name, const FileTree& files,
                  const fs::path& attachment) const {
  has_grown_ = true;
  const fs::path entry = folder_ / name;
  // Entries hold secret tests and students' programs.
  if (fs::create_directories(entry.parent_path()))
    fs::permissions(entry.parent_path(), fs::perms::owner_all);
  const TemporaryFolder work(folder_);
  write_tree(files, work.path() / "new");
  write_file(work.path() / "new" / index_name, index_of(files));
  if (!attachment.empty()) fs::rename(attachment, work.path() / "new" / attachment.filename());
  std::error_code absent;
  fs::rename(entry, work.path() / "old", absent);
  // If another process got there first, its entry is as good as ours.
  publish_folder(work.path() / "new", entry);
}

}  // namespace maze::harness
