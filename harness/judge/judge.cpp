#include "harness/judge/judge.hpp"

#include <algorithm>

#include "common/archive.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/command/evidence_report.hpp"
#include "harness/command/seeds.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/formats/read/solutions.hpp"
#include "harness/judge/examples.hpp"
#include "harness/judge/roster/attendance.hpp"
#include "harness/judge/similarity/similarity.hpp"
#include "harness/problem/loading.hpp"
#include "harness/problem/results.hpp"

namespace maze::harness {
namespace {

/// The first way to put the program together that builds, or else the first.
fs::path working_way(Builder& builder, Runner& runner, const Candidate& candidate,
                     const BuildOptions& options) {
  for (std::size_t way = 0; candidate.ways.size() > 1 && way < candidate.ways.size(); ++way) {
    try {
      builder.build(runner, candidate.ways[way].path, options);
      return candidate.ways[way].path;
    } catch (const std::runtime_error&) {
      // Grading builds it again, and reports why that fails.
    }
  }
  return candidate.ways.front().path;
}

/// Only the answers together show which of their words are results, which --compare-numbers must
/// not forgive. A hundred short ones show that well enough.
void name_outcomes(TestSet& set) {
  constexpr std::size_t most_answers = 100;
  constexpr std::size_t longest_answer = 2000;
  std::vector<std::string> answers;
  for (const Test& test : set.tests) {
    if (answers.size() < most_answers && test.answer.size() <= longest_answer)
      answers.push_back(test.answer.text());
  }
  const Outcomes outcomes = outcomes_among(answers);
  if (outcomes.empty()) return;
  for (Test& test : set.tests)
    append(test.arguments.checker, {outcomes_flag, join({outcomes.begin(), outcomes.end()}, " ")});
}

Naming naming_of(const Options& options) {
  Naming naming{std::nullopt, options.text("names-encoding")};
  if (const auto name = options.text("export")) naming.exporter = exporter_named(*name);
  if (naming.encoding && !is_known_encoding(*naming.encoding))
    throw UsageError(concat("--names-encoding: ", excerpt(*naming.encoding),
                            " is no encoding; some are GBK, Big5, Shift_JIS, CP866 and CP437"));
  return naming;
}

class JudgeRun {
 public:
  explicit JudgeRun(const CommonOptions& options) : options_(options), session_(options) {
    for (const char* name :
         {"submissions", "outputs", "by-student", "tests", "roster", "overrides", "starter"})
      append(inputs_, options.paths(name));
    OutputGuard guard = session_.guard_outputs(inputs_, {{"--json", options.path("json")},
                                                         {"--html", options.path("html")},
                                                         {"--csv", options.path("csv")}});
    if (options.has("roster")) roster_ = read_roster(*options.path("roster"), naming_);
    if (roster_ && options.has("gradebook"))
      claim_gradebook(guard, *roster_, *options.path("gradebook"));
    if (options.has("starter"))
      starter_ = read_starter(engine_.builder.languages(), *options.path("starter"));
    find_submissions();
    identify_students();
    if (options.has("feedback")) claim_pages(guard, *options.path("feedback"));
  }

