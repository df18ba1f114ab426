// A setter's path: a new package, data from a description, mutants, and tests written back.
#include "common/json.hpp"
#include "common/sha256.hpp"
#include "harness/formats/write/storage.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Setting : Adding {
  Setting() {
    write_package();
    write("p/generators/input.txt", "a: 1..1e9, b: 1..1e9\n");
    fs::remove_all("p/data/secret");
    fs::remove_all("p/submissions");
    write("p/submissions/accepted/sum", read_file("sum"));
    write("p/generators/seed.txt", "1\n");
    options.set("problem", "p");
    options.set("mutant-time", "2");
  }

  /// The notes and the report.
  std::string make() {
    result = harness::run_testset(options);
    if (result.write_error) std::rethrow_exception(result.write_error);
    return all_texts(result.notes) + harness::format_report(options, result);
  }

  harness::CommonOptions options = common;
  harness::TestsetResult result;
};

BOOST_FIXTURE_TEST_SUITE(setter, Setting)

BOOST_AUTO_TEST_CASE(a_new_package_passes_its_audit_and_never_replaces_a_folder) {
  harness::write_new_package("new", "plain", 7);
  options.set("problem", "new");
  options.set("audit");
  const std::string report = make();
  CHECK_CONTAINS(report, "Audit passed: 2 of 2");
  BOOST_TEST(!contains(report, "Untested"));
  CHECK_CONTAINS(error_of([] { harness::write_new_package("p", "plain", 7); }),
                 "new or empty folder");
}

BOOST_AUTO_TEST_CASE(a_plan_mixes_sources_and_a_subtask_is_held_to_its_bounds) {
  write("p/generators/other.py", "import sys\nprint(sys.argv[1], 1)\n");
  write("p/generators/mine.in", "7 7\n");
  const std::string plan =
      "sample | @mine.in | public\ngroup low | points 100 | a: 1..9\n"
      "drawn | input values=most | bounds\nsecond | other.py ";
  write("p/generators/plan.txt", plan + "8 | generated\n");
  options.set("set", "out");
  CHECK_CONTAINS(make(),
                 "Untested: no test reaches the upper bound of a (1..1e9): the nearest is 9");
  BOOST_TEST(read_file("out/1.in") + read_file("out/2.in") + read_file("out/3.in") ==
             "7 7\n9 1000000000\n8 1\n");
  BOOST_TEST(result.audit.set.tests[0].group.name == "sample");
  write("p/generators/plan.txt", plan + "10 | too large\n");
  options.set("force");
  CHECK_CONTAINS(error_of([this] { make(); }), "a is 10");
}

BOOST_AUTO_TEST_CASE(writing_back_replaces_only_the_kits_own_files) {
  write("p/generators/plan.txt", "one | input values=least | a\ntwo | input values=most | b\n");
  write_test("p/data/secret/mine", 5, 6);
  options.set("write-back");
  make();
  write_test("p/data/secret/kit-one", 8, 9);
  write("p/generators/plan.txt", "one | input values=least | a\n");
  CHECK_CONTAINS(make(), "kit-one was edited");
  BOOST_TEST(read_file("p/data/secret/one-edited.in") == "8 9\n");
  BOOST_TEST(read_file("p/data/secret/kit-one.in") == "1 1\n");
  BOOST_TEST(read_file("p/data/secret/mine.in") == "5 6\n");
  BOOST_TEST(!fs::exists("p/data/secret/kit-two.in"));
}

BOOST_AUTO_TEST_CASE(a_slow_reference_gets_smaller_tests_and_a_doubt) {
  options = common;
  options.set("input", "a: 1..1e9, b: 1..9");
  options.set("jury-time-limit", "0.2");
  options.set(
      "reference",
      write("slow", "#!/bin/sh\nread a b; while [ $a -gt 9999 ]; do :; done; echo $((a + b))\n"));
  options.set("set", "out");
  const std::string report = make();
  CHECK_CONTAINS(report, "smaller than planned");
  CHECK_CONTAINS(report, "no test reaches the upper bound of a");
}

