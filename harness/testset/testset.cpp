#include "harness/testset/testset.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/problem/planned_tests.hpp"
#include "harness/problem/stored_tests.hpp"
#include "harness/run/installation.hpp"
#include "harness/sets/set_folder.hpp"
#include "harness/testset/audit.hpp"
#include "harness/testset/export.hpp"
#include "harness/testset/shipping.hpp"
#include "harness/testset/storage.hpp"
#include "harness/testset/strengthen.hpp"

namespace maze::harness {
namespace {

class TestsetRun {
 public:
  TestsetRun(const TestsetOptions& options, const Problem& built_in)
      : options_(options),
        format_(find_format(options.format)),
        engine_(start_engine(options.common)),
        built_in_(built_in),
        problem_(guard_and_choose(built_in)),
        jury_(engine_.builder, problem_.jury) {}

  int run() {
    if (options_.out) statement_ = read_statement(problem_, options_.statement);
    gather_tests();
    if (options_.out && (format_.is_icpc() || (format_.carries_limits() && options_.audit)))
      choose_solutions();
    int status = audit_.exit_status();
    if (options_.audit || options_.strengthen) run_audit(engine_, problem_, jury_, audit_);
    if (options_.strengthen)
      text_ += strengthen(engine_, problem_, jury_, plan_, options_.seed, audit_);
    if (options_.audit) {
      text_ += format_audit(audit_);
      status = audit_.exit_status();
    } else if (!audit_.faults.empty()) {
      throw InputError(concat(audit_.faults[0].test, ": ", audit_.faults[0].reason,
                              "; --audit lists every faulty test"));
    }
    if (status != exit_status::success && options_.out) print_error("The set was not written.\n");
    deliver({[&] {
               if (options_.out && status == exit_status::success) write_set(*options_.out);
             },
             [&] {
               if (options_.json) write_file(*options_.json, format_json(audit_));
             },
             [&] { print(text_); }});
    return status;
  }

 private:
  Problem guard_and_choose(Problem built_in) {
    std::vector<fs::path> inputs;
    for (const auto& input : {options_.verify, options_.tests, options_.plan, options_.solutions,
                              options_.statement, options_.out}) {
      if (input) inputs.push_back(*input);
    }
    OutputGuard guard =
        guard_outputs(engine_, options_.common, inputs, {{"--json", options_.json}});
    if (options_.out) {
      if (lower_case(options_.out->extension()) == ".xml" && format_.name != "fps")
        throw UsageError("only --format fps is one XML file");
      require_replaceable(*options_.out, options_.force);
      guard.claim_folder("OUT", is_one_file(*options_.out) ? real_path(*options_.out).parent_path()
                                                           : *options_.out);
    }

    built_in.jury.time_limit = Seconds(60);
    Problem problem = choose_problem(engine_, std::move(built_in), options_.common);
    if (options_.solutions || !problem.is_package) {
      problem.solutions = find_solutions(engine_.builder.languages(),
                                         options_.solutions.value_or(problem.folder / "solutions"));
    }
    if (!options_.out) return problem;
    require_exportable(format_, problem);
    // What ships with a limit is audited under it. These judges give a runtime no allowance: PyPy
    // cannot start in 64 MiB of address space, and DOMjudge takes 128 MiB off Java's heap.
    if (format_.carries_limits()) problem.exact_time = true;
    if (format_.is_icpc() && !problem.exact_memory) problem.limits.memory = 256 * mebibyte;
    return problem;
  }

  /// A setter's own solution that does not fit fails the audit. One of the kit's is only passed
  /// over.
  void choose_solutions() {
    for (const std::string& note :
         choose_shipped_solutions(engine_, problem_, jury_, audit_.set.tests))
      print_remark("Note", note);
    for (KnownSolution& solution : problem_.solutions) {
      if (!solution.ships && !options_.solutions && !problem_.is_package)
        solution.skipped_because = "it does not fit this judge's limits";
    }
  }

