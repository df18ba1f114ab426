#include "harness/stress/stress.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/problem/stored_tests.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/stress/checking_build.hpp"
#include "harness/stress/report.hpp"
#include "harness/stress/saved_failure.hpp"

namespace maze::harness {
namespace {

class StressRun {
 public:
  explicit StressRun(const StressOptions& options)
      : options_(options), engine_(start_engine(options.common)) {
    result_.solution = options.solution;
    result_.schedule = options.schedule;
    result_.replayed = options.replay;
  }

  void guard(std::vector<fs::path> inputs) const {
    OutputGuard guard =
        guard_outputs(engine_, options_.common, std::move(inputs), {{"--json", options_.json}});
    if (!options_.out) return;
    require_room_for_failure(*options_.out);
    guard.claim_folder("--out", *options_.out);
  }

  /// Without `keep`, a failure is neither shrunk nor saved.
  StressResult run(bool keep) {
    try {
      problem_ = choose_problem(engine_, options_.built_in, options_.common);
      result_.played.statistics = problem_.extras->no_statistics();
      play(keep);
    } catch (const CompileError& error) {
      result_.build_failure = compile_error(error.what());
    } catch (const JuryFault& fault) {
      result_.build_failure = jury_error(fault.what());
    }
    return std::move(result_);
  }

 private:
  void play(bool keep) {
    std::optional<Sandbox> sandbox;
    if (options_.sandbox) {
      sandbox = open_sandbox(engine_, problem_, {},
                             "Leave out --sandbox to run the solution unconfined.");
    }
    BuildOptions build = problem_.build_options(sandbox ? &*sandbox : nullptr);
    build.flags = options_.flags;
    build.sanitize = options_.sanitize;
    const Background<Program> program(engine_.workers, [&](Runner& runner) {
      return engine_.builder.build(runner, options_.solution, build);
    });

    const Jury jury(engine_.builder, problem_.jury);
    jury.prepare(engine_.workers.runner());
    std::vector<Test> stored;
    if (options_.schedule && problem_.is_package) {
      select_groups(problem_.stored.groups, problem_.stored.tests, options_.common.groups);
      stored = load_tests(engine_.workers, problem_, jury, problem_.stored).tests;
    }
    const RoundSource source =
        options_.schedule ? rounds_of(*options_.schedule, problem_, stored, options_.common.groups)
                          : replayed_round(jury);

    const Contest contest{jury, *problem_.extras, {program.get()}};
    result_.limits = contest.solution.program.command.limits;
    result_.generator = problem_.jury.generator.value_or("").filename();
    for (const std::string& note : contest.solution.program.notes) {
      remark("Note", concat(options_.solution.string(), ": ", note));
    }

    const auto started = Clock::now();
    CheckingBuild checking(engine_, contest, build);
    const bool checks = options_.checking_build && !options_.sanitize;
    RoundSource watched = source;
    watched.round_at = [&](std::uint64_t position) {
      // Most wrong solutions fail within the first rounds, and should have the cores to themselves.
      if (checks && position == 100) checking.start();
      return source.round_at(position);
    };
    result_.played = play_rounds(engine_.workers, contest, watched);
    try {
      if (result_.played.failure) {
        examine_failure(contest, *result_.played.failure, keep);
        if (keep) point_at_bug(contest.solution.program, checks ? &checking : nullptr);
      } else if (!interrupted()) {
        doubt_success(contest, source, stored.size());
        if (checks) result_.hidden_bug = checking.try_rounds(source, result_.played);
      }
    } catch (const Interrupted&) {
      // The verdict is known by now, and is reported without these extras.
    }
    result_.statistics_text = problem_.extras->summarize(result_.played.statistics);
    result_.interrupted = interrupted();
    result_.elapsed = Clock::now() - started;
  }

  void remark(std::string_view kind, const std::string& text) {
    print_remark(kind, text);
    (kind == "Note" ? result_.notes : result_.warnings).push_back(text);
  }

