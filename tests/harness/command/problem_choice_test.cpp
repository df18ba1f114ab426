// The maze is one package among others, and no other problem inherits anything of it.
#include "harness/stress/stress.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(problem_choice, Adding)

BOOST_AUTO_TEST_CASE(a_copy_of_the_mazes_package_behaves_like_the_default) {
  fs::copy(source_file("problem"), "copy", fs::copy_options::recursive);
  const std::string wrong = source_file("problem/submissions/wrong_answer/right_before_left.cpp");
  const harness::StressResult usual = stress(wrong);
  common.set("problem", "copy");
  const harness::StressResult copied = stress(wrong);
  BOOST_TEST(copied.judgement().reason == usual.judgement().reason);
  for (const char* file : {"original.in", "minimal.in", "minimal.svg"})
    BOOST_TEST(read_file(copied.folder.value() / file) == read_file(usual.folder.value() / file));
}

BOOST_AUTO_TEST_CASE(loose_files_get_limits_of_their_own_which_a_verdict_doubts) {
  common.set("generator", "gen");
  common.set("reference", "sum");
  const auto allocating = [](int mebibytes) {
    return write("big.py", concat("x = b'a' * (", mebibytes,
                                  " << 20)\nprint(sum(map(int, input().split())))"));
  };
  harness::StressOptions options = stress_options(allocating(120));
  options.schedule->rounds = 1;
  options.shrink_time = {};
  BOOST_TEST(harness::run_stress({options}).front().judgement().accepted());
  allocating(400);
  CHECK_CONTAINS(summary_of(harness::run_stress({options}).front().doubts), "an assumed limit");
  options.solution.reset();
  CHECK_CONTAINS(error_of([&] { harness::run_stress({options}); }), "name the solution");
}

BOOST_AUTO_TEST_CASE(half_a_problem_says_that_the_maze_was_assumed) {
  common.set("generator", "gen");
  CHECK_CONTAINS(error_of([this] { static_cast<void>(stress("sum")); }), "give --reference");
  common.erase("generator");
  common.set("reference", write("brute.py", "a, b = input().split()"));
  CHECK_CONTAINS(stress("sum").judgement().reason, "also needs --generator");
  common.erase("reference");
  write_test("tests/1", 70, 80);
  harness::CommonOptions options = judge_options({"sum"});
  options.set("tests", "tests");
  CHECK_CONTAINS(error_of([&] { harness::run_judge(options); }), "--compare-tokens");
}

BOOST_AUTO_TEST_CASE(own_tests_with_a_way_to_judge_them_are_never_the_maze) {
  write("tests/1.in", "1\n2\nS.\n.T\n");
  write("tests/1.ans", "2\n");
  write("two", "#!/bin/sh\necho 2\n");
  for (const char* command : {"maze-stress", "maze-judge --no-sandbox"}) {
    const Outcome stated = shell(concat(command, " two --tests tests --compare-tokens"));
    CHECK_STATUS(stated, 0);
    BOOST_TEST(!contains(stated.out + stated.err, "assumed"));
    const Outcome guessed = shell(concat(command, " two --tests tests"));
    CHECK_STATUS(guessed, 3);
    CHECK_CONTAINS(guessed.out + guessed.err, "the maze was assumed");
  }
  write("tests/1.ans", "DR\n");
  const Outcome passed = shell("maze-stress --tests tests");
  CHECK_STATUS(passed, 0);
  CHECK_CONTAINS(passed.out, "Judged as the problem Maze Again: the maze was assumed");
}

BOOST_AUTO_TEST_CASE(own_inputs_with_a_checker_ask_for_a_reference) {
  write("check", "#!/bin/sh\n");
  for (const char* inputs : {"--input 'a: 1..9, b: 1..9'", "--generator gen"}) {
    const Outcome outcome = shell(concat("maze-stress sum --checker check ", inputs));
    CHECK_STATUS(outcome, 2);
    CHECK_CONTAINS(outcome.err, "give one with --reference");
    BOOST_TEST(!contains(outcome.out + outcome.err, "the maze"));
  }
}

BOOST_AUTO_TEST_CASE(a_title_does_not_make_a_problem_the_maze) {
  const std::string make = "maze-testset --input 'a: 1..9, b: 1..9' --name 'Maze Again' ";
  write("sum.py", "print(sum(map(int, input().split())))\n");
  write("plan", "sample | input | shown\nother | input | secret\n");
  CHECK_STATUS(shell(make + "package --format icpc --plan plan --reference sum.py"), 0);
  CHECK_CONTAINS(shell("maze-testset --verify package").out, "passed the package's jury");
  CHECK_STATUS(shell(make + "set --plan plan --reference sum"), 0);
  CHECK_CONTAINS(shell("maze-testset --verify set").err, "no jury for the problem 'Maze Again'");

  write("plan", "one | --cases 1 | a maze\n");
  CHECK_STATUS(shell("maze-testset renamed --plan plan --name Labyrinth"), 0);
  CHECK_CONTAINS(shell("maze-testset --verify renamed").out, "solver, brute and checker");
}

BOOST_AUTO_TEST_CASE(a_package_without_tests_says_so) {
  write("p/problem.yaml", "name: Empty\n");
  write("p/submissions/accepted/sum.py", "print(0)\n");
  for (const char* command : {"maze-stress sum", "maze-judge sum", "maze-testset --audit"}) {
    const Outcome outcome = shell(concat(command, " --problem p"));
    CHECK_STATUS(outcome, 2);
    CHECK_CONTAINS(outcome.err, "p has no tests");
  }
}

