// What users stored with a release must open in every later one. The files in each folder beside
// this one were written by that release's own programs, and are never edited.
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Version1 : Workspace {
  Version1() {
    fs::copy(source_file("tests/released/version-1"), ".", fs::copy_options::recursive);
  }
};

BOOST_FIXTURE_TEST_SUITE(released, Version1)

BOOST_AUTO_TEST_CASE(its_sets_verify_and_can_be_replaced) {
  const Outcome outcome = shell(
      "set -e; for set in set set.zip; do maze-testset --verify $set; "
      "maze-testset $set --force --plan plan.txt; done");
  CHECK_STATUS(outcome, 0);
}

BOOST_AUTO_TEST_CASE(its_plan_gives_the_same_set) {
  const Outcome outcome = shell("maze-testset new --plan plan.txt --seed 1 && diff -r new set");
  CHECK_STATUS(outcome, 0);
}

BOOST_AUTO_TEST_CASE(its_failure_replays) {
  const Outcome outcome =
      run({"maze-stress", "--replay", "failure", "--solution",
           source_file("problem/submissions/wrong_answer/move_order_udlr.cpp")});
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "shortest but not the smallest");
  BOOST_TEST(shell("maze-stress --replay failure").status == 0);
}

BOOST_AUTO_TEST_SUITE_END()

struct WithGroups : Workspace {
  WithGroups() {
    fs::copy(source_file("tests/released/c522d30"), ".", fs::copy_options::recursive);
  }
};

BOOST_FIXTURE_TEST_SUITE(released_with_groups, WithGroups)

BOOST_AUTO_TEST_CASE(its_sets_verify_and_keep_their_points) {
  write("small",
        "#!/bin/sh\ninput=$(cat); case $input in 2?4*) exit 1;; esac\n"
        "echo \"$input\" | maze-solver\n");
  for (const std::string set : {"set", "luogu.zip", "hydro.zip", "fps.xml"}) {
    CHECK_STATUS(shell("maze-testset --verify " + set), 0);
    shell("maze-judge small --no-sandbox --csv marks.csv --tests " + set);
    CHECK_CONTAINS(read_file("marks.csv"), "\"small\",30,RE,\"\",0,30,0,");
  }
}

BOOST_AUTO_TEST_CASE(its_plan_gives_the_same_set) {
  CHECK_STATUS(shell("maze-testset new --plan plan.txt --seed 1 && diff -r new set"), 0);
}

BOOST_AUTO_TEST_CASE(its_failures_replay) {
  fs::copy(source_file("problem/submissions/wrong_answer/move_order_udlr.cpp"), "my.cpp");
  CHECK_CONTAINS(shell("maze-stress --replay failure other-failure").out, "2 of 2 inputs still");
  CHECK_STATUS(shell("maze-stress --replay failure"), 1);
  CHECK_STATUS(shell("maze-stress --replay failure --solution \"$(which maze-solver)\""), 0);
  CHECK_STATUS(shell("maze-stress --replay other-failure --solution sum --reference sum"), 0);
}

BOOST_AUTO_TEST_SUITE_END()

struct WithDescription : Workspace {
  WithDescription() {
    fs::copy(source_file("tests/released/aa181c8"), ".", fs::copy_options::recursive);
  }
};

BOOST_FIXTURE_TEST_SUITE(released_with_description, WithDescription)

BOOST_AUTO_TEST_CASE(its_set_verifies_and_keeps_its_points_and_its_sample) {
  CHECK_STATUS(shell("maze-testset --verify set --input input.txt --reference sum"), 0);
  write("short", "#!/bin/sh\nread n; awk '{ print $1 + $2 + $3 }'\n");
  shell("maze-judge short --no-sandbox --csv marks.csv --tests set --compare-tokens");
  CHECK_CONTAINS(read_file("marks.csv"), "\"short\",30,WA,");
  CHECK_STATUS(shell("maze-testset out --tests set --reference sum --format icpc"), 0);
  BOOST_TEST(shell("cat out/data/sample/*.in").out == read_file("set/1.in"));
}

