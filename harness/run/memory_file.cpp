#include "harness/run/memory_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include "common/files.hpp"
#include "common/text.hpp"

namespace maze::harness {

MemoryFile::MemoryFile()
    : file_(std::make_shared<Descriptor>(::memfd_create("maze", MFD_CLOEXEC | MFD_ALLOW_SEALING))) {
  if (!*file_) throw_errno("cannot create a file in memory");
}

MemoryFile::MemoryFile(std::string_view contents) : MemoryFile() {
  write_all(descriptor(), contents, "a file in memory");
  seal();
}

MemoryFile::MemoryFile(const Descriptor& source) : MemoryFile() {
  constexpr std::size_t piece = std::size_t{1} << 30U;
  while (const ssize_t copied = ::sendfile(descriptor(), source.get(), nullptr, piece)) {
    if (copied < 0) throw_errno("cannot copy a file into memory");
  }
  seal();
}

void MemoryFile::seal() const {
  if (::fcntl(descriptor(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    throw_errno("cannot seal a file in memory");
  }
}

std::string MemoryFile::path() const {
  return concat("/proc/", ::getpid(), "/fd/", descriptor());
}

Descriptor MemoryFile::open_for_reading() const {
  Descriptor reader(::open(path().c_str(), O_RDONLY | O_CLOEXEC));
  if (!reader) throw_errno("cannot reopen a file in memory through /proc");
  return reader;
}

std::uint64_t MemoryFile::size() const {
  struct stat status {};
  if (::fstat(descriptor(), &status) != 0) throw_errno("cannot measure a file in memory");
  return status.st_size;
}

std::string MemoryFile::contents() const {
  std::string text(size(), '\0');
  for (std::size_t done = 0; done < text.size();) {
    const ssize_t got =
        ::pread(descriptor(), &text[done], text.size() - done, static_cast<off_t>(done));
    if (got <= 0) throw_errno("cannot read a file in memory");
    done += got;
  }
  return text;
}

}  // namespace maze::harness
