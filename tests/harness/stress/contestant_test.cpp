// The problems that contestants meet besides plain ones, run by the real commands.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Contestant : Adding {
  Contestant() {
    // Any two positive numbers that add up to n.
    write("splits",
          "#!/bin/sh\nread n <$1; read a b <$2; [ ! -s $3 ] || exit 3\n[ \"$a\" -gt 0 -a \"$b\" "
          "-gt 0 ] && [ $((a + b)) = $n ] || exit 1\n");
    write("halves", "#!/bin/sh\nread n; echo $((n / 2)) $((n / 2))\n");
    write("right", "#!/bin/sh\nread n; echo 1 $((n - 1))\n");
    write_test("t/1", 2, 2);
    write_test("t/2", 3, 4);
  }

  const std::string alone = " --input 'n: 2..1e9' --checker splits --no-reference";
};

BOOST_FIXTURE_TEST_SUITE(contestants, Contestant)

BOOST_AUTO_TEST_CASE(a_checker_judges_alone_in_every_command) {
  BOOST_TEST(!contains(expect(1, "maze-stress halves --seed 1 --out saved" + alone), "Expected"));
  BOOST_TEST(read_file("saved/minimal.in") == "3\n");
  expect(1, "maze-stress --replay saved");
  BOOST_TEST(!contains(expect(0, "maze-stress 40 right" + alone), "NOT checked"));
  expect(0, "maze-testset set" + alone);
  write("silent", "#!/bin/sh\n");
  expect(1, "maze-judge --no-sandbox silent --tests set --checker splits --no-reference");
  expect(0, "maze-judge --no-sandbox right --tests set --checker splits --no-reference");
}

BOOST_AUTO_TEST_CASE(a_package_without_answers_is_judged_by_its_checker) {
  write("p/problem.yaml",
        "problem_format_version: 2025-09\nname: Split\nlimits: {time_limit: 2}\n");
  write("p/generators/input.txt", "n: 2..1e9\n");
  write("p/output_validator/v.py",
        "import sys\nsys.exit(42 if sum(map(int, input().split())) == "
        "int(open(sys.argv[1]).read()) else 43)\n");
  CHECK_CONTAINS(expect(1, "maze-stress halves --problem p --seed 1"), "Input:\n  3\n");
}

BOOST_AUTO_TEST_CASE(a_checker_under_the_wrong_protocol_is_told_the_option) {
  write("kattis", "#!/bin/sh\n[ \"$(cat)\" = \"$(cat $2)\" ] && exit 42; exit 43\n");
  CHECK_CONTAINS(expect(3, "maze-stress sum --tests t --checker kattis"),
                 "--checker-protocol kattis");
  expect(0, "maze-stress sum --tests t --checker kattis --checker-protocol kattis");
  expect(1, "maze-stress product --tests t --checker kattis --checker-protocol kattis");
  write_package();
  write("p/output_validator/v.py",
        "import sys\nsys.exit(3 if sys.argv[3].endswith('/') else open(sys.argv[2]).read() != "
        "open(sys.argv[3]).read())\n");
  CHECK_CONTAINS(expect(3, "maze-stress sum --problem p"), "--checker-protocol testlib");
  expect(0, "maze-stress sum --problem p --checker-protocol testlib");
}

BOOST_AUTO_TEST_CASE(a_grader_is_built_with_a_function_in_each_language) {
  write("jury/add.h", "int add(int a, int b);\n");
  const std::string native =
      "#include <stdio.h>\n#include \"add.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); "
      "printf(\"%d\\n\", add(a, b)); }\n";
  write("jury/grader.c", native);
  write("jury/grader.cpp", native);
  write("jury/grader.py",
        "import sys\nimport task\nprint(task.add(*map(int, sys.stdin.read().split())))\n");
  write("jury/Grader.java",
        "public class Grader { public static void main(String[] x) { java.util.Scanner in = new "
        "java.util.Scanner(System.in);\nSystem.out.println(Task.add(in.nextInt(), in.nextInt())); "
        "} }\n");
  const std::string function = "#include \"add.h\"\nint add(int a, int b) { return a + b; }\n";
  write("class/ann/mine.c", function);
  write("class/bo/grader.cpp", function);
  write("class/cy/lab 1.py",
        "def add(a, b):\n    return a + b\n\nif __name__ == '__main__':\n    print(add(1, 1))\n");
  write("class/di/mine.java",
        "public class Task { static int add(int a, int b) { return a + b; } }\n");
  const std::string graders =
      " --grader jury/grader.c --grader jury/grader.cpp --grader jury/grader.py --grader "
      "jury/Grader.java";
  expect(0, "maze-judge --no-sandbox --by-student class --tests t --compare-tokens" + graders);
  write("wrong.py", "def add(a, b):\n    return a * b\n");
  write("whole.py", "print(sum(map(int, input().split())))\n");
  expect(1, "maze-stress wrong.py --reference whole.py --input 'a: 2..9, b: 2..9' --out saved" +
                graders);
  CHECK_CONTAINS(expect(1, "maze-stress --replay saved"), "expected \"5\"");
  CHECK_CONTAINS(expect(1, "maze-stress whole.py --tests t" + graders), "has no attribute 'add'");
}

