#include "harness/stress/saved_failure.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr std::array file_names = {"minimal.in",          "minimal.ans", "minimal.out",
                                   "original.in",         "minimal.err", "minimal.svg",
                                   "minimal.interaction", "legal.in",    "legal.ans",
                                   "legal.out",           "failure.json"};
constexpr const char* failures_folder = "stress-failures";
constexpr const char* record_name = file_names.back();

/// Named for the verdict and the input, so that a list of folders shows which failures are alike.
fs::path create_new_folder(const FailedRun& run) {
  const fs::path parent = failures_folder;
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

/// Each option is one text, with a line for each time that it was given.
Json options_json(const Options& options) {
  Json json = Json::object();
  for (const auto& [name, values] : options.all()) json[name] = join(values, "\n");
  return json;
}

Options read_options_json(const Json& json) {
  Options options(tool::stress);
  for (const auto& [name, value] : json.items()) {
    const OptionRow* const row = find_option(name, tool::stress);
    if (row == nullptr || (row->places & kept::with_failure) == 0)
      throw UsageError(concat("it has the option ", excerpt(name), ", which no failure keeps"));
    const std::string text = value;
    if (!row->rules.repeats) options.add(name, text);
    for (const std::string_view each :
         split(row->rules.repeats ? std::string_view(text) : "", "\n"))
      options.add(name, std::string(each));
  }
  return options;
}

/// The folder in which the run was made, unless the failure has moved or been copied along with the
/// user's files. They are then in the nearest folder above it that has them all. While both exist,
/// the copy counts only if its solution is still the one that failed, or is all that has changed.
fs::path find_working_folder(const Json& record, const fs::path& failure, const Options& options) {
  fs::path recorded = record.at("working_folder").get<std::string>();
  const bool exists = fs::is_directory(recorded);
  if (exists && lies_in(real_path(failure), real_path(recorded))) return recorded;
  const auto all_files = [&options](const auto& passes) {
    return std::ranges::all_of(options.all(), [&](const auto& option) {
      return !options.row(option.first).value.is_path() ||
             std::ranges::all_of(options.paths(option.first), [&](const fs::path& path) {
               return path.is_absolute() || passes(path);
             });
    });
  };
  const auto solution = options.path("solution");
  const auto is_copy = [&](const fs::path& folder) {
    const fs::path original =
        recorded / real_path(failure).lexically_relative(folder) / record_name;
    return fs::is_regular_file(original) &&
           read_file(original) == read_file(failure / record_name) &&
           all_files([&](const fs::path& path) {
             return path == solution || !fs::is_regular_file(recorded / path) ||
                    digest_of(folder / path) == digest_of(recorded / path);
           });
  };
  for (fs::path folder = real_path(failure); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (!all_files([&folder](const fs::path& path) { return fs::exists(folder / path); })) continue;
    if (!exists || is_copy(folder) ||
        (solution && record.value("solution_sha256", "") == digest_of(folder / *solution)))
      return folder;
  }
  return exists ? recorded : real_path(".");
}

/// For an input whose test was not recorded: the stored test that it was shrunk from, or else the
/// first group of the plan whose bounds it keeps.
Test find_context(Runner& runner, const Jury& jury, const Replay& replay, const Content& input) {
  const Problem& problem = jury.problem();
  if (const fs::path original = replay.path / "original.in"; fs::exists(original)) {
    const std::string text = read_file(original);
    for (const Test& test : problem.stored.tests) {
      if (test.input.size() == text.size() && test.input.text() == text) return test;
    }
  }
  Test test{"", input, {}, problem.arguments};
  for (const Group& group : problem.plan.groups) {
    test.group = group;
    if (!jury.validate(runner, test)) break;
  }
  return test;
}

}  // namespace

void require_room_for_failure(const fs::path& folder) {
  if (holds_failure(folder)) {
    throw UsageError(concat("--out: ", folder.string(),
                            " already holds a saved failure; remove it or name another folder"));
  }
}

fs::path save_failure(const Counterexample& example, const Problem& problem, const Options& options,
                      const std::optional<fs::path>& out) {
  const Result& result = example.minimal.result;
  const FailedRun minimal = texts_of(example.minimal.test, result);
  const Json record = {
      {"format_version", 1},
      {"written_by", "maze-stress"},
      {"verdict", code_of(minimal.verdict)},
      {"reason", result.judgement.reason},
      {"working_folder", fs::current_path().string()},
      {"options", options_json(options)},
      {"solution_sha256", options.has("solution") ? digest_of(*options.path("solution")) : ""},
      {"loose_problem", problem.folder.empty()},
      {"test", test_json(example.original.test)},
      {"group", group_json(example.original.test.group)},
      {"input_sha256", sha256(minimal.input)}};
  FileTree files = {{"minimal.in", {minimal.input}},
                    {"minimal.ans", {minimal.answer}},
                    {"minimal.out", {minimal.output}},
                    {"original.in", {example.original.test.input.text()}},
                    {record_name, {json_text(record)}}};
  if (!result.errors.empty()) files["minimal.err"] = {result.errors};
  if (const auto& legal = example.legal) {
    const FailedRun run = texts_of(legal->test, legal->result);
    files.insert(
        {{"legal.in", {run.input}}, {"legal.ans", {run.answer}}, {"legal.out", {run.output}}});
  }
  if (result.transcript.exists()) files["minimal.interaction"] = {result.transcript.text()};
  if (const auto picture = problem.extras->picture(minimal))
    files["minimal.svg"] = {picture->svg + '\n'};

  // Another shard may have saved its failure in that folder since this run began.
  fs::path destination = out && !holds_failure(*out) ? *out : create_new_folder(minimal);
  fs::create_directories(destination);
  const TemporaryFolder drafts(destination);
  write_tree(files, drafts.path());
  for (const auto& [name, file] : files) fs::rename(drafts.path() / name, destination / name);
  return destination;
}

