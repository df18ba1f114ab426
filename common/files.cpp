#include "common/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "common/byte_source.hpp"
#include "common/descriptor.hpp"
#include "common/errors.hpp"
#include "common/text.hpp"

namespace maze {
namespace fs = std::filesystem;
namespace {

void write_through(const fs::path& path, std::string_view text, const std::string& name) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw_errno("cannot write " + name);
  write_all(file.get(), text, name);
  if (::close(file.release()) != 0) throw_errno("cannot write " + name);
}

}  // namespace

void throw_errno(const std::string& action) {
  throw std::system_error(errno, std::generic_category(), action);
}

std::string read_file(const fs::path& path) {
  ByteSource source = ByteSource::open(path);
  std::string text;
  for (auto chunk = source.window(1); !chunk.empty(); chunk = source.window(1)) {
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
    write_through(draft, text, path);
    fs::rename(draft, path);
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

void require_writable(const fs::path& path) {
  const fs::path folder = fs::absolute(path).parent_path();
  if (fs::is_directory(path)) throw UsageError(concat(path.string(), " is a folder, not a file"));
  if (::access((fs::exists(path) ? path : folder).c_str(), W_OK) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw UsageError(concat("cannot write ", path.string(), ": ", cause));
  }
}

void print(std::string_view text) {
  write_all(STDOUT_FILENO, text, "standard output");
}

void print_error(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace maze
