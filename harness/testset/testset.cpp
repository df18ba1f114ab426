#include "harness/testset/testset.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/command/seeds.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/plan.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/formats/read/solutions.hpp"
#include "harness/formats/write/export.hpp"
#include "harness/formats/write/storage.hpp"
#include "harness/formats/write/write_back.hpp"

namespace maze::harness {
namespace {

class TestsetRun {
 public:
  explicit TestsetRun(const CommonOptions& options)
      : options_(options),
        format_(find_format(options.text("format").value_or("plain"))),
        session_(options),
        lock_(options.has("write-back") && package_ ? std::optional<PackageLock>(*package_)
                                                    : std::nullopt),
        problem_(open_problem()) {}

  TestsetResult run() {
    if (options_.has("write-back") &&
        (!package_ || problem_.unpacked || !fs::exists(problem_.folder / "problem.yaml")))
      throw UsageError("--write-back needs a --problem that is a folder in the ICPC format");
    result_.extras = problem_.extras;
    result_.choice = problem_.choice;
    result_.package =
        options_.path("problem").value_or(real_path(package_.value_or(".")).filename());
    if (options_.has("set")) {
      require_exportable(format_, problem_,
                         options_.has_any("tests plan") ? TestSet() : problem_.stored);
      Notes notes;
      statement_ = read_statement(problem_, options_.path("statement"), notes);
      if (format_.can.statement != StatementForm::none) session_.tell(notes);
    }
    auto [set, faults, loading_notes] = gather_tests();
    session_.tell(loading_notes);
    const TestSet generated = plan_.tests.empty() ? TestSet() : set;
    balance_answers(engine_, jury_, seed_, set);
    session_.tell(jury_.doubt_checker(engine_.workers.runner(), set.tests));
    if (options_.has("set") &&
        (format_.can.solutions || (format_.can.limits && options_.has("audit"))))
      choose_solutions(set);
    Audit& audit = result_.audit = {set, faults};
    if (options_.has_any("audit strengthen"))
      audit = run_audit(engine_, jury_, solutions_, set, faults);
    if (options_.has_any("strengthen mutants")) pursue_survivors(set);
    if (options_.has("audit")) {
      audit_jury(engine_, jury_, audit);
      measure_margins(engine_, jury_, audit);
    }
    append(audit.notes, doubt_generators(engine_.workers, jury_, generated));
    audit.evidence = weigh_set(engine_.workers.runner(), jury_, set);
    session_.tell(audit.notes);
    session_.tell(audit.evidence.doubts);
    try {
      if (!options_.has("audit") || audit.exit_status() == 0) {
        if (options_.has("set")) write_set(*options_.path("set"));
        if (options_.has("write-back")) write_into_package();
      }
    } catch (const std::exception&) {
      result_.write_error = std::current_exception();  // The audit is still worth reporting.
    }
    result_.notes = session_.notes;
    result_.doubts = session_.doubts;
    return std::move(result_);
  }

 private:
  void pursue_survivors(TestSet& set) {
    const SurvivorWork search{seed_, plan_,
                              options_.has("mutants")
                                  ? std::optional(options_.whole("most-mutants").value_or(150))
                                  : std::nullopt,
                              options_.seconds("mutant-time"), options_.has("strengthen")};
    Audit& audit = result_.audit;
    Notes notes;
    result_.strengthenings = search.run(engine_, jury_, audit, set, notes);
    session_.tell(notes);
    if (set.tests.size() == audit.set.tests.size()) return;
    const std::optional<Mutants> mutants = std::move(audit.mutants);
    audit = run_audit(engine_, jury_, solutions_, set, audit.faults);
    audit.mutants = mutants;
    if (!options_.has_any("set write-back"))
      session_.tell({doubt(Doubt::Kind::missing_tests, "the new tests are not kept",
                           "name a folder to write, or add --write-back")});
  }

  void write_into_package() {
    Notes notes;
    if (problem_.written_seed.value_or(seed_) != seed_)
      notes.push_back({"the seed has changed, so the package's generated tests are all new"});
    if (options_.has("languages"))
      notes.push_back(
          {"the package does not keep --languages, so give it again where it is needed"});
    FileTree settings =
        options_.only(kept::in_package).all().empty()
            ? FileTree()
            : files_to_keep_options(session_.options, engine_.workers.runner(), jury_, notes);
    if (is_seed_stated_ && problem_.seed != seed_) settings[seed_path] = {seed_file_text(seed_)};
    result_.written_back = write_back(problem_, result_.audit.set, seed_, settings, notes).size();
    session_.tell(notes);
  }

