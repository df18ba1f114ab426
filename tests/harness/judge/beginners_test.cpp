// Right programs with a beginner's habits.
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(beginners, Classroom)

BOOST_AUTO_TEST_CASE(a_flag_names_the_options_and_the_mark_that_they_give) {
  hand_in("code.c", replace_all(right, "; }", "; return 3; }"));
  hand_in(
      "enter.py",
      "a, b = input('Numbers: ').split()\nprint('Sum:', int(a) + int(b))\ninput('Press Enter')\n");
  hand_in("half.py", "a, b = input().split()\nprint(f'It is {int(a) * int(b)}.')\n");
  hand_in("wrong.c", replace_all(right, "a + b", "a - b"));
  BOOST_TEST(grade() == "code=0! enter=0! half=0! wrong=0");
  BOOST_TEST(row("code").doubts.at(0).text() ==
             "nearly right: with --ignore-exit-code it earns 100");
  BOOST_TEST(row("enter").doubts.at(0).text() ==
             "nearly right: with --compare-numbers --ignore-exit-code it earns 100");
  BOOST_TEST(row("half").doubts.at(0).text() ==
             "nearly right: with --compare-numbers it earns 33.33");
  CHECK_CONTAINS(format_feedback(report, row("enter")), "it then waits for more input");
  CHECK_CONTAINS(format_feedback(report, row("half")), "the text around them differs");
  CHECK_CONTAINS(format_feedback(report, row("wrong")), "a number is wrong");
  options.set("reuse");
  BOOST_TEST(grade() == "code=0! enter=0! half=0! wrong=0");
  options.set("compare-numbers");
  options.set("ignore-exit-code");
  BOOST_TEST(grade() == "code=100 enter=100 half=33 wrong=0");
}

BOOST_AUTO_TEST_CASE(only_numbers_count_and_an_answer_without_any_still_does) {
  const harness::Comparison numbers({harness::numbers_only_flag});
  for (const auto& [output, answer, is_right] :
       {std::tuple("x=-07.50, and 3-2.", "-7.5 3 2", true),
        {"5.0", "5", true},
        {"-0", "0", true},
        {"50", "5", false},
        {"5", "-5", false},
        {"2 1", "1 2", false},
        {"1 2 3", "1 2", false},
        {"1e5", "1 5", false},
        {"100000000000000000001", "100000000000000000002", false},
        {"NO", "YES", false},
        {"YES", "YES", true}})
    BOOST_TEST(numbers.judge(output, answer).accepted() == is_right, output);
}

BOOST_AUTO_TEST_CASE(a_signal_is_no_exit_code_and_no_export_drops_the_options) {
  hand_in("abort.c",
          "#include <stdlib.h>\n" + replace_all(right, "; }", "; fflush(stdout); abort(); }"));
  options.set("ignore-exit-code");
  BOOST_TEST(grade() == "abort=0");
  for (const char* const option : {"--compare-numbers", "--ignore-exit-code"})
    CHECK_CONTAINS(run({"maze-testset", "out", "--tests", "tests", "--reference", "sum", "--format",
                        "icpc", option})
                       .err,
                   concat("cannot carry ", option));
}

BOOST_AUTO_TEST_CASE(a_leftover_main_gives_way_to_the_teachers) {
  options.set("grader", write("grader.c", "long add(long, long);\n" +
                                              replace_all(right, "a + b", "add(a, b)")));
  hand_in("ann.c",
          "long add(long a, long b) { return a + b; }\nint main(void) { return add(1, 2); }\n");
  BOOST_TEST(grade() == "ann=100");
  CHECK_CONTAINS(format_table(report), "its own main() is not run");
}

BOOST_AUTO_TEST_CASE(a_resubmitted_tar_is_opened) {
  write("a.c", right);
  shell("mkdir class; tar czf class/leeann_7_100_lab.tar-1.gz a.c");
  BOOST_TEST(grade() == "leeann=100");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