BOOST_AUTO_TEST_CASE(a_hole_fails_the_audit_until_a_legal_test_closes_it) {
  options.set(
      "reference",
      write("best.c",
            "#include <stdio.h>\nint main(void) {\n  long long a, b;\n"
            "  scanf(\"%lld %lld\", &a, &b);\n  printf(\"%lld\\n\", a < b ? a + b : b + a);\n}\n"));
  write("p/generators/input.txt", "a: 1..4e9, b: 1..4e9\n");
  write_test("p/data/secret/b", 3, 4);
  options.set("audit");
  options.set("mutants");
  const std::string report = make();
  BOOST_TEST(result.audit.exit_status() == 1);
  CHECK_CONTAINS(report, "HOLE");
  CHECK_CONTAINS(report, "now  int a, b;");
  CHECK_CONTAINS(report, " 1 hole, ");

  options.set("strengthen");
  options.set("write-back");
  make();
  options.erase("strengthen");
  options.erase("write-back");
  CHECK_CONTAINS(make(), " 0 holes");
  BOOST_TEST(result.audit.set.tests.size() == 3U);
}

BOOST_AUTO_TEST_CASE(without_a_validator_only_what_the_generator_printed_is_added) {
  options = common;
  options.set("generator", write("even", "#!/bin/sh\necho $((100 + 2 * ($1 % 50))) 70\n"));
  options.set("reference", "sum");
  write("one.in", "2 2\n");
  options.set("plan", write("plan", "one | @one.in | the wrong solution passes it\n"));
  write("s/wrong_answer/product", read_file("product"));
  options.set("solutions", "s");
  options.set("strengthen");
  options.set("set", "out");
  make();
  CHECK_CONTAINS(read_file("out/2.in"), " 70\n");

  const std::string found = read_file("out/2.in");
  options.erase("strengthen");
  options.erase("solutions");
  options.set("force");
  make();
  BOOST_TEST(read_file("out/2.in") == found);
}

BOOST_AUTO_TEST_CASE(a_package_with_only_tests_is_strengthened_from_a_learnt_description) {
  fs::remove_all("p/generators");
  write_test("p/data/secret/b", 30, 40);
  write_test("p/data/secret/c", 7, 90);
  write("p/submissions/wrong_answer/ones",
        "#!/bin/sh\nread a b; [ $a = $b -a $a -gt 2 ] || echo $((a + b))\n");
  options.set("strengthen");
  CHECK_CONTAINS(make(), "the survivors were NOT searched");
  write("p/input_validators/odd",
        "#!/bin/sh\nread a b; [ $a -ne 3 -a $a -gt 0 -a $b -gt 0 -a $a -le 99 -a $b -le 99 ] && "
        "exit 42\n");
  CHECK_CONTAINS(make(), "a description that was learnt");
  BOOST_TEST(result.strengthenings.at(0).test.value().input.text() == "4 4\n");
}

BOOST_AUTO_TEST_CASE(only_as_many_mutants_are_tried_as_were_asked_for) {
  write("sum.py",
        "a, b = map(int, input().split())\nprint(max(a + b, 1) - 1 + 1 if a < 2**31 else 0)\n");
  write_test("tests/1", 70, 80);
  const std::string command =
      "maze-testset --tests tests --reference sum.py --json report --most-mutants 3";
  CHECK_CONTAINS(shell(command + " --mutants").out, "3 mutants of sum.py");
  const Json mutants = parse_json(read_file("report"))["mutants"];
  BOOST_TEST(mutants["tried"].size() == 3U);
  BOOST_TEST(mutants["possible"].get<int>() > 3);
  CHECK_CONTAINS(shell(command + " --audit").err, "--most-mutants needs --mutants");
}

