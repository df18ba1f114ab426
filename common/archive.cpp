#include "common/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <clocale>
#include <functional>
#include <memory>
#include <set>
#include <stdexcept>

#include "common/descriptor.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/pattern.hpp"
#include "common/text.hpp"

namespace maze {
namespace fs = std::filesystem;
namespace {

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;
using Entry = std::unique_ptr<archive_entry, decltype(&archive_entry_free)>;

/// libarchive converts names to and from the thread's locale, which must not be the caller's.
class Utf8Locale {
 public:
  Utf8Locale() = default;
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(previous_); }

 private:
  static locale_t utf8() {
    static auto* const locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }

  locale_t previous_ = ::uselocale(utf8());
};

template <typename Error>
la_ssize_t checked(la_ssize_t status, const Archive& handle, const char* action) {
  if (status >= ARCHIVE_OK) return status;
  const char* const cause = archive_error_string(handle.get());
  throw Error(
      concat("cannot ", action, " the archive: ", cause != nullptr ? cause : "it is damaged"));
}

la_ssize_t append_to_string(archive* /*zip*/, void* text, const void* data, std::size_t size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

bool is_other_than_zip(const fs::path& file) {
  const std::string name = lower_case(file.filename());
  constexpr std::array extensions = {".tar", ".tgz", ".tbz2", ".txz", ".tzst", ".7z", ".rar"};
  // Canvas and browsers mark a second file of one name before its last extension.
  static const Pattern compressed_tar(R"(\.tar(-[0-9]+| ?\([0-9]+\))?\.)");
  return has_item(extensions, fs::path(name).extension()) ||
         compressed_tar.position_in(name).has_value();
}

void for_each_entry(const fs::path& file,
                    const std::function<void(const Archive&, archive_entry*)>& visit) {
  const Archive reader(archive_read_new(), archive_free);
  if (is_other_than_zip(file)) {
    for (const auto support : {archive_read_support_format_tar, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
      support(reader.get());
    }
  } else {
    // Unlike the streaming reader, this one starts from the zip's end, and so notices a cut.
    archive_read_support_format_zip_seekable(reader.get());
  }
  if (archive_read_open_filename(reader.get(), file.c_str(), std::size_t{1} << 16) != ARCHIVE_OK) {
    throw InputError("it is not an archive, or its end is cut off");
  }
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    // A name that is not UTF-8 draws a warning, and keeps its bytes.
    if (status != ARCHIVE_WARN) checked<InputError>(status, reader, "read");
    visit(reader, entry);
  }
}

fs::path safe_name(const char* written) {
  const fs::path name = written != nullptr ? written : "";
  if (name.empty() || name.is_absolute() || has_item(name, "..")) {
    throw InputError(
        concat("its entry '", name.string(), "' would lie outside the archive's folder"));
  }
  if (std::distance(name.begin(), name.end()) > 32)
    throw InputError("it has folders more than 32 deep");
  return name.lexically_normal();
}

void spend(std::uint64_t& budget, std::uint64_t amount) {
  if (amount > budget) {
    throw InputError(concat("it is too large: an archive may unpack to ",
                            UnpackBudget::all_bytes >> 20, " MiB and ", UnpackBudget::all_entries,
                            " files"));
  }
  budget -= amount;
}

void extract_file(const Archive& reader, archive_entry* entry, const fs::path& path,
                  UnpackBudget& budget) {
  const mode_t mode = (archive_entry_perm(entry) & 0100) != 0 ? 0755 : 0644;
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (!file && (errno == EEXIST || errno == ENAMETOOLONG)) {
    throw InputError(concat("its entry '", path.filename().string(),
                            errno == EEXIST ? "' occurs twice" : "' has too long a name"));
  }
  if (!file) throw_errno("cannot write " + path.string());
  std::array<char, std::size_t{1} << 16> buffer{};
  while (const la_ssize_t got = checked<InputError>(
             archive_read_data(reader.get(), buffer.data(), buffer.size()), reader, "read")) {
    spend(budget.bytes, got);
    write_all(file.get(), {buffer.data(), static_cast<std::size_t>(got)}, path);
  }
  const std::array<timespec, 2> times = {{{0, UTIME_OMIT}, {archive_entry_mtime(entry), 0}}};
  ::futimens(file.get(), times.data());
}

/// A hard link becomes a copy and is charged for, since whoever reads the folder reads each link.
void copy_linked_file(const fs::path& target, const fs::path& link, UnpackBudget& budget) {
  if (!fs::is_regular_file(target) || fs::exists(link))
    throw InputError(concat("its hard link '", link.filename().string(), "' cannot be made"));
  spend(budget.bytes, fs::file_size(target));
  fs::copy_file(target, link);
}

}  // namespace

std::string to_zip(const FileTree& files) {
  const Utf8Locale locale;
  std::string bytes;
  const Archive zip(archive_write_new(), archive_free);
  const auto check = [&zip](la_ssize_t status) {
    checked<std::runtime_error>(status, zip, "write");
  };
  check(archive_write_set_format_zip(zip.get()));
  // With sizes set, libarchive before 3.7.4 writes headers that libzip, and so DOMjudge, calls
  // inconsistent. Without them it would use zip64 throughout.
  check(archive_write_set_options(zip.get(), "zip:!zip64"));
  check(archive_write_set_bytes_in_last_block(zip.get(), 1));
  check(archive_write_open(zip.get(), &bytes, nullptr, append_to_string, nullptr));
  const auto write_header = [&](const std::string& path, mode_t mode) {
    const Entry entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), mode);
    if ((mode & AE_IFDIR) != 0) archive_entry_set_size(entry.get(), 0);
    check(archive_write_header(zip.get(), entry.get()));
  };
  // DOMjudge finds a solution of several files only by its folder's entry.
  std::set<std::string> folders;
  for (const auto& [path, file] : files) {
    for (std::size_t end = path.find('/'); end != std::string::npos;
         end = path.find('/', end + 1)) {
      if (folders.insert(path.substr(0, end)).second)
        write_header(path.substr(0, end + 1), AE_IFDIR | 0755);
    }
    write_header(path, AE_IFREG | (file.executable ? 0755 : 0644));
    check(archive_write_data(zip.get(), file.contents.data(), file.contents.size()));
  }
  check(archive_write_close(zip.get()));
  return bytes;
}

