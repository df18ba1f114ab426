// Polygon's packages, in all three commands.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

constexpr const char* polygon_xml = R"(<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="1" short-name="adding">
<names><name language="russian" value="Сумма"/><name language="english" value="Sum &amp; more"/></names>
<statements><statement language="english" path="statements/english/problem.tex" type="application/x-tex"/></statements>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>1500</time-limit><memory-limit>134217728</memory-limit><test-count>5</test-count>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>
<test method="manual" sample="true" group="small" points="0"/>
<test method="generated" cmd="gen 100 1" group="large" points="20"/>
<test method="generated" cmd="gen 3 4" group="small" points="30"/>
<test method="generated" cmd="gen 200 1" group="large" points="50"/>
<test method="generated" cmd="gen 5 6 to" from-file="5" group="small" points="0"/>
</tests>
<groups>
<group name="large" points-policy="each-test"><dependencies><dependency group="small"/></dependencies></group>
<group name="small" points="30" points-policy="complete-group"/>
</groups></testset></judging>
<files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
<assets>
<checker type="testlib"><source path="files/check.py" type="python.3"/><binary path="check.exe"/>
<testset><input-path-pattern>files/c%d</input-path-pattern><output-path-pattern>files/c%d.o</output-path-pattern>
<answer-path-pattern>files/c%d.a</answer-path-pattern><tests><test verdict="wrong-answer"/></tests></testset></checker>
<validators><validator><source path="files/val.py" type="python.3"/>
<testset><input-path-pattern>files/v%d</input-path-pattern><tests><test verdict="invalid" group="small"/></tests></testset>
</validator></validators>
<solutions>
<solution tag="main"><source path="solutions/main" type="sh"/></solution>
<solution tag="wrong-answer"><source path="solutions/capped" type="sh"/>
<extra-tags><extra-tag group="small" tag="accepted"/></extra-tags></solution>
<solution tag="do-not-run"><source path="solutions/idea.py" type="python.3"/></solution>
</solutions></assets>
</problem>
)";

struct FromPolygon : Adding {
  FromPolygon() {
    write("p/problem.xml", polygon_xml);
    write("p/tests/01", "2 2\r\n");
    write("p/files/gen.py",
          "import sys\nprint(*sys.argv[1:3], file=open('5', 'w') if sys.argv[3:] else None)\n");
    write("p/files/check.py",
          "import sys\nsys.exit(open(sys.argv[2], 'rb').read().split() != open(sys.argv[3], "
          "'rb').read().split())\n");
    write("p/files/val.py",
          "import re, sys\nfirst = rb'[1-9]' if 'small' in sys.argv else rb'[1-9]\\d*'\n"
          "sys.exit(0 if re.fullmatch(first + rb' \\d\\n', sys.stdin.buffer.read()) else 3)\n");
    write("p/files/v1", "10 1\n");
    write("p/files/c1", "no input\n");
    write("p/files/c1.o", "1\n");
    write("p/files/c1.a", "2\n");
    write("p/solutions/main", read_file("sum"));
    write("p/solutions/capped", "#!/bin/sh\nread a b; echo $(((a + b) % 150))\n");
    write("p/solutions/idea.py", "");
    write("p/statements/english/problem.tex",
          "\\begin{problem}{Sum}{standard input}{standard output}{1.5 seconds}{128 megabytes}\nAdd "
          "$a$ and $b$.\n"
          "\\InputFile\nTwo "
          "numbers.\n\\Example\n\\begin{example}\n\\exmpfile{example.01}{example.01.a}%\n\\end{"
          "example}\n\\end{problem}\n");
  }

  static void edit(const std::string& from, const std::string& to) {
    BOOST_REQUIRE(contains(polygon_xml, from));
    write("p/problem.xml", replace_all(polygon_xml, from, to));
  }
};

BOOST_FIXTURE_TEST_SUITE(polygon_packages, FromPolygon)

