#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Regrading : Adding {
  /// "AC" or "AC reused".
  [[nodiscard]] std::string regrade(const std::string& solution = "sum") const {
    harness::CommonOptions options = judge_options({solution});
    options.set("reuse");
    const harness::GradingReport report = harness::run_judge(options);
    return concat(code_of(report.rows.at(0).submission.judgement().verdict),
                  report.reused > 0 ? " reused" : "");
  }
};

BOOST_FIXTURE_TEST_SUITE(reuse, Regrading)

BOOST_AUTO_TEST_CASE(every_file_of_a_checker_counts) {
  write_package();
  common.set("problem", "p");
  write("check.c",
        "#include <stdio.h>\n#include \"lib/rule.h\"\nint main(int c, char** v) {"
        "int n = 0; fscanf(fopen(v[2], \"r\"), \"%d\", &n); return n > MOST || n < 0; }");
  write(
      "check.py",
      "import sys, rule\nsys.exit(not 0 <= int(open(sys.argv[2]).read().split()[0]) <= rule.most)");
  for (const char* checker : {"check.c", "check.py"}) {
    common.set("checker", checker);
    for (const auto& [most, verdict] : {std::pair(12, "AC"), {11, "WA"}}) {
      write("lib/rule.h", concat("#define MOST ", most));
      write("rule.py", concat("most = ", most));
      BOOST_TEST(regrade("product").starts_with(verdict), checker);
      BOOST_TEST(regrade("product") == concat(verdict, " reused"), checker);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_constant_and_a_solutions_own_header_count) {
  common.set("problem", "p");
  write("p/output_validator/v.py",
        "import sys\nsys.exit(42 if 0 < int(input().split()[0]) <= {{most}} else 43)");
  for (const auto& [most, verdict] : {std::pair(12, "AC"), {11, "WA"}}) {
    write_package(concat("constants: {most: ", most, "}\n"));
    BOOST_TEST(regrade("product").starts_with(verdict));
  }
  write("my.c", "#include <stdio.h>\n#include \"my.h\"\nint main(void) { printf(\"%d\", N); }");
  for (const auto& [printed, verdict] : {std::pair(5, "AC"), {50, "WA"}}) {
    write("my.h", concat("#define N ", printed));
    BOOST_TEST(regrade("my.c") == verdict);
  }
}

BOOST_AUTO_TEST_CASE(a_module_on_a_path_of_the_checkers_own_counts) {
  write_package();
  write("check.py", concat("import sys\nsys.path.insert(0, \"", fs::absolute("lib").string(),
                           "\")\nimport rule\nsys.exit(not 0 <= "
                           "int(open(sys.argv[2]).read().split()[0]) <= rule.most)"));
  for (const auto& [most, status] : {std::pair(12, 0), {11, 1}}) {
    write("lib/rule.py", concat("most = ", most));
    expect(status, "maze-judge --no-sandbox product --problem p --checker check.py --reuse");
  }
}

BOOST_AUTO_TEST_CASE(a_new_header_that_hides_a_librarys_counts) {
  write_package();
  write("my.c",
        "#include <stdio.h>\n#include \"k.h\"\n"
        "int main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b + K); }");
  for (const auto& [header, status] : {std::pair("lib/k.h", 0), {"k.h", 1}}) {
    write(header, concat("#define K ", status));
    expect(status, "maze-judge --no-sandbox my.c --problem p --include lib");
  }
}

BOOST_AUTO_TEST_CASE(a_module_counts_however_indirectly_it_is_imported) {
  write_package();
  common.set("problem", "p");
  common.set("checker", write("check.py",
                              "import sys, rule\nsys.exit(open(sys.argv[2]).read() != rule.text)"));

  write("my.py", "import mine\nprint(mine.number)");
  for (const auto& [wanted, mine, verdict] :
       {std::tuple(5, 5, "AC"), {5, 66, "WA"}, {66, 66, "AC"}}) {
    write(
        "rule.py",
        "import sys, wanted\nanswer = open(sys.argv[3]).read()\noutput = open(sys.argv[2]).read()\n"
        "text = answer if output == answer else wanted.text");
    write("wanted.py", concat("text = '", wanted, "\\n'"));
    write("mine.py", concat("number = ", mine));
    BOOST_TEST(regrade("my.py") == verdict);
  }
}

BOOST_AUTO_TEST_CASE(an_example_is_found_again_when_the_rules_for_inputs_change) {
  write_test("tests/1", 700, 800);
  common.set("reference", "sum");
  const auto example = [this] {
    harness::CommonOptions options = judge_options({"product"});
    options.set("tests", "tests");
    options.set("feedback", "pages");
    options.set("reuse");
    const harness::GradingReport report = harness::run_judge(options);
    return concat(report.reused, ": ", report.rows.at(0).shown.example.value().run.input);
  };
  common.set("input", "a: 1..999, b: 1..999");
  BOOST_TEST(example() == "0: 1 1\n");
  common.set("input", "a: 5..999, b: 5..999");
  BOOST_TEST(example() == "1: 5 5\n");
  common.set("validator", write("large", "#!/bin/sh\nread a b; [ $a -gt 5 ]\n"));
  BOOST_TEST(example() == "1: 6 5\n");
}

BOOST_AUTO_TEST_CASE(what_was_finished_before_an_interrupt_is_kept) {
  write_package();
  write("waits", "#!/bin/sh\n[ -e \"$HERE/started\" ] && exit; touch \"$HERE/started\"; sleep 5\n");
  const Outcome outcome = shell(
      "export HERE=$PWD XDG_CACHE_HOME=$PWD/cache; maze-judge --no-sandbox -j 1 --problem p sum "
      "product waits &\n"
      "until [ -e started ]; do sleep 0.01; done; kill -TERM $!; wait\n"
      "maze-judge --no-sandbox --problem p sum product waits --reuse");
  CHECK_CONTAINS(outcome.out, "2 reused");
}

BOOST_AUTO_TEST_CASE(a_result_is_not_reused_under_other_limits) {
  write_package();
  common.set("problem", "p");
  BOOST_TEST(regrade().starts_with("AC"));
  BOOST_TEST(regrade() == "AC reused");
  common.set("time-limit", "1.5");
  BOOST_TEST(regrade() == "AC");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
