// Stress runs of another problem: from a description, from samples, and with neither.
#include "common/json.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/stress/stress.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

using harness::Verdict;

struct Describing : Adding {
  Describing() {
    common.set("input", "a: 1..1e9, b: 1..1e9");
    common.set("reference", "sum");
  }

  [[nodiscard]] std::string report(const std::string& solution, std::uint64_t rounds = 20) const {
    harness::StressOptions options = stress_options(solution);
    options.schedule->rounds = rounds;
    if (has_tests) options.tests = "tests";
    const harness::StressResult result = harness::run_stress({options}).front();
    return all_texts(result.notes) + harness::format_report({result});
  }

  bool has_tests = false;
};

BOOST_FIXTURE_TEST_SUITE(described_stress, Describing)

BOOST_AUTO_TEST_CASE(one_line_finds_shrinks_and_replays_a_failure) {
  write("wraps", "#!/bin/sh\nread a b; echo $(((a + b) % 1000))\n");
  const Outcome found = shell(
      "maze-stress wraps --reference sum --input 'a: 1..1e9, b: a..1e9' --out saved --seed 1");
  CHECK_STATUS(found, 1);
  CHECK_CONTAINS(found.out, "the description, with size=");
  CHECK_CONTAINS(read_file("saved/minimal.ans"), "1000\n");
  CHECK_CONTAINS(shell("maze-stress --replay saved --json report").out, "expected \"1000\"");
  BOOST_TEST(parse_json(read_file("report"))["statistics"].contains("mazes"));
  const Outcome refused = shell("maze-stress wraps --reference sum --input 'a: 1..b'");
  CHECK_STATUS(refused, 2);
  CHECK_CONTAINS(refused.err, "  a: 1..b\n        ^\n");
}

BOOST_AUTO_TEST_CASE(a_failure_that_no_validator_has_seen_carries_that_doubt) {
  const std::string doubt = "only as legal as the description";
  CHECK_CONTAINS(report("product"), doubt);
  common.set("validator", "valid");
  const std::string validated = report("product");
  BOOST_TEST((contains(validated, "WA") && !contains(validated, doubt)), validated);

  common.erase("validator");
  common.set("problem", "p");
  write("p/problem.yaml",
        "problem_format_version: 2025-09\nname: Adding\nlimits: {time_limit: 1}\n");
  write("p/data/sample/1.in", "2 2\n");
  write("p/data/sample/1.ans", "4\n");
  write("p/input_validators/any", "#!/bin/sh\nexit 42\n");
  BOOST_TEST(!contains(report("product"), doubt));
  write("p/input_validators/strict.viva", "a(a == 1) b(b == 1);\n");
  CHECK_CONTAINS(report("product"), doubt);
}

BOOST_AUTO_TEST_CASE(a_packages_constants_reach_its_description_its_subtasks_and_its_validator) {
  write_package("constants: {most: 40, few: 4}\n");
  fs::remove_all("p/data/secret");
  write("p/generators/input.txt", "a: 1..{{most}}, b: 1..{{most}}\n");
  write(
      "p/generators/plan.txt",
      "group small | points 100 | a: 1..{{few}}\ntop | input size=max values=most | the bounds\n");
  CHECK_STATUS(shell("maze-testset set --problem p"), 0);
  CHECK_CONTAINS(shell("cat set/*.in").out, "4 40\n");
  CHECK_CONTAINS(shell("maze-testset --problem p --print-validator kattis").out,
                 "a: 1..40, b: 1..40");
}

BOOST_AUTO_TEST_CASE(a_slow_reference_is_compared_as_far_as_it_reaches) {
  common.set("jury-time-limit", "0.2");
  common.set(
      "reference",
      write("slow", "#!/bin/sh\nread a b; while [ $a -gt 9999 ]; do :; done; echo $((a + b))\n"));
  const std::string text = report("sum", 100);
  CHECK_CONTAINS(text, "AC: sum passed 100 rounds");
  CHECK_CONTAINS(text, "only crashes and limits were checked in");
  CHECK_CONTAINS(
      report(write("crashes", "#!/bin/sh\nread a b; [ $a -lt 1000000 ] && echo $((a + b))\n"), 100),
      "Input:\n  1000000 1\n");
  common.set("reference", write("broken", "#!/bin/sh\nexit 1\n"));
  BOOST_TEST((stress("sum").judgement().verdict == Verdict::jury_error));
}

BOOST_AUTO_TEST_CASE(without_a_reference_only_crashes_count) {
  common.erase("reference");
  common.set("no-reference");
  CHECK_CONTAINS(report("product"), "answers were NOT checked in 20 rounds");
  CHECK_CONTAINS(report(write("crashes", "#!/bin/sh\nread a b; [ $b -lt 3 ]\n")),
                 "Input:\n  1 3\n");
}

