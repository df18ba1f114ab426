// Reads an ICPC problem package, in the legacy format or in 2023-07 and 2025-09.
#pragma once

#include "common/yaml.hpp"
#include "harness/formats/read/manifest.hpp"
#include "harness/problem/problem.hpp"

namespace maze::harness {

/// `path` is a folder or an archive, and may hold a Polygon package instead. Throws InputError,
/// naming the file and the cause, for a package that is broken or of a kind that we do not run.
Problem read_package(const fs::path& path, const Builder& builder);

/// The current folder if it is a package, or else the nearest one above it that is.
std::optional<fs::path> enclosing_package();

// The parts of read_package().

enum class FormatVersion { legacy, draft_2023, of_2025 };

struct PackageKind {
  FormatVersion version = FormatVersion::legacy;
  bool is_scored = false;
  bool needs_checkers_score = false;  // The legacy format's "validation: custom score".
};

PackageKind read_package_kind(const Yaml& problem_yaml);

/// The keys that a map may have, separated by blanks.
struct KnownKeys {
  std::string_view used;
  std::string_view unused = {};  // They can change no score.
};

/// Notes each key of `map` that is unused, or given twice, and doubts each that is unknown.
void name_unread_keys(const Yaml& map, const KnownKeys& known, Notes& notes);

/// What lies in a folder, without the names that the format says to ignore.
std::vector<fs::path> package_entries(const fs::path& folder, FormatVersion version, Notes& notes);

/// Throws InputError unless the default comparison knows these flags.
void require_comparison_flags(const Yaml& flags);

/// A folder under data/ that holds tests, at any depth.
struct DataFolder {
  std::string path;  // From data/, which itself is "".
  Yaml settings;
  bool has_settings_file = false;
};

/// Fills in the tests, and the arguments for generated ones. `checker_flags` come before a test's
/// own. Returns the folders, each after its parent.
std::vector<DataFolder> read_package_tests(Problem& problem, FormatVersion version,
                                           const Arguments& checker_flags);

/// Puts the tests of a scored package into groups.
void read_package_groups(Problem& problem, const PackageKind& kind,
                         const std::vector<DataFolder>& folders);

/// Where a package's group lies, from data/.
std::string path_of_group(const std::string& name);

/// Fills in the known solutions, and makes the accepted ones the references.
void read_package_submissions(Problem& problem, FormatVersion version, const Builder& builder);

inline constexpr const char* seed_path = "generators/seed.txt";

/// Throws InputError unless the file has one number, besides comments.
std::uint64_t read_seed_file(const fs::path& file);
std::string seed_file_text(std::uint64_t seed);

/// Applies the files in generators/, which other tools do not read.
void read_kit_settings(Problem& problem, const Languages& languages);

/// The record of what the kit has written back into a package. It is a manifest, which also holds
/// the digests of the files in generators/ that the tests were made from.
inline constexpr const char* record_path = "generators/written.json";
inline constexpr const char* described_validator_folder = "input_validators/description";

/// Tests are the kit's by their names, so that it needs no record to replace them.
inline constexpr std::string_view written_prefix = "kit-";
/// Likewise, the first line of a group's settings.
inline constexpr std::string_view written_mark = "# Made from generators/plan.txt.\n";

/// Who owns the files that --write-back may have written. Paths are from the package.
struct WrittenFiles {
  Manifest record;                 // Empty if there is none, or if a merge has broken it.
  std::set<std::string> own = {};  // These are the kit's to replace.
  /// Those of them that differ from the record, as after a merge.
  std::set<std::string> unknown = {};
  std::set<std::string> edited = {};  // The setter has changed these by hand.
};

WrittenFiles find_written_files(const fs::path& package);

/// Of the files in generators/, by their paths in the package.
std::map<std::string, std::string> digests_of_generators(const fs::path& package);

/// Of the constants, and all that the record lists in generators/. Git may merge two records line
/// by line without a conflict, and neither author's digest then fits.
std::string digest_of_sources(const Problem& problem, const Manifest& record);

/// Gives stored tests what their plan said about them, and doubts them if it has changed since.
void recognise_written_tests(Problem& problem);

/// Whether a file in a folder of programs is only a header that they share, or a README.
bool is_beside_programs(const fs::path& path);

}  // namespace maze::harness