  void guard_outputs() const {
    std::vector<fs::path> inputs;
    for (const char* name : {"verify", "tests", "plan", "solutions", "statement", "set"})
      append(inputs, options_.paths(name));
    OutputGuard guard = session_.guard_outputs(inputs, {{"--json", options_.path("json")}});
    if (!options_.has("set")) return;
    const fs::path out = *options_.path("set");
    if (lower_case(out.extension()) == ".xml" && !format_.may_be_one_xml_file)
      throw UsageError("only --format fps is one XML file");
    require_replaceable(out, options_.has("force"));
    guard.claim_folder("OUT", is_one_file(out) ? real_path(out).parent_path() : out);
  }

  Problem open_problem() {
    guard_outputs();
    // A test at full size takes longer than a stress round.
    ProblemRequest request{.purpose = ProblemRequest::Purpose::judge_data,
                           .least_jury_time = Seconds(60),
                           .title = options_.text("name"),
                           .solutions = options_.path("solutions"),
                           .needs_accepted_solution = format_.can.solutions};
    if (options_.has("verify")) {
      const StoredSet set = open_set_to_verify(*options_.path("verify"));
      opened_ = set.folder;
      request.inputs = SetToVerify{*options_.path("verify"), opened_.path, set.manifest};
    } else if (options_.has("tests")) {
      opened_ = open_set(*options_.path("tests"));
      request.inputs = GivenTests{opened_.path};
    } else if (options_.has("plan")) {
      request.inputs = GivenPlan{*options_.path("plan")};
    }
    if (options_.has("set")) {
      request.title_if_loose = real_path(*options_.path("set")).stem();
      request.judge = format_.can.limits;
    }
    return session_.open_problem(request);
  }

  [[nodiscard]] StoredSet open_set_to_verify(const fs::path& path) const {
    StoredSet set = inspect_set(path);
    std::vector<std::string> lines;
    for (const std::string& file : set.missing) lines.push_back(file + ": missing");
    for (const std::string& file : set.changed)
      lines.push_back(file + ": changed: its SHA-256 is not the manifest's");
    for (const std::string& file : set.unlisted) lines.push_back(file + ": not in the manifest");
    if (!lines.empty()) fail_verification(lines);

    return set;
  }

  [[noreturn]] void fail_verification(const std::vector<std::string>& lines) const {
    std::string message = options_.path("verify").value().string() + " fails verification:";
    for (const std::string& line : lines) message += "\n  " + printable(line);
    throw InputError(message);
  }

  TestSet choose_source() {
    const Arguments groups = session_.options.groups();
    if (options_.has_any("verify tests")) {
      Notes notes;
      TestSet set = find_tests(opened_.path, problem_.arguments, notes);
      forget_doubts(Doubt::Kind::public_seed);
      session_.tell(notes);
      if (const auto manifest = find_manifest(opened_.path)) result_.seed = manifest->seed;
      return (options_.has("tests") && options_.has("input") && options_.has("set")
                  ? with_described_tests(set)
                  : set)
          .only(groups);
    }
    const bool remakes = options_.has("write-back") && !problem_.plan.tests.empty();
    if (!options_.has("plan") && !remakes) problem_.require_judge_data();
    if (remakes) forget_doubts(Doubt::Kind::stale_data);
    if (!options_.has("plan") && !problem_.stored.tests.empty() && !remakes) {
      if (options_.has("seed") && seed_ != problem_.written_seed.value_or(public_seed) &&
          !options_.has_any("strengthen mutants"))
        throw UsageError(
            "the package's tests are in data/, so --seed changes nothing; --write-back makes them "
            "again");
      if (options_.has("generator") && !options_.has_any("strengthen mutants"))
        throw UsageError("--generator needs a --plan that says which tests to make");
      result_.seed = problem_.written_seed.value_or(public_seed);
      return problem_.stored.only(groups);
    }
    plan_ = options_.has("plan")
                ? read_plan(*options_.path("plan"), problem_, engine_.builder.languages())
                : problem_.plan;
    if (plan_.tests.empty() && problem_.folder.empty())
      throw UsageError("say which tests to make, with --input, --plan or --tests");
    if (plan_.tests.empty())
      throw InputError(shown_path(problem_.folder / "data") + " holds no test");
    if (!jury_.can_validate())
      session_.tell({doubt(Doubt::Kind::unvalidated_input,
                           "no validator runs here, so the inputs are not validated",
                           "give a --validator or an --input")});
    plan_ = plan_.only(groups);

    TestSet set = options_.has("write-back") ? tests_to_write_back(problem_, plan_) : plan_;
    return seeded(std::move(set));
  }

