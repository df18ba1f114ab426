#include <algorithm>

#include "common/json.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Stress : Workspace {
  /// Runs maze-stress, and reads its JSON into `json`.
  Outcome stress(const std::string& options) {
    Outcome outcome = shell("maze-stress --json result.json " + options);
    json = Json::parse(read_file("result.json"));
    fs::remove("result.json");
    return outcome;
  }

  static std::string wrong(const std::string& name) {
    fs::copy_file(source_file("problem/submissions/wrong_answer") / name, "my " + name);
    return concat(" --solution 'my ", name, "' ");
  }

  Json json;
};

BOOST_FIXTURE_TEST_SUITE(stress, Stress)

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_result_on_any_number_of_jobs) {
  const Outcome outcome = stress("20 --seed 5 --jobs 1");
  CHECK_STATUS(outcome, 0);
  CHECK_CONTAINS(outcome.out, "passed 20 rounds");
  CHECK_CONTAINS(outcome.out, "(seed 5)");
  const Json passed = json["statistics"];
  BOOST_TEST(passed["mazes"] >= 240);
  stress("20 --seed 5 --jobs 5");
  BOOST_TEST(json["statistics"] == passed);

  const std::string rare = wrong("right_before_left.cpp") + "--cases 1 --seed 5 --shrink-time 0";
  stress(rare + " --jobs 1 --out one");
  const Json failed = json;
  stress(rare + " --jobs 7 --out seven");
  BOOST_TEST(json["failure"]["round"] == failed["failure"]["round"]);
  BOOST_TEST(json["statistics"] == failed["statistics"]);
  BOOST_TEST(read_file("one/original.in") == read_file("seven/original.in"));
}

BOOST_AUTO_TEST_CASE(the_seed_is_fresh_and_duration_ends_a_run) {
  stress("--duration 0.1");
  const Json first = json;
  BOOST_TEST(first["result"] == "passed");
  stress("1");
  BOOST_TEST(json["seed"] != first["seed"]);
}

BOOST_AUTO_TEST_CASE(a_run_fails_when_our_own_solver_is_wrong) {
  write("solver", "#!/bin/sh\nmaze-solver | sed s/^DR$/RD/\n");
  const Outcome outcome = shell("MAZE_SOLVER=./solver maze-stress --seed 1");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "shortest but not the smallest");
}

BOOST_AUTO_TEST_CASE(a_failure_is_shrunk_drawn_saved_and_replayed) {
  const Outcome outcome = stress(wrong("move_order_udlr.cpp") + "--seed 1 --out \"it's out\"");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "to one 2x2 maze");
  BOOST_TEST(std::count(outcome.out.begin(), outcome.out.end(), '\n') <= 24);
  BOOST_TEST(!contains(outcome.out, "\033"));
  BOOST_TEST(shell("cd it*out && maze-checker minimal.in minimal.out minimal.ans").status == 1);
  BOOST_TEST(shell("cd it*out && maze-validator minimal.in && maze-validator original.in").status ==
             0);

  const std::string command = json["failure"]["replay"];
  CHECK_CONTAINS(outcome.out, command);
  const Outcome replayed = shell(command);
  CHECK_STATUS(replayed, 1);
  CHECK_CONTAINS(replayed.out, "first difference");
  BOOST_TEST(!fs::exists("stress-failures"));
  BOOST_TEST(shell("maze-stress --replay it*out/original.in").status == 0);
  BOOST_TEST(shell("maze-stress --out it*out").status == 2);
  BOOST_TEST(!has_temporary_files());
}

BOOST_AUTO_TEST_CASE(a_bug_in_state_ends_as_the_cases_that_show_it) {
  stress(wrong("seen_not_cleared.cpp") + "--seed 1");
  const fs::path folder = json["failure"]["folder"].get<std::string>();
  BOOST_TEST(folder.parent_path() == "stress-failures");
  BOOST_TEST(mazes_in(read_file(folder / "minimal.in")).size() == 2U);
}

BOOST_AUTO_TEST_CASE(shrinking_keeps_the_kind_of_verdict) {
  write("both", "#!/bin/sh\n[ $(wc -c) -lt 60 ] || exit 7\n");
  stress("--solution both --size 20 --seed 1 --out out");
  BOOST_TEST(json["verdict"] == "RE");
  BOOST_TEST(mazes_in(read_file("out/minimal.in")).front().size() == 7);
}

BOOST_AUTO_TEST_CASE(a_failure_that_does_not_repeat_is_flaky) {
  write("once", "#!/bin/sh\nmkdir \"$HERE/ran\" 2>/dev/null || exec maze-solver\n");
  const Outcome outcome = shell("HERE=$PWD maze-stress --jobs 1 --solution once --out out");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "flaky");
  BOOST_TEST(!mazes_in(read_file("out/original.in")).empty());
}

BOOST_AUTO_TEST_CASE(a_compile_error_shows_the_compilers_message) {
  const Outcome outcome = stress("--solution " + write("bad.cpp", "int main() { oops; }"));
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.out, "oops");
  BOOST_TEST(json["verdict"] == "CE");
}

