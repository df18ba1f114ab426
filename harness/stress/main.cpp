#include <cstdlib>
#include <random>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/maze/extras.hpp"
#include "harness/stress/saved_failure.hpp"
#include "harness/stress/stress.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t default_rounds = 1000;
constexpr std::uint64_t most_rounds = 1'000'000'000'000;

Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw UsageError("--shard takes I/K, such as 2/8");
  const std::uint64_t count =
      parse_number("K in --shard I/K", text.substr(slash + 1), 1, most_rounds);
  return {parse_number("I in --shard I/K", text.substr(0, slash), 1, count), count};
}

/// The options that are meant for the maze's generator.
CommandLine maze_options(const Options& options) {
  std::multimap<std::string, std::string> chosen;
  for (const auto& [name, values] : options.all()) {
    if (options.row(name).task == OptionRow::Task::maze) chosen.emplace(name, values.front());
  }
  return {chosen, {}};
}

void schedule_every_maze(const CommandLine& mazes, int size, Schedule& schedule) {
  const std::uint64_t batch = mazes.number("cases", 1, max_cases).value_or(max_judge_cases);
  schedule.exhaustive_size = size;
  schedule.rounds = (generator::count_mazes_up_to(size) + batch - 1) / batch;
  schedule.exhaustive_arguments = [=](std::uint64_t round) -> Arguments {
    return {"--exhaustive", concat(size), "--from", concat((round - 1) * batch),
            "--cases",      concat(batch)};
  };
}

Schedule read_schedule(const Options& options) {
  const CommandLine mazes = maze_options(options);
  if (options.has("groups") && !options.has("problem") && !enclosing_package() &&
      (!mazes.options().empty() || options.has_any("generator input")))
    throw UsageError("--groups cannot be combined with other inputs, unless there is a --problem");
  Schedule schedule;
  schedule.duration = options.seconds("duration");
  if (const auto shard = options.text("shard")) schedule.shard = parse_shard(*shard);
  if (const auto size = mazes.number("exhaustive", 2, generator::max_exhaustive_size)) {
    schedule_every_maze(mazes, static_cast<int>(*size), schedule);
    return schedule;
  }

  schedule.seed = options.has("seed") ? *options.whole("seed") : std::random_device()();
  if (options.has("shard") && !options.has("seed"))
    print_note({"shards divide one run only if they are all given the same --seed"});
  schedule.rounds = options.whole("rounds");
  if (!schedule.rounds && !schedule.duration) schedule.rounds = default_rounds;

  // A mistake in these is the user's, and must not surface later as the generator's failure.
  static_cast<void>(generator::Generator(generator::read_request(mazes)));
  Arguments& words = schedule.generator_arguments =
      shell_words(options.text("generator-args").value_or(""));
  for (const char* name : {"cases", "size", "shape", "density"}) {
    if (const auto value = mazes.text(name)) append(words, {concat("--", name), *value});
  }
  schedule.first_seed = scramble(*schedule.seed);
  return schedule;
}

StressOptions read_run(const Options& given, const std::optional<fs::path>& replay) {
  given.require_sense();
  StressOptions options{.common = {given, known_extras(), print_note_once},
                        .solution = given.path("solution"),
                        .checking_build = !given.has("no-checking-build"),
                        .schedule = replay ? std::nullopt : std::optional(read_schedule(given)),
                        .replay = replay,
                        .tests = given.path("tests")};
  options.shrink_time = given.seconds("shrink-time").value_or(options.shrink_time);
  const Seconds per_maze(0.005);  // Several times what our slowest program needs.
  options.least_jury_time = per_maze * maze_options(given).number("cases").value_or(0);
  if (const char* const script = std::getenv("MAZE_STRESS_COMMAND")) options.command_name = script;
  return options;
}

bool names_a_program(const Languages& languages, const fs::path& path) {
  if (!fs::is_directory(path)) return languages.of_file(path) != nullptr;
  const std::vector<fs::path> entries = visible_entries(path);
  return std::any_of(
             entries.begin(), entries.end(),
             [&](const fs::path& each) { return languages.by_extension(each) != nullptr; }) &&
         !is_saved_failure(path);
}

/// Turns each operand into the option that it stands for: ROUNDS, the solution, or a path to
/// replay.
Options name_operands(const CommandLine& command) {
  Options options(tool::stress, command);
  for (const std::string& operand : command.operands()) {
    const bool is_number = operand.find_first_not_of("0123456789e.") == std::string::npos &&
                           std::isdigit(operand[0]) != 0;
    if (is_number && !(fs::exists(operand) && options.has_any("replay rounds"))) {
      if (options.has("rounds"))
        throw UsageError(concat("unexpected second number '", operand, "'; see --help"));
      options.add("rounds", operand);
    } else if (options.has("replay") &&
               (options.has("solution") ||
                !names_a_program(load_languages(options.path("languages")), operand))) {
      options.add("replay", operand);
    } else if (options.has("solution")) {
      throw UsageError(
          concat("unexpected argument '", operand, "': only one solution can be tested"));
    } else {
      options.add("solution", operand);
    }
  }
  return options;
}

