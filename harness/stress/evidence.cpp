#include "harness/stress/evidence.hpp"

#include <algorithm>
#include <array>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/run/sha256.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

constexpr std::array file_names = {"minimal.in", "minimal.ans", "minimal.out", "original.in"};

/// Named for the verdict and the input, so that a list of folders shows which failures are alike.
fs::path create_new_folder(const Trial& trial) {
  const fs::path parent = "stress-failures";
  fs::create_directories(parent);
  const std::string stem =
      concat(code_of(trial.judgement.verdict), '-', sha256(trial.input).substr(0, 6));
  fs::path folder = parent / stem;
  for (int copy = 2; !fs::create_directory(folder); ++copy) {
    folder = parent / concat(stem, '-', copy);
  }
  return folder;
}

bool holds_evidence(const fs::path& folder) {
  return std::any_of(file_names.begin(), file_names.end(), [&folder](const char* name) {
    return fs::exists(fs::symlink_status(folder / name));
  });
}

}  // namespace

void require_room_for_evidence(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw UsageError(concat("--out: ", folder.string(), " is not a folder"));
  }
  if (holds_evidence(folder)) {
    throw UsageError(concat("--out: ", folder.string(),
                            " already holds a saved failure; remove it or name another folder"));
  }
}

fs::path save_evidence(const Finding& finding, const std::optional<fs::path>& folder) {
  // Another shard may have saved its failure in `folder` since this run began.
  fs::path destination =
      folder && !holds_evidence(*folder) ? *folder : create_new_folder(finding.minimal);
  fs::create_directories(destination);

  const std::array<std::string_view, file_names.size()> texts = {
      finding.minimal.input, finding.minimal.answer, finding.minimal.output,
      finding.original.trial.input};
  const TemporaryFolder drafts(destination);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    write_file(drafts.path() / file_names[i], texts[i]);
  }
  for (const char* name : file_names) fs::rename(drafts.path() / name, destination / name);
  return destination;
}

std::string load_replay_input(const fs::path& path, bool as_mazes) {
  const fs::path file = fs::is_directory(path) ? path / file_names.front() : path;
  return as_mazes ? format_input(read_mazes(ByteSource::open(file))) : read_file(file);
}

}  // namespace maze::harness