bool is_archive(const fs::path& file) {
  const std::string extension = lower_case(file.extension());
  return extension == ".zip" || extension == ".kpp" || is_other_than_zip(file);
}

void unpack(const fs::path& file, const fs::path& folder, Links links, UnpackBudget& budget) {
  const Utf8Locale locale;
  // An archive that declares too much is refused at once. One that understates its sizes is stopped
  // while it is unpacked.
  UnpackBudget declared = budget;
  for_each_entry(file, [&declared](const Archive&, archive_entry* entry) {
    safe_name(archive_entry_pathname(entry));
    spend(declared.entries, 1);
    spend(declared.bytes, archive_entry_size(entry));
  });
  budget.entries = declared.entries;

  // Links are made last, so that nothing is written through one.
  std::map<fs::path, fs::path> targets;
  fs::create_directories(folder);
  for_each_entry(file, [&](const Archive& reader, archive_entry* entry) {
    const fs::path name = safe_name(archive_entry_pathname(entry));
    const mode_t type = archive_entry_filetype(entry);
    std::error_code error;
    fs::create_directories(folder / (type == AE_IFDIR ? name : name.parent_path()), error);
    if (error)
      throw InputError(concat("its entry '", name.string(), "' cannot be made: ", error.message()));
    if (const char* const target = archive_entry_hardlink(entry)) {
      copy_linked_file(folder / safe_name(target), folder / name, budget);
    } else if (type == AE_IFREG) {
      extract_file(reader, entry, folder / name, budget);
    } else if (type == AE_IFLNK && links == Links::keep_those_inside) {
      targets[name] = archive_entry_symlink(entry);
    }
  });
  for (const auto& [name, target] : targets) {
    std::error_code checked_below;
    fs::create_symlink(target, folder / name, checked_below);
  }
  for (const auto& [name, target] : targets) {
    std::error_code error;
    const fs::path real = fs::canonical(folder / name, error);
    if (error || !lies_in(real, fs::canonical(folder))) {
      throw InputError(
          concat("its link '", name.string(), "' leads to nothing inside the archive"));
    }
  }
}

}  // namespace maze