  GradingReport run() {
    ProblemRequest request{ProblemRequest::Purpose::grading};
    const OpenedFolder given =
        options_.has("tests") ? open_set(*options_.path("tests")) : OpenedFolder{};
    if (options_.has("tests")) request.inputs = GivenTests{given.path};
    const Problem problem = session_.open_problem(request);
    if (gradebook_ && problem.jury.points.lower_is_better)
      throw UsageError(
          "--gradebook: in this problem a lower score is better, so scores cannot be grades; take "
          "them from --csv");
    const Jury jury(engine_.builder, problem);
    report_.title = problem.folder.empty() ? "Grading" : problem.credits.title;
    report_.choice = problem.choice;
    report_.sandboxed = is_sandboxed_;
    const TestSet& set = report_.set = session_.load_sound_tests(jury, find_set(problem, given));
    session_.tell(jury.doubt_checker(engine_.workers.runner(), set.tests));
    require_answers(jury, set);
    if (jury.sources().compares_tokens()) name_outcomes(report_.set);
    session_.tell(weigh_answers(jury, set).doubts);
    report_.unpacked_problem = problem.unpacked;
    const double most = score_of(set, Judgements(set.tests.size())).most;
    if (gradebook_) gradebook_->require_scale(most);
    require_overrides_within(most, rows_);

    // Without groups, each test has a share of the points.
    const bool needs_every_test =
        options_.has("all-tests") ||
        (options_.has_any("by-student csv feedback") && set.groups.empty());
    Grading grading{jury, set,
                    needs_every_test ? TestsToRun::all : TestsToRun::until_first_failure};
    grading.on_failure = [&](Runner& runner, std::size_t row, std::size_t test,
                             const Result& result) {
      Illustrations shown = illustrate(runner, jury, set.tests[test], test, result);
      const std::scoped_lock lock(mutex_);
      add_illustrations(rows_[row].shown, std::move(shown));
    };
    options_.has("outputs") ? grade_outputs(grading) : grade_programs(grading);
    for (Entrant& row : rows_) {
      append(row.doubts, doubt_results(row, set));
      if (row.overridden) row.doubts.clear();
      for (const auto& result : row.submission.results) {
        if (result) session_.tell(problem.doubts_of(result->judgement.verdict));
      }
    }
    if (!options_.has("outputs"))
      report_.similarity = compare_class(engine_.builder.languages(), students_, rows_, starter_);
    if (gradebook_) fill_gradebook(*gradebook_, options_.path("gradebook").value());
    report_.graders = problem.jury.rules.jurys_files();
    report_.notes = session_.notes;
    report_.doubts = session_.doubts;
    return std::move(report_);
  }

 private:
  /// A folder as it is, or an archive unpacked, without its links.
  fs::path as_folder(const fs::path& path) {
    return opened_.emplace_back(open_folder(path, Links::drop)).path;
  }

  void find_submissions() {
    const Languages& languages = engine_.builder.languages();
    report_.by_student = options_.has("by-student");
    if (options_.has("by-student")) {
      Notes notes;
      students_ = find_students(languages, as_folder(*options_.path("by-student")), naming_,
                                staging_.emplace().path(), notes);
      session_.tell(notes);
      for (const Student& student : students_) rows_.push_back(student.row);
    }
    Notes skipped;
    for (const fs::path& path : options_.paths("submissions")) {
      const bool is_one = fs::is_regular_file(path) && !is_archive(path);
      for (const fs::path& program :
           is_one ? std::vector{path} : find_programs(languages, as_folder(path), skipped))
        rows_.push_back({{program}});
    }
    session_.tell(skipped);
    report_.skipped_files = skipped.size();
    if (!options_.has("outputs") && rows_.empty())
      throw UsageError("found no source file or executable to run");
  }

  /// This needs only names, so a mistake in them stops the run before anything is graded.
  void identify_students() {
    if (!options_.has("by-student")) return;
    Attendance attendance = roster_ ? take_attendance(*roster_, rows_) : Attendance();
    if (options_.has("overrides"))
      apply_overrides(*options_.path("overrides"), naming_, roster_ ? &*roster_ : nullptr,
                      attendance, rows_);
    students_.resize(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      students_[i].row = rows_[i];
      if (rows_[i].overridden && has_item(attendance.unmatched, rows_[i].student))
        session_.tell({doubt(Doubt::Kind::uncertain_name,
                             concat("the override for ", printable(rows_[i].student),
                                    " reaches nobody in the roster"),
                             "name the student as the roster does")});
    }
    if (roster_) report_.attendance = std::move(attendance);
  }

  void claim_gradebook(OutputGuard& guard, const Roster& roster, const fs::path& file) {
    Gradebook& gradebook = gradebook_.emplace(
        roster, GradeColumn{options_.text("grade-column"), options_.real("grade-out-of")});
    const Continuation continuation = fs::is_regular_file(file)
                                          ? gradebook.continue_from(file, naming_)
                                          : Continuation::other_changes;
    if (continuation == Continuation::possible) {
      guard.allow_replacing(file);
    } else if (continuation == Continuation::other_maximum) {
      throw UsageError(
          concat("--gradebook: the grades that you typed into ", file.string(),
                 " were out of another maximum; name another file, and type them there anew"));
    } else if (fs::is_regular_file(file) && fs::file_size(file) > 0 &&
               fs::exists(record_of_gradebook(file))) {
      throw UsageError(concat("--gradebook: ", file.string(),
                              " has grades or changes that this roster lacks, and they would be "
                              "lost; name another file"));
    }
    guard.claim_file("--gradebook", file);
    if (fs::is_regular_file(file)) gradebook_at_start_ = read_file(file);
  }

