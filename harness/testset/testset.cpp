#include "harness/testset/testset.hpp"

#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/problem/package.hpp"
#include "harness/problem/plan.hpp"
#include "harness/problem/stored_tests.hpp"
#include "harness/testset/audit.hpp"
#include "harness/testset/storage.hpp"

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
  add_manifest(files, format, seed, sources);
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
    if (options_.audit) {
      run_audit(engine_, problem_, jury_, audit_);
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

  void gather_tests() {
    Workers& workers = engine_.workers;
    if (options_.verify) {
      audit_.tests = verify_set(workers, problem_, jury_, *options_.verify);
      text_ = concat(printable(options_.verify->string()), " matches its manifest, and ",
                     counted(audit_.tests.size(), "test"),
                     problem_.is_package ? " passed the package's jury.\n"
                                         : " passed validator, solver, brute and checker.\n");
    } else if (options_.tests) {
      opened_ = open_folder(*options_.tests);
      audit_ = inspect_tests(workers, problem_, jury_, find_tests(problem_, opened_.path));
    } else if (problem_.is_package && !options_.plan) {
      if (options_.common.generator)
        throw UsageError("--generator needs a --plan that says which tests to make");
      if (problem_.tests.empty())
        throw InputError(shown_path(problem_.folder / "data") + " holds no test");
      audit_ = inspect_tests(workers, problem_, jury_, problem_.tests);
    } else {
      if (!jury_.can_validate())
        print_remark("Warning", "no validator runs here, so the inputs are not validated");
      const auto plan = read_plan(options_.plan.value_or(problem_.plan), problem_.folder);
      audit_.tests = make_tests(workers, problem_, jury_, plan, options_.seed);
    }
    if ((options_.common.checker || problem_.is_package) && !audit_.tests.empty()) {
      warn_of_lax_checker(workers.runner(), jury_, audit_.tests.back());
    }
  }

  void write_set(const fs::path& out) {
    const std::vector<Test>& tests = audit_.tests;
    const auto kept = store_set(assemble(format_, options_.seed, {engine_, problem_, tests, {}}),
                                out, options_.force);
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
  Audit audit_;
  std::string text_;  // Held back until the files are written.
};

}  // namespace

int run_testset(const TestsetOptions& options, const Problem& built_in) {
  return TestsetRun(options, built_in).run();
}

}  // namespace maze::harness