  /// CMS runs a checker but does not compile one.
  StoredFile compile_cms_checker() {
    try {
      const Program checker = engine_.builder.build(
          engine_.workers.runner(), installation::data_folder() / "standalone/checker-cms.cpp",
          {.limits = {}, .flags = {"-static", "-s"}});
      return {read_file(checker.command.arguments.front()), true};
    } catch (const CompileError& error) {
      throw JuryFault(concat("cannot build a static checker for CMS:\n", error.what()));
    }
  }

  void inspect(StoredTests stored) {
    select_groups(stored.groups, stored.tests, options_.common.groups);
    audit_ = inspect_tests(engine_.workers, problem_, jury_, stored);
  }

  void gather_tests() {
    Workers& workers = engine_.workers;
    if (options_.verify) {
      audit_.set = verify_set(workers, problem_, jury_, *options_.verify);
      text_ = concat(printable(options_.verify->string()), " matches its manifest, and ",
                     counted(audit_.set.tests.size(), "test"),
                     problem_.is_package ? " passed the package's jury.\n"
                                         : " passed validator, solver, brute and checker.\n");
    } else if (options_.tests) {
      opened_ = open_set(*options_.tests);
      inspect(find_tests(problem_, opened_.path));
    } else if (problem_.is_package && !options_.plan) {
      if (options_.common.generator && !options_.strengthen)
        throw UsageError("--generator needs a --plan that says which tests to make");
      if (problem_.stored.tests.empty())
        throw InputError(shown_path(problem_.folder / "data") + " holds no test");
      inspect(problem_.stored);
    } else {
      if (!jury_.can_validate())
        print_remark("Warning", "no validator runs here, so the inputs are not validated");
      plan_ = read_plan(options_.plan.value_or(problem_.plan), problem_);
      select_groups(plan_.groups, plan_.tests, options_.common.groups);
      audit_.set = {plan_.groups, make_tests(workers, problem_, jury_, plan_, options_.seed)};
    }
    if ((options_.common.checker || problem_.is_package) && !audit_.set.tests.empty()) {
      warn_of_lax_checker(workers.runner(), jury_, audit_.set.tests.back());
    }
  }

  void write_set(const fs::path& out) {
    const std::vector<Test>& tests = audit_.set.tests;
    Export job{problem_, audit_.set, statement_};
    if (format_.name == "cms" && checking_of(problem_) == Checking::built_in)
      job.files["check/checker"] = compile_cms_checker();
    assemble(format_, options_.seed, job);
    const bool has_statement =
        format_.is_icpc() || has_item(Arguments{"cms", "hydro", "fps"}, format_.name);
    if (options_.statement && !has_statement)
      job.notes.push_back(concat("the ", format_.name, " format has no place for the statement"));
    if (has_statement && !options_.statement && !problem_.is_package) {
      append(job.notes,
             statement_differences(built_in_, problem_, audit_.set, format_.name == "cms"));
    }
    const auto kept = store_set(job.files, out, options_.force);
    for (const std::string& note : job.notes) print_remark("Note", note);
    if (kept)
      print_remark("Note", concat("the files of the old set that had been edited are kept in ",
                                  kept->string()));
    std::uint64_t bytes = 0;
    for (const Test& test : tests) bytes += test.input.size() + test.answer.size();
    text_ += concat("Wrote ", counted(tests.size(), "verified test"), " (", with_commas(bytes),
                    " bytes, seed ", options_.seed, ") to ", printable(out.string()), " in the ",
                    format_.name, " format.\n");
  }

  const TestsetOptions& options_;
  const Format& format_;
  Engine engine_;
  const Problem& built_in_;
  Problem problem_;
  Jury jury_;
  OpenedFolder opened_;
  Statement statement_;
  Plan plan_;
  Audit audit_;
  std::string text_;  // Held back until the files are written.
};

}  // namespace

int run_testset(const TestsetOptions& options, const Problem& built_in) {
  return TestsetRun(options, built_in).run();
}

}  // namespace maze::harness
