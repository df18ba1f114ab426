// Interactive and multi-pass problems: guess a number, and pass a number on.

#include "harness/command/session.hpp"
#include "harness/stress/stress.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

using harness::Verdict;

struct Guessing : Adding {
  Guessing() {
    common.set("interactor", write("interactor", R"(#!/bin/sh
read secret <$1; echo go
while read guess; do
  case $guess in
    $secret) echo yes; exit 0 ;;
    boom) kill -SEGV $$ ;;
    think) sleep 2.6; echo no ;;
    [0-9]*) echo no ;;
    *) echo "wrong answer no number: $guess" >&2; exit 1 ;;
  esac
done
echo "wrong output format it ended early" >&2; exit 2
)"));
    common.set("time-limit", "0.2");
    write("tests/1.in", "7\n");
  }

  static std::string saying(const std::string& commands) {
    return write("solution", concat("#!/bin/sh\nread go\n", commands, '\n'));
  }

  /// The verdicts of so many runs, on more jobs than there are cores.
  std::set<std::string> verdicts(const std::string& commands, int runs) {
    common.set("jobs", "8");
    harness::Session session(common);
    const harness::Problem problem =
        session.open_problem({harness::ProblemRequest::Purpose::grading});
    const harness::Jury jury(session.engine.builder, problem);
    const harness::Solution solution{
        session.engine.builder.build(runner, saying(commands), problem.build_options())};
    std::vector<std::string> all(runs);
    session.engine.workers.for_each(runs, [&](std::uint64_t run, harness::Runner& own) {
      all[run] =
          code_of(evaluate(own, jury, solution, {"", harness::Content("7\n")}).judgement.verdict);
      return true;
    });
    return {all.begin(), all.end()};
  }

  void check_orders(int runs) {
    for (const auto& [commands, verdict] : std::vector<std::pair<std::string, std::string>>{
             {"echo 1; read a; echo 7; read a", "AC"},
             {"echo 7; read a; echo more", "AC"},
             {"while :; do echo rubbish; done", "WA"},
             {"echo rubbish; exit 3", "WA"},
             {"echo rubbish; while :; do :; done", "WA"},
             {"echo 1", "PE"},
             {"echo 1; read a; kill -SEGV $$", "RE"},
             {"echo 7; exit 3", "RE"},
             {"echo 7; while :; do :; done", "TLE"},
             {"read more", "TLE"},
             {"echo boom; exit 3", "JE"}}) {
      BOOST_TEST(verdicts(commands, runs) == std::set{verdict}, commands);
    }
  }

  harness::Judgement judged(const std::string& solution, bool sandbox = false) {
    harness::CommonOptions options = judge_options({solution});
    if (!common.has("problem")) options.set("tests", "tests");
    if (sandbox) options.erase("no-sandbox");
    return harness::run_judge(options).rows[0].submission.judgement();
  }

  /// The first pass turns "a N" into any word, and the second must turn "b WORD" back into N.
  void write_relay(const std::string& type) {
    common.erase("interactor");
    common.set("problem", "p");
    write("p/problem.yaml", concat("problem_format_version: 2025-09\ntype: [", type, "]\n"));
    write("p/data/secret/1.in", "a 5\n");
    write("p/data/secret/1.ans", "5\n");
    write("p/output_validator/run", concat("#!/bin/sh\nread pass n <$1\n",
                                           contains(type, "interactive") ? "echo $pass $n\n" : "",
                                           R"(read word
if [ $pass = a ] || [ $word = again ]; then echo "b $word" >$3/nextpass.in; exit 42; fi
[ $word = $(cat $2) ] && exit 42
echo "got $word" >>$3/judgemessage.txt; exit 43
)"));
  }
};

BOOST_FIXTURE_TEST_SUITE(dialogues, Guessing)

BOOST_AUTO_TEST_CASE(verdicts_follow_one_order) {
  check_orders(8);
}

BOOST_AUTO_TEST_CASE(a_deadlock_suggests_a_flush_and_a_slow_interactor_is_none) {
  for (const std::string& solution :
       {write("a.c",
              "#include <stdio.h>\nint main() { char s[9]; scanf(\"%s\", s); puts(\"1\"); "
              "scanf(\"%s\", s); }"),
        write("b.py", "import select, sys\ninput()\nselect.select([0], [], [])")}) {
    const harness::Judgement judgement = judged(solution);
    CHECK_CONTAINS(judgement.reason, "both sides were waiting");
    CHECK_CONTAINS(judgement.reason, "flush");
    BOOST_TEST(judgement.dialogue == "<go\n");
  }
  BOOST_TEST(judged(saying("echo think; read a; echo 7")).accepted());
}

