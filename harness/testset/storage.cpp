#include "harness/testset/storage.hpp"

#include <fcntl.h>

#include <cstdio>

#include "common/files.hpp"
#include "common/text.hpp"
#include "common/zip.hpp"

namespace maze::harness {
namespace {

bool is_zip(const fs::path& path) {
  return path.extension() == ".zip" || path.extension() == ".ZIP";
}

StoredSet load_folder(const fs::path& folder) {
  if (!fs::is_regular_file(folder / manifest_name)) {
    throw InputError(concat("it has no ", manifest_name));
  }
  StoredSet set{parse_manifest(read_file(folder / manifest_name)), {}, {}};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string path = entry.path().lexically_relative(folder);
    if (fs::is_directory(entry.symlink_status()) || path == manifest_name) continue;
    if (set.manifest.digests.contains(path) && entry.is_regular_file()) {
      set.listed_files[path] = {read_file(entry)};
    } else {
      set.unlisted.insert(path);
    }
  }
  return set;
}

StoredSet load_archive(const fs::path& file) {
  FileTree package = from_zip(read_file(file));
  const auto manifest = package.extract(manifest_name);
  if (!manifest) throw InputError(concat("it has no ", manifest_name));
  StoredSet set{parse_manifest(manifest.mapped().contents), {}, {}};
  for (auto& [path, contents] : package) {
    if (set.manifest.digests.contains(path)) {
      set.listed_files[path] = std::move(contents);
    } else {
      set.unlisted.insert(path);
    }
  }
  return set;
}

/// Puts `draft` in the place of the old set, which goes to somewhere beside `draft`.
void replace_folder(const fs::path& draft, const fs::path& out) {
  if (::renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, out.c_str(), RENAME_EXCHANGE) == 0) return;
  // Some file systems cannot swap in one step.
  const fs::path old = draft.parent_path() / "old";
  fs::rename(out, old);
  try {
    fs::rename(draft, out);
  } catch (const fs::filesystem_error&) {
    fs::rename(old, out);
    throw;
  }
}

/// Follows links, and drops a final slash.
fs::path real_path(const fs::path& path) {
  const fs::path real = fs::weakly_canonical(fs::absolute(path));
  return real.has_filename() ? real : real.parent_path();
}

}  // namespace

StoredSet load_set(const fs::path& path) {
  if (!fs::exists(path)) throw InputError(concat(path.string(), " does not exist"));
  try {
    return fs::is_directory(path) ? load_folder(path) : load_archive(path);
  } catch (const InputError& error) {
    throw InputError(
        concat(path.string(), " is not a set that maze-testset wrote: ", error.what()));
  }
}

void require_replaceable(const fs::path& out, bool force) {
  const fs::path real = real_path(out);
  const std::string name = out.string();
  if (!fs::exists(real)) return;
  if (is_zip(out) ? !fs::is_regular_file(real) : !fs::is_directory(real)) {
    throw UsageError(concat(name, " exists, and is not a ", is_zip(out) ? "file" : "folder"));
  }
  // The caller's shell would be left in a folder that no longer exists.
  if (fs::equivalent(real, ".")) throw UsageError("OUT cannot be the current folder");
  if (fs::is_empty(real)) return;
  if (!force) throw UsageError(concat(name, " is not empty; --force replaces a set that we wrote"));
  if (const StoredSet set = load_set(out); !set.unlisted.empty()) {
    throw UsageError(concat(name, " holds ", *set.unlisted.begin(),
                            ", which is not part of the set; move it away first"));
  }
}

void store_set(const FileTree& package, const fs::path& out, bool force) {
  const fs::path real = real_path(out);
  fs::create_directories(real.parent_path());
  if (is_zip(out)) {
    const std::string bytes = to_zip(package);
    require_replaceable(out, force);
    write_file(real, bytes);
    return;
  }
  const TemporaryFolder work(real.parent_path());
  const fs::path draft = work.path() / "new";
  write_tree(package, draft);
  require_replaceable(out, force);
  // Secret data stays as private as the user made its folder.
  if (fs::exists(real)) fs::permissions(draft, fs::status(real).permissions());
  if (!publish_folder(draft, real)) replace_folder(draft, real);
}

}  // namespace maze::harness