  /// The teacher may have saved the file while the class was graded, so it is read again.
  void fill_gradebook(Gradebook& gradebook, const fs::path& wanted) {
    Notes notes;
    fs::path file = wanted;
    if (fs::is_regular_file(file) && read_file(file) != gradebook_at_start_ &&
        gradebook.continue_from(file, naming_) != Continuation::possible) {
      for (int copy = 2; fs::exists(fs::symlink_status(file)); ++copy)
        file.replace_filename(
            concat(wanted.stem().string(), '-', copy, wanted.extension().string()));
      notes.push_back(doubt(
          Doubt::Kind::gradebook,
          printable(concat(wanted.string(),
                           " was changed during this run in more than its grades, so it stays "
                           "as it is, and the new grades are in ",
                           file.string()))));
    }
    report_.gradebook = gradebook.fill(report_.attendance.value(), rows_, notes);
    report_.gradebook.file = file;
    session_.tell(notes);
  }

  void claim_pages(OutputGuard& guard, const fs::path& folder) {
    if (options_.has("by-student") &&
        lies_in(real_path(folder), real_path(*options_.path("by-student")))) {
      throw UsageError(
          "--feedback lies among the hand-ins, where the next run would take it for a student");
    }
    guard.claim_folder("--feedback", folder);
    report_.page_files = plan_pages(folder, rows_);
    session_.tell(report_.page_files.notes);
    for (const fs::path& page : report_.page_files.pages) {
      if (fs::exists(folder)) guard.claim_file("--feedback", page);
      if (options_.has("html"))
        report_.page_links.push_back(link_between(*options_.path("html"), page));
    }
  }

  TestSet find_set(const Problem& problem, const OpenedFolder& given) {
    if (!options_.has("tests")) problem.require_judge_data();
    const bool makes_tests = !options_.has("tests") && problem.stored.tests.empty();
    if (options_.has("seed") && !makes_tests)
      throw UsageError("the package's tests are in data/, so --seed changes nothing");
    if (makes_tests && problem.plan.uses_seed())
      report_.seed = options_.has("seed") ? options_.whole("seed")
                     : problem.seed       ? problem.seed
                                          : users_seed();
    Notes notes;
    report_.unpacked_tests = given.unpacked;
    TestSet set = options_.has("tests") ? find_tests(given.path, problem.arguments, notes)
                                        : problem.own_tests(report_.seed);
    session_.tell(notes);
    if (set.tests.empty()) throw InputError(shown_path(problem.folder / "data") + " holds no test");
    return set;
  }

  /// Otherwise a program that prints nothing would earn full marks.
  void require_answers(const Jury& jury, const TestSet& set) {
    const auto has_answer = [](const Test& test) { return !trimmed(test.answer.text()).empty(); };
    if (!jury.sources().compares_tokens() || std::ranges::any_of(set.tests, has_answer)) return;
    jury.require_no_answer_file(engine_.workers.runner(), set.tests.front());
    throw JuryFault("jury fault: every test's answer is empty, so there is nothing to compare");
  }

  /// What takes further runs of a row's program, unless an earlier run has done it.
  void look_closer(const Grading& grading, const BuildOptions& build,
                   const EarlierResults& earlier) {
    Runner& runner = engine_.workers.runner();
    for (Entrant& row : rows_) {
      Illustrations& shown = row.shown;
      const bool has_cases =
          options_.has("html") && !shown.has_tried_cases && !shown.pictures.empty();
      if (!shown.may_be_rescued && !has_cases) continue;
      const Solution solution{engine_.builder.build(runner, row.submission.path, build)};
      if (std::exchange(shown.may_be_rescued, false))
        shown.rescue = find_rescue(engine_.workers, grading, solution, row.submission);
      if (has_cases) try_cases_alone(runner, grading, solution, shown);
      earlier.keep(row);
    }
  }

  [[nodiscard]] std::vector<Submission> submissions() const {
    std::vector<Submission> all(rows_.size());
    std::ranges::transform(rows_, all.begin(), &Entrant::submission);
    return all;
  }

