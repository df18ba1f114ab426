// The jury's own answers are checked before they decide anything.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Referees : Adding {
  /// A package whose accepted solutions are these shell commands on $a and $b, in this order.
  static void write_jury(const std::vector<std::string>& commands, const std::string& flags = "") {
    write_package();
    fs::remove_all("p/submissions");
    fs::remove_all("p/data/secret");
    write("p/data/test_group.yaml", concat("output_validator_args: [", flags, "]\n"));
    write("p/generators/input.txt", "a: 1..99, b: 1..99\n");
    for (std::size_t i = 0; i < commands.size(); ++i)
      write(concat("p/submissions/accepted/jury", i),
            concat("#!/bin/sh\nread a b\n", commands[i], '\n'));
  }

  const std::string adds = "echo $((a + b))";
};

BOOST_FIXTURE_TEST_SUITE(references, Referees)

BOOST_AUTO_TEST_CASE(a_reference_that_overflows_gives_no_data_mark_or_verdict) {
  write("narrow.c",
        "#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n"
        "  printf(\"%d\\n\", a + b);\n}\n");
  const std::string problem = " --reference narrow.c --seed 1 --input 'a: 1..2e9, b: 1..2e9'";
  for (const char* command : {"maze-testset out", "maze-judge --no-sandbox sum", "maze-stress sum"})
    CHECK_CONTAINS(expect(3, command + problem), "narrow.c:5: signed integer overflow");
  BOOST_TEST(!fs::exists("out"));
  expect(0, "maze-testset out --reference narrow.c --input 'a: 1..1e9, b: 1..1e9'");
}

BOOST_AUTO_TEST_CASE(a_reference_with_windows_formats_is_refused) {
  write("windows.c",
        "#include <stdio.h>\nlong long a, b;\nint main(void) {\n  scanf(\"%I64d %I64d\", &a, &b);\n"
        "  printf(\"%I64d\\n\", a + b);\n}\n");
  CHECK_CONTAINS(expect(3, "maze-testset out --reference windows.c --input 'a: 1..4e9, b: 1..4e9'"),
                 "use %lld");
}

BOOST_AUTO_TEST_CASE(an_inexact_accepted_solution_fails_no_right_one) {
  const std::string exact = "echo $((a + b)).00";
  write_jury({"echo $((a + b)).09", exact, exact}, "float_absolute_tolerance, '0.1'");
  write("low", "#!/bin/sh\nread a b; echo $((a + b - 1)).95\n");
  BOOST_TEST(!contains(expect(0, "maze-stress 60 low --problem p --seed 1"), "certain answer"));
  expect(0, "maze-judge --no-sandbox low --problem p");
  write("off", "#!/bin/sh\nread a b; echo $((a + b + a / 50))\n");
  CHECK_CONTAINS(expect(1, "maze-stress off --problem p --seed 1"),
                 "The answer is from jury0, confirmed by jury1 and jury2.");
}

BOOST_AUTO_TEST_CASE(an_input_on_which_accepted_solutions_disagree_decides_nothing) {
  write_jury({"[ $a = 99 ] && a=0; " + adds, "[ $a = 99 ] && a=1; " + adds});
  const std::string report = expect(0, "maze-stress 300 sum --problem p --seed 1");
  CHECK_CONTAINS(first_line(report), "inputs without a certain answer");
  CHECK_CONTAINS(report, "jury0 and jury1 disagree");
  CHECK_CONTAINS(expect(1, "maze-stress p/submissions/accepted/jury1 --problem p --seed 1"),
                 "is from jury0.");
}

BOOST_AUTO_TEST_CASE(an_accepted_solution_that_never_runs_has_no_say) {
  write_jury({adds, "exit 1"});
  write("off", "#!/bin/sh\nread a b; echo $((a + b + a / 50))\n");
  CHECK_CONTAINS(expect(1, "maze-stress off --problem p --seed 1"), "Input:\n  50 1\n");
}

BOOST_AUTO_TEST_CASE(the_run_goes_on_past_an_input_that_the_reference_fails) {
  write("picky", "#!/bin/sh\nread a b; [ $a != 2 ] && echo $((a + b))\n");
  write("late", "#!/bin/sh\nread a b; [ $a != 2 ] && echo $((a + b + a / 900))\n");
  const std::string problem = " --seed 1 --input 'a: 1..999, b: 1..9' --reference ";
  CHECK_CONTAINS(expect(0, "maze-stress 200 sum --json r.json" + problem + "picky"),
                 "the shortest is \"2 ");
  BOOST_TEST(parse_json(read_file("r.json"))["doubts"][0]["kind"] == "unanswered_inputs");
  BOOST_TEST(shell("cut -c1-2 stress-failures/set-aside/*.in").out == "2 \n");
  CHECK_CONTAINS(expect(1, "maze-stress late" + problem + "picky"), "Input:\n  900 1\n");
  CHECK_CONTAINS(expect(3, "maze-stress sum" + problem + "/bin/false"), "Input:\n");
}

BOOST_AUTO_TEST_CASE(a_checker_that_accepts_nonsense_gives_no_mark) {
  write_test("t/1", 2, 2);
  expect(3, "maze-judge --no-sandbox product --tests t --checker /bin/true --csv marks.csv");
  BOOST_TEST(!fs::exists("marks.csv"));
}

BOOST_AUTO_TEST_CASE(a_checker_that_ignores_the_input_is_a_doubt) {
  for (int test = 1; test <= 6; ++test) write_test(concat("t/", test), test, 2);
  write("any", "#!/bin/sh\ngrep -qx '[0-9]*' \"$2\"\n");
  CHECK_CONTAINS(expect(0, "maze-stress product --tests t --checker any"),
                 "accepts one test's answer on all others");
}

BOOST_AUTO_TEST_CASE(an_answer_that_wrapped_around_in_a_narrower_type_is_a_doubt) {
  write("stored.c",
        "#include <stdio.h>\nint main(void) {\n  long long a, b;\n  scanf(\"%lld %lld\", &a, &b);\n"
        "  int sum = a + b;\n  printf(\"%d\\n\", sum);\n}\n");
  const std::string command = "maze-testset --force out --reference stored.c --seed 2 --input ";
  CHECK_CONTAINS(expect(0, command + "'a: 1..2e9, b: 1..2e9'"), "looks like an overflow");
  BOOST_TEST(
      !contains(expect(0, command + "'a: -1e9..1e9, b: -1e9..1e9'"), "looks like an overflow"));
}

BOOST_AUTO_TEST_CASE(scores_of_which_less_is_better_are_no_grades) {
  write_package();
  write("p/problem.yaml", "name: Least\ntype: scoring\ngrading: {objective: min}\n");
  write("p/.timelimit", "1\n");
  write("class/ann", read_file("sum"));
  write("roster.csv", "Name,Grade,Max\nann,,10\n");
  CHECK_CONTAINS(expect(2,
                        "maze-judge --no-sandbox --by-student class --problem p --roster "
                        "roster.csv --gradebook g.csv"),
                 "a lower score is better");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
