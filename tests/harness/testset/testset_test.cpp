#include "common/json.hpp"
#include "common/sha256.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Setter : Workspace {
  Setter() { write("plan", plan); }

  Outcome make(const std::string& options) { return shell("maze-testset --plan plan " + options); }

  static constexpr std::string_view plan =
      "# A comment\nsample | @sample.in | from the statement\nties | --shape ties --cases 20 "
      "--size 4 | ties\n";
};

BOOST_FIXTURE_TEST_SUITE(testset, Setter)

BOOST_AUTO_TEST_CASE(each_format_has_its_layout_and_the_same_bytes_every_time) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> layouts = {
      {"plain", {"2.in", "2.out"}},
      {"icpc",
       {"problem.yaml", "problem_statement/problem.en.tex", "data/sample/001-sample.ans",
        "data/secret/002-ties.in", "output_validators/maze_checker/checker.cpp",
        "input_validators/maze_validator/validator.cpp"}},
      {"icpc-2025",
       {"statement/problem.en.tex", "output_validator/checker.cpp", "data/secret/test_group.yaml"}},
      {"dmoj", {"init.yml", "checker.cpp", "2.in"}},
      {"cms", {"task.yaml", "input/input0.txt", "output/output1.txt", "statement/statement.pdf"}}};
  for (const auto& [format, files] : layouts) {
    const Outcome outcome =
        shell(concat("set -e; f=", format,
                     "; make() { maze-testset --plan plan --seed 7 --format $f \"$@\"; }\n"
                     "make $f; make $f.zip; TZ=Asia/Tokyo make again.zip --force --jobs 1; cmp "
                     "$f.zip again.zip\n"
                     "python3 -m zipfile -e $f.zip unpacked-$f; diff -r $f unpacked-$f\n"
                     "maze-testset --verify $f; maze-testset --verify $f.zip"));
    CHECK_STATUS(outcome, 0);
    for (const std::string& file : files) BOOST_TEST(fs::exists(fs::path(format) / file), file);
  }
  BOOST_TEST(
      shell("cd cms; check/checker input/input0.txt output/output0.txt output/output0.txt").out ==
      "1.0\n");
  make("secret --seed 2");
  BOOST_TEST(read_file("secret/2.in") != read_file("plain/2.in"));
}

BOOST_AUTO_TEST_CASE(only_our_own_set_is_ever_replaced) {
  write("mine/notes", "precious");
  write("mine.zip", "precious");
  for (const char* options :
       {"mine", "mine --force", "mine.zip --force", "mine/notes --force", ". --force"}) {
    BOOST_TEST(make(options).status == 2, options);
  }
  BOOST_TEST(read_file("mine/notes") + read_file("mine.zip") == "preciousprecious");

  fs::create_directory("out");
  BOOST_TEST(make("out").status == 0);
  BOOST_TEST(make("out").status == 2);
  write("out/notes", "precious");
  CHECK_CONTAINS(make("out --force").err, "holds notes");
  fs::remove("out/notes");
  BOOST_TEST(make("out --force --format dmoj").status == 0);
  BOOST_TEST(shell("ls -A").out == "mine\nmine.zip\nout\nplan\n");
  BOOST_TEST(fs::exists("out/init.yml"));
}

BOOST_AUTO_TEST_CASE(nothing_is_written_unless_all_is_verified) {
  for (const auto& [line, message] : {std::pair("x | --size 1 | p", "plan: line 4, test x: FAIL"),
                                      {"x | --cases 1001 --size 2 | p", "in judge data"},
                                      {"x | --shape none | p", "unknown shape"},
                                      {"x | --size 3", "plan: line 4: expected"},
                                      {"../x | | p", "the name"},
                                      {"ties | | p", "a second test"},
                                      {"x | @none | p", "no file none"}}) {
    write("plan", concat(plan, line));
    const Outcome outcome = make("out");
    CHECK_STATUS(outcome, 2);
    CHECK_CONTAINS(outcome.err, message);
  }
  write("plan", plan);
  write("solver", "#!/bin/sh\nmaze-solver | tr D U\n");
  BOOST_TEST(shell("MAZE_SOLVER=./solver maze-testset out --plan plan").status == 3);
  BOOST_TEST(
      shell("ulimit -f 1; trap '' XFSZ; maze-testset out --plan plan --format dmoj").status == 3);
  BOOST_TEST(shell("ls -A").out == "plan\nsolver\n");
}

