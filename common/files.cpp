#include "common/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>

#include "common/byte_source.hpp"
#include "common/descriptor.hpp"
#include "common/text.hpp"

namespace maze {
namespace fs = std::filesystem;
namespace {

void write_through(const fs::path& path, std::string_view text, const std::string& name,
                   std::optional<fs::perms> mode = std::nullopt) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw_errno("cannot write " + name);
  // Before the first byte, since the file may be secret. Some file systems have no modes.
  if (mode) ::fchmod(file.get(), static_cast<mode_t>(*mode));
  write_all(file.get(), text, name);
  if (::close(file.release()) != 0) throw_errno("cannot write " + name);
}

}  // namespace

void throw_errno(const std::string& action) {
  throw std::system_error(errno, std::generic_category(), action);
}

std::string read_file(const fs::path& path, std::size_t most) {
  ByteSource source = ByteSource::open(path);
  std::string text;
  std::error_code is_stream;
  if (const std::uintmax_t size = fs::file_size(path, is_stream); !is_stream)
    text.reserve(std::min<std::uintmax_t>(size, most));
  for (auto chunk = source.window(1); !chunk.empty() && text.size() <= most;
       chunk = source.window(1)) {
    text += chunk;
    source.consume(chunk.size());
  }
  return text;
}

void write_all(int descriptor, std::string_view text, const std::string& name) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) throw_errno("cannot write " + name);
    if (written > 0) text.remove_prefix(written);
  }
}

void write_file(const fs::path& path, std::string_view text) {
  const fs::file_status status = fs::symlink_status(path);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    write_through(path, text, path);
    return;
  }
  const fs::path draft = path.parent_path() / concat(".maze-draft-", ::gettid());
  try {
    write_through(draft, text, path,
                  fs::exists(status) ? std::optional(status.permissions()) : std::nullopt);
    fs::rename(draft, path);
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  if (error) real = fs::absolute(path).lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

void print(std::string_view text) {
  write_all(STDOUT_FILENO, text, "standard output");
}

void print_error(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace maze
