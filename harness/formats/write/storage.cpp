#include "harness/formats/write/storage.hpp"

#include <fcntl.h>

#include <cstdio>

#include "common/archive.hpp"
#include "common/errors.hpp"
#include "common/file_tree.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/run/installation.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {
namespace {

/// Copies the files that differ from the manifest to a new folder beside `out`.
std::optional<fs::path> keep_edited_files(const fs::path& out) {
  if (!fs::exists(out) || fs::is_empty(out)) return std::nullopt;
  const StoredSet old = inspect_set(out);
  if (old.changed.empty()) return std::nullopt;
  fs::path folder = out.string() + ".edited";
  for (int copy = 2; fs::exists(fs::symlink_status(folder)); ++copy)
    folder = concat(out.string(), ".edited-", copy);
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms::owner_all);
  for (const std::string& file : old.changed)
    write_tree({{file, read_stored_file(old.folder.path / file)}}, folder);
  return folder;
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

}  // namespace

bool is_one_file(const fs::path& path) {
  return has_item(Arguments{".zip", ".xml"}, lower_case(path.extension()));
}

StoredSet inspect_set(const fs::path& path) {
  StoredSet set{open_set(path), {}};
  const fs::path& folder = set.folder.path;
  try {
    if (!fs::is_regular_file(folder / manifest_name)) throw InputError("it has no manifest");
    set.manifest = parse_manifest(read_file(folder / manifest_name));
  } catch (const InputError& error) {
    throw InputError(
        concat(path.string(), " is not a set that maze-testset wrote: ", error.what()));
  }
  for (const auto& [name, digest] : set.manifest.digests) set.missing.insert(name);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    const bool is_mark_of_cms = name == ".itime" || name == ".import_error";
    if (fs::is_directory(entry.symlink_status()) || name == manifest_name || is_mark_of_cms)
      continue;
    if (!entry.is_regular_file() || set.missing.erase(name) == 0) {
      set.unlisted.insert(name);
    } else if (digest_of(entry) != set.manifest.digests.at(name)) {
      set.changed.insert(name);
    }
  }
  return set;
}

void require_replaceable(const fs::path& out, bool force) {
  const fs::path real = real_path(out);
  const std::string name = out.string();
  if (!fs::exists(real)) return;
  if (is_one_file(out) ? !fs::is_regular_file(real) : !fs::is_directory(real)) {
    throw UsageError(concat(name, " exists, and is not a ", is_one_file(out) ? "file" : "folder"));
  }
  // The caller's shell would be left in a folder that no longer exists.
  if (fs::equivalent(real, ".")) throw UsageError("OUT cannot be the current folder");
  if (fs::is_empty(real)) return;
  if (!force) throw UsageError(concat(name, " is not empty; --force replaces a set that we wrote"));
  if (const StoredSet set = inspect_set(out); !set.unlisted.empty()) {
    throw UsageError(concat(name, " holds ", *set.unlisted.begin(),
                            ", which is not part of the set; move it away first"));
  }
}

std::optional<fs::path> store_set(const FileTree& package, const fs::path& out, bool force) {
  const fs::path real = real_path(out);
  fs::create_directories(real.parent_path());
  if (is_one_file(out)) {
    const std::string bytes =
        lower_case(out.extension()) == ".zip" ? to_zip(package) : package.at(fps_file).contents;
    require_replaceable(out, force);
    auto kept = keep_edited_files(real);
    write_file(real, bytes);
    return kept;
  }
  const TemporaryFolder work(real.parent_path());
  const fs::path draft = work.path() / "new";
  write_tree(package, draft);
  require_replaceable(out, force);
  // Secret data stays as private as the user made its folder and its files.
  if (fs::exists(real)) {
    fs::permissions(draft, fs::status(real).permissions());
    const fs::perms withheld = withheld_by(real, visible_files(real, false));
    for (const auto& [path, file] : package)
      fs::permissions(draft / path, withheld, fs::perm_options::remove);
  }
  auto kept = keep_edited_files(real);
  if (!publish_folder(draft, real)) replace_folder(draft, real);
  return kept;
}

void write_new_package(const fs::path& folder, const std::string& type, std::uint64_t seed) {
  const fs::path real = real_path(folder);
  const UsageError taken("--new: " + folder.string() + " must be a new or empty folder");
  if (folder.empty() || (fs::exists(real) && !(fs::is_directory(real) && fs::is_empty(real))))
    throw UsageError(taken);

  const fs::path skeleton = installation::data_folder() / "skeleton" / type;
  FileTree files = {{seed_path, {seed_file_text(seed)}}};
  for (const fs::path& file : visible_files(skeleton, true))
    files[file] = read_stored_file(skeleton / file);

  // An existing folder keeps its identity, since the user's shell may stand in it.
  const bool exists = fs::exists(real);
  fs::create_directories(real.parent_path());
  const TemporaryFolder work(exists ? real : real.parent_path());
  const fs::path draft = work.path() / "new";
  write_tree(files, draft);
  if (!exists && !publish_folder(draft, real)) throw UsageError(taken);
  for (const fs::path& part : visible_entries(draft)) fs::rename(part, real / part.filename());
}

}  // namespace maze::harness
