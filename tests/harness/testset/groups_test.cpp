#include "common/json.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(groups, Workspace)

BOOST_AUTO_TEST_CASE(a_test_must_keep_its_groups_bounds) {
  write("plan", "group little | points 30 | --max-size 5\nbig | --size 6 --cases 1 | too large\n");
  const Outcome outcome = shell("maze-testset out --plan plan");
  CHECK_STATUS(outcome, 2);
  CHECK_CONTAINS(outcome.err, "big");
  BOOST_TEST(!fs::exists("out"));
}

BOOST_AUTO_TEST_CASE(a_plan_takes_in_other_plans_and_files_and_groups_can_be_chosen) {
  write("mine/a.in", sample_input);
  write("mine/b.in", "1\n2\nST\n..\n");
  write("base", "group one | points 30 |\nfirst | --size 3 | small\n");
  write("plan", "include base\ngroup two | points 70 |\nown | @mine/*.in | by the setter\n");
  CHECK_STATUS(shell("maze-testset all --plan plan --seed 7 && maze-testset two --seed 7 --plan "
                     "plan --groups two"),
               0);
  BOOST_TEST(Json::parse(read_file("all/manifest"))["tests"].size() == 3U);
  BOOST_TEST(Json::parse(read_file("two/manifest"))["tests"].size() == 2U);
  BOOST_TEST(read_file("two/2.out") == "R\n");
  CHECK_CONTAINS(shell("maze-testset none --plan plan --groups three").err, "three");
}

BOOST_AUTO_TEST_CASE(only_the_scoring_form_of_an_icpc_package_carries_points) {
  write("plan",
        "sample | @sample.in | public\ngroup one | points 30 |\nfirst | --size 3 | small\n");
  write("s/accepted/a.py", "import os\nos.execlp('maze-solver', 'solver')\n");
  const std::string make = "maze-testset --seed 1 --plan plan --solutions s --format icpc-2025";
  CHECK_STATUS(shell(make + " flat && " + make + "-scoring scored"), 0);
  CHECK_CONTAINS(read_file("flat/problem.yaml"), "type: pass-fail");
  CHECK_CONTAINS(read_file("scored/problem.yaml"), "type: scoring");
  CHECK_CONTAINS(read_file("scored/data/secret/test_group.yaml"), "max_score: 30");
}

BOOST_AUTO_TEST_CASE(strengthening_adds_a_test_for_a_survivor) {
  write("plan", "plain | --shape open --size 4 --cases 2 | always has a route\n");
  write("s/wrong_answer/no_minus", "#!/bin/sh\nmaze-solver | sed s/^-1/R/\n");
  CHECK_STATUS(shell("maze-testset --plan plan --solutions s --audit"), 1);
  CHECK_STATUS(shell("maze-testset out --seed 1 --plan plan --solutions s --audit --strengthen"),
               0);
  CHECK_CONTAINS(read_file("out/2.out"), "-1");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
