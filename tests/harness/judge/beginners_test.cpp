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
        {".5", "5", false},
        {"-.5", "-0.50", true},
        {"\u22125", "5", false},
        {"\u22125", "-5", true},
        {"No.5", "5", true},
        {"-$3.50", "-3.5", true},
        {"7 isn't prime", "7 is prime", false},
        {"1.5e3 25e-3", "1500 0.025", true},
        {"Case #1: NO", "Case #1: YES", false},
        {"1 YES", "Case #1: YES", true},
        {"Case #1: Alice", "Case #1: Bob", false},
        {"7 is not prime", "7 is prime", false},
        {"NO\n1 2", "YES\n1 2", false},
        {"12", "Enter the side:\nThe area is 12 square metres.", true},
        {"NO", "YES", false},
        {"YES", "YES", true}})
    BOOST_TEST(numbers.judge(output, answer).accepted() == is_right, output);
}

BOOST_AUTO_TEST_CASE(a_word_in_which_the_answers_differ_is_no_label) {
  fs::remove_all("tests");
  for (const auto& [name, answer] :
       {std::pair("1", "1 point is an F"), {"9", "9 points is an A"}}) {
    write(concat("tests/", name, ".in"), concat(name, '\n'));
    write(concat("tests/", name, ".ans"), concat(answer, '\n'));
  }
  hand_in("always.py", "print(input(), 'F')\n");
  hand_in("terse.py", "n = input('Enter a score: ')\nprint(n, 'FA'[n == '9'])\n");
  options.set("compare-numbers");
  BOOST_TEST(grade() == "always=50 terse=100");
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

BOOST_AUTO_TEST_CASE(lines_forgive_only_blanks_at_their_end_and_name_the_place) {
  const harness::Comparison lines({"case_sensitive", harness::lines_flag});
  for (const auto& [output, reason] :
       {std::pair(" *\n***\n\né x\n", ""),
        {" * \t\r\n***\n  \né x\n\n \n", ""},
        {" *\n***\n\né x", ""},
        {"*\n***\n\né x\n", R"(line 1, column 1: expected " *", found "*")"},
        {"\n *\n***\n\né x\n", "line 1, column 1: expected \" *\", found an empty line"},
        {" * ***\n\né x\n", "line 1, column 3"},
        {" *\n***\né x\n", "line 3, column 1: expected an empty line"},
        {" *\n***\n\né  x\n", "line 4, column 3"},
        {" *\n**\n\né x\n", "line 2, column 3"},
        {" *\n", R"(line 2, column 1: expected "***", found the end of the output)"},
        {" *\n***\n\né x\nmore\n", "line 5, column 1: expected the end of the output"}}) {
    const harness::Judgement judgement = lines.judge(output, " *\n***\n\né x\n");
    BOOST_TEST(judgement.accepted() == std::string_view(reason).empty(), output);
    CHECK_CONTAINS(judgement.reason, reason);
  }
}

BOOST_AUTO_TEST_CASE(a_layout_is_noted_or_counts_and_an_export_counts_it_too) {
  hand_in("exact.c");
  hand_in("indented.c", replace_all(right, "%ld\\n", " %ld\\n"));
  BOOST_TEST(grade() == "exact=100 indented=100");
  BOOST_TEST(row("exact").remarks().empty());
  CHECK_CONTAINS(row("indented").remarks().at(0), "--compare-lines");
  options.set("compare-lines");
  hand_in("prompt.c", replace_all(right, "%ld\\n", "Two numbers?\\nSum: %ld\\n"));
  BOOST_TEST(grade() == "exact=100 indented=0 prompt=0!");
  fs::remove("class/prompt.c");
  expect(0, "maze-testset out --tests tests --reference sum --compare-lines --format icpc");
  options = judge_options({});
  options.set("by-student", "class");
  options.set("problem", "out");
  BOOST_TEST(grade() == "exact=100 indented=0");
}

BOOST_AUTO_TEST_CASE(a_python_solution_is_the_graders_module_whatever_it_holds) {
  options.set("grader", write("grader.py",
                              "import sys\nfrom lab import add\nprint(add(*map(int, "
                              "sys.stdin.read().split())))  # hidden\n"));
  options.set("feedback", "pages");
  options.set("reference", "sum");
  write_test("tests/sample", 1, 1);
  const std::string function = "def add(a, b):\n    return a + b\n";
  hand_in("asks.py", function + "print(add(int(input('a? ')), 2))\n");
  hand_in("bound.py", "add = lambda a, b: a + b\n");
  hand_in("broken.py", "def add(a, b:\n");
  hand_in("helped/main.py", "from tools import plus as add\n");
  hand_in("helped/tools.py", "from operator import add as plus\n");
  hand_in("marked.py", "\xEF\xBB\xBF" + function + "print(add(1, 2))\nraise SystemExit\n");
  hand_in("menu.py",
          "def menu():\n    while True:\n        try: input()\n        except: pass\nmenu()\nn = "
          "int(input())\nopen(str(n))\n" +
              function);
  hand_in("sys.py", function);
  hand_in("twice.py", function + "input()\ndef add(a, b):\n    return 0\n");
  hand_in("misnamed.py", "def plus(a, b):\n    return a + b\n");
  hand_in("one.py", "def add(a):\n    return a\n");
  hand_in("other.c", "long add(long a, long b) { return a + b; }\n");
  BOOST_TEST(grade() ==
             "asks=100 bound=100 broken=0 helped=100 marked=100 menu=100 misnamed=0 one=0 other=0! "
             "sys=100 twice=0");
  CHECK_CONTAINS(format_feedback(report, row("broken")), "broken.py");
  CHECK_CONTAINS(format_feedback(report, row("misnamed")), "cannot import name");
  CHECK_CONTAINS(format_feedback(report, row("other")), "is in C, so it lacks the main function");
  for (const char* const secret : {"hidden", "from lab", "exec("})
    BOOST_TEST(
        !contains(format_feedback(report, row("one")) + format_feedback(report, row("misnamed")),
                  secret),
        secret);
}

BOOST_AUTO_TEST_CASE(a_python_module_may_fail_only_in_a_trial) {
  options.set("grader",
              write("grader.py", "from lab import add\nprint(add(*map(int, input().split())))\n"));
  const std::string function = "def add(a, b):\n    return a + b\n";
  hand_in("asserts.py", function + "assert add(1, 1) == 3\n");
  hand_in("fills.py", function + "table = [0] * 9\nfor i in range(10):\n    table[i] = i\n");
  hand_in("prepares.py", function + "def prepare():\n    return 1 // 0\nprepare()\n");
  hand_in("prints.py", function + "def show():\n    print(add(1))\nshow()\n");
  hand_in("reads.py",
          function + "import sys\nrow = []\nrow += sys.stdin.read().split()\nx = row[0]\n");
  hand_in("tries.py",
          "try:\n  def add(a, b): return a + b\n  print(add(int(input()), 1))\nexcept "
          "ValueError:\n  pass\n");
  hand_in("whole.c");
  BOOST_TEST(grade() ==
             "asserts=100 fills=0! prepares=0! prints=100 reads=100 tries=100 whole=100!");
  CHECK_CONTAINS(row("fills").submission.judgement().reason, "IndexError");
  for (const char* const name : {"asserts", "prints", "reads"})
    CHECK_CONTAINS(row(name).remarks().at(0), "is set aside");
}

BOOST_AUTO_TEST_CASE(a_page_neither_needs_nor_quotes_what_a_package_includes) {
  write("p/problem.yaml", "name: Sum\n");
  write_test("p/data/sample/1", 1, 2);
  write_test("p/data/secret/1", 3, 4);
  write("p/include/python3/main.py",
        "from lab import add\nprint(add(*map(int, input().split())))  # hidden\n");
  options.erase("tests");
  options.erase("compare-tokens");
  options.set("problem", "p");
  options.set("time-limit", "5");
  options.set("feedback", "pages");
  hand_in("one.py", "def add(a):\n    return a\n");
  hand_in("whole.c", replace_all(right, "a + b", "a - b"));
  BOOST_TEST(grade() == "one=0 whole=0");
  CHECK_CONTAINS(format_feedback(report, row("one")), "TypeError");
  for (const char* const absent : {"hidden", "python3 "})
    BOOST_TEST(!contains(format_feedback(report, row("one")), absent), absent);
  CHECK_CONTAINS(format_feedback(report, row("whole")), "gcc ");
}

BOOST_AUTO_TEST_CASE(a_page_quotes_a_students_assertion_but_not_the_graders) {
  options.set("grader",
              write("grader.c",
                    "#include <assert.h>\nlong add(long, long);\n" +
                        replace_all(right, "printf(",
                                    "long hidden = a + b; assert(add(a, b) == hidden); printf(")));
  options.set("feedback", "pages");
  options.set("reference", "sum");
  write_test("tests/sample", 1, 1);
  hand_in("own.c", "#include <assert.h>\nlong add(long a, long b) { assert(a < 0); return b; }\n");
  hand_in("wrong.c", "long add(long a, long b) { return a - b; }\n");
  BOOST_TEST(grade() == "own=0 wrong=0");
  CHECK_CONTAINS(format_feedback(report, row("own")), "a &#60; 0");
  CHECK_CONTAINS(format_feedback(report, row("wrong")), "a check in the grader failed");
  BOOST_TEST(!contains(format_feedback(report, row("wrong")), "hidden"));
}

BOOST_AUTO_TEST_CASE(a_pages_command_starts_from_the_name_that_was_handed_in) {
  options.set("feedback", "pages");
  write_test("tests/sample", 1, 3);
  hand_in("ann/a.c.txt", wrong());
  grade();
  CHECK_CONTAINS(format_feedback(report, row("ann")), "cp -n ./a.c.txt ./a.c; gcc ");
}

BOOST_AUTO_TEST_CASE(a_java_solution_leaves_its_editors_package) {
  options.set(
      "grader",
      write(
          "Grader.java",
          "public class Grader { public static void main(String[] x) { java.util.Scanner in = new "
          "java.util.Scanner(System.in);\nSystem.out.println(Lab.add(in.nextInt(), in.nextInt())); "
          "} }\n"));
  hand_in("ann/src/edu/lab3/Lab.java",
          "// package notes;\npackage edu.lab3;\npublic class Lab { static int add(int a, int b) { "
          "return a + b; } }\n");
  BOOST_TEST(grade() == "ann=100");
}

BOOST_AUTO_TEST_CASE(c_that_uses_the_result_of_gets_is_built_as_c99) {
  hand_in("ann.c",
          "#include <stdio.h>\n#include <stdlib.h>\nint main() { char s[99], *rest; long a = "
          "strtol(gets(s), &rest, 10); printf(\"%ld\\n\", a + atol(rest)); }\n");
  BOOST_TEST(grade() == "ann=100");
}

BOOST_AUTO_TEST_CASE(an_input_that_the_kit_draws_twice_counts_once) {
  options.erase("tests");
  options.set("input", "a: 1..3, b: 1..2");
  options.set("reference", "sum");
  hand_in("ann.c");
  grade();
  std::set<std::string> inputs;
  for (const harness::Test& test : report.set.tests)
    BOOST_TEST(inputs.insert(test.input.text()).second);
  BOOST_TEST(inputs.size() >= 4);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
