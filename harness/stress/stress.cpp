#include "harness/stress/stress.hpp"

#include <cstdlib>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/console.hpp"
#include "harness/kit.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/stress/evidence.hpp"
#include "harness/stress/report.hpp"

namespace maze::harness {
namespace {

constexpr double default_shrink_seconds = 10;

/// Repeats every option that bears on the verdict.
std::string replay_command(const CommandLine& command, const fs::path& input) {
  const char* const script = std::getenv("MAZE_STRESS_COMMAND");
  std::vector<std::string> words{script != nullptr ? script : "maze-stress", "--replay", input};
  for (const char* name : {"solution", "reference", "checker", "flags", "time-limit",
                           "memory-limit", "jury-time-limit"}) {
    if (const auto value = command.text(name)) {
      words.insert(words.end(), {concat("--", name), *value});
    }
  }
  for (const char* name : {"sanitize", "sandbox"}) {
    if (command.has(name)) words.push_back(concat("--", name));
  }
  return shell_command(words);
}

Campaign replay(Runner& runner, const Lineup& lineup, const fs::path& path) {
  const MemoryFile input(load_replay_input(path, lineup.reference_is_brute));
  Trial trial = run_trial(runner, lineup, input);
  if (trial.judgement.accepted()) return {.rounds_passed = 1, .statistics = trial.statistics};
  return {.failure = FailedRound{.trial = std::move(trial)}};
}

class StressRun {
 public:
  explicit StressRun(const CommandLine& command)
      : command_(command),
        bench_(command),
        replayed_(command.text("replay")),
        out_(command.text("out")),
        json_(report_file(command, "json")),
        shrink_time_(command.real("shrink-time", 0, 1e6).value_or(default_shrink_seconds)),
        result_{.solution = command.text("solution").value_or(kit::program("maze-solver"))} {
    command.forbid_with("replay", {"cases", "size", "shape", "density", "exhaustive", "shard"});
    if (!replayed_) schedule_.emplace(command);
    if (out_) require_room_for_evidence(*out_);
    if (command.has("shard") && !command.has("seed") && !command.has("exhaustive")) {
      print_error("Note: shards divide one run only if they are all given the same --seed.\n");
    }
    if (command.has("sandbox")) {
      bench_.use_sandbox({}, "Leave out --sandbox to run the solution unconfined.");
    }
  }

  int run() {
    const Schedule* const schedule = schedule_ ? &*schedule_ : nullptr;
    if (const auto lineup = build()) {
      const auto started = Clock::now();
      result_.campaign = schedule != nullptr ? run_campaign(bench_, *lineup, *schedule)
                                             : replay(bench_.runner(), *lineup, *replayed_);
      if (result_.campaign.failure) report_failure(*lineup, *result_.campaign.failure);
      result_.interrupted = interrupted();
      result_.elapsed = Clock::now() - started;
      print(format_summary(result_, schedule));
    }
    if (json_) write_file(*json_, format_json(result_, schedule));
    return exit_status_for(result_.judgement().verdict);
  }

 private:
  std::optional<Lineup> build() {
    try {
      return build_lineup(bench_, command_);
    } catch (const CompileError& error) {
      result_.build_failure = compile_error(error.what());
    } catch (const JuryFault& fault) {
      result_.build_failure = jury_error(fault.what());
    }
    print(format_judgement(result_.judgement(), result_.solution));
    return std::nullopt;
  }

  void report_failure(const Lineup& lineup, const FailedRound& failure) {
    // A saved failure has been shrunk and saved before.
    const bool saved_before = replayed_ && fs::is_directory(*replayed_) && !out_;
    const Finding& finding = result_.finding.emplace(investigate(
        bench_.runner(), lineup, failure, saved_before ? Seconds::zero() : shrink_time_));
    print(format_finding(finding, lineup));

    // A generator that failed left no input to save.
    if (finding.minimal.input.empty() && finding.minimal.judgement.verdict == Verdict::jury_error) {
      return;
    }
    const fs::path& folder =
        result_.evidence.emplace(saved_before ? *replayed_ : save_evidence(finding, out_));
    result_.replay_command = replay_command(command_, folder);
    if (!saved_before) print(concat("Saved; replay it with: ", result_.replay_command, '\n'));
  }

  const CommandLine& command_;
  Workbench bench_;
  std::optional<fs::path> replayed_;
  std::optional<fs::path> out_;
  std::optional<fs::path> json_;
  Seconds shrink_time_;
  std::optional<Schedule> schedule_;
  StressResult result_;
};

}  // namespace

int run_stress(const CommandLine& command) {
  return StressRun(command).run();
}

}  // namespace maze::harness