BOOST_AUTO_TEST_CASE(the_audit_holds_solutions_to_their_tags_and_runs_the_jurys_tests) {
  const std::string audit = "maze-testset --problem p --audit --json audit.json";
  CHECK_STATUS(shell(audit), 0);
  BOOST_TEST(parse_json(read_file("audit.json"))["jury"]["passed_tests"] == 2);
  for (const auto& [from, to] : {std::pair("tag=\"wrong-answer\"", "tag=\"time-limit-exceeded\""),
                                 {"group=\"small\" tag", "group=\"large\" tag"},
                                 {"verdict=\"invalid\"", "verdict=\"valid\""},
                                 {"verdict=\"wrong-answer\"", "verdict=\"ok\""}}) {
    edit(from, to);
    CHECK_STATUS(shell(audit), 1);
  }
}

BOOST_AUTO_TEST_CASE(marks_follow_the_policies_and_dependencies_also_in_an_export) {
  write("not_small", "#!/bin/sh\nread a b; echo $((a == 5 ? 0 : a + b))\n");
  CHECK_STATUS(shell("cd p; python3 -m zipfile -c ../p.zip *; cd ..; maze-testset --problem p.zip "
                     "--format icpc-2025-scoring out"),
               0);
  CHECK_CONTAINS(read_file("out/problem.yaml"), "Sum & more");
  CHECK_CONTAINS(read_file("out/problem.yaml"), "time_limit: 1.5");
  BOOST_TEST(read_file("out/statement/problem.en.tex") ==
             "\\problemname{Sum}\nAdd $a$ and $b$.\n\\section*{Input}\nTwo numbers.\n\n");
  for (const char* const package : {"p", "out"}) {
    shell(concat(
        "maze-judge --no-sandbox sum p/solutions/capped not_small --json marks.json --problem ",
        package));
    std::multiset<double> scores;
    const Json marks = parse_json(read_file("marks.json"));
    for (const Json& row : marks["submissions"]) scores.insert(row["score"].get<double>());
    BOOST_TEST((scores == std::multiset<double>{0, 50, 100}), package);
  }
}

BOOST_AUTO_TEST_CASE(a_checkers_points_are_a_percentage_if_the_package_says_so) {
  edit("<judging ", R"(<judging treat-points-from-checker-as-percent="true" )");
  write("p/files/check.py",
        "import sys\ngot, right = (open(name).read() for name in sys.argv[2:4])\n"
        "if got == '0\\n': print('points 1', file=sys.stderr); sys.exit(7)\nsys.exit(got != "
        "right)\n");
  write("zero", "#!/bin/sh\necho 0\n");
  shell("maze-judge --no-sandbox zero --problem p --groups small --all-tests --json marks.json");
  BOOST_TEST(parse_json(read_file("marks.json"))["submissions"][0]["score"] == 0.3);
}

BOOST_AUTO_TEST_CASE(a_main_solution_for_windows_gives_right_answers) {
  edit(R"(path="solutions/main" type="sh")", R"(path="solutions/main.c" type="c.gcc")");
  write("p/solutions/main.c",
        "#include <stdio.h>\nlong long a = -1, b = -1;\n"
        "int main(void) { scanf(\"%I64d %I64d\", &a, &b); printf(\"%I64d\\n\", a + b); }\n");
  BOOST_TEST(
      !contains(expect(0, "maze-testset out --problem p && maze-testset --verify out --problem p"),
                "public seed"));
  BOOST_TEST(read_file("out/1.out") == "4\n");
}

BOOST_AUTO_TEST_CASE(points_on_tests_of_unequal_worth_are_not_exported_unasked) {
  edit(R"(path="files/check.py" type="python.3")", R"(path="files/check.cpp" type="cpp.g++17")");
  write("p/files/check.cpp",
        "#include <fstream>\nint main(int, char** v) {\n  int got = 0, right = 0;\n"
        "  std::ifstream(v[2]) >> got;\n  std::ifstream(v[3]) >> right;\n  return got != "
        "right;\n}\n");
  const std::string command = "maze-testset out --problem p --format cms --full-points 20";
  CHECK_CONTAINS(expect(2, command), "would earn 2.5 there");
  CHECK_CONTAINS(expect(0, command + " --allow-different-marks"), "would earn 2.5 there");
}

