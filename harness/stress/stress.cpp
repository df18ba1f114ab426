#include "harness/stress/stress.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/input/shrink/passes.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/search/search_jury.hpp"
#include "harness/stress/saved_failure.hpp"
#include "harness/stress/weighing.hpp"

namespace maze::harness {
namespace {

class StressRun {
 public:
  explicit StressRun(const StressOptions& options) : options_(options), session_(options.common) {
    result_.schedule = options.schedule;
    result_.replayed = options.replay;
  }

  void guard(std::vector<fs::path> inputs) const {
    OutputGuard guard =
        session_.guard_outputs(std::move(inputs), {{"--json", options_.common.path("json")}});
    if (!out_) return;
    require_room_for_failure(*out_);
    guard.claim_folder("--out", *out_);
  }

  /// Without `keep`, a failure is neither shrunk nor saved.
  StressResult run(bool keep) {
    try {
      session_.tell(options_.notes);
      const Problem problem = open_problem();
      play(Jury(session_.engine.builder, problem), keep);
    } catch (const CompileError& error) {
      result_.build_failure = compile_error(error.what());
    } catch (const JuryFault& fault) {
      doubt_macros(options_, result_.build_failure.emplace(jury_error(fault.what())));
    }
    result_.notes = session_.notes;
    result_.doubts = session_.doubts;
    // A stress run keeps nothing secret.
    std::erase_if(result_.doubts,
                  [](const Doubt& each) { return each.kind == Doubt::Kind::public_seed; });
    if (!result_.judgement().accepted())
      std::erase_if(result_.doubts, std::not_fn(&Doubt::bears_on_failure));
    return std::move(result_);
  }

 private:
  Problem open_problem() {
    ProblemRequest request{.purpose = ProblemRequest::Purpose::stress,
                           .least_jury_time = options_.least_jury_time,
                           .may_be_package_here = options_.is_about_package_here};
    if (options_.replay) {
      replay_ = read_replay(*options_.replay);
      request.inputs = ReplayedInput{replay_.input, replay_.is_of_loose_problem};
    } else if (options_.tests) {
      opened_ = open_set(*options_.tests);
      request.inputs = GivenTests{opened_.path};
    }
    Problem problem = session_.open_problem(request);
    if (!options_.solution && !problem.own_solution) throw UsageError("name the solution to test");
    result_.solution = options_.solution ? *options_.solution : *problem.own_solution;
    if (const auto& generator = problem.jury.inputs.generator)
      result_.generator = generator->path.filename();
    if (!problem.is_default && !problem.jury.answers.references.empty() &&
        !options_.common.has("reference"))
      result_.reference = problem.jury.answers.references.front().filename();
    result_.title = problem.credits.title;
    result_.choice = problem.choice;
    result_.is_problem_assumed = problem.is_assumed;
    result_.package = session_.options.path("problem");
    result_.extras = problem.extras;
    result_.evidence.statistics = problem.extras->no_statistics();
    return problem;
  }