BOOST_AUTO_TEST_CASE(a_plan_may_be_saved_in_any_form) {
  make("clean --seed 7");
  for (const auto& [name, text] : saved_forms(plan)) {
    write("plan", text);
    BOOST_TEST(make("other --force --seed 7 && diff -r clean other").status == 0, name);
  }
}

BOOST_AUTO_TEST_CASE(verification_names_every_damaged_file) {
  make("out");
  const Outcome damaged = shell(
      "cp -r out bad; rm bad/1.in; echo >>bad/2.out; touch bad/3.in; maze-testset --verify bad");
  CHECK_STATUS(damaged, 2);
  for (const char* problem : {"1.in: missing", "2.out: changed", "3.in: not in the manifest"}) {
    CHECK_CONTAINS(damaged.err, problem);
  }
  Json manifest = Json::parse(read_file("out/manifest"));
  write("out/1.out", "-1\n-1\n");
  manifest["tests"][0]["answer"]["sha256"] = sha256("-1\n-1\n");
  write("out/manifest", manifest.dump());
  CHECK_CONTAINS(shell("maze-testset --verify out").err, "1.out: not the correct answer");
  manifest["format_version"] = 2;
  write("out/manifest", manifest.dump());
  CHECK_CONTAINS(shell("maze-testset --verify out").err, "format version 2");
}

BOOST_AUTO_TEST_CASE(an_audit_fails_on_a_survivor_or_a_failing_accepted_solution) {
  const char* const right = "#!/bin/sh\nmaze-solver\n";
  const char* const wrong = "#!/bin/sh\nmaze-solver | sed 3s/.*/-1/\n";
  write("s/accepted/a", right);
  write("s/wrong_answer/w", wrong);
  const Outcome passed = make("--audit --solutions s");
  CHECK_STATUS(passed, 0);
  CHECK_CONTAINS(passed.out, "wrong_answer/w  .W  caught by 1");

  write("s/unfiled", right);
  const Outcome survived = make("out --audit --solutions s");
  CHECK_STATUS(survived, 1);
  CHECK_CONTAINS(survived.out, "SURVIVES");
  BOOST_TEST(!fs::exists("out"));
  write("s/unfiled", wrong);
  write("s/accepted/a", wrong);
  const Outcome failed = make("--audit --solutions s");
  CHECK_STATUS(failed, 1);
  CHECK_CONTAINS(failed.out, "FAILS");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(slow_testset, Setter)

BOOST_AUTO_TEST_CASE(the_default_set_keeps_its_promises) {
  BOOST_TEST_REQUIRE(run({"maze-testset", "out/"}).status == 0);
  const Json tests = Json::parse(read_file("out/manifest"))["tests"];
  BOOST_TEST(tests.size() <= 45U);
  BOOST_TEST(std::stoi(shell("cat out/* | wc -c").out) <= 30'000'000);
  BOOST_TEST(read_file("out/1.in") == sample_input);
  BOOST_TEST(read_file("out/1.out") == sample_answer);

  std::vector<std::string> command = tests.back()["generator_arguments"];
  command.insert(command.begin(), "maze-generator");
  BOOST_TEST(tests.back()["input"]["sha256"] == sha256(run(command).out));
}

BOOST_AUTO_TEST_CASE(a_package_is_audited_under_the_limit_that_it_carries) {
  write(
      "s/accepted/slow.py",
      "import os, time\nwhile time.process_time() < 1.2: pass\nos.execlp('maze-solver', 'solver')");
  write("plan", "sample | @sample.in | from the statement\n");
  BOOST_TEST(make("plain --audit --solutions s").status == 0);
  const Outcome outcome = make("icpc --format icpc --audit --solutions s");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "FAILS: used more than 1 s");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