BOOST_AUTO_TEST_CASE(a_reference_given_alone_may_answer_another_question_about_mazes) {
  const std::string solver = concat("#!/bin/sh\n\"", program("maze-solver").string(), "\" | ");
  common.set("reference", write("lengths", solver + "tr DLRU xxxx\n"));
  BOOST_TEST(stress("lengths").judgement().accepted());
  CHECK_CONTAINS(harness::format_report({stress(write("wrong", solver + "tr DLRU xxxy\n"))}),
                 "to one 2x2 maze");
}

BOOST_AUTO_TEST_CASE(a_setters_own_problem_is_exported_alone_and_verified_by_its_own_jury) {
  common.set("generator", "gen");
  common.set("validator", "valid");
  common.set("reference", write("sum.py", "print(sum(map(int, input().split())))\n"));
  harness::CommonOptions options = common;
  options.set("plan", write("plan", "sample | 1 | shown\nother | 2 | secret\n"));
  options.set("set", "adding");
  options.set("format", "icpc");
  harness::run_testset(options);
  BOOST_TEST(shell("grep -ril maze adding; ls adding/submissions/*").out ==
             "adding/manifest\nsum.py\n");
  BOOST_TEST(shell("echo 1 1 | adding/input_validators/valid/run").status == 42);
  BOOST_TEST(shell("echo 0 1 | adding/input_validators/valid/run").status == 43);
  options.set("set", "plain");
  options.set("format", "plain");
  harness::run_testset(options);

  harness::CommonOptions check;
  check.extras = common.extras;
  check.set("verify", "adding");
  BOOST_TEST(harness::run_testset(check).verified_by == "the package's jury");
  check.set("verify", "plain");
  CHECK_CONTAINS(error_of([&] { harness::run_testset(check); }), "give its --problem");
  check.set("reference", "product");
  CHECK_CONTAINS(error_of([&] { harness::run_testset(check); }), "not the correct answer");
}

BOOST_AUTO_TEST_CASE(another_problems_failure_replays_with_its_solution_and_its_tolerance) {
  write_package();
  write("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.5']\n");
  write("p/data/secret/strict/test_group.yaml",
        "output_validator_args: [float_tolerance, '1e-9']\n");
  write_test("p/data/secret/strict/c", 5, 6);
  write("near", "#!/bin/sh\nread a b; [ $a = 2 ] && echo 4 || echo $((a + b)).1\n");
  CHECK_STATUS(shell("maze-stress near --problem p --out saved --shrink-time 0"), 1);
  const Outcome replayed = shell("maze-stress --replay saved");
  CHECK_STATUS(replayed, 1);
  CHECK_CONTAINS(replayed.out, "expected \"11\", found \"11.1\"");
  CHECK_STATUS(shell("maze-stress --replay saved sum"), 0);
}

BOOST_AUTO_TEST_CASE(new_inputs_say_which_groups_bounds_they_are_validated_with) {
  write_package("type: scoring\n");
  fs::remove_all("p/data");
  write("p/input_validators/at_most.py",
        "import sys\nsys.exit(42 if int(input().split()[0]) <= int(sys.argv[1]) else 43)\n");
  for (const auto& [group, bound] : {std::pair("a", 9), {"b", 2}}) {
    write_test(concat("p/data/secret/", group, "/1"), 1, bound);
    write(concat("p/data/secret/", group, "/test_group.yaml"),
          concat("max_score: 50\ninput_validator_args: ['", bound, "']\n"));
  }
  common.set("problem", "p");
  common.set("generator", "gen");
  const harness::StressResult result = stress("sum");
  CHECK_CONTAINS(all_texts(result.notes), "validated with those of its last test, secret/b/1");
  CHECK_CONTAINS(result.judgement().reason, "the input is invalid");
  common.set("groups", "a");
  BOOST_TEST(stress("sum").judgement().accepted());
}

BOOST_AUTO_TEST_CASE(an_answer_that_the_accepted_solution_contradicts_is_a_jury_fault) {
  write_package();
  write("p/data/secret/b.ans", "12\n");
  common.set("problem", "p");
  CHECK_CONTAINS(error_of([&] { harness::run_judge(judge_options({"sum"})); }),
                 "p/data/secret/b.ans is wrong, or the jury is: it disagrees with sum.py");
}

BOOST_AUTO_TEST_CASE(verifying_needs_two_references_to_agree) {
  write_package();
  CHECK_STATUS(shell("maze-testset set --problem p"), 0);
  write("p/submissions/accepted/times.py", "a, b = map(int, input().split())\nprint(a * b)\n");
  CHECK_CONTAINS(shell("maze-testset --verify set --problem p").err, "disagrees with times.py");
}

BOOST_AUTO_TEST_CASE(rounds_keep_to_the_groups_that_are_named) {
  write_package();
  fs::remove_all("p/data/secret");
  write("p/generators/input.txt", "a: 1..1e9, b: 1..1e9\n");
  write("p/generators/plan.txt",
        "group low | points 1 | a: 1..3\nx | input | low\ngroup all | points 1\ny | input | any\n");
  write("low", "#!/bin/sh\nread a b; [ $a -le 3 ] && echo $((a + b))\n");
  common.set("problem", "p");
  common.set("reference", "sum");
  BOOST_TEST(!stress("low").judgement().accepted());
  common.set("groups", "low");
  BOOST_TEST(stress("low").evidence.passed == 20U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