BOOST_AUTO_TEST_CASE(each_language_keeps_its_own_picture) {
  edit(
      "</statements>",
      R"(<statement language="russian" path="statements/russian/problem.tex" type="application/x-tex"/></statements>)");
  for (const std::string language : {"english", "russian"}) {
    write("p/statements/" + language + "/problem.tex", "\\includegraphics{note.png}\n");
    write("p/statements/" + language + "/note.png", language);
  }
  expect(0, "maze-testset out --problem p --format icpc");
  BOOST_TEST(
      shell("cd out/problem_statement; cat $(grep -oh '[-a-z]*.png' problem.en.tex problem.ru.tex)")
          .out == "englishrussian");
}

BOOST_AUTO_TEST_CASE(a_stress_run_meets_the_generated_tests) {
  const Outcome outcome = shell("maze-stress p/solutions/capped --problem p");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "large/04");
}

BOOST_AUTO_TEST_CASE(named_files_and_graders_are_honoured) {
  edit(R"(input-file="" output-file="")", R"(input-file="in.txt" output-file="out.txt")");
  write("by_file", "#!/bin/sh\nread a b <in.txt; echo $((a + b)) >out.txt\n");
  CHECK_STATUS(shell("maze-judge --no-sandbox by_file --problem p"), 0);
  edit("<files>",
       "<files><resources><file path=\"files/grader.c\"><stages><stage name=\"compile\"/></stages>"
       "<assets><asset name=\"solution\"/></assets></file></resources>");
  write("p/files/grader.c",
        "#include <stdio.h>\nint add(int, int);\n"
        "int main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\\n\", add(a, b)); }\n");
  write("add.c", "int add(int a, int b) { return a + b; }\n");
  CHECK_STATUS(shell("maze-judge --no-sandbox add.c --problem p"), 0);
}

BOOST_AUTO_TEST_CASE(what_is_unsafe_or_could_change_a_score_is_refused) {
  write("outside.py", "");
  fs::create_symlink("../../outside.py", "p/files/link.py");
  for (const auto& [from, to, message] :
       {std::tuple("files/check.py", "../outside.py", "leaves the package"),
        {"files/check.py", "files/link.py", "leaves the package"},
        {"tests/%02d<", "/etc/%02d<", "leaves the package"},
        {"tests/%02d<", "tests/%s%n<", "one %d"},
        {"<problem ", "<!DOCTYPE p [<!ENTITY e SYSTEM \"outside.py\">]><problem ", "DOCTYPE"},
        {"<judging ", "<judging run-count=\"2\" ", "more than once"},
        {"<assets>", R"(<tags><tag value="run-twice"/></tags><assets>)", "more than once"},
        {"<assets>", "<assets><scorer type=\"x\"/>", "line 20: the kit does not know <scorer>"},
        {"each-test", "best-test", "unknown points-policy"},
        {"dependency group=\"small\"", "dependency group=\"large\"", "circle"},
        {"<test-count>5", "<test-count>99999999", "from 1 to 10000"},
        {"gen 3 4", "other 3 4", "none of the package's"},
        {"</problem>", "", "line"}}) {
    edit(from, to);
    const Outcome outcome = run({"maze-testset", "--problem", "p", "--audit"});
    CHECK_STATUS(outcome, 2);
    CHECK_CONTAINS(outcome.err, message);
  }
}

BOOST_AUTO_TEST_CASE(the_descriptor_reads_the_same_however_it_was_saved) {
  for (const auto& [way, text] : saved_forms(polygon_xml)) {
    write("p/problem.xml", text);
    BOOST_TEST_CONTEXT(way) {
      CHECK_STATUS(shell("maze-testset --problem p --groups sample --force --format icpc out"), 0);
      CHECK_CONTAINS(read_file("out/problem.yaml"), "Sum & more");
    }
  }
}