BOOST_AUTO_TEST_CASE(what_a_validator_refuses_is_drawn_again) {
  common.set("validator", write("odd", "#!/bin/sh\nread a b; [ $((a % 2)) = 1 -a $a != 1 ]\n"));
  CHECK_CONTAINS(report("sum"), "passed 20 rounds");
  CHECK_CONTAINS(report("product"), "Input:\n  3 1\n");
  write("odd", "#!/bin/sh\necho never >&2; exit 1\n");
  CHECK_CONTAINS(report("sum"), "refused 500 inputs in a row");
}

BOOST_AUTO_TEST_CASE(with_no_validator_a_legal_input_comes_first) {
  common.erase("input");
  common.set("generator", write("even", "#!/bin/sh\necho 2; echo $((2 * (50 + $1 % 9))) 70\n"));
  common.set("reference", write("right", "#!/bin/sh\necho 0\n"));
  const harness::StressResult result = stress(write("wrong", "#!/bin/sh\necho 1\n"));
  const std::string text = harness::format_report({result});
  BOOST_TEST(text.find(" 70\n") < text.find("UNCHECKED"));
  CHECK_CONTAINS(read_file(result.folder.value() / "legal.in"), " 70\n");
  BOOST_TEST(fs::file_size(*result.folder / "minimal.in") <
             fs::file_size(*result.folder / "legal.in"));
  CHECK_CONTAINS(text, "--input 'n: 2..2; a[n]: 1..116'");
}

BOOST_AUTO_TEST_CASE(samples_run_first_or_alone) {
  has_tests = true;
  write_test("tests/sample-1", 2, 2);
  write_test("tests/sample-2", 0, 5);
  CHECK_CONTAINS(error_of([this] { static_cast<void>(report("sum")); }),
                 "the description refuses the test sample-2: line 1: a is 0");
  common.set("input", "a: 0..1e9, b: 1..1e9");
  CHECK_CONTAINS(report("sum"), "passed 22 rounds");
  common.erase("input");
  common.erase("reference");
  CHECK_CONTAINS(report("sum"), "passed 2 rounds");
  const Outcome found =
      shell("maze-stress product --tests tests --out saved; maze-stress --replay saved");
  CHECK_STATUS(found, 1);
  CHECK_CONTAINS(found.out, "Found in test sample-2");
}

BOOST_AUTO_TEST_CASE(the_folders_of_editors_are_read) {
  for (const auto& [input, answer] : {std::pair("in1.txt", "ans1.txt"),
                                      {"a_input0.txt", "a_output0.txt"},
                                      {"in/x.txt", "out/x.txt"},
                                      {"01", "01.a"}}) {
    write(concat("tests/", input), "1 2\n");
    write(concat("tests/", answer), "3\n");
  }
  write("tests/.cph/.a.cpp_1f.prob", R"({"tests": [{"input": "1 2", "output": "3"}]})");
  write("tests/a.cpp:tests", R"([{"test": "1 2\r\n", "correct_answers": ["3"]}])");
  Notes notes;
  std::string all;
  for (const harness::Test& test : harness::find_tests("tests", {}, notes).tests)
    all += test.input.text() + test.answer.text();
  BOOST_TEST(replace_all(all, "1 2\n3\n", "x") == "xxxxxx");
}

BOOST_AUTO_TEST_CASE(a_near_miss_names_the_option_that_may_be_meant) {
  common.set("reference", write("right", "#!/bin/sh\necho Yes 0.000000\n"));
  for (const auto& [output, option] : {std::pair("YES 0.000000", "--ignore-case"),
                                       {"Yes 0.0", "--float-tolerance"},
                                       {"0.000000 Yes", "--checker"}})
    CHECK_CONTAINS(
        stress(write("near", concat("#!/bin/sh\necho ", output, '\n'))).judgement().reason, option);
  common.set("ignore-case");
  common.set("float-tolerance", "1000000");
  const std::string text = report(write("near", "#!/bin/sh\necho YES 7\n"));
  CHECK_CONTAINS(text, "AC: ");
  CHECK_CONTAINS(text, "accepts nearly any number");
}

BOOST_AUTO_TEST_CASE(a_generator_that_ignores_its_seed_is_doubted) {
  common.set("generator", write("clock", "#!/bin/sh\necho 1 1$(date +%N | cut -c 3-)\n"));
  CHECK_CONTAINS(report("sum"), "two inputs for one seed");
}

BOOST_AUTO_TEST_CASE(an_include_folder_serves_every_program) {
  write("my lib/plus/all", "static long plus(long a, long b) { return a + b; }\n");
  common.set("reference", write("sum.c",
                                "#include <plus/all>\n#include <stdio.h>\nint main() { long a, b; "
                                "scanf(\"%ld%ld\", &a, &b); printf(\"%ld\", plus(a, b)); }"));
  CHECK_CONTAINS(report("sum"), "--include DIR");
  common.set("include", fs::absolute("my lib"));
  CHECK_CONTAINS(report("sum.c"),
                 "it uses plus/all, so it runs only on a judge that has that file");
  CHECK_STATUS(shell("maze-stress 3 sum.c --flags '-I \"my lib\"' --reference sum --generator gen"),
               0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
