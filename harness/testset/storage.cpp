#include "harness/testset/storage.hpp"

#include <fcntl.h>

#include <cstdio>

#include "common/archive.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/sets/set_folder.hpp"

namespace maze::harness {
namespace {

StoredSet load_folder(const fs::path& folder) {
  if (!fs::is_regular_file(folder / manifest_name)) {
    throw InputError(concat("it has no ", manifest_name));
  }
  StoredSet set{parse_manifest(read_file(folder / manifest_name)), {}, {}};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string path = entry.path().lexically_relative(folder);
    if (fs::is_directory(entry.symlink_status()) || path == manifest_name) continue;
    // CMS marks a task that it has imported.
    if (path == ".itime" || path == ".import_error") continue;
    if (set.manifest.digests.contains(path) && entry.is_regular_file()) {
      set.listed_files[path] = {read_file(entry)};
    } else {
      set.unlisted.insert(path);
    }
  }
  return set;
}

/// Copies the files that differ from the manifest to a new folder beside `out`.
std::optional<fs::path> keep_edited_files(const fs::path& out) {
  if (!fs::exists(out) || fs::is_empty(out)) return std::nullopt;
  StoredSet old = load_set(out);
  std::erase_if(old.listed_files, [&old](const auto& file) {
    return sha256(file.second.contents) == old.manifest.digests.at(file.first);
  });
  if (old.listed_files.empty()) return std::nullopt;
  fs::path folder = out.string() + ".edited";
  for (int copy = 2; fs::exists(fs::symlink_status(folder)); ++copy)
    folder = concat(out.string(), ".edited-", copy);
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms::owner_all);
  write_tree(old.listed_files, folder);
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

StoredSet load_set(const fs::path& path) {
  const OpenedFolder opened = open_set(path);
  try {
    return load_folder(opened.path);
  } catch (const InputError& error) {
    throw InputError(
        concat(path.string(), " is not a set that maze-testset wrote: ", error.what()));
  }
}

TestSet verify_set(Workers& workers, const Problem& problem, const Jury& jury,
                   const fs::path& path) {
  const StoredSet set = load_set(path);
  std::string problems;
  const auto note = [&problems](const std::string& file, std::string_view cause) {
    problems += concat("\n  ", printable(file), ": ", cause);
  };
  const auto stop_on_problems = [&] {
    if (problems.empty()) return;
    throw InputError(concat(path.string(), " fails verification:", problems));
  };

  for (const auto& [file, digest] : set.manifest.digests) {
    const auto found = set.listed_files.find(file);
    if (found == set.listed_files.end()) {
      note(file, "missing");
    } else if (sha256(found->second.contents) != digest) {
      note(file, "changed: its SHA-256 is not the manifest's");
    }
  }
  for (const std::string& file : set.unlisted) note(file, "not in the manifest");
  stop_on_problems();

  std::vector<Test> tests(set.manifest.tests.size());
  std::vector<std::pair<std::string, std::string>> faults(tests.size());
  workers.for_each(tests.size(), [&](std::uint64_t index, Runner& runner) {
    const auto& [name, paths, group] = set.manifest.tests[index];
    Test& test =
        tests[index] = {name, Content(set.listed_files.at(paths.input).contents),
                        Content(set.listed_files.at(paths.answer).contents), problem.arguments};
    problem.hold_to_judge_rules(test, find_group(set.manifest.groups, group));
    try {
      Test solved = test;
      solved.answer = jury.verified_answer(runner, test);
      // A package may have many right answers to one input.
      if (problem.is_package ? !jury.check(runner, solved, test.answer).accepted()
                             : solved.answer.text() != test.answer.text()) {
        faults[index] = {paths.answer, "not the correct answer"};
      }
    } catch (const InputError& error) {
      faults[index] = {paths.input, error.what()};
    }
    return true;
  });
  for (const auto& [file, cause] : faults) {
    if (!file.empty()) note(file, cause);
  }
  stop_on_problems();
  return {set.manifest.groups, tests};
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
  if (const StoredSet set = load_set(out); !set.unlisted.empty()) {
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
  // Secret data stays as private as the user made its folder.
  if (fs::exists(real)) fs::permissions(draft, fs::status(real).permissions());
  auto kept = keep_edited_files(real);
  if (!publish_folder(draft, real)) replace_folder(draft, real);
  return kept;
}

}  // namespace maze::harness
