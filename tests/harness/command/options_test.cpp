// Typed and stored options, and the doubts that every report reads.
#include "common/json.hpp"
#include "harness/command/option_table.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Typing : Adding {
  const std::string pairs = " --input 'a: 3..99, b: 3..99' --no-checking-build";
};

BOOST_FIXTURE_TEST_SUITE(option_rules, Typing)

BOOST_AUTO_TEST_CASE(every_rule_names_an_option_of_the_table) {
  for (const harness::OptionRow& row : harness::option_table()) {
    const harness::OptionRules& rules = row.rules;
    for (const std::string_view names : {rules.excludes, rules.needs, rules.admits, rules.resets}) {
      for (const std::string_view name : split(names, " "))
        BOOST_TEST(harness::find_option(name) != nullptr, row.name << " names " << name);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_replay_runs_the_recorded_files_from_any_folder) {
  write("lib/factor.h", "enum { FACTOR = 2 };\n");
  write("my.c",
        "#include <stdio.h>\n#include <factor.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, "
        "&b); printf(\"%d\\n\", FACTOR * a + b); }\n");
  const std::string found =
      expect(1, "maze-stress my.c --reference sum --include lib --out bug" + pairs);
  CHECK_CONTAINS(found, "replay it with: maze-stress --replay bug\n");
  write("other/my.c", "int main(void) {}\n");
  write("other/sum", "#!/bin/sh\n");
  CHECK_CONTAINS(expect(1, "cd other && maze-stress --replay ../bug"),
                 "expected \"6\", found \"9\"");
}

BOOST_AUTO_TEST_CASE(a_failure_that_was_copied_with_its_files_runs_the_copies) {
  expect(
      1,
      "mkdir one && cp sum product one && cd one && maze-stress product --reference sum --out bug" +
          pairs);
  expect(1, "cp -r one two && cp sum one/product && cd two && maze-stress --replay bug");
  expect(0, "maze-stress --replay one/bug");
  expect(0, "cp product one && cp sum two/product && maze-stress --replay two/bug");
  // With another reference too, it is another problem whose files have the same names.
  expect(1, "echo >> two/sum && maze-stress --replay two/bug");
}

BOOST_AUTO_TEST_CASE(the_package_that_one_stands_in_is_the_problem) {
  write_package();
  expect(0, "maze-testset products --seed 7 --reference product" +
                replace_all(pairs, " --no-checking-build", ""));
  expect(0, "maze-stress 5 product --reference product --save" + pairs);
  CHECK_CONTAINS(expect(1, "cd p/data && maze-judge --no-sandbox ../../product"),
                 "you are in its package");
  expect(0, "cd p && maze-judge --no-sandbox ../product --tests ../products --compare-tokens");
  expect(0, "cd p && maze-stress ../product");
}

BOOST_AUTO_TEST_CASE(a_typed_option_replaces_the_recorded_one_that_it_excludes) {
  write("crash", "#!/bin/sh\nexit 9\n");
  expect(1, "maze-stress crash --no-reference" + pairs);
  fs::copy_file("product", "crash", fs::copy_options::overwrite_existing);
  expect(0, "maze-stress --replay stress-failures");
  expect(1, "maze-stress --replay stress-failures --reference sum");
}

BOOST_AUTO_TEST_CASE(a_saved_compiler_flag_keeps_its_folder) {
  write("lib/factor.h", "enum { FACTOR = 1 };\n");
  write("a/my.c",
        "#include <stdio.h>\n#include <factor.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, "
        "&b); printf(\"%d\\n\", FACTOR * a + b); }\n");
  expect(0, "cd a && maze-stress 5 my.c --reference ../sum --flags -I../lib --save" + pairs);
  expect(0, "maze-stress a/my.c");
}

BOOST_AUTO_TEST_CASE(a_new_problem_drops_the_old_ones_options) {
  write("mine", read_file("sum"));
  expect(0, "maze-stress 5 mine --reference sum --float-tolerance 0.5 --save" + pairs);
  write("mine", "#!/bin/sh\nread a b; echo $((a * b + 1))\n");
  expect(1, "maze-stress mine --reference product --input 'x: 9..99, y: 9..99'");
}

BOOST_AUTO_TEST_CASE(an_option_with_no_effect_is_refused) {
  write_test("t/1", 2, 2);
  for (const char* command :
       {"maze-judge sum --no-sandbox --tests t --compare-tokens --checker-protocol kattis",
        "maze-testset --new p --interactor no-such-file", "maze-testset out --most-mutants 3",
        "maze-stress sum --tests t --generator-args 3", "maze-judge sum --roster class.csv"})
    expect(2, command);
  BOOST_TEST(!fs::exists("p"));
}

BOOST_AUTO_TEST_CASE(the_time_for_mutants_bounds_strengthening_too) {
  write_package();
  write("p/generators/input.txt", "a: 1..9, b: 1..9\n");
  write("p/submissions/wrong_answer/right", read_file("sum"));
  CHECK_CONTAINS(
      shell("timeout 50 maze-testset --problem p --strengthen --write-back --mutant-time 0.5").out,
      "found no valid test");
}

BOOST_AUTO_TEST_CASE(every_report_lists_the_doubts_of_its_headline) {
  const auto kinds_in = [](const Json& report) {
    std::vector<std::string> kinds;
    for (const Json& doubt : report.at("doubts")) kinds.push_back(doubt.at("kind"));
    BOOST_TEST(report.at("weak") == !kinds.empty());
    return join(kinds, " ");
  };
  const std::string stress = "maze-stress sum --reference sum --json r.json --seed 1" + pairs;
  BOOST_TEST(!contains(expect(0, stress + " 200"), "WEAK"));
  BOOST_TEST(kinds_in(parse_json(read_file("r.json"))) == "");
  CHECK_CONTAINS(first_line(expect(0, stress + " 3")), "WEAK pass: few inputs");
  CHECK_CONTAINS(kinds_in(parse_json(read_file("r.json"))), "few_inputs");

  write_package();
  fs::remove_all("p/data/secret");
  CHECK_CONTAINS(expect(0, "maze-testset --problem p --audit --json r.json"), "WEAK");
  CHECK_CONTAINS(kinds_in(parse_json(read_file("r.json"))), "few_inputs");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
