// What a pass shows, and what the search learns from the answers.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(evidence, Adding)

BOOST_AUTO_TEST_CASE(a_pass_counts_its_answers_and_is_weak_if_they_are_all_alike) {
  const std::string rest = " --input 'a: 1..99, b: 1..99' 100 --seed 1 --json report";
  const Outcome earned = shell("maze-stress sum --reference sum" + rest);
  CHECK_CONTAINS(earned.out, "answers: 100 compared");
  CHECK_CONTAINS(earned.out, "bounds: each one");
  BOOST_TEST(parse_json(read_file("report"))["weak"] == false);

  write("no", "#!/bin/sh\necho NO\n");
  const Outcome weak = shell("maze-stress no --reference no" + rest);
  CHECK_STATUS(weak, 0);
  CHECK_CONTAINS(first_line(weak.out), "WEAK");
  CHECK_CONTAINS(weak.out, "Weak: every answer is");
  const Json report = parse_json(read_file("report"));
  BOOST_TEST(report["weak"] == true);
  BOOST_TEST(report["distinct_answers"] == 1);
}

BOOST_AUTO_TEST_CASE(few_rounds_and_empty_answers_earn_no_pass) {
  const std::string input = " --input 'a: 1..99, b: 1..99'";
  CHECK_CONTAINS(shell("maze-stress sum --reference sum 3" + input).out,
                 "Weak: only 3 inputs were tried");
  write("mute", "#!/bin/sh\n");
  CHECK_CONTAINS(shell("maze-stress mute --reference mute 30" + input).out,
                 "every answer was empty");
  const Outcome data = shell("maze-testset --reference mute data" + input);
  CHECK_STATUS(data, 3);
  CHECK_CONTAINS(data.err, "every answer is empty");
  BOOST_TEST(!fs::exists("data"));
}

BOOST_AUTO_TEST_CASE(a_bound_is_named_only_if_a_legal_input_could_reach_it) {
  write("count", "#!/bin/sh\ncksum\n");
  const std::string command = "maze-stress count --reference count 100 --seed 1 --input ";
  CHECK_CONTAINS(shell(command + "'n: 2..50; l: 1..n, r: l+1..n'").out, "bounds: each one");
  write("low", "#!/bin/sh\nread a; [ $a -lt 300 ]\n");
  const Outcome capped = shell(command + "'a: 1..1000' --validator low");
  CHECK_CONTAINS(capped.out, "comes even halfway to");
  CHECK_CONTAINS(capped.out, "validator: it refused");
}

BOOST_AUTO_TEST_CASE(under_a_strict_validator_inputs_grow_from_a_sample) {
  write("steps",
        "#!/bin/sh\nawk 'NR == 2 { for (i = 2; i <= NF; ++i) if (($i - $(i-1)) ^ 2 != 49) exit 1 "
        "}'\n");
  write("first", "#!/bin/sh\nread n; echo $n\n");
  write("short", "#!/bin/sh\nread n; echo $((n > 900 ? 0 : n))\n");
  write("samples/1.in", "4\n100 107 114 107\n");
  write("samples/1.ans", "4\n");
  CHECK_STATUS(shell("maze-stress short --reference first --validator steps --tests samples "
                     "--input 'n: 2..1000; a[n]: 1..1e9' 300 --seed 1 --shrink-time 0"),
               1);
}

BOOST_AUTO_TEST_CASE(the_duration_ends_a_run_in_which_every_draw_is_refused) {
  write("never", "#!/bin/sh\nsleep 0.1; exit 1\n");
  CHECK_CONTAINS(shell("maze-stress sum --reference sum --validator never --duration 0.5 "
                       "--input 'a: 1..99, b: 1..99'")
                     .out,
                 "no round was played in the time");
}

BOOST_AUTO_TEST_CASE(a_seed_names_one_failing_round_for_any_number_of_jobs) {
  // Only an edit of an input with a rare answer is likely to meet this mistake.
  const std::string count =
      "#!/bin/sh\nawk 'NR == 2 { for (i = 1; i <= NF; ++i) n += $i == 3 * i; print ";
  write("right", count + "n }'\n");
  write("wrong", count + "(n > 3 ? 3 : n) }'\n");
  std::set<std::string> failures;
  for (const int jobs : {1, 3}) {
    CHECK_STATUS(shell(concat("maze-stress wrong --reference right 5000 --seed 4 --shrink-time 0 "
                              "--input 'n: 1..6; a[n]: 1..20' --json report --jobs ",
                              jobs, " --out saved", jobs)),
                 1);
    const Json failure = parse_json(read_file("report"))["failure"];
    CHECK_CONTAINS(failure["generator_arguments"].dump(), "varied");
    failures.insert(failure["round"].dump() + read_file(concat("saved", jobs, "/original.in")));
  }
  BOOST_TEST(failures.size() == 1U);
}

BOOST_AUTO_TEST_CASE(judge_data_is_chosen_for_a_spread_of_answers) {
  write("divides", "#!/bin/sh\nread a b; [ $(((a + 3 * b) % 17)) = 5 ] && echo YES || echo NO\n");
  const std::string input = " --input 'a: 1..1e6, b: 1..1e6' --seed 1";
  CHECK_STATUS(shell("maze-testset --reference divides data" + input), 0);
  BOOST_TEST(std::stoi(shell("grep -lrx YES data | wc -l").out) >= 12);
  write("no", "#!/bin/sh\necho NO\n");
  CHECK_CONTAINS(shell("maze-testset --reference no weak" + input).out, "the set is WEAK");
}

BOOST_AUTO_TEST_CASE(a_package_whose_data_was_never_generated_gives_no_mark) {
  write_package();
  fs::remove_all("p/data/secret");
  write("p/generators/generators.yaml", "data: {}\n");
  for (const char* command :
       {"maze-testset --problem p --audit", "maze-judge --problem p --no-sandbox sum"}) {
    const Outcome refused = shell(command);
    CHECK_STATUS(refused, 2);
    CHECK_CONTAINS(refused.err, "bt generate");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
