#include "harness/command/problem_choice.hpp"

#include "common/text.hpp"
#include "harness/command/stored_options.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/plan.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

class Choice {
 public:
  Choice(const Engine& engine, CommonOptions& options, const ProblemRequest& request)
      : engine_(engine), options_(options), request_(request) {}

  /// The first of these that applies, as it is stated before any option changes it.
  Problem make() {
    if (const auto named = options_.path("problem")) return named_package(*named);
    if (auto recorded = recorded_problem()) return std::move(*recorded);
    if (const auto around = enclosing_package(); around && may_be_about(*around))
      return package_here(*around);
    if (is_users_own()) return loose_problem();
    return std::visit([this](const auto& inputs) { return this->maze_unless_refused(inputs); },
                      request_.inputs);
  }

 private:
  template <typename Inputs>
  [[nodiscard]] const Inputs* given() const {
    return std::get_if<Inputs>(&request_.inputs);
  }
  [[nodiscard]] bool has_answers() const { return options_.has_any("reference no-reference"); }
  [[nodiscard]] bool has_way_to_judge() const {
    return has_answers() || options_.replaces_judging();
  }
  [[nodiscard]] bool generates() const { return options_.has_any("input generator"); }

  /// What a saved failure or a set's manifest says, unless the user judges in another way.
  std::optional<Problem> recorded_problem() {
    if (const auto* const replay = given<ReplayedInput>()) {
      if (replay->is_of_loose_problem == true) return loose_problem_of_tokens();
      if (replay->is_of_loose_problem == false && !options_.has("interactor") &&
          default_problem_reads(replay->input))
        return recorded_default("--reference");
    }
    // A manifest names every problem but the default one. An export in the ICPC format carries its
    // jury, and early releases left the name out of it.
    if (const auto* const set = given<SetToVerify>(); set != nullptr && !has_answers()) {
      const bool is_named = !set->manifest.problem.empty();
      if (fs::exists(set->folder / "problem.yaml") &&
          (is_named || !default_problem_reads(set->folder)))
        return named_package(set->folder);
      if (!is_named && !has_way_to_judge()) return recorded_default(for_given_inputs);
    }
    const auto* const tests = given<GivenTests>();
    if (tests == nullptr || has_way_to_judge() || generates()) return std::nullopt;
    const std::optional<Manifest> manifest = find_manifest(tests->folder);
    if (manifest && manifest->problem.empty() &&
        (!is_stress_run() || default_problem_reads(tests->folder)))
      return recorded_default(for_given_inputs);
    return std::nullopt;
  }

  /// A stored set names its problem, which may be another than the package's.
  [[nodiscard]] bool may_be_about(const fs::path& package) const {
    std::optional<Manifest> manifest;
    if (const auto* const set = given<SetToVerify>()) manifest = set->manifest;
    if (const auto* const tests = given<GivenTests>()) manifest = find_manifest(tests->folder);
    return request_.may_be_package_here &&
           (!manifest || manifest->problem == open_package(package).credits.title);
  }

  Problem package_here(const fs::path& folder) {
    options_.add("problem", folder);
    Problem problem = named_package(folder);
    state_choice(problem, concat("you are in its package, ", real_path(folder).string()));
    return problem;
  }

  /// Whether the user gives both halves of a problem: inputs, and a way to judge them.
  bool is_users_own() {
    if (options_.has("interactor")) return true;
    if (!has_way_to_judge()) return false;
    // A lone maze has no answer, so a checker is not yet a way to judge it.
    if (const auto* const replay = given<ReplayedInput>())
      return has_answers() || !default_problem_reads(replay->input);
    if (const auto* const plan = given<GivenPlan>())
      return generates() || is_self_contained(plan->file);
    return generates() || given<std::monostate>() == nullptr;
  }

  // The user has given half of a problem at most. Unless that is plainly not meant for the maze,
  // the maze is assumed.

  Problem maze_unless_refused(std::monostate /*no_inputs*/) {
    if (generates()) return maze_for_own_inputs();
    if (options_.has("grader")) throw UsageError(concat("--grader", needs_inputs));
    if (options_.has("checker") && options_.has("no-reference"))
      throw UsageError(concat("--checker with --no-reference", needs_inputs));
    if (!options_.has_any("reference input-file output-file")) return default_problem();
    Problem problem =
        assumed_default(options_.has("reference") ? "--generator or --input"
                                                  : "--tests, or --input and --reference");
    // Two programs for another problem may well agree on a maze, which both misread.
    if (options_.has("reference"))
      problem.notes.back().doubt = problem.assumptions.at(Verdict::jury_error);
    return problem;
  }

  Problem maze_unless_refused(const GivenTests& tests) {
    if (generates()) return maze_for_own_inputs();
    // Marks and judge data are too important for a guess at how outputs are judged.
    if (is_stress_run() && !default_problem_reads(tests.folder)) return loose_problem_of_tokens();
    if (!looks_like_default(tests.folder))
      throw UsageError(concat("--tests needs a way to judge outputs: give ", for_given_inputs));
    return assumed_default(for_given_inputs);
  }

  Problem maze_unless_refused(const GivenPlan& plan) {
    return is_self_contained(plan.file) ? assumed_default(for_given_inputs)
                                        : maze_unless_refused(std::monostate());
  }

  static Problem maze_unless_refused(const SetToVerify& set) {
    throw UsageError(
        concat(set.name.string(), " matches its manifest, but holds no jury for the problem '",
               set.manifest.problem, "'; give its --problem, or its --reference and --validator"));
  }

  Problem maze_unless_refused(const ReplayedInput& replay) {
    return assumed_default(default_problem_reads(replay.input) ? "--reference" : for_given_inputs);
  }

