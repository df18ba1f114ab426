#include "harness/stress/saved_failure.hpp"

#include <algorithm>
#include <array>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::array file_names = {"minimal.in", "minimal.ans", "minimal.out", "original.in"};

/// Named for the verdict and the input, so that a list of folders shows which failures are alike.
fs::path create_new_folder(const FailedRun& run) {
  const fs::path parent = "stress-failures";
  fs::create_directories(parent);
  const std::string stem = concat(code_of(run.verdict), '-', sha256(run.input).substr(0, 6));
  fs::path folder = parent / stem;
  for (int copy = 2; !fs::create_directory(folder); ++copy) {
    folder = parent / concat(stem, '-', copy);
  }
  return folder;
}

bool holds_failure(const fs::path& folder) {
  return std::any_of(file_names.begin(), file_names.end(), [&folder](const char* name) {
    return fs::exists(fs::symlink_status(folder / name));
  });
}

}  // namespace

void require_room_for_failure(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw UsageError(concat("--out: ", folder.string(), " is not a folder"));
  }
  if (holds_failure(folder)) {
    throw UsageError(concat("--out: ", folder.string(),
                            " already holds a saved failure; remove it or name another folder"));
  }
}

fs::path save_failure(const Counterexample& example, const std::optional<fs::path>& folder) {
  const FailedRun minimal = texts_of(example.minimal.test, example.minimal.result);
  // Another shard may have saved its failure in `folder` since this run began.
  fs::path destination = folder && !holds_failure(*folder) ? *folder : create_new_folder(minimal);
  fs::create_directories(destination);

  const std::array texts = {minimal.input, minimal.answer, minimal.output,
                            example.original.test.input.text()};
  const TemporaryFolder drafts(destination);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    write_file(drafts.path() / file_names[i], texts[i]);
  }
  for (const char* name : file_names) fs::rename(drafts.path() / name, destination / name);
  return destination;
}

fs::path input_to_replay(const fs::path& path) {
  return fs::is_directory(path) ? path / file_names.front() : path;
}

}  // namespace maze::harness