  [[nodiscard]] std::optional<StoredSet> open_replaced_set() const {
    const auto out = options_.path("set");
    return out && fs::exists(*out) && !fs::is_empty(*out) ? std::optional(inspect_set(*out))
                                                          : std::nullopt;
  }

  /// The first of these: the typed one; the replaced set's, unless that came from the package; the
  /// package's; a secret one, if the tests are kept.
  [[nodiscard]] std::uint64_t choose_seed() const {
    if (const auto typed = options_.whole("seed")) return *typed;
    if (replaced_) {
      const Manifest& old = replaced_->manifest;
      if (old.set.uses_seed() && (!packages_seed_ || old.overrides_package_seed)) return old.seed;
    }
    if (packages_seed_) return *packages_seed_;
    return options_.has_any("set write-back") ? random_seed() : public_seed;
  }

  /// For the doubts about a package's stored tests, in a run that has others.
  void forget_doubts(Doubt::Kind kind) {
    std::erase_if(session_.doubts, [kind](const Doubt& each) { return each.kind == kind; });
  }

  TestSet seeded(TestSet plan) {
    forget_doubts(Doubt::Kind::public_seed);
    if (std::ranges::none_of(plan.tests, &Test::is_generated))
      return problem_.seeded(std::move(plan), seed_);
    result_.seed = seed_;
    is_seed_stated_ = seed_ != public_seed || options_.has("seed") || problem_.seed == seed_;
    if (!is_seed_stated_ && options_.has_any("set write-back") && plan.uses_seed())
      session_.tell({doubt_public_seed(options_.has("set") ? "--force" : "--write-back")});
    return problem_.seeded(std::move(plan), seed_);
  }

  /// Samples alone are no judge data, so the description makes the rest.
  TestSet with_described_tests(TestSet given) {
    const bool is_folder_of_samples =
        is_sample_name(real_path(options_.path("tests").value()).filename().string());
    if (!is_folder_of_samples && !std::ranges::all_of(given.tests, &Test::is_sample)) {
      session_.tell(
          {{"only the tests in --tests are written; if all were named sample..., the description "
            "would add its own"}});
      return given;
    }
    TestSet set = seeded(described_plan(problem_));
    for (Test& test : given.tests) {
      if (!std::exchange(test.is_sample, true)) test.title = "sample-" + test.name;
      set.insert(test);
    }
    return set;
  }

  /// A search found those tests for the set that is being replaced, and no plan makes them again.
  void keep_strengthening(TestSet& set) {
    if (!replaced_ || plan_.tests.empty()) return;
    const auto& [folder, manifest, missing, changed, unlisted] = *replaced_;
    for (std::size_t i = 0; i < manifest.paths.size(); ++i) {
      Test test = manifest.set.tests[i];
      if (test.catches.empty() || missing.contains(manifest.paths[i].input)) continue;
      test.input = Content(read_file(folder.path / manifest.paths[i].input));
      test.arguments = problem_.arguments;
      if (std::ranges::any_of(
              set.tests, [&](const Test& each) { return each.input.text() == test.input.text(); }))
        continue;
      if (const auto why = jury_.validate(engine_.workers.runner(), test, Rules::judge_data)) {
        session_.tell({{concat("the old set's test ", test.name, " is no longer legal: ", *why)}});
      } else {
        set.insert(test);
      }
    }
  }

