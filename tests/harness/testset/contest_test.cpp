// One command takes a whole contest, and each kind of problem has a package to start from.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct WholeContest : Adding {
  WholeContest() {
    write_package();
    write("p/generators/input.txt", "a: 1..9, b: 1..9\n");
    write("p/generators/plan.txt", "t | input tests=4 | some\n");
    fs::create_directory("c");
    for (const char* name : {"c/first", "c/second", "c/third"})
      fs::copy("p", name, fs::copy_options::recursive);
    write("c/contest.yaml", "name: Spring Cup\n");
    write("c/problems.yaml",
          "- {id: third, label: X}\n- {id: first, label: Y}\n- {id: second, label: Z}\n");
  }
};

BOOST_FIXTURE_TEST_SUITE(contests, WholeContest)

BOOST_AUTO_TEST_CASE(a_broken_problem_stops_no_other_and_the_worst_status_wins) {
  write("c/first/submissions/wrong_answer/right", read_file("sum"));
  CHECK_CONTAINS(expect(1, "maze-testset --problem c --audit"),
                 "Spring Cup: 2 of 3 problems passed");
  write("c/third/problem.yaml", "limits: [");
  expect(2, "maze-testset --problem c --audit --json r.json > report");
  BOOST_TEST(shell("tail -n 3 report | awk '{print $1, $2, $3, $4}'").out ==
             "X third BROKEN -\nY first FAILED 2\nZ second passed 2\n");
  const Json problems = parse_json(read_file("r.json"))["problems"];
  BOOST_TEST(problems.at(0)["error"].is_string());
  BOOST_TEST(problems.at(1)["passed"] == false);
  BOOST_TEST(problems.at(2)["tests"].size() == 2U);
}

BOOST_AUTO_TEST_CASE(all_are_written_back_and_exported_and_stale_data_is_in_the_table) {
  expect(0, "cd c && maze-testset --write-back");
  BOOST_TEST(shell("cat c/*/generators/seed.txt | sort -u | grep -c '^[0-9]'").out == "3\n");
  expect(0, "maze-testset out.zip --problem c");
  BOOST_TEST(shell("ls out").out == "first.zip\nsecond.zip\nthird.zip\n");
  write("c/first/generators/plan.txt", "t | input tests=5 | some\n");
  BOOST_TEST(
      shell("maze-testset --problem c --audit | tail -n 3 | grep 'stale data' | cut -c1").out ==
      "Y\n");
  CHECK_CONTAINS(expect(2, "maze-testset --problem c --audit --reference sum"),
                 "is for one problem");
}

BOOST_AUTO_TEST_CASE(each_skeleton_passes_its_audit_and_states_its_bound_once) {
  for (const std::string type : {"plain", "checker", "interactive"}) {
    expect(0, concat("maze-testset --new ", type, " --type ", type));
    expect(0, concat("sed -i 's/max_n: .*/max_n: 777/' ", type, "/problem.yaml"));
    const std::string report = expect(0, "maze-testset --audit --problem " + type);
    BOOST_TEST(!contains(report, "Weak"), report);
    expect(0,
           concat("maze-testset --preview s.html --problem ", type, " && grep -q '>777<' s.html"));
    CHECK_CONTAINS(shell("maze-testset --print-validator kattis --problem " + type).out,
                   "n: 1..777");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
