#include "common/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace maze {
namespace {

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;
using Entry = std::unique_ptr<archive_entry, decltype(&archive_entry_free)>;

/// Far beyond any real set; it keeps a hostile archive from filling memory.
constexpr std::size_t most_unpacked_bytes = std::size_t{1} << 30;

template <typename Error>
void require(bool succeeded, const Archive& zip, const char* action) {
  if (succeeded) return;
  const char* const cause = archive_error_string(zip.get());
  throw Error(
      concat("cannot ", action, " the zip archive: ", cause != nullptr ? cause : "it is damaged"));
}

la_ssize_t append_to_string(archive* /*zip*/, void* text, const void* data, std::size_t size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

std::string to_zip(const FileTree& files) {
  std::string bytes;
  const Archive zip(archive_write_new(), archive_free);
  const auto check = [&zip](la_ssize_t status) {
    require<std::runtime_error>(status >= ARCHIVE_OK, zip, "write");
  };
  check(archive_write_set_format_zip(zip.get()));
  check(archive_write_set_bytes_in_last_block(zip.get(), 1));
  check(archive_write_open(zip.get(), &bytes, nullptr, append_to_string, nullptr));
  for (const auto& [path, file] : files) {
    const Entry entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (file.executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.contents.size()));
    check(archive_write_header(zip.get(), entry.get()));
    check(archive_write_data(zip.get(), file.contents.data(), file.contents.size()));
  }
  check(archive_write_close(zip.get()));
  return bytes;
}

FileTree from_zip(std::string_view bytes) {
  const Archive zip(archive_read_new(), archive_free);
  const auto check = [&zip](la_ssize_t status) {
    require<InputError>(status >= ARCHIVE_OK, zip, "read");
    return status;
  };
  check(archive_read_support_format_zip(zip.get()));
  check(archive_read_open_memory(zip.get(), bytes.data(), bytes.size()));

  FileTree files;
  std::size_t unpacked = 0;
  std::array<char, std::size_t{1} << 16> buffer{};
  for (archive_entry* entry = nullptr;
       check(archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
    const char* const path = archive_entry_pathname(entry);
    require<InputError>(path != nullptr, zip, "read");
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    StoredFile& file = files[path];
    file.executable = (archive_entry_perm(entry) & 0100) != 0;
    while (const la_ssize_t got =
               check(archive_read_data(zip.get(), buffer.data(), buffer.size()))) {
      file.contents.append(buffer.data(), got);
      if ((unpacked += got) > most_unpacked_bytes) throw InputError("the zip archive is too large");
    }
  }
  return files;
}

}  // namespace maze
