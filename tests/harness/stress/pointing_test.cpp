#include "tests/support/support.hpp"

namespace maze::test {
namespace {

/// The task is to add up a list.
struct Debugging : Workspace {
  Debugging() {
    write("gen", "#!/bin/sh\necho 9; echo 70 7 21 4 15 9 33 8 $((1 + $1 % 50))\n");
    write("valid", "#!/bin/sh\nread n; read rest; set -- $rest; [ \"$n\" = $# ] && [ $# -gt 0 ]\n");
    write("sum",
          "#!/bin/sh\nread n; read rest; s=0; for x in $rest; do s=$((s + x)); done; echo $s\n");
  }

  Outcome stress(const std::string& file) {
    return shell("maze-stress 5 " + file +
                 " --seed 1 --generator gen --validator valid --reference sum -j 2 "
                 "--memory-limit 256M --out saved");
  }
};

BOOST_FIXTURE_TEST_SUITE(pointing, Debugging)

BOOST_AUTO_TEST_CASE(a_crash_is_shrunk_and_its_line_is_quoted) {
  write("my.py",
        "input()\nroom = [0] * 2\nfor i, x in enumerate(input().split()):\n    room[i] = "
        "int(x)\nprint(sum(room))\n");
  const Outcome outcome = stress("my.py");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "my.py:4");
  CHECK_CONTAINS(outcome.out, "room[i] = int(x)");
  BOOST_TEST(read_file("saved/minimal.in").starts_with("3\n"));
  CHECK_CONTAINS(read_file("saved/minimal.err"), "IndexError");
}

BOOST_AUTO_TEST_CASE(without_a_validator_a_shorter_seed_is_shrunk_further) {
  // Each seed has a range of values of its own.
  write("ranges", "#!/bin/sh\nn=$((20 + $1 % 50)); echo $n; seq -s ' ' ${n}001 $((${n}000 + n))\n");
  write("two", "#!/bin/sh\nread n; read a b rest; echo $((a + b))\n");
  CHECK_STATUS(shell("maze-stress two --seed 1 --generator ranges --reference sum --out saved"), 1);
  BOOST_TEST(read_file("saved/minimal.in").starts_with("3\n"), read_file("saved/minimal.in"));
}

BOOST_AUTO_TEST_CASE(a_bug_that_changes_no_answer_is_a_doubt) {
  write("my.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int n, sum = 0;
  scanf("%d", &n);
  int* list = malloc(n * sizeof(int));
  for (int i = 1; i <= n; ++i) scanf("%d", list + i), sum += list[i];
  printf("%d\n", sum);
})");
  const Outcome outcome = stress("my.c");
  CHECK_STATUS(outcome, 0);
  CHECK_CONTAINS(outcome.out + outcome.err, "my.c:7");
  const Outcome unchecked = stress("my.c --no-checking-build");
  BOOST_TEST(!contains(unchecked.out + unchecked.err, "my.c:7"));
}

BOOST_AUTO_TEST_CASE(a_mistyped_option_gets_a_suggestion) {
  const Outcome outcome = run({"maze-stress", "--soluton", "my.c"});
  CHECK_STATUS(outcome, 2);
  CHECK_CONTAINS(outcome.err, "--solution");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