BOOST_AUTO_TEST_CASE(a_plan_with_its_own_generators_feeds_a_stress_run) {
  fs::remove("p/generators/input.txt");
  write("p/generators/gen", read_file("gen"));
  write("p/generators/plan.txt", "sampled-big | gen 1 | secret\nsample2 | gen 2 | shown\n");
  common.set("problem", "p");
  BOOST_TEST(stress("sum").evidence.passed == 20U);
  BOOST_TEST(stress("product").example.value().original.test.input.text().starts_with("3 "));
  options.set("set", "out");
  options.set("format", "icpc");
  make();
  BOOST_TEST(shell("cd out/data; ls */*.in").out ==
             "sample/002-sample2.in\nsecret/001-sampled-big.in\n");
}

BOOST_AUTO_TEST_CASE(the_printed_validator_is_one_strict_file) {
  write(
      "description",
      R"(n: 1..3; a[n]: -5..5; either { "end" } or { p: 2..99 prime ~ "," ~ x: 1..1e30, k: in a })");
  CHECK_STATUS(shell("maze-testset --input description --print-validator testlib >v.cpp"
                     " && g++ -std=c++17 -Wall -Werror -o v v.cpp"),
               0);
  BOOST_TEST(run({"./v"}, "2\n-5 5\nend\n").status == 0);
  BOOST_TEST(run({"./v"}, "2\n-5 5\n97,100000000000000000000 5\n").status == 0);
  for (const std::string input : {"2\n-5 6\n", "2\n1  2\n", "2\n1 2 \n", "2\n1 2", "2\n1 02\n",
                                  "2\n-0 2\n", "2\r\n1 2\r\n", "2\n1 2\n\n", "2\n+1 2\n", "2\n1\n"})
    BOOST_TEST(run({"./v"}, input + "end\n").status != 0, input);
  for (const std::string last : {"91,1 5\n", "97, 1 5\n", "97,01 5\n", "97,1 4\n"})
    BOOST_TEST(run({"./v"}, "2\n-5 5\n" + last).status != 0, last);
}

BOOST_AUTO_TEST_CASE(the_record_of_written_files_cannot_have_any_other_deleted) {
  write("p/generators/plan.txt", "one | input | any\n");
  options.set("write-back");
  make();
  Json record = parse_json(read_file("p/generators/written.json"));
  record["other_files"].push_back({{"path", "../sum"}, {"sha256", sha256(read_file("sum"))}});
  write("p/generators/written.json", record.dump());
  make();
  BOOST_TEST(fs::exists("sum"));
}

BOOST_AUTO_TEST_CASE(a_new_test_joins_the_first_group_whose_bounds_it_keeps) {
  write("p/generators/plan.txt",
        "group low | points 1 | a: 1..3\nx | input values=least | low\ngroup all | points 1\ny | "
        "input values=least | any\n");
  write("p/submissions/wrong_answer/low", "#!/bin/sh\nread a b; [ $a -le 5 ] && echo $((a + b))\n");
  options.set("strengthen");
  make();
  BOOST_TEST(result.strengthenings.at(0).test.value().input.text() == "6 1\n");
  BOOST_TEST(result.strengthenings.at(0).test.value().group.name == "all");
}

BOOST_AUTO_TEST_CASE(an_input_that_the_unchanged_solution_fails_too_is_no_hole) {
  write("p/submissions/accepted/weak.py",
        "a, b = map(int, input().split())\nassert a < 3 * 2\nprint(a + b)\n");
  write_test("p/data/secret/b", 5, 4);
  options.set("reference", "sum");
  options.set("audit");
  options.set("mutants");
  const std::string report = make();
  CHECK_CONTAINS(report, "mutants of weak.py");
  CHECK_CONTAINS(report, " 0 holes, ");
  BOOST_TEST(result.audit.mutants.value().count(harness::Mutant::Fate::survives) > 0U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
