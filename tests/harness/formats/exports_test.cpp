#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Exporter : Workspace {
  Exporter() {
    write("echo/problem.yaml", concat("name: '", title, "'\n"));
    write("echo/.timelimit", "2\n");
    write("echo/problem_statement/problem.en.tex", "\\problemname{Echo}\nPrint the input.\n");
    write("echo/problem_statement/problem.en.pdf", "%PDF-1.4\n");
    write("echo/submissions/accepted/cat.py", "print(input())\n");
    for (const std::string name : {"sample/1", "secret/2"}) {
      write("echo/data/" + name + ".in", name + "]]>&\n");
      write("echo/data/" + name + ".ans", name + "]]>&\n");
    }
  }

  static constexpr std::string_view title = "no: [a] \"b\" # <c> ]]> 迷宫";
};

BOOST_FIXTURE_TEST_SUITE(exports, Exporter)

BOOST_AUTO_TEST_CASE(a_package_reaches_every_judges_format_as_a_zip_that_libzip_accepts) {
  for (const char* format : {"plain", "icpc", "icpc-2025", "icpc-2025-scoring", "dmoj", "cms",
                             "hydro", "hustoj", "fps", "luogu"}) {
    BOOST_TEST_CONTEXT(format) {
      const Outcome outcome =
          shell(concat("set -e; f=", format,
                       "; maze-testset --problem echo --format $f $f.zip --allow-different-marks; "
                       "ziptool -c $f.zip get_num_entries u\n"
                       "maze-testset --problem echo --verify $f.zip"));
      CHECK_STATUS(outcome, 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(only_the_exported_tests_decide_how_outputs_are_compared) {
  write("echo/data/secret/2.yaml", "output_validator_args: [float_tolerance, '1e-3']\n");
  write("tests/1.in", "1\n");
  CHECK_STATUS(shell("maze-testset --problem echo --tests tests --format dmoj exact"), 0);
  CHECK_STATUS(shell("maze-testset --problem echo --format dmoj mixed"), 2);
  CHECK_STATUS(shell("maze-testset --problem echo --float-tolerance 1e-4 --format dmoj near"), 0);
  write("one", "1\n");
  write("nearly", "1.00001\n");
  CHECK_STATUS(shell("g++ exact/checker.cpp -o check && ./check one nearly one"), 1);
  CHECK_STATUS(shell("g++ near/checker.cpp -o check && ./check one nearly one"), 0);
}

BOOST_AUTO_TEST_CASE(a_judge_gets_the_kits_comparison_or_no_export) {
  write("answer", "YES secret\n");
  write("right", "yes\nSecret");
  write("wrong", "yes\n");
  write("tests/1.in", "1\n");
  for (const auto& [format, source, arguments, accepted] :
       {std::tuple("dmoj", "checker.cpp", "in $1 answer", "0"),
        {"cms", "check/checker.cpp", "in answer $1 2>/dev/null", "1.0\n0"},
        {"hydro", "echo/testdata/check.cc.cc17", "in $1 answer", "0"},
        {"hustoj", "spj.cc", "in answer $1", "0"},
        {"luogu", "checker.cpp", "in $1 answer", "0"}}) {
    BOOST_TEST_INFO_SCOPE(format);
    CHECK_STATUS(
        shell(concat("maze-testset --problem echo --tests tests --format ", format, ' ', format,
                     " && g++ -std=c++11 -x c++ ", format, '/', source, " -o check")),
        0);
    write("run", concat("#!/bin/sh\n./check ", arguments, "\nprintf $?\n"));
    BOOST_TEST(shell("./run right").out == accepted);
    const Outcome wrong = shell("./run wrong");
    BOOST_TEST(wrong.out != accepted);
    BOOST_TEST(!contains(wrong.out + wrong.err, "secret"));
  }
  CHECK_CONTAINS(shell("maze-testset --problem echo --format fps out.xml").err,
                 "--allow-different-marks");
}

BOOST_AUTO_TEST_CASE(a_title_and_a_test_stay_text_in_xml_and_in_yaml) {
  write("read.py",
        "import xml.etree.ElementTree as x\nitem = x.parse('fps.xml').find('item')\n"
        "print(item.findtext('title'), item.findall('test_input')[-1].text, end='')");
  const Outcome xml = shell(
      "maze-testset --problem echo --format fps --compare-tokens fps.xml >&2 && python3 read.py");
  BOOST_TEST(xml.out == concat(title, " secret/2]]>&\n"), xml.out << xml.err);

  const Outcome twice = shell(
      "maze-testset --problem echo --format icpc-2025 again >&2 &&\n"
      "maze-testset --problem again --format fps --compare-tokens fps.xml --force >&2 && python3 "
      "read.py");
  BOOST_TEST(twice.out == xml.out, twice.out << twice.err);
}

BOOST_AUTO_TEST_CASE(a_markdown_statement_becomes_a_page_that_shows_no_secret) {
  write("statement.md", "Print **all** of $n \\le 10^5$.\n");
  write("echo/data/sample/1.out", "public\n");
  write("echo/problem.yaml", "problem_format_version: 2025-09\nname: Echo\n");
  CHECK_STATUS(shell("maze-testset --problem echo --statement statement.md --format icpc out"), 0);
  CHECK_CONTAINS(read_file("out/problem.html"), "<strong>all</strong> of <math");
  CHECK_CONTAINS(read_file("out/problem.html"), "output</h3>\n<pre>public\n");
}

BOOST_AUTO_TEST_CASE(an_old_standard_gets_one_clear_error_from_the_checker) {
  const Outcome outcome = shell(
      "maze-testset --print-checker testlib | g++ -std=c++14 -fsyntax-only -xc++ - 2>&1 | grep -c "
      "'error:'");
  BOOST_TEST(outcome.out == "1\n");
}

BOOST_AUTO_TEST_CASE(memory_is_given_in_each_judges_unit_and_within_its_maximum) {
  const Outcome hydro = shell("maze-testset --problem echo --format hydro hydro");
  CHECK_CONTAINS(hydro.err, "the limit is lowered");
  CHECK_CONTAINS(read_file("hydro/echo/testdata/config.yaml"), "memory: \"512m\"");
  shell("maze-testset --problem echo --format luogu --memory-limit 128 luogu");
  CHECK_CONTAINS(read_file("luogu/config.yml"), "memoryLimit: 131072\n");
}

BOOST_AUTO_TEST_CASE(an_accepted_solution_near_the_time_limit_is_not_shipped) {
  write("echo/submissions/accepted/slow.py",
        "import time\nwhile time.process_time() < 0.6: pass\nprint(input())\n");
  const Outcome outcome = shell(
      "maze-testset --problem echo --format icpc --time-limit 1 out && ls "
      "out/submissions/accepted");
  CHECK_CONTAINS(outcome.err, "over half the time limit");
  BOOST_TEST(outcome.out.ends_with("\ncat.py\n"), outcome.out);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(slow_exports, Exporter)

BOOST_AUTO_TEST_CASE(a_silent_testlib_checker_tells_right_from_wrong_in_each_judges_protocol) {
  write(
      "check.cpp",
      "#include <cstdio>\nint main(int, char** v) { return fgetc(fopen(v[2], \"r\")) != 's'; }\n");
  write("right.py", "print('s')\n");
  write("wrong.py", "print('x')\n");
  write("right", "s\n");
  write("wrong", "x\n");
  const Outcome outcome = shell(R"(
    for f in icpc cms hustoj hydro; do
      maze-testset --problem echo --checker check.cpp --format $f $f >&2 || exit
    done
    g++ -o spj hustoj/spj.cc && g++ -xc++ -o check hydro/*/testdata/check.cc.cc17 || exit
    in=echo/data/secret/2.in
    for out in right wrong; do
      maze-judge --no-sandbox --problem icpc $out.py | awk 'NR == 2 { print $2 }'
      cms/check/checker $in $in $out
      ./spj $in $in $out >&2; echo $?
      ./check $in $out $in 2>&1 | cut -c 1-2
    done)");
  BOOST_TEST(outcome.out == "AC\n1.0\n0\nok\nWA\n0.0\n1\nwr\n", outcome.out << outcome.err);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
