// A description is learnt from samples and a validator, and judges nothing without one.
#include "harness/input/guess/learning.hpp"
#include "common/json.hpp"
#include "harness/input/language/reader.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

/// The validator is the reader of the true description.
harness::LearntDescription learnt_from(const std::string& truth,
                                       const std::vector<std::string>& samples) {
  const input::SharedSurvey survey = input::load_description(truth);
  input::Vocabulary stated;
  stated.add_source(truth);
  return harness::learn_description(
      samples,
      [&](const std::string& text) { return !find_violation(survey->description(), text); },
      stated);
}

struct Undescribed : Adding {
  Undescribed() {
    write_package();
    fs::remove_all("p/data/secret");
    write("late", "#!/bin/sh\nread a b; echo $((a + b + a / 5000))\n");
  }
};

BOOST_FIXTURE_TEST_SUITE(learning, Undescribed)

BOOST_AUTO_TEST_CASE(bounds_and_real_rules_are_learnt_and_coincidences_are_not) {
  using Samples = std::vector<std::string>;
  for (
      const auto& [truth, samples] : std::vector<std::pair<std::string, Samples>>{
          {"n: 1..1e11", {"6\n"}},
          {"n: 1..1000; a[n]: -1e9..1e9", {"4\n1 2 3 4\n", "2\n1 2\n"}},
          {"n: 1..365; a[n]: 1..365 sorted distinct", {"4\n1 2 3 4\n", "2\n1 2\n"}},
          {"n: 1..300; a[n]: 1..n distinct", {"4\n1 2 3 4\n", "2\n1 2\n"}},
          {"n: 2..500; tree n { u, v, x: 0..99 }",
           {"4\n1 2 5\n2 3 5\n3 4 7\n", "3\n1 2 1\n1 3 1\n"}},
          {"n: 1..50, m: 1..70; repeat m { x: 1..n, y: x..n }",
           {"5 3\n1 2\n2 5\n3 4\n", "3 1\n1 3\n"}},
          {R"(n: 1..90, m: 1..80; repeat m { either { "1", x: 1..n, y: 0..500 } or { "2", z: 1..n, w: z..n } })",
           {"6 4\n1 2 70\n2 1 4\n1 5 0\n2 3 6\n", "4 1\n2 2 2\n"}},
          {R"(n: 1..90; repeat n { either { "add", x: 1..500 } or { "clear" } or { "size" } })",
           {"3\nadd 5\nadd 7\nsize\n"}},
          {"s: [ab]{1..300}; s2: [ab]{len(s)}", {"abab\nbbba\n", "ab\nba\n"}},
          {"n: 1..200; s: [ACGT]{n}", {"5\nACCAC\n", "2\nAA\n"}},
          {"n: 1..200; a[n]: 0..900 | \"none\"", {"4\n7 none 3 none\n", "1\n5\n"}},
          {"s: 0.01..99.99", {"2.50\n"}}})
    BOOST_TEST(learnt_from(truth, samples).text == truth);
}

BOOST_AUTO_TEST_CASE(a_bound_that_the_cases_share_is_learnt) {
  const auto learnt =
      learnt_from("t: 1..100; repeat t { n: 1..2000; a[n]: 1..9 }; require sum(n) <= 5000",
                  {"2\n3\n1 2 3\n2\n5 5\n", "1\n4\n1 1 9 2\n"});
  CHECK_CONTAINS(learnt.text,
                 "t: 1..100; repeat t { n: 1..2000; a[n]: 1..9 }; require sum(n) <= 5000");
}

BOOST_AUTO_TEST_CASE(a_legal_value_beyond_a_gap_is_a_shortfall) {
  const auto learnt = learnt_from("n: 1..90; a[n]: 10..1000 | \"-1\"", {"3\n10 20 30\n"});
  CHECK_CONTAINS(join(learnt.shortfalls, ";"), "also takes -1 for a");
  BOOST_TEST(learnt_from("n: 1..90; a[n]: 10..1000", {"3\n10 20 30\n"}).shortfalls.empty());
}

BOOST_AUTO_TEST_CASE(a_changed_validator_is_learnt_anew_with_its_keywords) {
  const std::string command = "maze-stress 5 sum --problem p --seed 1";
  write("p/input_validators/v.ctd", "INT(1, 70) SPACE INT(1, 70) NEWLINE\n");
  CHECK_CONTAINS(expect(0, command), "1..70");
  write("p/input_validators/v.ctd", "INT(1, 90) SPACE REGEX(\"zero|[1-9]\") NEWLINE\n");
  const std::string report = shell(command).out;
  CHECK_CONTAINS(report, "1..90");
  CHECK_CONTAINS(report, "| \"zero\"");
}

BOOST_AUTO_TEST_CASE(a_limit_from_the_samples_alone_is_a_doubt_on_a_timeout) {
  write("p/problem.yaml", "name: Sum\n");
  write("endless", "#!/bin/sh\nwhile :; do :; done\n");
  CHECK_CONTAINS(expect(1, "maze-stress endless --problem p --shrink-time 1"),
                 "Doubt: the time limit was derived from the samples alone");
}

BOOST_AUTO_TEST_CASE(a_package_with_a_validator_needs_no_description) {
  write("p/input_validators/v.ctd", "INT(1, 5000, a) SPACE INT(1, a) NEWLINE\n");
  const std::string report = expect(1, "maze-stress late --problem p --seed 1 --json r.json");
  CHECK_CONTAINS(report, "Input:\n  5000 1\n");
  CHECK_CONTAINS(report, "--input 'n: 1..5000, k: 1..n'");
  BOOST_TEST(parse_json(read_file("r.json"))["learnt_description"] == "n: 1..5000, k: 1..n");
  BOOST_TEST(!contains(expect(0, "maze-stress 300 sum --problem p --seed 1"), "WEAK"));

  write("class/ann", read_file("late"));
  write_test("p/data/secret/b", 5000, 4321);
  expect(1, "maze-judge --no-sandbox --by-student class --problem p --feedback pages");
  CHECK_CONTAINS(shell("cat pages/*/* pages/*.html").out, "5000 1");
}

BOOST_AUTO_TEST_CASE(a_number_without_a_bound_keeps_to_the_samples_and_is_a_doubt) {
  write("p/input_validators/v.py",
        "a, b = map(int, input().split())\nassert a > 0 < b < 99\nexit(42)\n");
  CHECK_CONTAINS(expect(0, "maze-stress 60 late --problem p --seed 1"),
                 "the validator sets no bound on n");
}

BOOST_AUTO_TEST_CASE(without_a_validator_that_can_refuse_the_guess_is_only_offered) {
  write("t/1.in", "3\n5 1 4\n");
  write("t/2.in", "2\n7 7\n");
  write("first", "#!/bin/sh\nread n; echo $n\n");
  for (const char* validator : {"", " --validator /bin/true"}) {
    const std::string report =
        expect(0, concat("maze-stress first --reference first --tests t", validator));
    CHECK_CONTAINS(report, "passed 2 rounds");
    CHECK_CONTAINS(report, "--input 'n: 1..3; a[n]: 1..7'");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