  void play(const Jury& own, bool keep) {
    Engine& engine = session_.engine;
    std::optional<Sandbox> sandbox;
    if (options_.common.has("sandbox"))
      sandbox = session_.open_sandbox(own.problem(), {},
                                      "Leave out --sandbox to run the solution unconfined.");
    BuildOptions build = own.problem().build_options(sandbox ? &*sandbox : nullptr);
    build.flags = options_.common.compiler_flags();
    build.sanitize = options_.common.has("sanitize");
    const Background<Program> program(engine.workers, [&](Runner& runner) {
      return engine.builder.build(runner, result_.solution, build);
    });

    const InputRequest request = options_.schedule ? scheduled_inputs(own) : replayed_input(own);
    const SearchJury search_jury(engine, own,
                                 options_.common.has("all-tests") ? std::vector<Test>() : stored_);
    const Jury& jury = search_jury.get();
    note_source_of_inputs(search_jury);
    InputSource source(jury, request);
    if (unanswered_.empty()) require_rounds(source);
    session_.tell(source.notes());
    const Trial trial{jury, {program.get()}};
    result_.limits = trial.solution.program.command.limits;
    for (const Note& note : trial.solution.program.notes)
      session_.tell({{concat(result_.solution, ": ", note.text)}});

    if (build.sanitize && trial.solution.program.language->checking_flags.empty())
      throw UsageError("--sanitize changes nothing for " + trial.solution.program.language->name);
    const auto started = Clock::now();
    CheckingBuild checking(engine, trial, build);
    const bool checks = options_.checking_build && !build.sanitize;
    if (options_.common.has("all-tests") &&
        !play_table(trial, source, checks ? &checking : nullptr))
      return;
    const bool saved_before = options_.replay && fs::is_directory(*options_.replay) && !out_;
    const SearchOptions how{
        .duration = options_.schedule ? options_.schedule->duration : std::nullopt,
        .shrink_time = keep && !saved_before ? options_.shrink_time : Seconds::zero(),
        .may_start = [&](std::uint64_t position) {
          // Most wrong solutions fail within the first rounds, and should have the cores to
          // themselves.
          if (checks && position == 100) checking.start();
          return true;
        }};
    Finding finding = std::move(search(engine.workers, source, {{trial.solution}}, how).front());
    result_.evidence = std::move(finding.evidence);
    result_.example = std::move(finding.example);
    result_.sizes = jury.reference_budget().report();
    result_.report = weigh_rounds(jury, result_.evidence, session_.options, stored_);
    try {
      if (result_.example) {
        require_meant_for_default(jury.problem(), result_.example->original);
        doubt_macros(options_, result_.example->minimal.result.judgement);
        session_.tell(
            doubt_failure(jury, *result_.example, was_saved(result_.example->original.test)));
        keep_failure(jury.problem(), keep, saved_before);
        if (keep) point_at_bug(trial.solution.program, checks ? &checking : nullptr);
      } else if (!interrupted()) {
        weigh_pass(jury, checks ? &checking : nullptr);
      }
    } catch (const Interrupted&) {
      // The verdict is known by now, and is reported without these extras.
    }
    result_.interrupted = interrupted();
    result_.elapsed = Clock::now() - started;
  }

  void note_source_of_inputs(const SearchJury& search_jury) {
    const Jury& jury = search_jury.get();
    if (options_.schedule && !options_.tests && !jury.sources().inputs.can_generate() &&
        jury.problem().plan.tests.empty())
      jury.problem().require_judge_data();
    session_.tell(search_jury.doubts());
    if (search_jury.learnt_line().empty()) return;
    result_.learnt_description = jury.sources().inputs.description->description().text;
    result_.choice += search_jury.learnt_line() + '\n';
  }

  void weigh_pass(const Jury& jury, CheckingBuild* checking) {
    // In a replay and an exhaustive run, the user has chosen the inputs.
    if (options_.schedule && !options_.schedule->exhaustive_size)
      session_.tell(result_.report.doubts);
    if (options_.replay && result_.evidence.unchecked > 0)
      session_.tell({doubt(Doubt::Kind::unchecked_answers, "there was no answer to compare with",
                           "give a --reference")});
    session_.tell(
        doubt_pass(session_.engine.workers.runner(), jury, result_.evidence, session_.options));
    session_.tell(doubt_time(result_.evidence.slowest.round));
    session_.tell(doubt_set_aside(result_.evidence));
    look_for_hidden_bug(checking, result_.evidence);
  }

  void look_for_hidden_bug(CheckingBuild* checking, const Evidence& evidence) {
    if (checking != nullptr) result_.hidden_bug = checking->try_rounds(evidence);
    if (const auto& bug = result_.hidden_bug)
      session_.doubts.push_back(
          doubt_hidden_bug(bug->first, origin_of(bug->second, result_.generator)));
  }

