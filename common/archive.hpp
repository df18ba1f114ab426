// Writing zip archives, and unpacking archives that cannot be trusted.
#pragma once

#include <cstdint>
#include <string>

#include "common/file_tree.hpp"

namespace maze {

/// The archive has no dates or owners, so equal files give equal bytes.
std::string to_zip(const FileTree& files);

/// By its name: zip (also .kpp), tar, 7z or rar.
bool is_archive(const std::filesystem::path& file);

/// What may still be unpacked. Archives that lie inside one another share one.
struct UnpackBudget {
  static constexpr std::uint64_t all_bytes = std::uint64_t{1} << 30;
  static constexpr std::uint64_t all_entries = 100'000;

  std::uint64_t bytes = all_bytes;
  std::uint64_t entries = all_entries;
};

enum class Links { keep_those_inside, drop };

/// Writes nothing outside `folder`. A file with an unknown extension is read as a zip. Throws
/// InputError, without the archive's name, if it is damaged, past the budget, or leads outside.
void unpack(const std::filesystem::path& file, const std::filesystem::path& folder, Links links,
            UnpackBudget& budget);

}  // namespace maze
