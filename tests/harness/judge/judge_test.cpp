#include "common/json.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Teacher : Workspace {
  Teacher() {
    write("tests/2.in", saved_forms(sample_input).front().second);
    write("tests/2.out", sample_answer);
    write("tests/10.in", "1\n2\n.T\nS.\n");
    write("tests/10.ans", "RU\n");
  }

  /// Runs maze-judge on those tests, and reads the JSON of its submissions into `graded`.
  Outcome judge(const std::string& options) {
    Outcome outcome = shell("maze-judge --tests tests --json result.json " + options);
    graded = Json::parse(read_file("result.json"))["submissions"];
    fs::remove("result.json");
    return outcome;
  }

  [[nodiscard]] std::string verdicts() const {
    std::string text;
    for (const Json& submission : graded) text += submission["verdict"].get<std::string>() + ' ';
    return text;
  }

  static void submit(const std::string& name, const std::string& solution) {
    write(name, read_file(source_file("problem/submissions/" + solution)));
  }

  Json graded;
};

BOOST_FIXTURE_TEST_SUITE(sandboxed_judge, Teacher)

BOOST_AUTO_TEST_CASE(every_submission_gets_its_own_verdict) {
  submit("class/1.py", "accepted/distance_walk.py");
  submit("class/2.cpp", "wrong_answer/move_order_udlr.cpp");
  write("class/3.c", "not C");
  write("class/4/crash", "#!/bin/sh\nkill -SEGV $$\n");
  write("class/10", "#!/bin/sh\nyes\n");
  write("class/notes.txt", "");
  const Outcome outcome = judge("class");
  CHECK_STATUS(outcome, 1);
  BOOST_TEST(verdicts() == "AC WA CE RE OLE ");
  CHECK_CONTAINS(outcome.out, "shortest but not the smallest");
  CHECK_CONTAINS(outcome.err, "Skipped class/notes.txt");
  BOOST_TEST(graded[1]["path"] == "class/2.cpp");
  BOOST_TEST(graded[1]["first_failing_test"] == "10");
  BOOST_TEST(graded[3]["tests"].size() == 1U);
  judge("class/4 --all-tests");
  BOOST_TEST(graded[0]["tests"].size() == 2U);
  BOOST_TEST(!has_temporary_files());
}

BOOST_AUTO_TEST_CASE(stress_uses_the_same_sandbox) {
  write("spy", "#!/bin/sh\n[ -e /supervisor ] && exit 9\n");
  CHECK_CONTAINS(shell("maze-stress 1 --sandbox --solution spy --shrink-time 0").out,
                 "exit code 9");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(slow_sandboxed_judge, Teacher)

BOOST_AUTO_TEST_CASE(the_default_tests_are_made_once) {
  submit("a.cpp", "accepted/array_bfs.cpp");
  const Outcome first = shell("XDG_CACHE_HOME=cache maze-judge a.cpp");
  CHECK_STATUS(first, 0);
  CHECK_CONTAINS(first.err, "Making the default test set");
  BOOST_TEST(!contains(shell("XDG_CACHE_HOME=cache maze-judge a.cpp").err, "Making"));
  const Outcome damaged = shell("rm cache/*/tests/*/2*; XDG_CACHE_HOME=cache maze-judge a.cpp");
  CHECK_CONTAINS(damaged.err, "Making the default test set");
  BOOST_TEST(damaged.out.substr(damaged.out.find("1 submission")) ==
             first.out.substr(first.out.find("1 submission")));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(judge, Teacher)

BOOST_AUTO_TEST_CASE(the_sandbox_is_never_dropped_silently) {
  write("solution", "#!/bin/sh\nmaze-solver\n");
  write("tools/bwrap", "#!/bin/sh\necho bwrap: no namespaces >&2; exit 1\n");
  for (const char* path : {"/none", "$PWD/tools"}) {
    const Outcome outcome =
        shell(concat("PATH=", path, " \"$(command -v maze-judge)\" solution --tests tests"));
    CHECK_STATUS(outcome, 3);
    CHECK_CONTAINS(outcome.err, "--no-sandbox");
  }
  BOOST_TEST(judge("solution --no-sandbox").status == 0);
}

BOOST_AUTO_TEST_CASE(a_close_timeout_is_rerun_alone_before_it_counts) {
  write("slow_once.c",
        concat("#include <sys/stat.h>\n#include <time.h>\n#include <unistd.h>\nint main(void) {"
               "if (mkdir(\"",
               fs::absolute("ran").string(),
               "\", 0700) == 0)"
               "while (clock() < CLOCKS_PER_SEC * 11 / 10);"
               "return execlp(\"maze-solver\", \"\", NULL); }"));
  judge("slow_once.c --no-sandbox --jobs 1");
  BOOST_TEST(verdicts() == "AC ");
  BOOST_TEST(graded[0]["tests"][0]["rerun_alone"] == true);
  BOOST_TEST(graded[0]["tests"].size() == 2U);
}

BOOST_AUTO_TEST_CASE(jury_faults_are_not_the_contestants) {
  write("a", "#!/bin/sh\nmaze-solver\n");
  write("b", "#!/bin/sh\nkill -KILL $PPID\n");
  BOOST_TEST(judge("b a --no-sandbox --jobs 1").status == 3);
  BOOST_TEST(verdicts() == "JE AC ");

  write("tests/10.ans", "UR\n");
  const Outcome outcome = shell("maze-judge a --no-sandbox --tests tests");
  CHECK_STATUS(outcome, 3);
  CHECK_CONTAINS(outcome.err, "jury fault: the answer tests/10.ans is wrong");
  BOOST_TEST(outcome.out.empty());
}

BOOST_AUTO_TEST_CASE(ready_made_outputs_are_graded) {
  for (const char* folder : {"all/good", "all/lacking", "all/linked", "all/wrong"}) {
    write(concat(folder, "/2.out"), saved_forms(sample_answer)[3].second);
  }
  write("all/good/10.out", "RU");
  write("all/wrong/10.out", "UR");
  fs::create_symlink("../../tests/10.ans", "all/linked/10.out");
  judge("--outputs all");
  BOOST_TEST(verdicts() == "AC PE PE WA ");
  BOOST_TEST(judge("--outputs all/good").status == 0);
}

BOOST_AUTO_TEST_CASE(a_report_never_replaces_a_submission) {
  write("a.py", "first");
  write("b.py", "second");
  for (const char* command : {"maze-judge --html *.py", "maze-stress --json a.py"}) {
    const Outcome outcome = shell(command);
    CHECK_STATUS(outcome, 2);
    CHECK_CONTAINS(outcome.err, "would overwrite the program a.py");
  }
  BOOST_TEST(read_file("a.py") == "first");
}

BOOST_AUTO_TEST_CASE(names_and_output_stay_text) {
  write("class/<img src=x>\033[2J\xFF", "#!/bin/sh\necho '<script>'\n");
  write("class/b", "#!/bin/sh\nprintf '</pre><script>\\033[2J' >&2; exit 1\n");
  const Outcome outcome = judge("class --no-sandbox --html page.html");
  BOOST_TEST(verdicts() == "PE RE ");
  BOOST_TEST(printable_lines(outcome.out) == outcome.out);
  const std::string page = read_file("page.html");
  BOOST_TEST(printable_lines(page) == page);
  for (const char* markup : {"<script", "<img"}) BOOST_TEST(!contains(page, markup));
  for (const char* part :
       {"&#60;img src=x&#62;", "<svg", R"(<path class="expected" d="M0 0 1 0 1 1")"}) {
    CHECK_CONTAINS(page, part);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
