#include "harness/testset/testset.hpp"

#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/problem/package.hpp"
#include "harness/problem/planned_tests.hpp"
#include "harness/problem/stored_tests.hpp"
#include "harness/testset/audit.hpp"
#include "harness/testset/formats.hpp"
#include "harness/testset/storage.hpp"
#include "harness/testset/strengthen.hpp"

namespace maze::harness {
namespace {

FileTree assemble(const Format& format, std::uint64_t seed, ExportSources sources) {
  FileTree files;
  for (const Test& test : sources.tests) {
    const TestPaths& paths =
        sources.paths.emplace_back(format.place_test(sources.paths.size(), test));
    files[paths.input] = {test.input.text()};
    files[paths.answer] = {test.answer.text()};
  }
  format.add_other_files(files, sources);
  const std::string manifest =
      format_manifest(files, {sources.groups, sources.tests}, sources.paths, format.name, seed);
  files[manifest_name] = {manifest};
  return files;
}

class TestsetRun {
 public:
  TestsetRun(const TestsetOptions& options, const Problem& built_in)
      : options_(options),
        format_(find_format(options.format)),
        engine_(start_engine(options.common)),
        problem_(guard_and_choose(built_in)),
        jury_(engine_.builder, problem_.jury) {}

  int run() {
    gather_tests();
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
    for (const auto& input :
         {options_.verify, options_.tests, options_.plan, options_.solutions, options_.out}) {
      if (input) inputs.push_back(*input);
    }
    OutputGuard guard =
        guard_outputs(engine_, options_.common, inputs, {{"--json", options_.json}});
    if (options_.out) {
      require_replaceable(*options_.out, options_.force);
      guard.claim_folder(
          "OUT", is_zip(*options_.out) ? real_path(*options_.out).parent_path() : *options_.out);
    }

    built_in.jury.time_limit = Seconds(60);
    Problem problem = choose_problem(engine_, std::move(built_in), options_.common);
    if (options_.solutions || !problem.is_package) {
      problem.solutions = find_solutions(engine_.builder.languages(),
                                         options_.solutions.value_or(problem.folder / "solutions"));
    }
    // What ships with a limit is audited under it, and a judge gives no language more time.
    if (options_.out && format_.carries_limits) problem.exact_time = true;
    return problem;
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
      opened_ = open_folder(*options_.tests);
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
    const auto kept = store_set(
        assemble(format_, options_.seed, {engine_, problem_, audit_.set.groups, tests, {}}), out,
        options_.force);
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
  Problem problem_;
  Jury jury_;
  OpenedFolder opened_;
  Plan plan_;
  Audit audit_;
  std::string text_;  // Held back until the files are written.
};

}  // namespace

int run_testset(const TestsetOptions& options, const Problem& built_in) {
  return TestsetRun(options, built_in).run();
}

}  // namespace maze::harness