  /// Where a judge gives each test whole points out of 100, a few of the kit's random tests go.
  void fit_whole_points(TestSet& set) const {
    const std::optional<GroupAbilities>& groups = format_.can.groups;
    if (!groups || groups->fractions || groups->arrange == nullptr || !set.groups.empty()) return;
    std::vector<Test> fewer = set.tests;
    for (std::size_t i = fewer.size(); i-- > 0 && 100 % fewer.size() != 0;) {
      if (fewer[i].is_kits_choice && contains(fewer[i].name, "random"))
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    }
    if (!fewer.empty() && 100 % fewer.size() == 0) set.tests = std::move(fewer);
  }

  LoadedTests gather_tests() {
    TestSet source = choose_source();
    keep_strengthening(source);
    const Seconds patience = session_.options.seconds("jury-time-limit")
                                 .value_or(std::max(Seconds(10), 5 * problem_.limits.cpu));
    session_.tell(settle_chosen_tests(engine_.workers, jury_, patience, source));
    fit_whole_points(source);
    LoadedTests loaded =
        load_tests(engine_, jury_, problem_.with_own_comparison(source),
                   options_.has("verify") ? Scrutiny::verification : Scrutiny::judge_data);
    if (jury_.has_reference() || jury_.can_validate()) result_.verified_by = problem_.jury.name;
    if (loaded.faults.empty()) return loaded;
    std::string& first_reason = loaded.faults.front().reason;
    first_reason = problem_.with_assumption(first_reason);
    std::vector<std::string> lines;
    for (const auto& [kind, place, reason] : loaded.faults) {
      const bool is_answer = options_.has("verify") && kind == TestFault::Kind::wrong_answer;
      lines.push_back(concat(place, is_answer ? ": not the correct answer: " : ": ", reason));
    }
    if (options_.has("verify")) fail_verification(lines);
    if (!plan_.tests.empty()) throw InputError(lines.front());
    if (!options_.has("audit"))
      throw InputError(lines.front() + "; --audit lists every faulty test");
    return loaded;
  }

  /// A solution that does not fit the judge's limits fails the audit, unless its package filed it
  /// under limits that gave its language more.
  void choose_solutions(const TestSet& set) {
    session_.tell(choose_shipped_solutions(engine_, jury_, set, solutions_));
    for (KnownSolution& solution : solutions_) {
      if (!solution.ships && !options_.has("solutions") && problem_.has_native_limits)
        solution.skipped_because = "it does not fit this judge's limits";
    }
  }

  void write_set(const fs::path& out) {
    Export job{engine_, jury_, result_.audit.set, solutions_, statement_};
    job.has_checker_scores =
        format_.can.limits && checker_gives_scores(engine_, jury_, job.set, job.notes);
    job.seed = result_.seed;
    job.overrides_package_seed = packages_seed_.value_or(job.seed) != job.seed;
    job.allows_different_marks = options_.has("allow-different-marks");
    assemble(format_, job);
    if (const auto kept = store_set(job.files, out, options_.has("force")))
      job.note("the files of the old set that had been edited are kept in " + kept->string());
    session_.tell(job.notes);
    WrittenSet& written = result_.written.emplace(WrittenSet{job.set.tests.size()});
    for (const Test& test : job.set.tests) written.bytes += test.input.size() + test.answer.size();
  }

  const CommonOptions& options_;
  const Format& format_;
  Session session_;
  std::optional<fs::path> package_ =
      options_.has("problem") ? options_.path("problem") : enclosing_package();
  std::optional<PackageLock> lock_;
  Engine& engine_ = session_.engine;
  OpenedFolder opened_;
  const Problem problem_;
  std::optional<StoredSet> replaced_ = open_replaced_set();
  std::optional<std::uint64_t> packages_seed_ =
      problem_.seed ? problem_.seed : problem_.written_seed;
  bool is_seed_stated_ = false;  // Tests are made from it, and it is no old default.
  std::uint64_t seed_ = choose_seed();
  Jury jury_{engine_.builder, problem_};
  std::vector<KnownSolution> solutions_ = problem_.solutions;  // With what an export makes of each.
  Statement statement_;
  TestSet plan_;
  TestsetResult result_;
};

}  // namespace

TestsetResult run_testset(const CommonOptions& options) {
  return TestsetRun(options).run();
}

}  // namespace maze::harness
