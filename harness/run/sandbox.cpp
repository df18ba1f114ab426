#include "harness/run/sandbox.hpp"

#include <fcntl.h>
#include <fnmatch.h>

#include <algorithm>
#include <stdexcept>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/run/search_path.hpp"

namespace maze::harness {
namespace {

bool lies_in_any(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::any_of(folders.begin(), folders.end(),
                     [&path](const fs::path& folder) { return lies_in(path, folder); });
}

/// Compilers and runtimes, and the little of /etc that they need.
std::vector<fs::path> find_system_paths(const std::vector<std::string>& toolchain_paths) {
  std::vector<fs::path> paths;
  for (const char* path : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives",
                           "/etc/ld.so.cache"}) {
    if (fs::exists(path)) paths.emplace_back(path);
  }
  for (const fs::path pattern : toolchain_paths) {
    std::error_code absent;
    for (const fs::directory_entry& file : fs::directory_iterator(pattern.parent_path(), absent)) {
      const fs::path& entry = file.path();
      if (::fnmatch(pattern.c_str(), entry.c_str(), 0) == 0 && !has_item(paths, entry))
        paths.push_back(entry);
    }
  }
  return paths;
}

}  // namespace

Sandbox::Sandbox(const std::vector<fs::path>& secrets,
                 const std::vector<std::string>& toolchain_paths)
    : system_paths_(find_system_paths(toolchain_paths)) {
  const auto bubblewrap = find_program("bwrap", user_search_path());
  if (!bubblewrap) throw std::runtime_error("bwrap is not installed (Debian package: bubblewrap)");
  bubblewrap_ = *bubblewrap;

  // Sorted, a folder comes before its contents, which then need no cover of their own.
  std::vector<fs::path> resolved;
  for (const fs::path& secret : secrets) {
    std::error_code missing;
    const fs::path path = fs::canonical(secret, missing);
    if (!missing) resolved.push_back(path);
  }
  std::sort(resolved.begin(), resolved.end());
  for (const fs::path& path : resolved) {
    if (shows(path)) covered_.push_back(path);
  }
}

bool Sandbox::shows(const fs::path& path) const {
  const fs::path resolved = fs::weakly_canonical(path);
  return lies_in_any(resolved, system_paths_) && !lies_in_any(resolved, covered_);
}

SupervisorCommand Sandbox::wrap(const fs::path& supervisor, const Command& program,
                                const fs::path& input) const {
  const fs::path& files = program.sandbox_files;
  // The limit on processes does not bind root, whatever its id inside a namespace.
  SupervisorCommand command{.arguments = {bubblewrap_}, .unprivileged = ::geteuid() == 0};
  const auto add = [&command](std::initializer_list<std::string> arguments) {
    command.arguments.insert(command.arguments.end(), arguments);
  };
  // Through a descriptor, because the unprivileged user may have no way to the file.
  const auto copy_in = [&](const fs::path& file, const fs::path& inside,
                           const char* mode = "0555") {
    command.inherited.emplace_back(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (!command.inherited.back()) throw_errno("cannot read " + file.string());
    add({"--perms", mode, "--file", concat(command.inherited.back().get()), inside});
  };

  add({"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"});
  add({"--die-with-parent", "--new-session", "--as-pid-1", "--hostname", "sandbox"});
  add({"--clearenv", "--setenv", "PATH", search_path, "--setenv", "LANG", "C.UTF-8"});
  for (const fs::path& path : system_paths_) {
    if (fs::is_symlink(path)) {
      add({"--symlink", fs::read_symlink(path), path});
    } else {
      add({"--ro-bind", path, path});
    }
  }
  for (const fs::path& path : covered_) {
    if (fs::is_directory(path)) {
      add({"--tmpfs", path, "--remount-ro", path});
    } else {
      add({"--ro-bind", "/dev/null", path});
    }
  }
  add({"--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});
  add({"--size", concat(program.limits.scratch), "--tmpfs", scratch_folder, "--chdir",
       scratch_folder});
  for (const fs::path& file : program.links())
    add({"--symlink", file, scratch_folder / file.filename()});
  if (!program.files.input.empty())
    copy_in(input, fs::path(scratch_folder) / program.files.input, "0644");
  if (!program.limits.may_write_files) add({"--remount-ro", scratch_folder});

  copy_in(supervisor, "/supervisor");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(files)) {
    const fs::path inside = program_folder / entry.path().lexically_relative(files);
    if (entry.is_symlink()) {
      add({"--symlink", fs::read_symlink(entry), inside});
    } else if (entry.is_regular_file()) {
      copy_in(entry, inside);
    }
  }
  add({"--remount-ro", "/", "/supervisor"});
  return command;
}

}  // namespace maze::harness