  RoundSource replayed_round(const Jury& jury) {
    const fs::path file = input_to_replay(*options_.replay);
    const std::string saved = read_file(file);
    // What another problem's generator printed has to fail again exactly as it was.
    const bool verbatim =
        file != *options_.replay && (options_.common.reference || problem_.is_package);
    const std::string input = verbatim ? saved : problem_.extras->clean_input(file, saved);
    if (input != saved) {
      remark("Note",
             concat(file.string(),
                    " was cleaned up (line ends, encoding or blanks) before the solution got it"));
    }
    Round round{problem_.jury.inputs_are_trusted ? Round::Start::answer : Round::Start::validate,
                {"", Content(input), {}, problem_.arguments}};
    // A slow runtime's allowance belongs to the first group whose bounds the input keeps.
    for (const Group& group : problem_.jury.inputs_are_trusted
                                  ? read_plan(problem_.plan, problem_).groups
                                  : std::vector<Group>()) {
      Test member = round.test;
      member.join(&group);
      round.test.slow_factor = group.slow_factor;
      if (!jury.validate(engine_.workers.runner(), member)) break;
    }
    return {[round](std::uint64_t) { return Round(round); }, 1};
  }

  /// An AC is only as good as the generator and the checker.
  void doubt_success(const Contest& contest, const RoundSource& source, std::size_t stored) {
    if (options_.schedule && result_.played.passed > stored + 1 && !result_.played.inputs_differ) {
      remark("Warning", "the generator's inputs were all the same; does it use its seed?");
    }
    if (!options_.common.checker && !problem_.is_package) return;
    Runner& runner = engine_.workers.runner();
    warn_of_lax_checker(runner, contest.jury, contest.play(runner, source.round_at(0)).test);
  }

  void point_at_bug(const Program& program, CheckingBuild* checking) {
    const auto& [start, test, number, result, statistics] = result_.example.value().minimal;
    if (result.judgement.verdict == Verdict::jury_error) return;
    result_.compiler_warnings = program.warnings;
    if (result.judgement.verdict != Verdict::runtime_error) return;
    result_.diagnosis = diagnose(program, result.errors);
    if (checking == nullptr) return;
    if (auto checked = checking->diagnose(test)) result_.diagnosis = std::move(checked);
  }

  [[nodiscard]] FurtherSeeds further_seeds(const Round& failure) const {
    if (!options_.schedule || options_.schedule->exhaustive_size || !problem_.jury.generator)
      return {};
    return [this, after = failure.number](std::uint64_t index) {
      return options_.schedule->fresh.round(problem_, after + 1 + index).test.generator_arguments;
    };
  }

  void examine_failure(const Contest& contest, const Round& failure, bool keep) {
    // A saved failure has been shrunk and saved before.
    const bool saved_before =
        options_.replay && fs::is_directory(*options_.replay) && !options_.out;
    const Counterexample& example = result_.example.emplace(reduce_failure(
        engine_.workers, contest, failure,
        keep && !saved_before ? options_.shrink_time : Seconds::zero(), further_seeds(failure)));
    result_.explanation = format_counterexample(result_, *problem_.extras);

    // A generator that failed left no input to save.
    const bool has_input =
        failure.result.judgement.verdict != Verdict::jury_error || failure.test.input.size() > 0;
    try {
      if (saved_before) result_.folder = options_.replay;
      if (keep && has_input && !saved_before)
        result_.folder = save_failure(example, *problem_.extras, options_);
    } catch (const std::system_error&) {
      result_.save_error = std::current_exception();
    }
    if (!result_.folder) return;
    Arguments words = {options_.command_name, "--replay", *result_.folder};
    for (const auto& [name, value] : options_.verdict_options) {
      words.push_back("--" + name);
      if (name != "sanitize" && name != "sandbox" && name != "compare-tokens")
        words.push_back(value);
    }
    result_.replay_command = shell_command(words);
  }

  const StressOptions& options_;
  Engine engine_;
  Problem problem_;
  StressResult result_;
};

}  // namespace

int run_stress(std::vector<StressOptions> runs) {
  std::vector<fs::path> inputs;
  for (const StressOptions& options : runs)
    append(inputs, {options.solution, options.replay.value_or("")});

  std::vector<StressResult> results;
  int status = exit_status::success;
  for (const StressOptions& options : runs) {
    StressRun run(options);
    if (results.empty()) run.guard(inputs);
    results.push_back(run.run(status == exit_status::success));
    status = std::max(status, exit_status_for(results.back().judgement().verdict));
    if (interrupted()) break;
  }
  deliver({[&] {
             if (runs.front().json) write_file(*runs.front().json, format_json(results));
           },
           [&] { print(format_report(results)); },
           [&] {
             for (const StressResult& result : results) {
               if (result.save_error) std::rethrow_exception(result.save_error);
             }
           }});
  return status;
}

}  // namespace maze::harness