BOOST_AUTO_TEST_CASE(ctrl_c_keeps_the_best_result_and_leaves_nothing_behind) {
  write("hangs",
        "#!/bin/sh\n[ $(wc -c) -lt 200 ] || exit 1\nsetsid sleep 60 &\necho $! >\"$HERE/sleeper\"; "
        "wait\n");
  const Outcome outcome = shell(
      "HERE=$PWD maze-stress --solution hangs --size 20 --cases 8 --time-limit 30 --out out &\n"
      "until [ -s sleeper ]; do sleep 0.05; done; kill -INT $!; wait $!; status=$?\n"
      "[ -e /proc/$(cat sleeper) ] || exit $status");
  CHECK_STATUS(outcome, 130);
  CHECK_CONTAINS(outcome.out, "until interrupted");
  BOOST_TEST(mazes_in(read_file("out/minimal.in")).size() == 1U);
  BOOST_TEST(!has_temporary_files());
}

BOOST_AUTO_TEST_CASE(shards_cover_a_run_exactly) {
  for (const std::string run : {"--exhaustive 3", "11 --seed 3"}) {
    stress(run);
    Json remaining = json["statistics"];
    if (run == "--exhaustive 3") BOOST_TEST(remaining["mazes"] == 9264);
    for (const char* shard : {"1/3", "2/3", "3/3"}) {
      stress(concat(run, " --shard ", shard));
      for (const char* figure : {"mazes", "unreachable", "with_ties"}) {
        remaining[figure] = remaining[figure].get<int>() - json["statistics"][figure].get<int>();
      }
    }
    for (const char* figure : {"mazes", "unreachable", "with_ties"}) {
      BOOST_TEST(remaining[figure] == 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(any_part_can_be_replaced_for_another_problem) {
  write("gen.py", "import sys\nprint(int(sys.argv[1]) % 7, 5)");
  write("sum", "#!/bin/sh\nread a b; echo $((a + b))\n");
  write("padded", "#!/bin/sh\nread a b; printf ' %s ' $((a + b))\n");
  write("product", "#!/bin/sh\nread a b; echo $((a * b))\n");
  write("picky",
        "#!/bin/sh\ngrep -q 5 \"$1\" && cmp -s \"$2\" \"$3\" || { echo not the same >&2; exit 2; "
        "}\n");
  const std::string problem = "7 --generator gen.py --reference sum ";
  BOOST_TEST(stress(problem + "--solution padded").status == 0);
  BOOST_TEST(stress(problem + "--solution sum --checker picky").status == 0);
  CHECK_CONTAINS(stress(problem + "--solution padded --checker picky").out, "not the same");
  BOOST_TEST(json["verdict"] == "PE");
  const Outcome outcome = stress(problem + "--solution product");
  CHECK_CONTAINS(outcome.out, "token 1: expected");
  CHECK_CONTAINS(outcome.out, "Shrunk from 2 tokens");
  BOOST_TEST(shell(json["failure"]["replay"]).status == 1);
}

BOOST_AUTO_TEST_CASE(a_broken_jury_program_is_never_the_solutions_fault) {
  write("fails", "#!/bin/sh\nexit 3\n");
  write("throws.py", "raise ValueError");
  write("broken.c", "broken");
  write("lies", "#!/bin/sh\nmaze-brute | tr D U\n");
  for (const char* options :
       {"--generator fails", "--reference fails", "--checker fails", "--checker throws.py",
        "--reference broken.c", "--reference lies --checker \"$(command -v maze-checker)\""}) {
    const Outcome outcome = stress(concat("--seed 1 ", options));
    CHECK_STATUS(outcome, 3);
    BOOST_TEST(json["verdict"] == "JE", options);
  }
}

BOOST_AUTO_TEST_CASE(ac_is_never_given_on_less_than_it_claims) {
  BOOST_TEST(shell("maze-stress 2 --seed 1 --shard 5/8").status == 2);
  write("constant", "#!/bin/sh\nprintf '1\\n2\\nS.\\n#T\\n'\n");
  CHECK_CONTAINS(stress("5 --generator constant").out,
                 "Weak: the generator's inputs were all the same");
  BOOST_TEST(json["verdict"] == "AC");
  BOOST_TEST(stress("5").err.empty());
  CHECK_CONTAINS(stress("5 --checker /bin/true").out, "accepts an output of nonsense");
  BOOST_TEST(json["verdict"] == "JE");
  write("sloppy", "#!/bin/sh\nprintf '1\\n2\\nS.\\n#.\\n'\n");
  CHECK_CONTAINS(stress("5 --generator sloppy").out, "the maze has no T");
  BOOST_TEST(json["verdict"] == "JE");
}

BOOST_AUTO_TEST_CASE(every_replayed_path_is_run_and_listed) {
  write("good.in", saved_forms(sample_input).front().second);
  write("bad.in", "1\n2\n.T\nS.\n");
  const Outcome both = stress("--replay good.in bad.in" + wrong("move_order_udlr.cpp"));
  CHECK_STATUS(both, 1);
  CHECK_CONTAINS(both.err, "good.in was cleaned up");
  CHECK_CONTAINS(both.out, "1 of 2 inputs still fails");

  write("silent", "#!/bin/sh\n");
  stress("silent --time-limit 2");
  CHECK_CONTAINS(stress("--replay stress-failures").out, "2 of 2 inputs still fail");
  write("silent", "#!/bin/sh\nmaze-solver\n");
  CHECK_CONTAINS(stress("--replay stress-failures").out, "1 of 2 inputs still fails");
  BOOST_TEST(stress("--replay stress-failures silent").status == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
