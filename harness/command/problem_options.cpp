// How the options change a problem. Only decide_problem() uses this.
#include "harness/command/problem_choice.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/formats/read/plan.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/formats/read/solutions.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/language/parser.hpp"

namespace maze::harness {
namespace {

using Purpose = ProblemRequest::Purpose;

/// Empty if there is none.
std::string first_sample(const Problem& problem, const ProblemRequest& request) {
  Notes unused;
  const auto* const given = std::get_if<GivenTests>(&request.inputs);
  const TestSet set = given != nullptr ? find_tests(given->folder, {}, unused) : problem.stored;
  return set.tests.empty() ? "" : normalize_text(set.tests.front().input.text());
}

void replace_inputs(Problem& problem, const Options& options, const ProblemRequest& request) {
  InputSources& inputs = problem.jury.inputs;
  if (const auto description = options.description()) {
    const std::string text = problem.jury.rules.with_constants(*description);
    try {
      inputs.description = input::load_description(text);
    } catch (const InputError&) {
      input::parse_with_advice(text, "", first_sample(problem, request));
      throw;
    }
    if (inputs.generator) problem.plan = {};  // Its lines are for that generator.
    inputs.generator.reset();
    if (request.purpose != Purpose::stress) complete_plan(problem);
  }
  if (const auto generator = options.path("generator")) {
    inputs.generator = {*generator};
    // For judge data, a generator gets the arguments of a plan.
    if (request.purpose != Purpose::judge_data) inputs.generator->round_arguments.emplace();
  }
  if (options.has("validator")) {
    inputs.validators.clear();
    for (const fs::path& validator : options.paths("validator"))
      inputs.validators.push_back(
          {validator, validator.extension() == ".ctd" ? Protocol::kattis : Protocol::testlib});
    inputs.judge_data_arguments.clear();
  }
  inputs.validates_rounds |= options.has_any("input generator validator");
  if (request.purpose != Purpose::stress) return;

  // A stress run has the inputs that the user names, in the place of the problem's.
  const bool generates = options.has_any("input generator");
  const bool has_only_tests =
      std::holds_alternative<GivenTests>(request.inputs) && !options.has("problem") && !generates;
  if (has_only_tests) inputs.generator.reset();
  if (has_only_tests || generates) problem.plan = {};
}

void replace_answers(Problem& problem, const Options& options) {
  AnswerSources& answers = problem.jury.answers;
  answers.patience = options.seconds("jury-time-limit").value_or(answers.patience);
  if (options.has("no-reference")) {
    answers.references.clear();
    answers.are_checked = false;
  }
  if (const auto reference = options.path("reference")) {
    answers.references = {*reference};
    answers.statistics_option.clear();
    problem.secrets.push_back(*reference);
  }
}

std::optional<Protocol> protocol_of(const Options& options) {
  const auto name = options.text("checker-protocol");
  if (!name) return std::nullopt;
  return name == "kattis" ? Protocol::kattis : Protocol::testlib;
}

void judge_by_programs(Problem& problem, const Options& options) {
  const Protocol protocol = protocol_of(options).value_or(Protocol::testlib);
  if (protocol == Protocol::kattis && options.has("interactor") && options.has("checker"))
    throw UsageError(
        "under Kattis's protocol the interactor judges by itself, so leave out --checker");
  std::vector<JuryProgram> checkers;
  if (const auto checker = options.path("checker")) checkers = {{*checker, protocol}};
  problem.jury.judging = ByCheckers{checkers};
  if (const auto interactor = options.path("interactor")) {
    problem.jury.judging = ByDialogue{JuryProgram{*interactor, protocol}, checkers};
    problem.secrets.push_back(*interactor);
  }
  // Under Kattis's protocol a comparison's flags would become the checker's arguments.
  problem.arguments.checker =
      protocol == Protocol::kattis ? Arguments() : with_changes({}, {plain_tokens_flag});
  problem.comparison_changes = Arguments();
}

/// What a package says about comparing tokens stays, as far as no option contradicts it.
void judge_by_tokens(Problem& problem, const Options& options) {
  Arguments& flags = problem.arguments.checker;
  const Arguments changes = options.comparison_flags();
  const bool had_tokens = problem.jury.compares_tokens();
  if (!had_tokens && options.has("problem") && !problem.is_default &&
      !options.has("compare-tokens"))
    problem.notes.push_back(
        doubt(Doubt::Kind::checker,
              "the package's checker is not run, since your options compare outputs in its place",
              "leave them out, or add --compare-tokens if that is meant"));
  if (!had_tokens || problem.folder.empty()) flags = with_changes({}, {plain_tokens_flag});
  flags = with_changes(flags, changes);
  if (!changes.empty()) problem.comparison_changes = had_tokens ? changes : Arguments();
  problem.jury.judging = ByTokens{
      {{NearMiss::spelling_of_numbers,
        "if numbers this near are right, add --float-tolerance 1e-6"},
       {NearMiss::case_of_letters, "if the case of letters does not matter, add --ignore-case"},
       {NearMiss::text_around_numbers,
        "the numbers are the same, so if only they count, add --compare-numbers"},
       {NearMiss::order_of_tokens,
        "the tokens are the same, so if any order is right, give a --checker"}}};
  if (options.real("float-tolerance") >= 1)
    problem.notes.push_back(doubt(Doubt::Kind::checker,
                                  concat("--float-tolerance ", *options.text("float-tolerance"),
                                         " accepts nearly any number"),
                                  "the usual one is 1e-6"));
}

void replace_judging(Problem& problem, const Options& options) {
  if (problem.jury.holds_dialogue() && !options.has("interactor"))
    throw UsageError(
        "this problem's output validator talks to the solution, so only --interactor can replace "
        "it");
  problem.jury.points.may_give_scores = false;
  if (options.has_any("checker interactor")) {
    judge_by_programs(problem, options);
  } else {
    judge_by_tokens(problem, options);
  }
  problem.extras = problem.extras->for_inputs_only();
  for (Test& test : problem.plan.tests) test.arguments.checker = problem.arguments.checker;
  problem.stored = problem.with_own_comparison(std::move(problem.stored));
}

/// For a package whose programs are not written to its format's protocol.
void restate_protocol(Judging& judging, Protocol protocol) {
  auto* const dialogue = std::get_if<ByDialogue>(&judging);
  auto* const checking = std::get_if<ByCheckers>(&judging);
  if (dialogue == nullptr && checking == nullptr) return;
  if (dialogue != nullptr && dialogue->interactor) dialogue->interactor->protocol = protocol;
  for (JuryProgram& checker : dialogue != nullptr ? dialogue->checkers : checking->checkers)
    checker.protocol = protocol;
}

/// A package shows that its checker needs no answers by having none, and nothing that could make
/// any.
void settle_need_of_answers(Problem& problem, const Options& options) {
  AnswerSources& answers = problem.jury.answers;
  if (!answers.references.empty()) {
    answers.are_needed = true;
    return;
  }
  const bool has_checker = std::holds_alternative<ByCheckers>(problem.jury.judging);
  const auto has_answer = [](const Test& test) {
    return !test.is_sample && test.answer.size() > 0;
  };
  const bool is_shown = has_checker && options.has("problem") && !problem.is_default &&
                        std::ranges::none_of(problem.stored.tests, has_answer);
  const bool is_stated = has_checker && ((options.has("checker") && options.has("no-reference")) ||
                                         !answers.are_needed);
  answers.are_needed = !is_shown && !is_stated && !options.has("interactor");
  if (!is_shown && !is_stated) return;
  answers.are_checked = true;
  problem.assumptions[Verdict::jury_error] = {
      Doubt::Kind::checker, "the checker judges alone, so its answer file is empty",
      "if it needs one, give a --reference"};
}

/// On Polygon, tests that state no points then have these.
void state_full_points(Problem& problem, double full) {
  problem.jury.points.full_points = full;
  for (Group& group : problem.stored.groups) {
    if (!problem.jury.points.are_tests_own || group.scoring.checker_score != CheckerScore::required)
      continue;
    group.scoring.checker_score = CheckerScore::allowed;
    group.scoring.test_points = full;
    settle_points(problem.stored);
  }
}

void replace_jury(Problem& problem, const Options& options, const ProblemRequest& request) {
  JurySources& jury = problem.jury;
  jury.limits.cpu = options.seconds("jury-time-limit")
                        .value_or(std::max(jury.limits.cpu, request.least_jury_time));
  if (const auto full = options.real("full-points")) state_full_points(problem, *full);
  jury.points.full_points_advice = "--full-points sets them";
  for (const fs::path& folder : options.paths("include"))
    jury.rules.include_folders.push_back(real_path(folder));
  if (options.has("grader")) jury.rules.graders = options.paths("grader");
  jury.rules.include_advice = "--include DIR gives every program a folder of headers";
  replace_inputs(problem, options, request);
  replace_answers(problem, options);
  // A reference for the default problem's inputs may answer another question about them.
  const bool has_own_answers =
      (options.has("reference") || (options.has("no-reference") && problem.folder.empty())) &&
      !options.has("problem");
  if (options.replaces_judging() || has_own_answers) {
    replace_judging(problem, options);
  } else if (const auto protocol = protocol_of(options)) {
    restate_protocol(jury.judging, *protocol);
  }
  settle_need_of_answers(problem, options);
  if (options.replaces_judging() || options.has_any("reference validator")) jury.name = "the jury";
}

void set_limits(Problem& problem, const Options& options,
                const std::optional<JudgesLimits>& judge) {
  std::uint64_t& memory = problem.limits.memory;
  memory = options.whole("memory-limit").value_or(memory);
  problem.limits.ignores_exit_code |= options.has("ignore-exit-code");
  problem.limits.stack = options.whole("stack-limit").value_or(problem.limits.stack);
  if (const auto time = options.seconds("time-limit")) {
    problem.limits.cpu = *time;
    problem.time_rule.reset();
  }
  problem.exact_time |= options.has("time-limit") || judge;
  if (!judge) return;
  if (problem.has_native_limits && !options.has("memory-limit"))
    memory = std::max(memory, judge->least_for_runtimes);
  if (memory <= judge->most_memory.value_or(memory)) return;
  if (options.has("memory-limit"))
    return problem.notes.push_back(doubt(Doubt::Kind::judge_setup, judge->most_memory_rule));
  problem.notes.push_back(
      {judge->most_memory_rule + ", so the limit is lowered to that; --memory-limit sets another"});
  memory = judge->most_memory.value();
}

/// The ICPC format allows only lower-case letters and digits.
std::string short_name_of(std::string title) {
  title = lower_case(title);
  std::erase_if(title, [](char letter) {
    return !contains("abcdefghijklmnopqrstuvwxyz0123456789", concat(letter));
  });
  return title.empty() ? "problem" : title;
}

void replace_solutions(Problem& problem, const Options& options, const ProblemRequest& request,
                       const Languages& languages) {
  std::vector<KnownSolution>& solutions = problem.solutions;
  if (request.solutions) solutions = find_solutions(languages, *request.solutions, problem.notes);
  const bool lacks_accepted = std::ranges::none_of(
      solutions, [](const KnownSolution& each) { return each.expectation.is_accepted(); });
  const auto reference = options.path("reference");
  if (reference && (solutions.empty() || (lacks_accepted && request.needs_accepted_solution)))
    solutions.push_back(filed_solution(*reference, reference->filename(), Verdict::accepted));
}

}  // namespace

void apply_options(const Options& options, const ProblemRequest& request, Engine& engine,
                   Problem& problem) {
  // Marks and judge data need outputs to be judged, where a stress run may look only for crashes.
  if (request.purpose != Purpose::stress && options.has("no-reference") && !options.has("checker"))
    throw UsageError("--no-reference needs --checker here, which then judges alone");
  set_limits(problem, options, request.judge);
  replace_jury(problem, options, request);
  problem.files.input = options.text("input-file").value_or(problem.files.input);
  problem.files.output = options.text("output-file").value_or(problem.files.output);
  if (problem.files.any() && problem.jury.holds_dialogue())
    throw UsageError("an interactive problem can have no --input-file or --output-file");
  // The package's own solutions give the limit, whichever ones are then audited.
  if (problem.time_rule && request.needs_time_limit) derive_time_limit(engine, problem);
  if (const auto title =
          request.title || !problem.folder.empty() ? request.title : request.title_if_loose) {
    problem.credits.title = *title;
    problem.credits.short_name = short_name_of(*title);
  }
  if (request.purpose == Purpose::judge_data)
    replace_solutions(problem, options, request, engine.builder.languages());
}

}  // namespace maze::harness