BOOST_AUTO_TEST_CASE(every_validator_must_accept) {
  write("odd", "#!/bin/sh\nread a b; [ $((a % 2)) = 1 ]\n");
  write("large", "#!/bin/sh\nread a b; [ $a -gt 3 ]\n");
  expect(
      1,
      "maze-stress product --reference sum --input 'a: 1..9, b: 1..9' --validator odd --validator "
      "large --out saved");
  BOOST_TEST(read_file("saved/minimal.in") == "5 1\n");
  BOOST_TEST(parse_json(read_file("saved/failure.json"))["options"]["validator"] == "odd\nlarge");
}

BOOST_AUTO_TEST_CASE(a_deep_recursion_passes_unless_the_stack_is_limited) {
  write("deep.c",
        "#include <stdio.h>\nint down(int n) { volatile char frame[200]; frame[0] = 0; return n ? "
        "down(n - 1) + frame[0] : 0; }\n"
        "int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b + down(200000)); "
        "}\n");
  expect(0, "maze-stress deep.c --tests t --no-checking-build");
  CHECK_CONTAINS(expect(1, "maze-stress deep.c --tests t --stack-limit 8 --no-checking-build"),
                 "stack of 8 MiB");
}

BOOST_AUTO_TEST_CASE(all_tests_shows_each_row_and_claims_nothing_without_an_answer) {
  write("noisy", "#!/bin/sh\nread a b; echo saw $a >&2; echo $((a * b))\n");
  write("t/3.in", "6 7\n");
  const std::string report = expect(1, "maze-stress noisy --tests t --all-tests --json report");
  for (const char* part : {"expected \"7\"", "saw 2", "saw 3", "It printed:\n  42\n",
                           "1 of 2 tests failed; 1 input had no answer"})
    CHECK_CONTAINS(report, part);
  const Json rows = parse_json(read_file("report"))["tests"];
  BOOST_TEST(
      (rows[0]["verdict"] == "AC" && rows[1]["verdict"] == "WA" && rows[2]["verdict"].is_null()));
  write("only/1.in", "6 7\n");
  BOOST_TEST(!contains(expect(0, "maze-stress noisy --tests only --all-tests"), "AC"));
}

BOOST_AUTO_TEST_CASE(an_editors_problem_file_gives_the_limits_and_the_files) {
  write("e/.cph/.a.cpp_1.prob",
        R"({"timeLimit": 2500, "memoryLimit": 128, "tests": [{"input": "2 3", "output": "5"}],
    "input": {"type": "file", "fileName": "add.in"}, "output": {"type": "file", "fileName": "add.out"}})");
  write("files", "#!/bin/sh\nread a b <add.in; echo $((a + b)) >add.out\n");
  CHECK_CONTAINS(expect(0, "maze-stress files --tests e"), "of 2.5 s");
  CHECK_CONTAINS(expect(0, "maze-stress files --tests e --time-limit 4"), "of 4 s");
}

