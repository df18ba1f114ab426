// Packages are marked as their settings say. The legacy marks are those that problemtools gives.
#include "common/json.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/package.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

using Settings = std::map<std::string, std::string>;  // By folder under data/.

/// The sample is 0, group a has the tests 1 and 2, and group b has 3 and 4. A solution echoes.
struct Echoing : Adding {
  Echoing() { common.set("problem", "p"); }

  static void write_echo(const std::string& version, const Settings& settings,
                         const std::string& more = "") {
    fs::remove_all("p");
    write("p/problem.yaml",
          concat("name: Echo\ntype: scoring\nproblem_format_version: ", version, '\n', more));
    write("p/.timelimit", "1");
    write("p/submissions/accepted/echo", "#!/bin/sh\ncat\n");
    for (const std::string test :
         {"sample/0", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4"}) {
      for (const char* extension : {".in", ".ans"})
        write(concat("p/data/", test, extension), concat(test.back(), '\n'));
    }
    for (const auto& [folder, text] : settings)
      write(concat("p/data/", folder, version == "legacy" ? "/testdata.yaml" : "/test_group.yaml"),
            text);
  }

  static std::string failing(const std::string& tests, const std::string& path = "",
                             const std::string& tag = "") {
    return write(path.empty() ? "fails" + tests : path,
                 concat("#!/bin/sh\n# ", tag, "\nread n; case x", tests,
                        " in *$n*) echo no;; *) echo $n;; esac\n"));
  }

  /// The marks of solutions that fail these tests. Running every test must not change them.
  [[nodiscard]] std::string marks(const std::vector<std::string>& failures) const {
    std::vector<std::string> solutions;
    solutions.reserve(failures.size());
    for (const std::string& tests : failures) solutions.push_back(failing(tests));
    std::set<std::string> outcomes;
    for (const auto tests_to_run :
         {harness::TestsToRun::until_first_failure, harness::TestsToRun::all}) {
      harness::CommonOptions options = judge_options(solutions);
      if (tests_to_run == harness::TestsToRun::all) options.set("all-tests");
      Arguments all;
      for (const harness::Entrant& row : harness::run_judge(options).rows) {
        const auto points = row.submission.score.points;
        all.push_back(points ? harness::format_points(*points)
                             : std::string(code_of(row.submission.judgement().verdict)));
      }
      outcomes.insert(join(all, " "));
    }
    return join({outcomes.begin(), outcomes.end()}, " or ");
  }

  [[nodiscard]] harness::Audit audit() const {
    harness::CommonOptions options = common;
    options.set("audit");
    return harness::run_testset(options).audit;
  }

  [[nodiscard]] std::string refusal() const {
    return error_of([this] {
      harness::Session(common).open_problem({harness::ProblemRequest::Purpose::grading});
    });
  }

  /// Exports the package, and makes the export the problem.
  void take_export(const std::string& format) {
    harness::CommonOptions options = common;
    options.set("set", "exported");
    options.set("force");
    options.set("format", format);
    if (const auto error = harness::run_testset(options).write_error) std::rethrow_exception(error);
    common.set("problem", "exported");
  }

  using Arguments = std::vector<std::string>;
  const std::string top = "on_reject: continue\ngrader_flags: ignore_sample\n";
};

BOOST_FIXTURE_TEST_SUITE(scoring, Echoing)

BOOST_AUTO_TEST_CASE(legacy_scores_are_for_each_test_and_keys_are_inherited) {
  write_echo("legacy", {{"", top},
                        {"secret", "grader_flags: always_accept"},
                        {"secret/a", "accept_score: 20"},
                        {"secret/b", "accept_score: 30"}});
  BOOST_TEST(marks({"", "0", "1", "34"}) == "100 100 80 40");
  write_echo("legacy", {{"", top},
                        {"secret", "grader_flags: accept_if_any_accepted\naccept_score: 12.5"},
                        {"secret/a", "grader_flags: min"},
                        {"secret/b", "grader_flags: avg\naccept_score: 87.5\nreject_score: 7.5"}});
  BOOST_TEST(marks({"", "1", "3", "13"}) == "100 87.5 60 0");
  write_echo("legacy", {{"secret", "grader_flags: always_accept"}});
  BOOST_TEST(marks({"", "0", "2", "4"}) == "5 0 4 4");
  write_echo("legacy", {{"", top + "range: 0 3"}});
  BOOST_TEST(marks({"", "1"}) == "JE 0");
}

BOOST_AUTO_TEST_CASE(later_groups_aggregate_and_require_one_another) {
  const auto groups = [](const std::string& a, const std::string& b,
                         const std::string& secret = "") {
    write_echo("2025-09", {{"secret", secret},
                           {"secret/a", "max_score: 40\n" + a},
                           {"secret/b", "max_score: 60\n" + b}});
  };
  groups("score_aggregation: sum", "");
  BOOST_TEST(marks({"", "0", "1", "3"}) == "100 100 80 40");
  groups("", "require_pass: secret/a");
  BOOST_TEST(marks({"1", "3"}) == "0 40");
  common.set("groups", "b");
  BOOST_TEST(marks({"1"}) == "0");
  common.erase("groups");
  groups("", "", "require_pass: sample\nscore_aggregation: min");
  BOOST_TEST(marks({"", "0", "3"}) == "40 0 0");
  groups("", "", "score_aggregation: pass-fail");
  BOOST_TEST(marks({"", "4"}) == "100 0");
  groups("require_pass: secret/b", "");
  CHECK_CONTAINS(refusal(), "no earlier group");
  groups("accept_score: 3", "");
  CHECK_CONTAINS(refusal(), "another version of the format");
}

BOOST_AUTO_TEST_CASE(an_export_asks_what_a_checker_does_and_not_what_its_comments_say) {
  const auto refusal_with = [this](const std::string& code) {
    write_echo("2025-09", {});
    common.set("problem", "p");
    write("p/output_validator/validate.h",
          "inline const char* file_for_score() { return \"score.txt\"; }\n");
    write("p/output_validator/check.cpp",
          concat("#include <fstream>\n#include <iostream>\n#include \"validate.h\"\n"
                 "int main(int, char** v) {\nif (std::cin.peek() == '-') return 43;\n",
                 code, "\nreturn 42; }\n"));
    return error_of([this] { take_export("dmoj"); });
  };
  BOOST_TEST(refusal_with("// It ignores underscores, and writes no score.txt.") == "");
  CHECK_CONTAINS(refusal_with(R"(std::ofstream(std::string(v[3]) + "sco" "re.txt") << 1;)"),
                 "cannot carry the scores");
  CHECK_CONTAINS(
      refusal_with("if (v[4]) std::ofstream(std::string(v[3]) + file_for_score()) << 1;"),
      "cannot carry the scores");
}

BOOST_AUTO_TEST_CASE(a_kattis_checker_gives_scores_within_the_formats_rules) {
  const auto giving = [](const std::string& commands) {
    write_echo("2025-09", {});
    write(
        "p/output_validator/run",
        concat(
            "#!/bin/sh\nread got more; [ \"$more\" ] && exit 43\n[ $got = no ] || exit 42; cd $3\n",
            commands, "\nexit 42\n"));
  };
  giving("echo 0.5 >score_multiplier.txt");
  BOOST_TEST(marks({"", "0", "12"}) == "100 100 75");
  CHECK_CONTAINS(stress(failing("2")).judgement().reason, "where the reference earns all");
  take_export("icpc-2025-scoring");
  BOOST_TEST(marks({"12"}) == "75");
  CHECK_CONTAINS(error_of([this] { common.set("problem", "p"), take_export("dmoj"); }),
                 "cannot carry the scores");
  giving("echo 5 >score.txt");
  BOOST_TEST(marks({"1"}) == "80");
  for (const char* fault :
       {"echo 26 >score.txt", "echo x >score.txt", "echo 2 >score_multiplier.txt",
        "echo 1 >score.txt; exit 43", "echo 1 | tee score.txt >score_multiplier.txt"}) {
    giving(fault);
    BOOST_TEST(marks({"1"}) == "JE", fault);
  }
}

BOOST_AUTO_TEST_CASE(a_testlib_checker_gives_points_or_a_percentage) {
  write_echo("2025-09", {{"secret/a", "max_score: 40"}, {"secret/b", "max_score: 60"}});
  const auto replying = [this](const std::string& right, const std::string& wrong) {
    common.set("checker", write("check", concat("#!/bin/sh\nexec >&2\ncmp -s $2 $3 && { ", right,
                                                "; }\n", wrong, '\n')));
  };
  replying("echo points 8; exit 7", "echo points 2 close; exit 7");
  BOOST_TEST(marks({"", "1"}) == "100 70");
  replying("exit 0", "echo 'partially correct (50) near'; exit 50");
  BOOST_TEST(marks({"3"}) == "70");
  replying("exit 0", "echo points 5; exit 7");
  CHECK_CONTAINS(
      harness::run_judge(judge_options({failing("1")})).rows[0].submission.judgement().reason,
      "assumed to be 100");
  common.set("full-points", "10");
  BOOST_TEST(marks({"1"}) == "80");
}

BOOST_AUTO_TEST_CASE(every_report_shows_the_same_mark) {
  write_echo("2025-09", {{"secret/a", "max_score: 25\nscore_aggregation: sum"},
                         {"secret/b", "max_score: 75"}});
  const harness::GradingReport report = harness::run_judge(judge_options({failing("1")}));
  for (const std::string& text : {format_table(report), format_csv(report), format_json(report),
                                  format_html(report), format_feedback(report, report.rows[0])})
    CHECK_CONTAINS(text, "87.5");
}

BOOST_AUTO_TEST_CASE(the_audit_holds_each_solution_to_its_subtasks) {
  write_echo("2025-09", {{"secret/a", "max_score: 40"}, {"secret/b", "max_score: 60"}});
  const std::string partial = "p/submissions/partially_accepted/";
  failing("3", partial + "1", "@EXPECTED_GRADES@ AC WA");
  failing("1", partial + "2", "@EXPECTED_GRADES@ AC WA");
  failing("", partial + "3");
  failing("3", partial + "4");
  failing("3", partial + "5");
  failing("3", "p/submissions/tagged/6", "@EXPECTED_RESULTS@: TIMELIMIT, WRONG-ANSWER");
  failing("3", "p/submissions/tagged/7", "@EXPECTED_RESULTS@: TIMELIMIT");
  write("p/submissions/submissions.yaml",
        "'*/4': {score: 40, secret/a: {permitted: [AC]}}\n'*/5': {secret/b: {score: [1, 60]}}\n");
  const harness::Audit result = audit();
  std::string as_filed;
  for (const auto& solution : result.solutions)
    as_filed += solution.outcome.is_as_filed() ? 'y' : 'n';
  BOOST_TEST(as_filed == "yynnynyn");
  CHECK_CONTAINS(format_audit(result, {}), "it earns full marks");
  CHECK_CONTAINS(format_audit(result, {}), "a (40)  b (60)  score");
}

BOOST_AUTO_TEST_CASE(an_export_keeps_the_marks_or_refuses) {
  write_echo("2025-09",
             {{"secret/a", "max_score: 40"},
              {"secret/b", "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a"}});
  const std::string own = marks({"", "0", "1", "3"});
  BOOST_TEST(own == "100 100 0 70");
  CHECK_CONTAINS(error_of([this] { take_export("hustoj"); }), "would earn");
  take_export("dmoj");
  CHECK_CONTAINS(read_file("exported/init.yml"), "dependencies: [1]");  // Samples go last.
  common.set("problem", "p");
  take_export("icpc-2025-scoring");
  BOOST_TEST(marks({"", "0", "1", "3"}) == own);
}

BOOST_AUTO_TEST_CASE(each_setting_is_honoured_or_named) {
  write_package("limitz: 1\nlanguages: [python3]\nconstants: {k: 7}\nallow_file_writing: false\n");
  write("p/data/secret/-draft.in", "");
  write("p/generators/generators.yaml", "");
  write("p/include/python3/lib.py", "K = {{k}}\n");
  write("p/include/python3/zero.txt", "0\n");
  write("p/input_validators/v/run", "#!/bin/sh\r\n[ $(cat most) = {{k}} ] && exit 42\r\n");
  write("p/input_validators/v/most", "7");
  write("p/submissions/accepted/sum.py",
        "import lib\nprint(sum(map(int, input().split())) + lib.K - 7 + "
        "int(open('zero.txt').read()))\n");
  BOOST_TEST(audit().exit_status() == 0);
  const harness::GradingReport report = harness::run_judge(judge_options(
      {write("a.c", "int main() {}"), write("b.py", "import lib\nopen('x', 'w')\nprint(4)")}));
  CHECK_CONTAINS(report.rows[0].submission.judgement().reason, "does not allow C");
  CHECK_CONTAINS(report.rows[1].submission.judgement().reason, "this problem allows none");
  for (const char* part :
       {"limitz: the format has no such key", "-draft.in is ignored", "generators.yaml is not run"})
    CHECK_CONTAINS(all_texts(report.notes), part);

  write("p/problem.yaml",
        "problem_format_version: 2025-09\nlimits: {time_limit: 2, code: 1, output: 1}\n");
  fs::remove_all("p/include");
  write("p/submissions/accepted/sum.py", "print(sum(map(int, input().split())))\n");
  const auto rows =
      harness::run_judge(
          judge_options({write("long.py", std::string(1025, '#')),
                         write("loud", "#!/bin/sh\nhead -c 2000000 /dev/zero >&2\n")}))
          .rows;
  CHECK_CONTAINS(rows[0].submission.judgement().reason, "allows 1 KiB");
  CHECK_CONTAINS(rows[1].submission.judgement().reason, "counting stderr");
  write("p/problem.yaml", "limits:\n  memory: 1\n  memory: 2\n");
  CHECK_CONTAINS(refusal(), "\"memory\" is given twice");
}

BOOST_AUTO_TEST_CASE(a_score_above_a_tests_worth_is_the_checkers_fault) {
  write_echo("2025-09", {});
  write("p/output_validator/run",
        "#!/bin/sh\nread got; [ $got = no ] && echo 26 >$3/score.txt\nexit 42\n");
  CHECK_CONTAINS(stress(failing("1")).judgement().reason,
                 "its score 26 is not from 0 to the test's 25");
}

BOOST_AUTO_TEST_CASE(where_less_is_better_a_higher_score_fails_a_stress_run) {
  for (const auto& [objective, verdict] : {std::pair("min", "WA"), {"max", "AC"}}) {
    write_echo("legacy", {},
               concat("validation: custom score\ngrading: {objective: ", objective, "}\n"));
    write("p/output_validators/v/run",
          "#!/bin/sh\nread got more; [ \"$more\" ] && exit 43\n"
          "[ $got = no ] && n=9 || n=5; echo $n >$3/score.txt\nexit 42\n");
    BOOST_TEST(code_of(stress(failing("1")).judgement().verdict) == verdict);
  }
}

BOOST_AUTO_TEST_CASE(a_repeated_test_is_run_again_under_other_arguments) {
  write_echo("2025-09", {{"secret/a", "max_score: 50\n"},
                         {"secret/b", "max_score: 50\noutput_validator_args: [case_sensitive]\n"}});
  for (const char* file : {"a/1.in", "a/1.ans", "b/3.in", "b/3.ans"})
    write(concat("p/data/secret/", file), "x\n");
  harness::CommonOptions options = judge_options({write("shouts", "#!/bin/sh\ntr x X\n")});
  options.set("jobs", "1");
  BOOST_TEST(harness::run_judge(options).rows.at(0).submission.score.points.value() == 50);
}

BOOST_AUTO_TEST_CASE(a_script_scores_the_groups_that_ask_for_it_here_and_in_an_icpc_export) {
  write_echo("legacy", {{"", top},
                        {"secret", "grading: custom\ngrader_flags: 10\nrange: 0 80\n"},
                        {"secret/a", "grader_flags: 1\nrange: 0 4\n"},
                        {"secret/b", "grading: default\ngrader_flags: sum\naccept_score: 2\n"}});
  // It squares the sum of a's tests, and multiplies that of the groups. Any accepted member will
  // do.
  write("p/graders/g.py",
        "import sys\nwords = sys.stdin.read().split()\ntotal = sum(map(float, words[1::2]))\n"
        "print('AC' if 'AC' in words else words[0], total ** 2 if sys.argv[1] == '1' else total * "
        "int(sys.argv[1]))\n");
  const std::string expected = "80 50 60 40 0";
  BOOST_TEST(marks({"", "1", "3", "12", "1234"}) == expected);
  BOOST_TEST(audit().exit_status() == 0);
  for (const char* const format : {"icpc-2025", "icpc-2025-scoring", "cms", "dmoj"})
    CHECK_CONTAINS(error_of([&] { take_export(format); }), "scoring script");
  take_export("icpc");
  BOOST_TEST(read_file("exported/graders/g.py") == read_file("p/graders/g.py"));
  BOOST_TEST(marks({"", "1", "3", "12", "1234"}) == expected);
}

BOOST_AUTO_TEST_CASE(an_included_file_may_drive_the_solution_or_only_mention_a_main) {
  write_package();
  write("p/include/cpp/runner.cpp",
        "// This runs before the solution's main().\nint offset = 0;\n");
  write("p/include/python3/driver.py",
        "from task import add\nprint(add(*map(int, input().split())))\n");
  write("p/submissions/accepted/sum.py", "def add(a, b):\n    return a + b\n");
  write("a.cpp",
        "#include <cstdio>\nextern int offset;\nint main() { int a, b; scanf(\"%d%d\", &a, &b); "
        "printf(\"%d\\n\", a + b + offset); }\n");
  expect(0, "maze-judge --no-sandbox --problem p a.cpp p/submissions/accepted/sum.py");
  fs::remove("p/include/python3/driver.py");
  write("p/include/python3/main.py",
        "import pathlib, runpy\n[own] = [each for each in "
        "pathlib.Path(__file__).parent.rglob('*.py') if each.name != 'main.py']\n"
        "print(runpy.run_path(own)['add'](*map(int, input().split())))\n");
  expect(0, "maze-judge --no-sandbox --problem p p/submissions/accepted/sum.py");
}

BOOST_AUTO_TEST_CASE(strengthening_never_raises_the_full_marks) {
  const std::string command = "maze-testset --problem p --input 'n: 0..9' --audit --strengthen";
  write_echo("legacy", {{"", top}});
  failing("7", "p/submissions/wrong_answer/seven");
  CHECK_CONTAINS(expect(2, command), "would raise the full marks");
  write_echo("2025-09", {});
  failing("7", "p/submissions/wrong_answer/seven");
  expect(0, command + " --json audit.json");
  BOOST_TEST(parse_json(read_file("audit.json"))["solutions"][0]["score"] == 100);
}

BOOST_AUTO_TEST_CASE(a_script_has_the_last_word_and_its_faults_are_the_jurys) {
  write_echo("legacy", {{"", top}, {"secret", "grading: custom\n"}});
  CHECK_CONTAINS(refusal(), "one program in graders/");
  for (const char* const reply : {"exit 1", "echo JE 0", "echo AC", "echo AC many"}) {
    write("p/graders/g", concat("#!/bin/sh\n", reply, '\n'));
    BOOST_TEST(marks({""}) == "JE", reply);
  }
  write("p/graders/g", "#!/bin/sh\necho WA 0\n");
  CHECK_CONTAINS(expect(1, "maze-judge --no-sandbox --problem p p/submissions/accepted/echo"),
                 "the scoring script rejects");
  BOOST_TEST(audit().exit_status() == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
