#include "harness/stress/stress.hpp"

#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/stress/report.hpp"
#include "harness/stress/saved_failure.hpp"

namespace maze::harness {
namespace {

class StressRun {
 public:
  StressRun(const StressOptions& options, Problem problem)
      : options_(options),
        engine_(start_engine(options.common)),
        problem_(choose_problem(std::move(problem), options.common)),
        jury_(engine_.builder, problem_.jury),
        result_{.solution = options.solution, .played = {.statistics = extras().no_statistics()}} {
    if (options.out) require_room_for_failure(*options.out);
    if (options.sandbox) {
      sandbox_ = open_sandbox(engine_, problem_, {},
                              "Leave out --sandbox to run the solution unconfined.");
    }
  }

  int run() {
    const Schedule* const schedule = options_.schedule ? &*options_.schedule : nullptr;
    if (const auto contest = build()) {
      const auto started = Clock::now();
      result_.played = play_rounds(engine_.workers, *contest,
                                   schedule != nullptr ? schedule->source() : replayed_round());
      if (result_.played.failure) report_failure(*contest, *result_.played.failure);
      result_.interrupted = interrupted();
      result_.elapsed = Clock::now() - started;
      print(format_summary(result_, schedule, extras()));
    }
    if (options_.json) write_file(*options_.json, format_json(result_, schedule));
    return exit_status_for(result_.judgement().verdict);
  }

 private:
  [[nodiscard]] const ProblemExtras& extras() const { return *problem_.extras; }

  std::optional<Contest> build() {
    Runner& runner = engine_.workers.runner();
    try {
      jury_.prepare(runner);
      const BuildOptions build_options{problem_.limits, problem_.exact_time, options_.flags,
                                       options_.sanitize, sandbox_ ? &*sandbox_ : nullptr};
      return Contest{jury_, extras(),
                     engine_.builder.build(runner, options_.solution, build_options)};
    } catch (const CompileError& error) {
      result_.build_failure = compile_error(error.what());
    } catch (const JuryFault& fault) {
      result_.build_failure = jury_error(fault.what());
    }
    print(format_judgement(result_.judgement(), result_.solution));
    return std::nullopt;
  }

  [[nodiscard]] RoundSource replayed_round() const {
    const fs::path file = input_to_replay(*options_.replay);
    const Content input(extras().clean_input(file, read_file(file)));
    return {[input](std::uint64_t) { return Round{.test = {"", input}}; }, 1};
  }

  void report_failure(const Contest& contest, const Round& failure) {
    // A saved failure has been shrunk and saved before.
    const auto& replay = options_.replay;
    const bool saved_before = replay && fs::is_directory(*replay) && !options_.out;
    const Counterexample& example = result_.example.emplace(reduce_failure(
        engine_.workers, contest, failure, saved_before ? Seconds::zero() : options_.shrink_time));
    print(format_counterexample(example, contest));

    // A generator that failed left no input to save.
    if (failure.result.judgement.verdict == Verdict::jury_error &&
        failure.test.input.text().empty()) {
      return;
    }
    result_.folder = saved_before ? *replay : save_failure(example, options_.out);
    Arguments words = options_.replay_words;
    words.insert(words.begin() + 1, {"--replay", *result_.folder});
    result_.replay_command = shell_command(words);
    if (!saved_before) print(concat("Saved; replay it with: ", result_.replay_command, '\n'));
  }

  const StressOptions& options_;
  Engine engine_;
  Problem problem_;
  Jury jury_;
  std::optional<Sandbox> sandbox_;
  StressResult result_;
};

}  // namespace

int run_stress(const StressOptions& options, Problem problem) {
  return StressRun(options, std::move(problem)).run();
}

}  // namespace maze::harness
