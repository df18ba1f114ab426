#include "harness/judge/judge.hpp"

#include <algorithm>

#include "common/archive.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/judge/earlier_results.hpp"
#include "harness/judge/examples.hpp"
#include "harness/judge/report.hpp"
#include "harness/judge/students.hpp"
#include "harness/problem/planned_tests.hpp"
#include "harness/problem/stored_tests.hpp"
#include "harness/sets/set_folder.hpp"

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

/// The same for two programs that differ only in blanks and in their files' names. Empty if it is
/// no program that can be read.
std::string digest_of_code(const Languages& languages, const fs::path& path) {
  std::multiset<std::string> digests;
  try {
    for (auto& [name, file] : read_sources(languages, path, {}, false).files) {
      std::erase_if(file.contents,
                    [](char letter) { return whitespace.find(letter) != std::string_view::npos; });
      digests.insert(sha256(file.contents));
    }
  } catch (const std::runtime_error&) {
    return "";
  }
  return join({digests.begin(), digests.end()}, "");
}

/// A name that is safe as a file's, and that no earlier page has.
fs::path page_name(const Submission& submission, std::set<std::string>& taken) {
  std::string name = printable(submission.student.empty() ? submission.path.filename().string()
                                                          : submission.student)
                         .substr(0, 200);
  std::replace_if(
      name.begin(), name.end(),
      [](char letter) { return contains("/\\:*?\"<>|", std::string(1, letter)); }, '_');
  if (name.empty() || name[0] == '.' || name[0] == '-') name.insert(0, "_");
  std::string unique = name;
  for (int copy = 2; !taken.insert(lower_case(unique)).second; ++copy)
    unique = concat(name, '-', copy);
  return unique + ".html";
}

class JudgeRun {
 public:
  explicit JudgeRun(const JudgeOptions& options)
      : options_(options), engine_(start_engine(options.common)) {
    inputs_.assign(options.submissions.begin(), options.submissions.end());
    for (const auto& input : {options.outputs, options.students, options.tests}) {
      if (input) inputs_.push_back(*input);
    }
    OutputGuard guard =
        guard_outputs(engine_, options.common, inputs_,
                      {{"--json", options.json}, {"--html", options.html}, {"--csv", options.csv}});
    find_submissions();
    if (options.feedback) claim_pages(guard, *options.feedback);
  }

  int run(const Problem& built_in) {
    const Problem problem = choose_problem(engine_, built_in, options_.common);
    JurySources sources = problem.jury;
    sources.generator.reset();
    const Jury jury(engine_.builder, sources);
    report_.title = problem.credits.title;
    report_.sandboxed = options_.sandbox;
    report_.set = choose_tests(problem, jury, built_in);
    if (options_.common.checker || problem.is_package)
      warn_of_lax_checker(engine_.workers.runner(), jury, report_.set.tests.back());

    // A share of the points needs every test.
    const bool gives_marks = options_.students || options_.csv || options_.feedback;
    const Grading grading{
        jury, report_.set.tests,
        gives_marks && report_.set.groups.empty() ? Coverage::all_tests : options_.coverage,
        problem.extras.get()};
    if (options_.outputs) {
      report_.submissions =
          grade_outputs(engine_.workers, grading, problem.limits, *options_.outputs);
    } else {
      run_programs(problem, grading);
    }
    write_reports();
    return worst_status(report_.submissions);
  }

 private:
  /// A folder as it is, or an archive unpacked, without its links.
  fs::path as_folder(const fs::path& path) {
    if (!fs::exists(path)) throw UsageError(concat(path.string(), " does not exist"));
    return fs::is_directory(path) ? path
                                  : opened_.emplace_back(open_folder(path, Links::drop)).path;
  }

  void find_submissions() {
    const Languages& languages = engine_.builder.languages();
    report_.by_student = options_.students.has_value();
    if (options_.students)
      report_.submissions =
          find_students(languages, as_folder(*options_.students), staging_.emplace().path());
    for (const fs::path path : options_.submissions) {
      FoundPrograms found{{path}, {}};
      if (!fs::is_regular_file(path) || is_archive(path))
        found = find_programs(languages, as_folder(path));
      for (const fs::path& program : found.programs) report_.submissions.push_back({program});
      for (const std::string& skipped : found.skipped) print_error("Skipped " + skipped + '\n');
      report_.skipped_files += found.skipped.size();
    }
    if (!options_.outputs && report_.submissions.empty())
      throw UsageError("found no source file or executable to run");
    for (Submission& submission : report_.submissions) {
      if (!submission.build_failure)
        submission.code_digest = digest_of_code(languages, submission.path);
    }
  }

  void claim_pages(OutputGuard& guard, const fs::path& folder) {
    if (options_.students && lies_in(real_path(folder), real_path(*options_.students))) {
      throw UsageError(
          "--feedback lies among the hand-ins, where the next run would take it for a student");
    }
    guard.claim_folder("--feedback", folder);
    std::set<std::string> taken;
    for (const Submission& submission : report_.submissions) {
      pages_.push_back(folder / page_name(submission, taken));
      if (fs::exists(folder)) guard.claim_file("--feedback", pages_.back());
    }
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

  void run_programs(const Problem& problem, const Grading& grading) {
    std::optional<Sandbox> sandbox;
    if (options_.sandbox) {
      sandbox = open_sandbox(engine_, problem, inputs_,
                             "If you trust every submission, --no-sandbox runs them unconfined.");
    }
    const BuildOptions build = problem.build_options(sandbox ? &*sandbox : nullptr);
    const EarlierResults earlier(
        engine_, problem, report_.set,
        concat(options_.sandbox ? 's' : '-', static_cast<int>(grading.coverage)));
    for (Submission& submission : report_.submissions) {
      if (options_.reuse && earlier.restore(submission)) ++report_.reused;
    }
    grade_programs(engine_, grading, report_.submissions, build);
    if (options_.feedback)
      find_examples(engine_, problem, grading.jury, grading.tests, build, options_.shrink_time,
                    report_.submissions);
    for (const Submission& submission : report_.submissions) earlier.keep(submission);
  }

  void write_reports() {
    const auto report_to = [this](const std::optional<fs::path>& file,
                                  std::string (*format)(const GradingReport&)) {
      return [this, file, format] {
        if (file) write_file(*file, format(report_));
      };
    };
    const auto write_pages = [this] {
      if (options_.feedback) fs::create_directories(*options_.feedback);
      for (std::size_t i = 0; i < pages_.size(); ++i)
        write_file(pages_[i], format_feedback(report_, report_.submissions[i]));
    };
    deliver({report_to(options_.json, format_json), report_to(options_.csv, format_csv),
             report_to(options_.html, format_html), write_pages,
             [this] { print(format_table(report_)); }});
  }

  const JudgeOptions& options_;
  Engine engine_;
  std::vector<fs::path> inputs_;
  std::vector<OpenedFolder> opened_;
  std::optional<TemporaryFolder> staging_;
  std::vector<fs::path> pages_;  // By submission.
  GradingReport report_;
};

}  // namespace

int run_judge(const JudgeOptions& options, const Problem& built_in) {
  return JudgeRun(options).run(built_in);
}

}  // namespace maze::harness
