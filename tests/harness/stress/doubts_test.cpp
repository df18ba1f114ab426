// A pass says in its first line what it has found, and a failure gives its true cause.
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Doubting : Adding {
  Doubting() { write("count", "#!/bin/sh\nread n; echo $n\n"); }

  std::string headline(const std::string& options) {
    const Outcome outcome = shell("maze-stress --seed 1 " + options);
    CHECK_STATUS(outcome, 0);
    return outcome.out.substr(0, outcome.out.find('\n'));
  }

  const std::string lists = " --input 'n: 1..1000; a[n]: 1..9' --reference ";
};

BOOST_FIXTURE_TEST_SUITE(doubted_passes, Doubting)

BOOST_AUTO_TEST_CASE(sizes_that_were_seldom_or_never_compared_are_a_doubt) {
  write("slow", "#!/bin/sh\nread n; while [ $n -gt 5 ]; do :; done; echo $n\n");
  CHECK_CONTAINS(headline("150 count --jury-time-limit 0.2" + lists + "slow"),
                 "answers not compared");
  CHECK_CONTAINS(headline("60 count --input 'n: 1..1e5; a[n]: 1..9' --reference count"),
                 "few large inputs");
  BOOST_TEST(!contains(headline("200 count" + lists + "count"), "WEAK"));
}

BOOST_AUTO_TEST_CASE(a_bound_is_passed_over_only_if_it_is_proved_unreachable) {
  write("hash", "#!/bin/sh\ncksum\n");
  const std::string command = "maze-stress hash --reference hash 100 --seed 1 --input ";
  BOOST_TEST(!contains(expect(0, command + "'x: 1..1e9; require x*x % 9973 == 4'"), "each one"));
  for (const char* description :
       {"'n: 1..99; require n % 2 == 0'", "'n: 1..1e5; a[n]: 1..9 distinct'",
        "'t: 1..1e4; repeat t { n: 10..20 }; require sum(n) <= 100'"})
    BOOST_TEST(!contains(expect(0, command + description), "bound of "), description);
}

BOOST_AUTO_TEST_CASE(a_bug_that_only_the_checking_build_shows_is_a_doubt) {
  write("heap.cpp",
        "#include <cstdio>\nint main() {\n  int n;\n  scanf(\"%d\", &n);\n"
        "  long* volatile p = new long[n + 9];\n  printf(\"%ld\\n\", p[8] + n);\n}\n");
  CHECK_CONTAINS(headline("30 heap.cpp" + lists + "count"), "undefined behaviour");
  write("end.cpp",
        "#include <cstdio>\n#include <set>\nint main() {\n  int n;\n  scanf(\"%d\", &n);\n"
        "  std::set<int> s;\n  printf(\"%d\\n\", *s.lower_bound(n) == -7 ? 0 : n);\n}\n");
  CHECK_CONTAINS(headline("30 end.cpp" + lists + "count"), "undefined behaviour at end.cpp:7");
}

BOOST_AUTO_TEST_CASE(a_time_near_the_limit_is_a_doubt) {
  write_test("t/1", 2, 2);
  write("busy.c",
        "#include <stdio.h>\n#include <time.h>\nint main(void) {\n"
        "  while (clock() < 0.8 * CLOCKS_PER_SEC) {}\n  puts(\"4\");\n}\n");
  const std::string command = "busy.c --tests t --no-checking-build --time-limit ";
  CHECK_CONTAINS(headline(command + "1"), "near the time limit");
  BOOST_TEST(!contains(headline(command + "3"), "near the time limit"));
}

BOOST_AUTO_TEST_CASE(changed_line_ends_are_named) {
  write("t/1.in", "2 2\r\n");
  write("t/1.ans", "4\r\n");
  for (int run = 0; run < 2; ++run)
    CHECK_CONTAINS(expect(0, "maze-stress sum --tests t"), "t/1.in has CRLF");
}

BOOST_AUTO_TEST_CASE(a_spelling_that_would_mean_something_else_gets_the_one_that_works) {
  for (const auto& [written, meant] :
       {std::pair("n: [1,100]", "n: 1..100"),
        {"n: [1-100]", "n: 1..100"},
        {"n: 1-100", "1..100"},
        {"s: [a..z]{3}", "[a-z]"},
        {"s: [L, R]{3}", "[LR]"},
        {"s: [YES|NO]", "\"YES\" | "},
        {"x: 1..2.5*10^5", "2.5e5"},
        {"n: [1..1e9]", "n: 1..1e9"},
        {"n: 2..9; a[n]: [1-n]", "a[n]: 1..n"},
        {"s: [\\d]{3}", "s: [0-9]{3}"},
        {"t: [A-G]#? ~ o: 1..9", "t: [A-G] ~ sharp: [#]{0..1} ~ o: 1..9"},
        {"n: 1..9; t[n]: [A-G] ~ o: 1..9", "repeat n {"}})
    CHECK_CONTAINS(expect(2, concat("maze-stress count --no-reference --input '", written, "'")),
                   meant);
  for (const char* description : {"d: [0-9]", "c: [-+*/^]", "c: [^v<>]", "s: [0-9a-f]",
                                  "s: [01,]{3}", "s: [ab]# a letter", "a[3]: 1..9 ~ \".\""})
    expect(0, concat("maze-stress 2 count --no-reference --input '", description, "'"));
}

BOOST_AUTO_TEST_CASE(an_overflowed_stack_and_a_missed_file_are_named) {
  write_test("t/1", 200000, 3);
  write("Main.java",
        "public class Main {\n  static long down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }\n"
        "  public static void main(String[] a) { System.out.println(down(200003)); }\n}\n");
  CHECK_CONTAINS(expect(1, "maze-stress Main.java --tests t --stack-limit 1"),
                 "stack of 1 MiB, which --stack-limit");
  write("small", "#!/bin/sh\nread a b <sum.inp; echo $((a + b))\n");
  CHECK_CONTAINS(expect(1, "maze-stress small --tests t --input-file SUM.INP"),
                 "SUM.INP, but it has sum.inp");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