BOOST_AUTO_TEST_CASE(a_long_dialogue_is_recorded_shrunk_and_replayed) {
  common.set("time-limit", "2");
  common.set("generator", write("secrets", "#!/bin/sh\necho $((700 + $1 % 100))\n"));
  common.set("validator", write("valid", "#!/bin/sh\ngrep -qx '[1-9][0-9]*'\n"));
  harness::StressOptions options =
      stress_options(saying("i=1; while [ $i -le 600 ]; do echo $i; read a; [ $a = yes ] && exit; "
                            "i=$((i + 1)); done; echo lost"));
  const harness::StressResult result = harness::run_stress({options}).front();
  BOOST_TEST(result.example.value().minimal.test.input.text() == "601\n");
  CHECK_CONTAINS(harness::format_report({result}), "  >600\n  <no\n  >lost\n");
  BOOST_TEST(split(read_file(result.folder.value() / "minimal.interaction"), "\n").size() == 1202U);
  options.schedule.reset();
  options.replay = result.folder;
  BOOST_TEST((harness::run_stress({options}).front().judgement().verdict == Verdict::wrong_answer));
}

BOOST_AUTO_TEST_CASE(a_transcript_keeps_its_ends_within_its_cap) {
  harness::Transcript transcript;
  transcript.add(harness::Speaker::jury, "first");
  for (int i = 0; i < 40; ++i)
    transcript.add(harness::Speaker::solution, std::string(1 << 20, 'x'));
  transcript.add(harness::Speaker::jury, "last");
  const std::string text = transcript.text();
  BOOST_TEST((text.starts_with("<first\n>x") && text.ends_with("x\n<last\n")));
  BOOST_TEST(text.size() < harness::Transcript::largest + 100);
}

BOOST_AUTO_TEST_CASE(each_pass_runs_afresh) {
  for (const char* type : {"multi-pass", "multi-pass, interactive"}) {
    write_relay(type);
    BOOST_TEST(judged(write("right", "#!/bin/sh\nread pass n; echo $((9 - n))\n")).accepted());
    const harness::Judgement wrong =
        judged(write("wrong", "#!/bin/sh\nread pass n; echo $((1 + n))\n"));
    BOOST_TEST(wrong.reason == "pass 2: got 7");
    BOOST_TEST(wrong.dialogue == "<a 5\n>6\n---\n<b 6\n>7\n");
    CHECK_CONTAINS(judged(write("endless", "#!/bin/sh\necho again\n")).reason, "the last allowed");
  }
}

BOOST_AUTO_TEST_CASE(an_export_judges_as_its_problem_does) {
  const std::string right = write("right", "#!/bin/sh\nread go; echo 7; read a\n");
  const std::string wrong = write("wrong", "#!/bin/sh\nread go; echo rubbish\n");
  const auto write_export = [this](const std::string& format) {
    harness::CommonOptions options = common;
    if (!common.has("problem")) options.set("tests", "tests");
    options.set("format", format);
    options.set("set", format);
    if (const auto error = harness::run_testset(options).write_error) std::rethrow_exception(error);
  };
  CHECK_CONTAINS(error_of([&] { write_export("cms"); }), "cannot carry an interactive problem");
  write_export("icpc");
  common.erase("interactor");
  common.set("problem", "icpc");
  BOOST_TEST(judged(right).accepted());
  BOOST_TEST(judged(wrong).reason == "no number: rubbish");

  // A C++ interactor with Kattis's protocol comes out with testlib's.
  fs::remove_all("icpc/output_validators");
  write("icpc/output_validators/v.cpp", R"(#include <fstream>
#include <iostream>
int main(int, char** argv) {
  std::string secret, guess;
  std::ifstream(argv[1]) >> secret;
  std::cout << "go" << std::endl;
  std::cin >> guess;
  if (guess == secret) return std::cout << "yes" << std::endl, 42;
  std::ofstream(argv[3] + std::string("teammessage.txt")) << "no number: " << guess;
  std::ofstream(argv[3] + std::string("judgemessage.txt")) << "it was " << secret;
  return 43;
})");
  write_export("dmoj");
  write_export("hydro");
  fs::copy_file("hydro/icpc/testdata/interactor.cc.cc17", "hydro.cpp");
  common.erase("problem");
  for (const char* interactor : {"dmoj/interactor.cpp", "hydro.cpp"}) {
    common.set("interactor", interactor);
    BOOST_TEST(judged(right).accepted());
    BOOST_TEST(judged(wrong).reason.ends_with("no number: rubbish"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(sandboxed_dialogues, Guessing)

BOOST_AUTO_TEST_CASE(a_solution_sees_no_secret_and_keeps_nothing_between_passes) {
  BOOST_TEST(judged(saying("echo 7 >/dev/stdout"), true).accepted());
  const std::string peeks =
      concat("cat \"", fs::absolute("tests/1.in").string(), "\" 2>&1 | head -n 1");
  BOOST_TEST(judged(saying(peeks)).accepted());
  BOOST_TEST(!judged(saying(peeks), true).accepted());
  write_relay("multi-pass");
  write("keeps",
        "#!/bin/sh\nread pass n; [ $pass = a ] && echo $n >/tmp/n; cat /tmp/n || echo 0\n");
  BOOST_TEST(judged("keeps", true).reason == "pass 2: got 0");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(slow_dialogues, Guessing)

BOOST_AUTO_TEST_CASE(no_verdict_depends_on_a_race) {
  common.set("time-limit", "0.1");
  check_orders(300);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
