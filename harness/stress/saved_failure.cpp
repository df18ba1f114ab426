#include "harness/stress/saved_failure.hpp"

#include <algorithm>
#include <array>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/json.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::array file_names = {"minimal.in",  "minimal.ans", "minimal.out", "original.in",
                                   "minimal.err", "minimal.svg", "failure.json"};
constexpr const char* record_name = file_names.back();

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
  if (holds_failure(folder)) {
    throw UsageError(concat("--out: ", folder.string(),
                            " already holds a saved failure; remove it or name another folder"));
  }
}

fs::path save_failure(const Counterexample& example, const ProblemExtras& extras,
                      const StressOptions& options) {
  const Result& result = example.minimal.result;
  const FailedRun minimal = texts_of(example.minimal.test, result);
  const Json record = {{"format_version", 1},
                       {"written_by", "maze-stress"},
                       {"verdict", code_of(minimal.verdict)},
                       {"reason", result.judgement.reason},
                       {"working_folder", fs::current_path().string()},
                       {"options", options.verdict_options}};
  FileTree files = {{"minimal.in", {minimal.input}},
                    {"minimal.ans", {minimal.answer}},
                    {"minimal.out", {minimal.output}},
                    {"original.in", {example.original.test.input.text()}},
                    {record_name, {json_text(record)}}};
  if (!result.errors.empty()) files["minimal.err"] = {result.errors};
  if (const auto picture = extras.picture(minimal)) files["minimal.svg"] = {picture->svg + '\n'};

  // Another shard may have saved its failure in that folder since this run began.
  fs::path destination =
      options.out && !holds_failure(*options.out) ? *options.out : create_new_folder(minimal);
  fs::create_directories(destination);
  const TemporaryFolder drafts(destination);
  write_tree(files, drafts.path());
  for (const auto& [name, file] : files) fs::rename(drafts.path() / name, destination / name);
  return destination;
}

std::vector<fs::path> find_replays(const fs::path& path) {
  if (!fs::is_directory(path) || fs::exists(input_to_replay(path))) return {path};
  std::vector<fs::path> found = visible_entries(path);
  std::erase_if(found, [](const fs::path& each) {
    return fs::is_directory(each) ? !fs::exists(input_to_replay(each)) : each.extension() != ".in";
  });
  if (found.empty())
    throw UsageError(concat(path.string(), " holds no saved failure and no .in file"));
  return found;
}

std::map<std::string, std::string> recorded_options(const fs::path& path) {
  if (!fs::is_regular_file(path / record_name)) return {};
  try {
    const Json record = Json::parse(read_file(path / record_name));
    std::map<std::string, std::string> options = record.at("options");
    const fs::path folder = record.at("working_folder").get<std::string>();
    for (const char* name :
         {"solution", "problem", "reference", "validator", "checker", "languages"}) {
      if (options.contains(name) && !fs::exists(options[name]))
        options[name] = folder / options[name];
    }
    return options;
  } catch (const Json::exception& error) {
    throw InputError(concat((path / record_name).string(), " is damaged: ", error.what()));
  }
}

fs::path input_to_replay(const fs::path& path) {
  return fs::is_directory(path) ? path / file_names.front() : path;
}

}  // namespace maze::harness