  /// Returns whether the run goes on to new rounds.
  bool play_table(const Trial& trial, const InputSource& source, CheckingBuild* checking) {
    std::vector<Test> tests = stored_;
    append(tests, unanswered_);
    if (tests.empty()) throw UsageError("--all-tests needs --tests, or a --problem that has tests");
    std::ranges::stable_sort(tests, natural_less, &Test::name);
    std::vector<Round> rows(tests.size());
    session_.engine.workers.for_each(tests.size(), [&](std::uint64_t i, Runner& runner) {
      rows[i] = trial.judge(runner, {.test = tests[i], .has_answer = tests[i].answer.exists()});
      return true;
    });
    if (interrupted()) throw Interrupted{};
    result_.table = std::move(rows);
    result_.has_only_table = !result_.judgement().accepted() || !source.makes_inputs() ||
                             !options_.common.has_any("input generator");
    session_.tell(trial.jury.problem().doubts_of(result_.judgement().verdict));
    if (result_.has_only_table && result_.judgement().accepted()) {
      session_.tell(trial.jury.doubt_checker(session_.engine.workers.runner(), stored_));
      Evidence evidence;
      for (const Round& row : result_.table) evidence.add({row, false}, trial.jury.extras());
      session_.tell(doubt_time(evidence.slowest.round));
      look_for_hidden_bug(checking, evidence);
      session_.tell({doubt(Doubt::Kind::few_inputs, "only these inputs were tried",
                           advice_on_new_inputs(trial.jury, stored_))});
    }
    return !result_.has_only_table;
  }

  [[nodiscard]] bool was_saved(const Test& test) const {
    return (replay_.test && replay_.test->is_described()) ||
           std::ranges::count(earlier_, test.name, &Test::name) > 0;
  }

  /// The first input of a generator shows whether it was meant for the default problem.
  void require_meant_for_default(const Problem& problem, const Round& failure) const {
    if (problem.is_assumed && options_.common.has("generator") && failure.test.input.size() > 0 &&
        result_.evidence.passed == 0 && !problem.extras->resembles_input(failure.test.input.text()))
      throw UsageError(concat("--generator", needs_answers));
  }

  void require_rounds(const InputSource& source) const {
    if (source.whole_count() == 0U) throw UsageError("there is no test to run; name a --generator");
    if (source.count() != 0U) return;
    const Shard shard = options_.schedule.value().shard;
    throw UsageError(concat("shard ", shard.index, '/', shard.count,
                            " would test nothing: the whole run has only ",
                            counted(source.whole_count().value(), "round")));
  }

  InputRequest scheduled_inputs(const Jury& jury) {
    const Schedule& schedule = options_.schedule.value();
    if (!jury.sources().inputs.generator &&
        (schedule.exhaustive_size || !schedule.generator_arguments.empty()))
      throw UsageError("this problem has no generator to take --cases, --size or the like");
    jury.build_for_rounds(session_.engine.workers.runner());
    if (options_.tests) load_given_tests(jury);
    if (!jury.problem().stored.tests.empty())
      append(stored_, session_.load_sound_tests(jury, jury.problem().stored).tests);
    InputRequest request{.new_rounds = schedule.rounds,
                         .first_seed = schedule.first_seed,
                         .shard = schedule.shard,
                         .groups = session_.options.groups(),
                         .generator_arguments = schedule.generator_arguments,
                         .all_arguments = schedule.exhaustive_arguments,
                         .solutions = {result_.solution}};
    if (options_.retries_saved_failures) {
      Notes notes;
      earlier_ = earlier_failures(session_.engine.workers.runner(), jury, verdict_options(), notes);
      if (!earlier_.empty())
        notes.push_back({concat("running ", counted(earlier_.size(), "saved failure"), " first")});
      session_.tell(notes);
    }
    for (const std::vector<Test>* tests : {&earlier_, &stored_}) {
      for (const Test& test : *tests) request.given.push_back({test});
    }
    return request;
  }

