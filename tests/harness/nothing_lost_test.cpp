// No slip on a command line costs a file, and no result depends on stdout.
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Careless : Workspace {
  Careless() {
    write("tests/1.in", sample_input);
    write("tests/1.ans", sample_answer);
    write("tests/2.in", sample_input);
    write("tests/2.ans", sample_answer);
    write("outputs/1.out", "");
    write("mine.h", "precious");
    write("right", "#!/bin/sh\nmaze-solver\n");
    write("silent", "#!/bin/sh\n");
    write("plan", "sample | @sample.in | the example\n");
  }

  static constexpr const char* judge = "maze-judge --no-sandbox --tests tests ";
};

BOOST_FIXTURE_TEST_SUITE(nothing_lost, Careless)

BOOST_AUTO_TEST_CASE(a_report_replaces_only_a_report_or_an_empty_file) {
  const std::string before = shell("tail -n +1 tests/* outputs/* mine.h").out;
  for (const std::string& command :
       {concat(judge, "right --json tests/1.in"), concat(judge, "right --html mine.h"),
        concat(judge, "--outputs outputs --json outputs/1.out"),
        concat(judge, "right --json r --html ./r"),
        concat("maze-stress --replay tests/1.in --json tests/1.in"),
        concat("maze-brute tests/1.in --stats tests/2.in"),
        concat("maze-testset --audit --plan plan --json plan"),
        concat("maze-stress --out mine.h/below")}) {
    const Outcome outcome = shell(command);
    BOOST_TEST(outcome.status == 2, command);
    BOOST_TEST(outcome.out.empty(), command);
  }
  BOOST_TEST(shell("maze-checker tests/1.in tests/1.ans tests/2.ans tests/2.in").status == 3);
  BOOST_TEST(shell("tail -n +1 tests/* outputs/* mine.h").out == before);

  write("r.json", "");
  for (int run = 0; run < 2; ++run) {
    BOOST_TEST(shell(concat(judge, "right --json r.json --html r.html")).status == 0);
    BOOST_TEST(shell("maze-checker tests/1.in tests/1.ans tests/1.ans report").status == 0);
  }
}

BOOST_AUTO_TEST_CASE(files_are_written_whatever_becomes_of_stdout) {
  shell(concat(
      judge,
      "right --json judge.json >&-; maze-stress silent --json stress.json --out out >/dev/full;"
      "maze-testset set --plan plan >&-"));
  for (const char* file : {"judge.json", "stress.json", "out/minimal.in", "set/1.in"})
    BOOST_TEST(fs::exists(file), file);
}

BOOST_AUTO_TEST_CASE(force_keeps_edits_and_modes) {
  const Outcome outcome = shell(
      "set -e; maze-testset set --plan plan; echo edited >set/1.out; maze-testset set --plan plan "
      "--force\n"
      "maze-testset set.zip --plan plan; chmod 600 set.zip; maze-testset set.zip --plan plan "
      "--force");
  CHECK_STATUS(outcome, 0);
  CHECK_CONTAINS(outcome.err, "set.edited");
  BOOST_TEST(read_file("set.edited/1.out") == "edited\n");
  BOOST_TEST(read_file("set/1.out") == sample_answer);
  BOOST_TEST((fs::status("set.zip").permissions() == fs::perms(0600)));
  BOOST_TEST(shell("truncate -s -9 set.zip; maze-testset --verify set.zip").status == 2);
}

BOOST_AUTO_TEST_CASE(a_later_run_clears_what_a_killed_one_left) {
  write("waits", "#!/bin/sh\ntouch \"$HERE/started\"; sleep 9\n");
  const Outcome killed = shell(
      "export XDG_CACHE_HOME=$PWD/cache; mkdir \"$TMPDIR/.maze-backup\"; HERE=$PWD maze-stress "
      "waits &\n"
      "until [ -e started ]; do sleep 0.01; done; maze-stress 1 >/dev/null; kill -KILL $!; wait\n"
      "count() { ls -d \"$TMPDIR\"/.maze-* cache/*/.maze-* 2>/dev/null | wc -l; }\n"
      "[ $(count) -gt 2 ] && maze-stress 1 >/dev/null && count");
  BOOST_TEST(killed.out == "1\n");
}

BOOST_AUTO_TEST_CASE(a_stray_output_does_not_hide_the_contestants_silently) {
  write("outputs/ann/1.out", sample_answer);
  const Outcome refused = shell(concat(judge, "--outputs outputs"));
  CHECK_STATUS(refused, 2);
  CHECK_CONTAINS(refused.err, "outputs itself holds an output file");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