  void grade_outputs(Grading grading) {
    if (grading.jury.sources().holds_dialogue())
      throw UsageError("--outputs cannot grade a problem in which the jury talks to the solution");
    rows_ = find_outputs(options_.path("outputs").value(), grading.set.tests);
    std::vector<Submission> all = submissions();
    grading.on_finished = [&](std::size_t row) { rows_[row].submission = all[row]; };
    grade(engine_.workers, grading, all, [&](std::size_t row, const Test& test, Runner& runner) {
      return check_output(runner, grading.jury, all[row].path, test);
    });
  }

  void grade_programs(Grading grading) {
    const Problem& problem = grading.jury.problem();
    std::optional<Sandbox> sandbox;
    if (is_sandboxed_) {
      sandbox = session_.open_sandbox(
          problem, inputs_, "If you trust every submission, --no-sandbox runs them unconfined.");
    }
    BuildOptions build = problem.build_options(sandbox ? &*sandbox : nullptr);
    if (options_.has("by-student")) enter_candidates(build);
    const EarlierResults earlier{
        engine_.cache, engine_.builder.languages(), build,
        concat(digest_of_tests(engine_.workers.runner(), grading.jury, grading.set),
               is_sandboxed_ ? 's' : '-', static_cast<int>(grading.tests_to_run)),
        options_.has("feedback") ? digest_of_new_inputs(engine_.workers.runner(), grading.jury) +
                                       join(options_.groups(), ",")
                                 : ""};
    for (Entrant& row : rows_) {
      if (!row.submission.build_failure)
        row.code_digest = digest_of_code(engine_.builder.languages(), row.submission.path,
                                         {.declarations = build.rules.declarations});
      row.is_reused = options_.has("reuse") && earlier.restore(row);
    }
    std::vector<Submission> all = submissions();
    grading.on_finished = [&](std::size_t row) {
      rows_[row].submission = all[row];
      earlier.keep(rows_[row]);
    };
    harness::grade_programs(engine_, grading, all, build);
    look_closer(grading, build, earlier);
    if (options_.has("by-student")) choose_versions(grading.jury.sources().points.lower_is_better);
    report_.reused = std::ranges::count_if(rows_, &Entrant::is_reused);
    if (!options_.has("feedback")) return;
    const ExampleSearch search{grading, build, options_.groups(), options_.seconds("shrink-time")};
    search.run(engine_, rows_, [&earlier](const Entrant& row) { earlier.keep(row); });
  }

  /// Until choose_versions(), a student has a row for each candidate.
  void enter_candidates(BuildOptions& build) {
    rows_.clear();
    std::vector<const Candidate*> candidates;
    for (const Student& student : students_) {
      if (student.candidates.empty()) candidates.push_back(nullptr);
      for (const Candidate& candidate : student.candidates) {
        candidates.push_back(&candidate);
        for (const StagedProgram& way : candidate.ways)
          build.rules.declarations[real_path(way.path)] = way.declaration;
      }
      rows_.resize(candidates.size(), student.row);
    }
    engine_.workers.for_each(rows_.size(), [&](std::uint64_t row, Runner& runner) {
      if (candidates[row] != nullptr)
        rows_[row].submission.path = working_way(engine_.builder, runner, *candidates[row], build);
      return true;
    });
  }

  void choose_versions(bool lower_is_better) {
    const std::vector<Entrant> graded = std::exchange(rows_, {});
    std::size_t next = 0;
    for (const Student& student : students_) {
      const std::size_t count = std::max<std::size_t>(1, student.candidates.size());
      rows_.push_back(choose_version(
          student, std::span(graded).subspan(next, count),
          options_.text("count") == "latest" ? Counting::latest : Counting::best, lower_is_better));
      next += count;
    }
  }

  const CommonOptions& options_;
  Naming naming_ = naming_of(options_);
  bool is_sandboxed_ = !options_.has_any("outputs no-sandbox");
  Session session_;
  Engine& engine_ = session_.engine;
  std::vector<fs::path> inputs_;
  std::vector<OpenedFolder> opened_;
  std::optional<TemporaryFolder> staging_;
  std::vector<Student> students_;
  std::vector<ComparedProgram> starter_;
  std::optional<Roster> roster_;
  std::optional<Gradebook> gradebook_;
  std::string gradebook_at_start_;
  std::mutex mutex_;
  GradingReport report_;
  std::vector<Entrant>& rows_ = report_.rows;
};

}  // namespace

GradingReport run_judge(const CommonOptions& options) {
  return JudgeRun(options).run();
}

}  // namespace maze::harness