  /// A sample that the description refuses shows that the rounds are not the statement's.
  void load_given_tests(const Jury& jury) {
    Notes notes;
    TestSet given = find_tests(opened_.path, jury.problem().arguments, notes);
    session_.tell(notes);
    if (options_.common.has("all-tests") && !jury.can_answer()) {
      const auto lacks_answer = [](const Test& test) { return !test.answer.exists(); };
      std::ranges::copy_if(given.tests, std::back_inserter(unanswered_), lacks_answer);
      std::erase_if(given.tests, lacks_answer);
      for (Test& test : unanswered_)
        test.input = Content(jury.extras().clean_input(test.name, test.input.text()));
    }
    for (const Test& test : given.tests) {
      const input::SharedSurvey& survey = jury.sources().inputs.description;
      const auto violation =
          survey ? find_violation(
                       survey->description(),
                       input::tidied_for(survey->description(), normalize_text(test.input.text())))
                 : std::nullopt;
      if (violation)
        throw InputError(concat("the description refuses the test ", test.name, ": ", *violation,
                                "; correct the description, or else the test"));
    }
    stored_ = session_.load_sound_tests(jury, given).tests;
  }

  InputRequest replayed_input(const Jury& jury) {
    Runner& runner = session_.engine.workers.runner();
    jury.build_checkers(runner);
    Notes notes;
    const TestSet set{{}, {replayed_test(runner, jury, replay_, notes)}};
    session_.tell(notes);
    return {.given = {{jury.problem().with_own_comparison(set).tests.front(), 0, true}}};
  }

  void point_at_bug(const Program& program, CheckingBuild* checking) {
    const Round& minimal = result_.example.value().smallest_legal();
    if (minimal.result.judgement.verdict == Verdict::jury_error) return;
    result_.compiler_warnings = program.warnings;
    const bool crashed = minimal.result.judgement.verdict == Verdict::runtime_error;
    if (!crashed && !(minimal.result.judgement.verdict == Verdict::wrong_answer &&
                      program.language->checks_wrong_answers))
      return;
    if (crashed) result_.diagnosis = diagnose(program, minimal.result.errors);
    if (checking == nullptr) return;
    if (auto checked = checking->diagnose(minimal.test)) result_.diagnosis = std::move(checked);
  }

  void keep_failure(const Problem& problem, bool keep, bool saved_before) {
    Counterexample& example = result_.example.value();
    Judgement& judgement = example.minimal.result.judgement;
    if (judgement.verdict == Verdict::jury_error)
      judgement.reason = problem.with_assumption(judgement.reason);
    try {
      if (saved_before) {
        result_.folder = options_.replay;
      } else if (const auto earlier =
                     std::ranges::find(earlier_, example.original.test.name, &Test::name);
                 earlier != earlier_.end() && !out_ &&
                 earlier->input.text() == example.smallest_legal().test.input.text()) {
        result_.folder = earlier->name;
      } else if (keep && example.original.test.input.exists()) {
        result_.folder = save_failure(example, problem, verdict_options(), out_);
      }
    } catch (const std::system_error&) {
      result_.save_error = std::current_exception();
    }
    if (!result_.folder) return;
    result_.replay_command = {options_.command_name, "--replay", *result_.folder};
    append(result_.replay_command, unrecorded_options(*result_.folder, verdict_options()));
  }

  /// Those that a replay needs. The package's own are read again then.
  [[nodiscard]] Options verdict_options() const {
    Options options = options_.common.only(kept::with_failure);
    if (options_.solution) options.set("solution", *options_.solution);
    if (result_.package) options.set("problem", *result_.package);
    return options;
  }

  const StressOptions& options_;
  std::optional<fs::path> out_ = options_.common.path("out");
  Session session_;

  Replay replay_;
  OpenedFolder opened_;
  std::vector<Test> stored_;
  std::vector<Test> unanswered_;  // Given tests for which nothing has an answer.
  std::vector<Test> earlier_;     // The solution's saved failures.
  StressResult result_;
};

}  // namespace

std::vector<StressResult> run_stress(const std::vector<StressOptions>& runs) {
  std::vector<fs::path> inputs;
  for (const StressOptions& options : runs)
    append(inputs, {options.solution.value_or(""), options.replay.value_or(""),
                    options.tests.value_or("")});
  std::vector<StressResult> results;
  bool all_passed = true;
  for (const StressOptions& options : runs) {
    StressRun run(options);
    if (results.empty()) run.guard(inputs);
    all_passed &= results.emplace_back(run.run(all_passed)).judgement().accepted();
    if (interrupted()) break;
  }
  return results;
}

}  // namespace maze::harness