BOOST_AUTO_TEST_CASE(tests_without_points_earn_what_the_checker_gives) {
  std::string xml = polygon_xml;
  for (const char* const points : {"20", "30", "50"})
    xml = replace_all(xml, concat("points=\"", points), "points=\"0");
  write("p/problem.xml", xml);
  write("p/files/check.py",
        "import sys\ngot = open(sys.argv[2]).read().strip()\nif not got.isdigit(): "
        "sys.exit(1)\nprint('points', 9 if got == open(sys.argv[3]).read().strip() else 6, "
        "file=sys.stderr)\nsys.exit(7)\n");
  write("six", "#!/bin/sh\necho 6\n");
  const auto row_with = [this](const std::string& options) {
    expect(1, "maze-judge --no-sandbox six --problem p --json marks.json " + options);
    const Json marks = parse_json(read_file("marks.json"));
    return concat(marks["submissions"][0]["score"].dump(), " of ", marks["max_score"].dump());
  };
  BOOST_TEST(row_with("") == "30.0 of null");
  expect(0, "maze-judge --no-sandbox sum --problem p --json marks.json");
  BOOST_TEST(parse_json(read_file("marks.json"))["submissions"][0]["score"] == 45);
  CHECK_CONTAINS(expect(2, "maze-testset out --problem p --format icpc"), "--full-points");
  BOOST_TEST(row_with("--full-points 9") == "30.0 of 45.0");
}

BOOST_AUTO_TEST_CASE(a_command_may_quote_its_arguments_and_name_the_generators_file) {
  edit("gen 3 4", "gen.py &quot;3 4&quot;");
  write("p/files/gen.py", "import sys\nassert '\"' not in sys.argv[1]\n" +
                              read_file("p/files/gen.py") + "assert sys.argv[1] != '3'\n");
  expect(0, "maze-testset out --problem p --groups small");
  CHECK_CONTAINS(shell("cat out/*.in").out, "\n3 4\n");
}

BOOST_AUTO_TEST_CASE(a_validator_is_built_with_its_resources_also_in_an_export) {
  write(
      "p/problem.xml",
      replace_all(
          replace_all(polygon_xml, "files/val.py", "files/val.c"), "<files>",
          R"(<files><resources><file path="files/lib.h" type="h.g++"/><file path="files/lib.c">)"
          R"(<stages><stage name="compile"/></stages><assets><asset name="validator"/></assets></file></resources>)"));
  write("p/files/lib.h", "int is_legal(int);\n");
  write("p/files/lib.c", "int is_legal(int a) { return a != 10; }\n");
  write("p/files/val.c",
        "#include <stdio.h>\n#include <lib.h>\nint main() { int a; return scanf(\"%d\", &a) == 1 "
        "&& is_legal(a) ? 0 : 3; }\n");
  expect(0, "maze-testset out --problem p --format icpc --audit");
  expect(42, "cd out/input_validators/val; ./build && echo 1 2 | ./run");
  expect(43, "echo 10 2 | out/input_validators/val/run");
}

BOOST_AUTO_TEST_CASE(a_checker_is_told_its_group_only_if_its_code_asks) {
  edit("files/check.py", "files/check.cpp");
  const std::string checker =
      "#include <fstream>\n#include <string>\nint main(int count, char** v) {\n"
      "  struct { char** v; std::string group() { return v[7]; } } checker{v};\n"
      "  int got = 0, right = 0;\n  std::ifstream(v[2]) >> got;\n  std::ifstream(v[3]) >> right;\n";
  write("p/files/check.cpp",
        checker +
            "  // checker.group() is not needed.\n  return count != 4 ? 3 : got != right;\n}\n");
  expect(1, "maze-judge --no-sandbox p/solutions/capped --problem p");
  write("p/files/check.cpp",
        checker + "  return got != right && !(got > 0 && checker.group() == \"large\");\n}\n");
  expect(0, "maze-judge --no-sandbox p/solutions/capped --problem p");
  CHECK_CONTAINS(expect(2, "maze-testset out --problem p --format icpc"),
                 "asks for its test's group");
}

BOOST_AUTO_TEST_CASE(a_solution_is_run_only_where_and_how_its_tags_say) {
  write("p/problem.xml",
        replace_all(
            replace_all(polygon_xml, "solution tag=\"wrong-answer\"", "solution tag=\"accepted\""),
            R"(group="small" tag="accepted")", R"(group="large" tag="do-not-run")"));
  expect(0, "maze-testset --problem p --audit");
  edit(R"("do-not-run"><source path="solutions/idea.py" type="python.3")",
       R"("accepted"><source path="solutions/idea.py" type="python.pypy3-64")");
  write("p/solutions/idea.py", "import __pypy__\nprint(sum(map(int, input().split())))\n");
  expect(0, "maze-testset --problem p --audit");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