  Problem maze_for_own_inputs() {
    const auto description = options_.has("generator") ? std::nullopt : options_.description();
    if (description && !default_problem().extras->resembles_input(generate(
                           *input::load_description(*description), {.seed = 1, .size = 3})))
      throw UsageError(concat("--input", needs_answers));
    return assumed_default("--reference");
  }

  [[nodiscard]] bool is_stress_run() const {
    return request_.purpose == ProblemRequest::Purpose::stress;
  }

  /// If any test is the default problem's, the others are more likely damaged than another's.
  bool looks_like_default(const fs::path& folder) {
    Notes told_by_the_command;
    return std::ranges::any_of(
        find_tests(folder, {}, told_by_the_command).tests, [this](const Test& test) {
          return default_problem().extras->resembles_input(test.input.text());
        });
  }

  /// Whether a plan has its own files and generators, and so needs nothing of any problem.
  [[nodiscard]] bool is_self_contained(const fs::path& plan) const try {
    return std::ranges::all_of(
        read_plan(plan, {}, engine_.builder.languages()).tests,
        [](const Test& test) { return test.input.exists() || !test.own_generator().empty(); });
  } catch (const InputError&) {
    return false;
  }

  bool default_problem_reads(const Content& input) try {
    return !default_problem().extras->clean_input("", input.text()).empty();
  } catch (const InputError&) {
    return false;
  }

  bool default_problem_reads(const fs::path& folder) {
    Notes told_by_the_command;
    return std::ranges::all_of(
        find_tests(folder, {}, told_by_the_command).tests,
        [this](const Test& test) { return default_problem_reads(test.input); });
  }

  [[nodiscard]] Problem open_package(const fs::path& path) const {
    Problem problem = read_package(path, engine_.builder);
    if (problem.extras_name.empty()) return problem;
    if (!options_.extras.contains(problem.extras_name)) {
      throw InputError(concat(path.string(), ": generators/kit.yaml: the kit has no extras named ",
                              excerpt(problem.extras_name)));
    }
    problem.extras = options_.extras.at(problem.extras_name);
    return problem;
  }

  const Problem& default_problem() {
    if (!default_)
      default_.emplace(open_package(real_path(installation::data_folder() / "problem")))
          .is_default = true;
    return *default_;
  }

  /// A copy of the default package is the same problem, for as long as it has the same jury.
  Problem named_package(const fs::path& path) {
    Problem problem = open_package(path);
    if (problem.extras_name.empty()) return problem;
    const JurySources& usual = default_problem().jury;
    problem.is_default = problem.jury.answers.references == usual.answers.references &&
                         problem.jury.judges() == usual.judges() &&
                         problem.jury.inputs.validators == usual.inputs.validators;
    return problem;
  }

  static void state_choice(Problem& problem, const std::string& reason) {
    problem.choice =
        printable(concat("Judged as the problem ", problem.credits.title, ": ", reason)) + ".\n";
  }

  /// The kit's own files say that it is the maze, so only a jury error brings that into doubt.
  Problem recorded_default(const char* other_half) {
    Problem problem = default_problem();
    problem.assumptions[Verdict::jury_error] = {
        Doubt::Kind::assumed_problem,
        concat("the maze was assumed, and another problem also needs ", other_half)};
    return problem;
  }

  /// Half of a problem may be meant for the maze, or the user forgot the `other_half`.
  Problem assumed_default(const char* other_half) {
    Problem problem = recorded_default(other_half);
    problem.is_assumed = true;
    problem.notes.push_back({problem.assumptions.at(Verdict::jury_error).text()});
    state_choice(problem, "the maze was assumed");
    return problem;
  }

  [[nodiscard]] Problem loose_problem() const {
    Problem problem{
        .credits = {"problem", "Problem"},
        .limits = {.cpu = Seconds(1), .memory = 256 * mebibyte, .output = 16 * mebibyte}};
    for (const auto& [verdict, limit] :
         {std::pair(Verdict::time_limit, "time"), {Verdict::memory_limit, "memory"}}) {
      if (!options_.has(concat(limit, "-limit")))
        problem.assumptions[verdict] = {Doubt::Kind::assumed_limit,
                                        concat("the ", limit, " limit was assumed"),
                                        concat("--", limit, "-limit sets it")};
    }
    return problem;
  }

  Problem loose_problem_of_tokens() {
    if (!has_way_to_judge()) options_.add("compare-tokens");
    return loose_problem();
  }

  static constexpr const char* needs_inputs =
      " needs inputs: give --input, --generator, --tests or --problem";
  static constexpr const char* for_given_inputs = "--problem, or --compare-tokens or --checker";

  const Engine& engine_;
  CommonOptions& options_;
  const ProblemRequest& request_;
  std::optional<Problem> default_;
};

}  // namespace

Problem decide_problem(Engine& engine, CommonOptions& options, const ProblemRequest& request) {
  Problem problem = Choice(engine, options, request).make();
  const Options typed = options;
  const fs::path kept_file = problem.folder / kept_options_path;
  if (typed.has("problem") && fs::exists(kept_file)) {
    StoredOptions stored = read_stored_options(kept_file, kept::in_package, typed.tools());
    stored.options.add("problem", real_path(*typed.path("problem")));
    static_cast<Options&>(options) = lay_over(typed, stored);
  }
  apply_options(options, request, engine, problem);
  for (const char* name : {"checker-protocol", "full-points"}) {
    if (typed.has(name) && problem.jury.compares_tokens())
      throw UsageError(
          concat("--", name, " needs --checker or --interactor, or a package that has one"));
  }
  return problem;
}

}  // namespace maze::harness
