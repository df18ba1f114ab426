#include "harness/judge/judge.hpp"

#include <algorithm>

#include "common/archive.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/set_folder.hpp"
#include "harness/formats/solutions.hpp"
#include "harness/judge/earlier_results.hpp"
#include "harness/judge/examples.hpp"
#include "harness/judge/students.hpp"
#include "harness/problem/digest.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t most_pictures = 8;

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
fs::path page_name(const Entrant& row, std::set<std::string>& taken) {
  const std::string owner =
      row.student.empty() ? row.submission.path.filename().string() : row.student;
  std::string name = printable(owner).substr(0, 200);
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
  explicit JudgeRun(const JudgeOptions& options) : options_(options), session_(options.common) {
    session_.options.brings_inputs = options.tests.has_value();
    inputs_.assign(options.submissions.begin(), options.submissions.end());
    for (const auto& input : {options.outputs, options.students, options.tests}) {
      if (input) inputs_.push_back(*input);
    }
    OutputGuard guard = session_.guard_outputs(
        inputs_, {{"--json", options.json}, {"--html", options.html}, {"--csv", options.csv}});
    find_submissions();
    if (options.feedback) claim_pages(guard, *options.feedback);
  }

  GradingReport run() {
    const Problem problem = session_.open_problem();
    const Jury jury(engine_.builder, problem);
    report_.title = problem.folder.empty() ? "Grading" : problem.credits.title;
    report_.sandboxed = options_.sandbox;
    const TestSet& set = report_.set = session_.load_sound_tests(jury, find_set(problem));
    session_.tell(jury.doubt_checker(engine_.workers.runner(), set.tests.back()));
    // Without groups, each test has a share of the points.
    const bool needs_every_test =
        (options_.students || options_.csv || options_.feedback) && set.groups.empty();
    Grading grading{jury, set, needs_every_test ? Coverage::all_tests : options_.coverage};
    grading.on_failure = [&](std::size_t row, std::size_t test, const Result& result) {
      illustrate(rows_[row].shown, test, jury.extras(), texts_of(set.tests[test], result));
    };
    options_.outputs ? grade_outputs(grading) : grade_programs(grading);
    report_.notes = session_.notes;
    return std::move(report_);
  }

 private:
  /// A folder as it is, or an archive unpacked, without its links.
  fs::path as_folder(const fs::path& path) {
    return opened_.emplace_back(open_folder(path, Links::drop)).path;
  }

  void find_submissions() {
    const Languages& languages = engine_.builder.languages();
    report_.by_student = options_.students.has_value();
    if (options_.students)
      rows_ = find_students(languages, as_folder(*options_.students), staging_.emplace().path());
    Notes skipped;
    for (const fs::path path : options_.submissions) {
      const bool is_one = fs::is_regular_file(path) && !is_archive(path);
      for (const fs::path& program :
           is_one ? std::vector{path} : find_programs(languages, as_folder(path), skipped))
        rows_.push_back({{program}});
    }
    session_.tell(skipped);
    report_.skipped_files = skipped.size();
    if (!options_.outputs && rows_.empty())
      throw UsageError("found no source file or executable to run");
    for (Entrant& row : rows_) {
      if (!row.submission.build_failure)
        row.code_digest = digest_of_code(languages, row.submission.path);
    }
  }

  void claim_pages(OutputGuard& guard, const fs::path& folder) {
    if (options_.students && lies_in(real_path(folder), real_path(*options_.students))) {
      throw UsageError(
          "--feedback lies among the hand-ins, where the next run would take it for a student");
    }
    guard.claim_folder("--feedback", folder);
    std::set<std::string> taken;
    for (const Entrant& row : rows_) {
      report_.pages.push_back(folder / page_name(row, taken));
      if (fs::exists(folder)) guard.claim_file("--feedback", report_.pages.back());
    }
  }

  TestSet find_set(const Problem& problem) {
    Notes notes;
    TestSet set = options_.tests ? find_tests(opened_.emplace_back(open_set(*options_.tests)).path,
                                              problem.arguments, notes)
                                 : problem.own_tests();
    session_.tell(notes);
    if (set.tests.empty()) throw InputError(shown_path(problem.folder / "data") + " holds no test");
    return set;
  }

  void illustrate(Illustrations& shown, std::size_t test, const Extras& extras,
                  const FailedRun& run) {
    const auto picture = extras.picture(run);
    const std::string kind = extras.kind_of_mistake(run);
    const std::scoped_lock lock(mutex_);
    if (picture) shown.pictures[test] = *picture;
    if (shown.pictures.size() > most_pictures)
      shown.pictures.erase(std::prev(shown.pictures.end()));
    if (!kind.empty()) shown.kinds[test] = kind;
  }

  [[nodiscard]] std::vector<Submission> submissions() const {
    std::vector<Submission> all(rows_.size());
    std::ranges::transform(rows_, all.begin(), &Entrant::submission);
    return all;
  }

  void grade_outputs(Grading grading) {
    if (grading.jury.sources().holds_dialogue())
      throw UsageError("--outputs cannot grade a problem in which the jury talks to the solution");
    Notes notes;
    rows_ = find_outputs(options_.outputs.value(), grading.set.tests, notes);
    session_.tell(notes);
    std::vector<Submission> all = submissions();
    grading.on_finished = [&](std::size_t row) { rows_[row].submission = all[row]; };
    grade(engine_.workers, grading, all, [&](std::size_t row, const Test& test, Runner& runner) {
      return check_output(runner, grading.jury, all[row].path, test);
    });
  }

  void grade_programs(Grading grading) {
    const Problem& problem = grading.jury.problem();
    std::optional<Sandbox> sandbox;
    if (options_.sandbox) {
      sandbox = session_.open_sandbox(
          problem, inputs_, "If you trust every submission, --no-sandbox runs them unconfined.");
    }
    const BuildOptions build = problem.build_options(sandbox ? &*sandbox : nullptr);
    const EarlierResults earlier{
        engine_.cache, concat(digest_of(engine_.workers.runner(), grading.jury, grading.set),
                              options_.sandbox ? 's' : '-', static_cast<int>(grading.coverage))};
    for (Entrant& row : rows_) {
      if (options_.reuse && earlier.restore(row)) ++report_.reused;
    }
    std::vector<Submission> all = submissions();
    grading.on_finished = [&](std::size_t row) {
      rows_[row].submission = all[row];
      earlier.keep(rows_[row]);
    };
    harness::grade_programs(engine_, grading, all, build);
    if (!options_.feedback) return;
    find_examples(engine_, grading, build, options_.shrink_time, rows_,
                  [&earlier](const Entrant& row) { earlier.keep(row); });
  }

  const JudgeOptions& options_;
  Session session_;
  Engine& engine_ = session_.engine;
  std::vector<fs::path> inputs_;
  std::vector<OpenedFolder> opened_;
  std::optional<TemporaryFolder> staging_;
  std::mutex mutex_;
  GradingReport report_;
  std::vector<Entrant>& rows_ = report_.rows;
};

}  // namespace

GradingReport run_judge(const JudgeOptions& options) {
  return JudgeRun(options).run();
}

}  // namespace maze::harness