// What a style draws may change between releases. Its words keep their meaning.
BOOST_AUTO_TEST_CASE(its_plan_makes_what_its_words_say) {
  CHECK_STATUS(shell("maze-testset new --plan plan.txt --seed 1 --input input.txt --reference sum"),
               0);
  BOOST_TEST(shell("head -n 1 new/1.in").out == "2\n");
  const std::string last_two = "set -- $(ls new/*.in | sort -V | tail -n 2); ";
  CHECK_STATUS(shell(last_two + "tail -n 1 $1 | tr ' ' '\\n' | sort -nc"), 0);
  BOOST_TEST(shell(last_two + "head -n 1 $2").out == "6\n");
}

BOOST_AUTO_TEST_CASE(its_written_back_package_is_audited_and_written_again) {
  shell("tar xf package.tar.gz");
  const Outcome audit = shell("maze-testset --problem package --audit");
  CHECK_STATUS(audit, 0);
  CHECK_CONTAINS(audit.out, "0           30             0 WA          30\n");
  const Outcome again = shell("maze-testset --problem package --write-back --seed 8");
  CHECK_STATUS(again, 0);
  BOOST_TEST(!contains(again.err, "is yours"), again.err);
  BOOST_TEST(shell("ls package/data/secret/02-long/*.in | wc -l").out == "2\n");
}

BOOST_AUTO_TEST_CASE(its_failure_replays) {
  CHECK_CONTAINS(shell("maze-stress --replay failure").out, "expected \"2\", found \"1\"");
  CHECK_STATUS(shell("maze-stress --replay failure sum"), 0);
}

BOOST_AUTO_TEST_SUITE_END()

struct WithSavedOptions : Workspace {
  WithSavedOptions() {
    fs::copy(source_file("tests/released/007099c"), ".", fs::copy_options::recursive);
  }
};

BOOST_FIXTURE_TEST_SUITE(released_with_options, WithSavedOptions)

// The solution shouts, which only the saved --ignore-case forgives, and it is wrong from 50 on.
BOOST_AUTO_TEST_CASE(its_saved_options_and_its_failure_give_the_same_verdict) {
  for (const char* command :
       {"maze-stress shout", "maze-stress --replay failure", "cd set && maze-stress ../shout"}) {
    const Outcome outcome = shell(command);
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.out, "Input:\n  50\n");
  }
  CHECK_CONTAINS(shell("cp parity shout && maze-stress shout").out, "passed 41 rounds");
}

BOOST_AUTO_TEST_CASE(its_set_verifies_and_its_plan_makes_as_many_tests) {
  const std::string problem = " --input 'n: 1..99' --reference parity";
  CHECK_STATUS(shell("maze-testset --verify set" + problem), 0);
  CHECK_STATUS(shell("maze-testset new --plan plan.txt --seed 1" + problem), 0);
  BOOST_TEST(shell("ls new").out == shell("ls set").out);
}

BOOST_AUTO_TEST_CASE(its_package_keeps_its_options_and_its_tests) {
  shell("tar xf package.tar.gz && cp -r package/data before");
  shell("maze-judge shout --no-sandbox --csv marks.csv --problem package");
  CHECK_CONTAINS(read_file("marks.csv"), "\"shout\",30,WA,");
  CHECK_STATUS(shell("maze-testset --problem package --audit"), 0);
  CHECK_STATUS(shell("maze-testset --problem package --write-back"), 0);
  const std::string contents = " -name '*.in' -exec cksum {} + | cut -d' ' -f1,2 | sort";
  BOOST_TEST(
      shell(concat("comm -23 <(find before", contents, ") <(find package/data", contents, ')'))
          .out == "");
  BOOST_TEST(shell("find package/data -name '[0-9][0-9][0-9]-*'").out == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
