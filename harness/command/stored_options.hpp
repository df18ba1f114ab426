// Options that a file keeps: FILE.stress beside a solution, a saved failure's record, a package's
// options.yaml, or an editor's problem file. One rule says how they meet the typed ones.
#pragma once

#include "common/json.hpp"
#include "harness/command/options.hpp"

namespace maze::harness {

inline constexpr const char* kept_options_path = "generators/options.yaml";

struct StoredOptions {
  Options options;
  fs::path folder;  // Their relative paths start here.
};

/// Throws InputError for an option that is unknown, or that is not kept in this `place`.
StoredOptions read_stored_options(const fs::path& file, unsigned place, unsigned tools);

/// The `typed` options, and the stored ones that they leave in use, with paths that work from the
/// current folder. A typed option replaces its stored namesake and those that it excludes or
/// resets. If the typed ones state another problem, none that describes the old one is used.
Options lay_over(const Options& typed, const StoredOptions& stored);

/// Whether `typed` gives one of the options `names` another value than `stored` does.
bool changes_any(const Options& typed, const Options& stored, std::string_view names);

/// "--input, --reference": those of `all` that are not among the `typed`.
std::string names_of_stored(const Options& all, const Options& typed);

/// With their paths written from `folder`, so that a file there works from any other.
Options relative_to(const fs::path& folder, const Options& options);

/// What read_stored_options() reads. `about` is a comment on the file's job.
std::string stored_options_text(const Options& options, std::string_view about);

}  // namespace maze::harness