fs::path save_doubtful_input(const std::string& input) {
  fs::path file = fs::path(failures_folder) / "set-aside" / (sha256(input).substr(0, 6) + ".in");
  fs::create_directories(file.parent_path());
  write_file(file, input);
  return file;
}

bool is_saved_failure(const fs::path& path) {
  return fs::is_directory(path) && fs::exists(path / file_names.front());
}

std::vector<fs::path> find_replays(const fs::path& path) {
  if (!fs::is_directory(path) || is_saved_failure(path)) return {path};
  std::vector<fs::path> found = visible_entries(path);
  std::erase_if(found, [](const fs::path& each) {
    return fs::is_directory(each) ? !is_saved_failure(each) : each.extension() != ".in";
  });
  if (found.empty())
    throw UsageError(concat(path.string(), " holds no saved failure and no .in file"));
  return found;
}

Replay read_replay(const fs::path& path) try {
  const fs::path file = fs::is_directory(path) ? path / file_names.front() : path;
  Replay replay{path, Content(read_file(file))};
  if (!fs::is_regular_file(path / record_name)) return replay;
  const Json record = parse_json(read_file(path / record_name));
  const Options options = read_options_json(record.at("options"));
  replay.recorded = {options, find_working_folder(record, path, options)};
  // A record without the input's digest is from a release that cleaned only mazes.
  replay.is_verbatim = options.has_any("problem reference interactor no-reference");
  if (!record.contains("test")) return replay;
  replay.test = read_test_json(record.at("test"), {{read_group_json(record.at("group"))}}, {});
  replay.is_verbatim = record.at("input_sha256") == sha256(replay.input.text());
  replay.is_of_loose_problem = record.at("loose_problem").get<bool>();
  return replay;
} catch (const Json::exception& error) {
  throw InputError(concat((path / record_name).string(), " is damaged: ", error.what()));
} catch (const UsageError& error) {
  throw InputError(concat((path / record_name).string(), " is damaged: ", error.what()));
}

Arguments unrecorded_options(const fs::path& failure, const Options& options) {
  const Options recorded = lay_over(Options(tool::stress), read_replay(failure).recorded);
  Arguments words;
  for (const auto& [name, values] : options.all()) {
    for (const std::string& value : changes_any(options, recorded, name) ? values : Arguments()) {
      words.push_back("--" + name);
      if (options.row(name).value.kind != ValueType::Kind::none) words.push_back(value);
    }
  }
  return words;
}

std::vector<Test> earlier_failures(Runner& runner, const Jury& jury, const Options& options,
                                   Notes& notes) {
  const auto names_the_same = [&options](const Replay& replay) {
    constexpr std::string_view names = "solution problem reference";
    const Options recorded = lay_over(Options(tool::stress), replay.recorded);
    return !changes_any(options, recorded, names) && !changes_any(recorded, options, names);
  };
  std::vector<fs::path> folders;
  std::set<fs::path> seen;
  for (const fs::path& place : {fs::path(failures_folder),
                                options.path("solution").value().parent_path() / failures_folder}) {
    if (fs::is_directory(place) && seen.insert(real_path(place)).second)
      append(folders, visible_entries(place));
  }
  std::vector<Test> tests;
  for (const fs::path& folder : folders) {
    try {
      const Replay replay = is_saved_failure(folder) ? read_replay(folder) : Replay{};
      if (!names_the_same(replay)) continue;
      Test test = replayed_test(runner, jury, replay, notes);
      // The minimal input of such a failure is an edit that nothing has vouched for.
      if (fs::exists(folder / "legal.in")) {
        const bool keeps_answer = test.answer.exists();
        test = test.with_input(read_file(folder / "legal.in"));
        if (keeps_answer) test.answer = Content::of_file(folder / "legal.ans");
      }
      test.name = folder;
      if (const auto why = jury.validate(runner, test))
        throw InputError("its input is no longer legal: " + *why);
      tests.push_back(jury.problem().with_own_comparison({{}, {test}}).tests.front());
    } catch (const InputError& error) {
      notes.push_back(
          {concat("the saved failure ", shown_path(folder), " is skipped: ", error.what())});
    }
  }
  return tests;
}

Test replayed_test(Runner& runner, const Jury& jury, const Replay& replay, Notes& notes) {
  const fs::path file =
      fs::is_directory(replay.path) ? replay.path / file_names.front() : replay.path;
  std::string input = replay.input.text();
  try {
    if (!replay.is_verbatim) input = jury.extras().clean_input(file, input);
  } catch (const InputError& error) {
    throw InputError(jury.problem().with_assumption(error.what()));
  }
  if (input != replay.input.text()) {
    notes.push_back({file.string() +
                     " was cleaned up (line ends, encoding or blanks) before the solution got it"});
  }
  const Test context =
      replay.test ? *replay.test : find_context(runner, jury, replay, Content(input));
  Test test = context.with_input(input);
  std::error_code absent;
  const bool needs_saved_answer =
      (!jury.has_reference() && (jury.sources().answers.are_checked ||
                                 fs::file_size(replay.path / "minimal.ans", absent) > 0)) ||
      jury.sources().holds_dialogue();
  if (needs_saved_answer && replay.is_verbatim)
    test.answer = Content::of_file(replay.path / "minimal.ans");
  return test;
}

}  // namespace maze::harness
