#include "harness/judge/judge.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/judge/report.hpp"
#include "harness/problem/planned_tests.hpp"
#include "harness/problem/set_folder.hpp"
#include "harness/problem/stored_tests.hpp"

namespace maze::harness {
namespace {

int worst_status(const std::vector<Submission>& submissions) {
  int status = exit_status::success;
  for (const Submission& submission : submissions) {
    const Verdict verdict =
        submission.met_jury_error() ? Verdict::jury_error : submission.judgement().verdict;
    status = std::max(status, exit_status_for(verdict));
  }
  return status;
}

class JudgeRun {
 public:
  explicit JudgeRun(const JudgeOptions& options)
      : options_(options), engine_(start_engine(options.common)) {
    inputs_.assign(options.submissions.begin(), options.submissions.end());
    for (const auto& input : {options.outputs, options.tests}) {
      if (input) inputs_.push_back(*input);
    }
    guard_outputs(engine_, options.common, inputs_,
                  {{"--json", options.json}, {"--html", options.html}});
  }

  int run(const Problem& built_in) {
    find_submissions();
    const Problem problem = choose_problem(engine_, built_in, options_.common);
    JurySources sources = problem.jury;
    sources.generator.reset();
    const Jury jury(engine_.builder, sources);
    report_.title = problem.credits.title;
    report_.sandboxed = options_.sandbox;
    TestSet set = choose_tests(problem, jury, built_in);
    report_.groups = std::move(set.groups);
    report_.tests = std::move(set.tests);
    if (options_.common.checker || problem.is_package) {
      warn_of_lax_checker(engine_.workers.runner(), jury, report_.tests.back());
    }

    std::optional<Sandbox> sandbox;
    if (options_.sandbox) {
      sandbox = open_sandbox(engine_, problem, inputs_,
                             "If you trust every submission, --no-sandbox runs them unconfined.");
    }
    const Grading grading{jury, report_.tests, options_.coverage,
                          options_.html ? problem.extras.get() : nullptr};
    if (options_.outputs) {
      report_.submissions =
          grade_outputs(engine_.workers, grading, problem.limits, *options_.outputs);
    } else {
      grade_programs(engine_, grading, report_.submissions,
                     problem.build_options(sandbox ? &*sandbox : nullptr));
    }

    const auto report_to = [this](const std::optional<fs::path>& file,
                                  std::string (*format)(const GradingReport&)) {
      return [this, file, format] {
        if (file) write_file(*file, format(report_));
      };
    };
    deliver({report_to(options_.json, format_json), report_to(options_.html, format_html),
             [this] { print(format_table(report_)); }});
    return worst_status(report_.submissions);
  }

 private:
  void find_submissions() {
    for (const fs::path path : options_.submissions) {
      if (!fs::exists(path)) throw UsageError(concat(path.string(), " does not exist"));
      FoundPrograms found{{path}, {}};
      if (fs::is_directory(path)) found = find_programs(engine_.builder.languages(), path);
      for (const fs::path& program : found.programs) report_.submissions.push_back({program});
      for (const std::string& skipped : found.skipped) print_error("Skipped " + skipped + '\n');
    }
    if (!options_.outputs && report_.submissions.empty())
      throw UsageError("found no source file or executable to run");
  }

  TestSet choose_tests(const Problem& problem, const Jury& jury, const Problem& built_in) {
    if (options_.tests || problem.is_package) {
      StoredTests stored =
          options_.tests ? find_tests(problem, opened_.emplace_back(open_set(*options_.tests)).path)
                         : problem.stored;
      if (stored.tests.empty())
        throw InputError(shown_path(problem.folder / "data") + " holds no test");
      select_groups(stored.groups, stored.tests, options_.common.groups);
      return load_tests(engine_.workers, problem, jury, stored);
    }
    TestSet set = default_tests(engine_, built_in);
    select_groups(set.groups, set.tests, options_.common.groups);
    for (Test& test : set.tests) {
      if (!options_.common.replaces_checker()) break;
      test.arguments = problem.arguments;
      test.answer_is_accepted = false;
      test.answer_is_accepted = jury.require_accepted_answer(engine_.workers.runner(), test);
    }
    return set;
  }

  const JudgeOptions& options_;
  Engine engine_;
  std::vector<fs::path> inputs_;
  std::vector<OpenedFolder> opened_;
  GradingReport report_;
};

}  // namespace

int run_judge(const JudgeOptions& options, const Problem& built_in) {
  return JudgeRun(options).run(built_in);
}

}  // namespace maze::harness
