// The audit tests the validators, the checker and the time limit too.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct AuditedJury : Adding {
  AuditedJury() {
    write_package();
    write("p/input_validators/strict.py",
          "import re, sys\n"
          "sys.exit(42 if re.fullmatch(rb'[1-9]\\d? [1-9]\\d?\\n', sys.stdin.buffer.read()) else "
          "43)\n");
  }

  /// The right output is the sum, and on a second line the product.
  static void use_checker(const std::string& condition) {
    write("p/submissions/accepted/sum.py",
          "a, b = map(int, input().split())\nprint(a + b)\nprint(a * b)\n");
    write("p/data/sample/a.ans", "4\n4\n");
    write("p/data/secret/b.ans", "7\n12\n");
    write("p/output_validator/check.py",
          "import sys\nwanted = open(sys.argv[2], 'rb').read().split()\n"
          "got = sys.stdin.buffer.read().split()\nsys.exit(42 if " +
              condition + " else 43)\n");
  }

  std::string audit(int status) {
    const Outcome outcome = run({"maze-testset", "--problem", "p", "--audit", "--json", "a.json"});
    CHECK_STATUS(outcome, status);
    return outcome.err + outcome.out;
  }
};

BOOST_FIXTURE_TEST_SUITE(jury_audit, AuditedJury)

BOOST_AUTO_TEST_CASE(a_sound_jury_is_tried_and_is_not_doubted) {
  use_checker("got == wanted");
  CHECK_CONTAINS(audit(0), "no gap was found");
  const Json jury = parse_json(read_file("a.json"))["jury"];
  BOOST_TEST(jury["damaged_inputs"].get<int>() > 10);
  BOOST_TEST(jury["damaged_outputs"].get<int>() > 5);
  BOOST_TEST(jury["doubts"] == 0);
}

BOOST_AUTO_TEST_CASE(a_lax_validator_is_named_with_the_input) {
  write("p/input_validators/strict.py", "raise SystemExit(42)\n");
  const std::string report = audit(0);
  CHECK_CONTAINS(report, "strict.py accepts anything");
  CHECK_CONTAINS(report, "the jury is in DOUBT");
  write("p/input_validators/strict.py",
        "a, b = map(int, open(0).read().split())\nraise SystemExit(42)\n");
  CHECK_CONTAINS(audit(0), "a zero before the first number: \"02 2");
  write("p/generators/input.txt", "a: 1..9, b: 1..9\n");
  CHECK_CONTAINS(audit(0), "a number just past");
}

BOOST_AUTO_TEST_CASE(a_part_of_the_output_that_the_checker_never_reads_is_named) {
  use_checker("got[:1] == wanted[:1]");
  const std::string report = audit(0);
  CHECK_CONTAINS(report, "never refuses a change of the first token of line 2");
  BOOST_TEST(!contains(report, "a change of the first token of line 1"));
  use_checker("got[0] == wanted[0] and got == wanted");
  CHECK_CONTAINS(audit(0), "jury fault: the checker fails on an empty output");
}

BOOST_AUTO_TEST_CASE(each_kind_of_the_packages_own_tests_can_fail_the_audit) {
  use_checker("got == wanted");
  const auto write_case = [](const std::string& kind, const char* input, const char* answer,
                             const char* output) {
    write(concat("p/data/", kind, "/x.in"), input);
    if (*answer != '\0') write(concat("p/data/", kind, "/x.ans"), answer);
    if (*output != '\0') write(concat("p/data/", kind, "/x.out"), output);
  };
  write_case("invalid_input", "100 1\n", "", "");
  write_case("invalid_answer", "1 1\n", "2  1\n", "");
  write_case("invalid_output", "1 1\n", "2\n1\n", "2\n2\n");
  write_case("valid_output", "1 1\n", "2\n1\n", "2 1");
  audit(0);
  BOOST_TEST(parse_json(read_file("a.json"))["jury"]["passed_tests"] == 4);

  write_case("invalid_input", "99 1\n", "", "");
  write_case("invalid_answer", "1 1\n", "2\n1\n", "");
  write_case("invalid_output", "1 1\n", "2\n1\n", "2 1");
  write_case("valid_output", "1 1\n", "2\n1\n", "2\n2\n");
  CHECK_CONTAINS(audit(1), "Audit FAILED");
  BOOST_TEST(parse_json(read_file("a.json"))["jury"]["failed_tests"].size() == 4);
}

BOOST_AUTO_TEST_CASE(a_slow_solution_is_held_to_the_stated_margin) {
  write("p/submissions/time_limit_exceeded/slow.py",
        "import time\nwhile time.process_time() < 0.8: pass\nprint(sum(map(int, "
        "input().split())))\n");
  const auto state_margin = [](const char* factor) {
    write("p/problem.yaml",
          concat("problem_format_version: 2025-09\nname: Adding\nlimits: {time_limit: 0.4, "
                 "time_multipliers: {time_limit_to_tle: ",
                 factor, "}}\n"));
  };
  state_margin("1.5");
  CHECK_CONTAINS(audit(0), "times the limit");
  state_margin("5");
  CHECK_CONTAINS(audit(1), "asks for at least 5.00");
}

BOOST_AUTO_TEST_CASE(a_generator_that_ignores_its_seed_is_doubted) {
  fs::remove_all("p/input_validators");
  write("p/generators/gen.py", "import random\nprint(random.randrange(10 ** 12), 1)\n");
  write("p/generators/plan.txt", "one | gen.py 1 | any\n");
  fs::remove_all("p/data/secret");
  CHECK_CONTAINS(run({"maze-testset", "out", "--problem", "p"}).out, "two inputs for one seed");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