/// Each saved failure is run with the options that it recorded.
std::vector<StressOptions> read_replays(const Options& typed) {
  std::vector<StressOptions> runs;
  for (const fs::path& named : typed.paths("replay")) {
    for (const fs::path& path : find_replays(named))
      runs.push_back(read_run(
          is_saved_failure(path) ? lay_over(typed, read_replay(path).recorded) : typed, path));
  }
  return runs;
}

/// An editor's problem file may state the limits and the files' names.
Options with_editor_settings(const Options& typed, Notes& notes) {
  const auto folder =
      typed.has("problem") || enclosing_package() ? std::nullopt : typed.path("tests");
  const auto settings = folder ? find_editor_settings(*folder) : std::nullopt;
  if (!settings) return typed;
  // They go with the tests, whatever else is typed about the problem.
  Options all = typed;
  Arguments taken;
  for (const auto& [name, value] : settings->options) {
    if (typed.has(name)) continue;
    all.add(name, value);
    append(taken, {"--" + name, value});
  }
  if (!taken.empty())
    notes.push_back({concat("from ", shown_path(settings->file), ": ", shell_command(taken))});
  append(notes, settings->notes);
  return all;
}

/// FILE.stress, if this run may read or write it.
std::optional<fs::path> options_file_for(const Options& typed) {
  const auto solution = typed.path("solution");
  if (!solution || typed.has("replay") || !fs::exists(*solution)) return std::nullopt;
  const fs::path file =
      (fs::is_directory(*solution) ? real_path(*solution) : *solution).string() + ".stress";
  if (!typed.has("sandbox")) return file;
  if (fs::exists(file))
    print_note({concat("--sandbox ignores ", shown_path(file),
                       ", since the programs that it names would run unconfined")});
  return std::nullopt;
}

void save_options(Options options, const StressResult& result, const fs::path& file) {
  if (result.package) options.set("problem", *result.package);
  write_file(file,
             stored_options_text(
                 relative_to(fs::absolute(file).parent_path(), options.only(kept::with_solution)),
                 "The options of stress runs for the solution beside this file"));
  print_note({concat("saved these options in ", shown_path(file),
                     "; from now on, name only the solution")});
}

int stress(const CommandLine& command) {
  const Options typed = name_operands(command);
  const std::optional<fs::path> options_file = options_file_for(typed);
  const bool reads_options = options_file && fs::exists(*options_file);
  const auto stored =
      reads_options
          ? std::optional(read_stored_options(*options_file, kept::with_solution, tool::stress))
          : std::nullopt;
  const Options options = stored ? lay_over(typed, *stored) : typed;
  Notes notes;
  if (const std::string names = names_of_stored(options, typed); !names.empty())
    notes.push_back({concat("read ", names, " from ", shown_path(*options_file))});
  if (const std::string names = stored ? names_of_stored(stored->options, options) : "";
      !names.empty())
    notes.push_back({concat("this command puts the saved ", names, " out of use")});
  std::vector<StressOptions> runs =
      typed.has("replay")
          ? read_replays(typed)
          : std::vector{read_run(with_editor_settings(options, notes), std::nullopt)};
  runs.front().notes = notes;
  // Options that were saved outside the package around us are about another problem.
  if (const auto around = enclosing_package(); around && stored)
    runs.front().is_about_package_here = lies_in(real_path(*options_file), real_path(*around));
  runs.front().retries_saved_failures = reads_options;
  const std::vector<StressResult> results = run_stress(runs);
  deliver({[&] {
             if (options_file && typed.has("save"))
               save_options(options, results.front(), *options_file);
           },
           [&] {
             if (const auto file = typed.path("json")) write_file(*file, format_json(results));
           },
           [&] { print(format_report(results)); }});
  int status = exit_status::success;
  for (const StressResult& result : results) {
    if (result.save_error) std::rethrow_exception(result.save_error);
    status = std::max(status, exit_status_for(result.judgement().verdict));
  }
  return status;
}

}  // namespace
}  // namespace maze::harness

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-stress",
      .usage =
          "[ROUNDS] [FILE] [options]\n\n"
          "Tests the solution FILE on ROUNDS generated inputs (default 1000), and shrinks the "
          "first\n"
          "failure to the smallest input that shows it.",
      .example = "./stress.sh 1000 my.cpp",
      .options = maze::harness::options_of(maze::harness::tool::stress),
      .max_operands = maze::CommandLine::any_number};
  return maze::harness::run_command(info, argc, argv, maze::harness::stress);
}