BOOST_AUTO_TEST_CASE(saved_options_are_read_from_any_folder_and_failures_come_first) {
  write("w/mine", read_file("product"));
  expect(1, "maze-stress 30 w/mine --reference sum --input 'a: 1..9, b: 1..9' --seed 5 --save");
  CHECK_CONTAINS(read_file("w/mine.stress"), "../sum");
  BOOST_TEST(!contains(read_file("w/mine.stress"), "seed"));
  CHECK_CONTAINS(expect(1, "maze-stress w/mine"), "Found in test stress-failures/WA-");
  BOOST_TEST(visible_entries("stress-failures").size() == 1U);
  write("w/mine", read_file("sum"));
  CHECK_CONTAINS(expect(0, "maze-stress w/mine"), "passed 31 rounds");
  CHECK_CONTAINS(expect(0, "cd w && maze-stress 7 mine"), "passed 7 rounds");
  CHECK_CONTAINS(expect(0, "maze-stress w/mine --input 'a: 50..99, b: 1..9'"), "no longer legal");
  expect(1, "maze-stress w/mine --reference product");
  CHECK_CONTAINS(shell("maze-stress 1 w/mine --sandbox").err, "--sandbox ignores w/mine.stress");
  write("w/mine.stress", "refrence: ../sum\n");
  CHECK_CONTAINS(expect(2, "maze-stress w/mine"), "no such option");
}

BOOST_AUTO_TEST_CASE(a_forgotten_option_is_named_and_no_maze_is) {
  for (const auto& [script, option] : std::vector<std::pair<std::string, std::string>>{
           {"maze-stress sum --input 'a: 1..9, b: 1..9'", "--reference"},
           {"maze-stress sum --generator gen", "--reference"},
           {"maze-stress sum --checker splits --no-reference", "--input"},
           {"maze-stress sum --grader splits", "--tests"},
           {"maze-judge sum --tests t", "--compare-tokens"},
           {"maze-testset out --input 'n: 1..9' --no-reference", "--checker"}}) {
    const std::string report = expect(2, script);
    const std::string error = report.substr(report.find(": ", report.rfind("maze-")));
    CHECK_CONTAINS(error, option);
    BOOST_TEST(!contains(error, "maze"), error);
  }
}

BOOST_AUTO_TEST_CASE(a_macro_that_only_the_solution_gets_is_named) {
  write("guarded.c", "#include <stdio.h>\nint main() {\n#ifdef LOCAL\nputs(\"1\");\n#endif\n}\n");
  write("brute.c", read_file("guarded.c"));
  CHECK_CONTAINS(
      expect(1, "maze-stress guarded.c --reference brute.c --input 'n: 1..9' --flags -DLOCAL"),
      "the reference tests the macro LOCAL too");
}

BOOST_AUTO_TEST_CASE(a_dialogue_fails_for_its_true_cause) {
  const std::string judge = "maze-judge --no-sandbox --tests t --interactor ";
  write("closes", "#!/bin/sh\necho 1; echo 2; exec >&-; read total; [ \"$total\" = 3 ]\n");
  write("totals", "#!/bin/sh\nawk '{ total += $1 } END { print total }'\n");
  expect(0, judge + "closes totals");
  write("replies",
        "#!/bin/sh\nwhile read line; do echo higher higher higher higher; done; exit 1\n");
  write("floods", "#!/bin/sh\nwhile :; do echo 5; done\n");
  CHECK_CONTAINS(expect(1, judge + "replies floods --time-limit 0.5"), "does not read");
  write("compares",
        "#!/bin/sh\necho '>='; read line; [ \"$line\" = '>=' ] && exit 42; echo private "
        ">$3/judgemessage.txt; printf public >$3/teammessage.txt; exit 43\n");
  write("guesses", "#!/bin/sh\nread line; echo 5\n");
  const std::string report = expect(
      1,
      "maze-stress guesses --tests t --interactor compares --checker-protocol kattis --shrink-time "
      "0");
  CHECK_CONTAINS(report, "private; public");
  CHECK_CONTAINS(report, "< >=");
}

BOOST_AUTO_TEST_CASE(a_later_pass_gives_its_own_reason) {
  write_package("type: [pass-fail, multi-pass]\n");
  write("p/output_validator/v.py",
        "import os, sys\nif os.path.exists(sys.argv[3] + 'judgemessage.txt'):\n    "
        "sys.stderr.write('second')\n    sys.exit(43)\n"
        "for name in 'judgemessage.txt', 'nextpass.in':\n    open(sys.argv[3] + name, "
        "'w').write('1 1')\nsys.exit(42)\n");
  CHECK_CONTAINS(expect(1, "maze-judge --no-sandbox sum --problem p"), "pass 2: second");
}

BOOST_AUTO_TEST_CASE(java_in_another_encoding_is_told_so) {
  write("Main.java",
        "public class Main { public static void main(String[] x) { int gr\xF6\xDF"
        "e = 4; } }\n");
  CHECK_CONTAINS(expect(1, "maze-judge --no-sandbox Main.java --tests t --compare-tokens"),
                 "save it as UTF-8");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
