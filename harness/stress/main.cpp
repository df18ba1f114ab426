#include <cstdlib>
#include <random>

#include "common/lines.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "harness/maze/maze_problem.hpp"
#include "harness/run/installation.hpp"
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

/// Those of the named options that were given, as they were written.
Arguments repeat_options(const CommandLine& command, std::initializer_list<const char*> names) {
  Arguments words;
  for (const char* name : names) {
    if (const auto value = command.text(name))
      words.insert(words.end(), {concat("--", name), *value});
  }
  return words;
}

Schedule read_schedule(const CommandLine& command) {
  command.forbid_with("generator", {"cases", "size", "shape", "density", "exhaustive"});
  command.forbid_with("exhaustive", {"size", "shape", "density"});
  Schedule schedule;
  if (const auto seconds = command.real("duration", 0.01, 1e8))
    schedule.duration = Seconds(*seconds);
  if (const auto shard = command.text("shard")) schedule.shard = parse_shard(*shard);

  if (const auto size = command.number("exhaustive", 2, generator::max_exhaustive_size)) {
    if (!command.operands().empty()) throw UsageError("--exhaustive takes no ROUNDS");
    const std::uint64_t batch = command.number("cases", 1, max_cases).value_or(max_judge_cases);
    schedule.exhaustive_size = static_cast<int>(*size);
    schedule.rounds = (generator::count_mazes_up_to(*schedule.exhaustive_size) + batch - 1) / batch;
    schedule.generator_arguments = [=](std::uint64_t round) -> Arguments {
      return {"--exhaustive", concat(*size), "--from", concat((round - 1) * batch),
              "--cases",      concat(batch)};
    };
    return schedule;
  }

  schedule.seed = command.has("seed") ? *command.number("seed") : std::random_device()();
  if (command.has("shard") && !command.has("seed")) {
    print_error("Note: shards divide one run only if they are all given the same --seed.\n");
  }
  if (!command.operands().empty()) {
    schedule.rounds = parse_number("ROUNDS", command.operands().front(), 1, most_rounds);
  } else if (!schedule.duration) {
    schedule.rounds = default_rounds;
  }
  // A mistake in these is the user's, and must not surface later as the generator's failure.
  static_cast<void>(generator::Generator(generator::read_request(command)));
  schedule.generator_arguments =
      [first_seed = generator::scramble(*schedule.seed), own = command.has("generator"),
       passed_on = repeat_options(command, {"cases", "size", "shape", "density"})](
          std::uint64_t round) -> Arguments {
    // Users' generators commonly read their seed into an int.
    if (own) return {concat((first_seed + round) % (std::uint64_t{1} << 31))};
    Arguments arguments{"--seed", concat(first_seed + round)};
    arguments.insert(arguments.end(), passed_on.begin(), passed_on.end());
    return arguments;
  };
  return schedule;
}

Problem read_problem(const CommandLine& command) {
  const bool ours = !command.has("reference") && !command.has("checker");
  Problem problem = maze_problem(ours ? Answers::are_routes : Answers::are_unknown);
  JurySources& jury = problem.jury;
  if (command.has("generator")) jury.generator = command.text("generator");
  if (command.has("reference")) {
    jury.reference = command.text("reference");
    jury.reference_has_statistics = false;
  }
  if (!ours) jury.checker = command.text("checker");
  const Seconds per_maze(0.005);  // Several times what our slowest program needs.
  const Seconds needed = std::max(jury.time_limit, per_maze * command.number("cases").value_or(0));
  jury.time_limit = Seconds(command.real("jury-time-limit", 0.01, 1e6).value_or(needed.count()));
  return problem;
}

int stress(const CommandLine& command) {
  command.forbid_with("replay", {"cases", "size", "shape", "density", "exhaustive", "shard"});
  StressOptions options{
      .common = read_common_options(command),
      .solution = command.text("solution").value_or(installation::program("maze-solver")),
      .sanitize = command.has("sanitize"),
      .sandbox = command.has("sandbox"),
      .replay = command.text("replay"),
      .out = command.text("out"),
      .json = report_file(command, "json"),
      .shrink_time = Seconds(command.real("shrink-time", 0, 1e6).value_or(10)),
      .replay_words = repeat_options(command, {"solution", "reference", "checker", "flags",
                                               "time-limit", "memory-limit", "jury-time-limit"})};
  const std::string flags = command.text("flags").value_or("");
  for (const std::string_view flag : split(flags, " \t")) options.flags.emplace_back(flag);
  if (!options.replay) options.schedule = read_schedule(command);

  const char* const script = std::getenv("MAZE_STRESS_COMMAND");
  options.replay_words.insert(options.replay_words.begin(),
                              script != nullptr ? script : "maze-stress");
  for (const char* name : {"sanitize", "sandbox"}) {
    if (command.has(name)) options.replay_words.push_back(concat("--", name));
  }
  return run_stress(options, read_problem(command));
}

}  // namespace
}  // namespace maze::harness

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-stress",
      .usage =
          "[ROUNDS] [options]\n\n"
          "Tests a solution on ROUNDS generated inputs (default 1000), and shrinks the first\n"
          "failure to the smallest maze that shows it.",
      .example = "./stress.sh 1000 --solution my.cpp",
      .options = maze::harness::with_common_options(
          {{"solution", "FILE", "C, C++, Python or Java source, or an executable (default: ours)"},
           {"flags", "\"FLAGS\"", "more compiler flags for it, separated by blanks"},
           {"sanitize", "", "build C and C++ with ASan and UBSan"},
           {"sandbox", "", "compile and run it inside bubblewrap"},
           {"seed", "S", "repeat a run (default: a fresh seed)"},
           {"duration", "SECONDS", "start no round after this long"},
           {"cases", "T", "mazes in each round"},
           {"size", "N|A..B", "their sizes"},
           {"shape", "NAME", "their shape; see maze-generator --help"},
           {"density", "P", "their share of walls, for the shape random"},
           {"exhaustive", "N", "test every valid maze from 2x2 up to NxN instead"},
           {"shard", "I/K", "run part I of K, counting from 1"},
           {"replay", "PATH", "rerun a saved failure or any input file instead"},
           {"out", "DIR", "where to save a failure (default: a new folder in stress-failures/)"},
           {"json", "FILE", "also write the result as JSON"},
           {"shrink-time", "SECONDS", "the budget for shrinking (default 10; 0 turns it off)"},
           {"generator", "FILE", "your own generator; its argument is the round's seed"},
           {"reference", "FILE", "your own correct solution"},
           {"checker", "FILE", "your own checker, with testlib's protocol"},
           {"jury-time-limit", "SECONDS", "CPU time for each of those three (default 10)"}}),
      .max_operands = 1};
  return maze::harness::run_command(info, argc, argv, maze::harness::stress);
}
