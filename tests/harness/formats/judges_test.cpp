// What each judge makes of an export: the mark, and what it shows to a contestant.
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct ForJudges : Adding {
  ForJudges() { fs::copy(golden / "echo", "echo", fs::copy_options::recursive); }

  /// Returns the notes.
  std::string export_as(const std::string& format, const std::string& more = "") {
    const Outcome outcome = shell(
        concat("maze-testset --problem echo --force --format ", format, ' ', format, ' ', more));
    CHECK_STATUS(outcome, 0);
    return outcome.err + outcome.out;
  }

  fs::path golden = source_file("tests/harness/formats/golden");
};

BOOST_FIXTURE_TEST_SUITE(judges, ForJudges)

BOOST_AUTO_TEST_CASE(the_kits_own_tests_share_whole_points_equally) {
  expect(0, "maze-testset out --format luogu --reference sum --input 'a: 1..1e6, b: 1..1e6'");
  const int count = std::stoi(shell("ls out/*.in | wc -l").out);
  BOOST_TEST((count >= 10 && 100 % count == 0), count);
}

// docs/exports.md says which of these formats the judges' own code has marked.
BOOST_AUTO_TEST_CASE(each_configuration_is_the_golden_one) {
  for (const auto& [format, file] : {std::pair("dmoj", "init.yml"),
                                     {"cms", "task.yaml"},
                                     {"hydro", "echo/testdata/config.yaml"},
                                     {"icpc", "problem.yaml"},
                                     {"icpc-2025", "problem.yaml"},
                                     {"icpc-2025-scoring", "data/secret/03-c/test_group.yaml"},
                                     {"luogu", "config.yml"}}) {
    export_as(format,
              format == std::string("luogu") ? "--groups b" : "");  // It has no dependencies.
    const std::string written = read_file(fs::path(format) / file);
    BOOST_TEST(
        written.substr(0, written.find("\n#")) == read_file(golden / concat(format, ".yaml")),
        format << ":\n"
               << written);
  }
}

BOOST_AUTO_TEST_CASE(below_100_points_hydro_gets_no_subtask_that_is_worth_nothing) {
  write("echo/data/secret/test_group.yaml", "max_score: 60\n");
  write("echo/data/secret/c/test_group.yaml", "max_score: 10\n");
  CHECK_CONTAINS(export_as("hydro"), "would give points to the group sample");
  const std::string config = read_file("hydro/echo/testdata/config.yaml");
  BOOST_TEST(!contains(config, "score: 0"));
  BOOST_TEST(config.find("1.in") < config.find("score: 20"));
  BOOST_TEST(config.find("1.in") == config.rfind("1.in"));
}

BOOST_AUTO_TEST_CASE(cms_keeps_a_fraction_and_hydro_refuses_it) {
  write("echo/data/secret/b/test_group.yaml", "max_score: 12.5\n");
  write("echo/data/secret/c/test_group.yaml", "max_score: 57.5\n");
  export_as("cms");
  CHECK_CONTAINS(read_file("cms/task.yaml"), "score_precision: 1\n");
  CHECK_STATUS(shell("maze-testset --problem echo --format hydro out"), 2);
}

BOOST_AUTO_TEST_CASE(a_contestant_sees_only_the_message_for_teams) {
  write("echo/output_validator/check.cpp",
        "#include <fstream>\n#include <iostream>\nint main(int, char** v) {\n"
        "  std::string got, want, folder = v[3];\n  std::cin >> got;\n  std::ifstream(v[2]) >> "
        "want;\n"
        "  std::ofstream(folder + \"judgemessage.txt\") << \"secret \" << want;\n"
        "  std::ofstream(folder + \"teammessage.txt\") << got;\n  return got == want ? 42 : "
        "43;\n}\n");
  write("output", "score(100)°\x01\xFFé\n");
  export_as("cms");
  const Outcome cms = shell("cms/check/checker cms/input/input0.txt cms/output/output0.txt output");
  BOOST_TEST(cms.out + cms.err == "0.0\nscore(100)???é\nADMIN_MESSAGE: secret 1\n");
  export_as("hydro");
  const Outcome hydro = shell(
      "g++ -x c++ hydro/echo/testdata/check.cc.cc17 -o check && ./check cms/input/input0.txt "
      "output cms/output/output0.txt");
  BOOST_TEST(hydro.out + hydro.err == "wrong answer - score(100)???é\n");
}

BOOST_AUTO_TEST_CASE(part_points_reach_dmoj_and_a_difference_is_told) {
  write("half.cpp",
        "#include <cstdio>\n#include <fstream>\nint main(int, char** v) {\n  int got = 0;\n  "
        "std::ifstream(v[2]) >> got;\n"
        "  if (got > 0) return 0;\n  std::fputs(\"points 0.5 secret\", stderr);\n  return 7;\n}\n");
  const std::string options = "--checker half.cpp --full-points 1";
  CHECK_CONTAINS(expect(2, "maze-testset --problem echo --format dmoj dmoj " + options),
                 "counts part points differently");
  CHECK_CONTAINS(export_as("dmoj", options + " --allow-different-marks"),
                 "counts part points differently");
  const Outcome reply =
      shell("g++ dmoj/checker.cpp -o check && ./check dmoj/1.in /dev/null dmoj/1.out");
  CHECK_STATUS(reply, 7);
  BOOST_TEST(reply.out + reply.err == "partial 500000000/1000000000\n");
}

BOOST_AUTO_TEST_CASE(domjudge_gets_its_type_and_a_folders_entry) {
  fs::remove_all("echo/data/secret");
  write_test("echo/data/secret/1", 1, 1);
  write("echo/problem.yaml",
        "problem_format_version: 2025-09\nname: Echo\ntype: [interactive, multi-pass]\nlimits: "
        "{time_limit: 2}\n");
  write("echo/output_validator/talk.py", "print(1, flush=True)\ninput()\nraise SystemExit(42)\n");
  write("echo/submissions/accepted/two/__main__.py", "import part\n");
  write("echo/submissions/accepted/two/part.py", "print(input())\n");
  const Outcome outcome = shell(
      "maze-testset --problem echo --format icpc p.zip && python3 -m zipfile -l p.zip && python3 "
      "-m zipfile -e p.zip out");
  CHECK_CONTAINS(outcome.out, "submissions/accepted/two/ ");
  CHECK_CONTAINS(outcome.out, "DOMjudge 9.0");
  CHECK_CONTAINS(read_file("out/problem.yaml"), "type: pass-fail interactive multi-pass\n");
}

BOOST_AUTO_TEST_CASE(what_a_package_holds_is_carried_or_named) {
  write("echo/attachments/tool.py", "pass\n");
  write("echo/solution/solution.sv.md", "Läs.\n");
  write("echo/statement/problem.sv.md", "Skriv.\n");
  export_as("icpc-2025");
  BOOST_TEST((fs::exists("icpc-2025/statement/problem.sv.md") &&
              !fs::exists("icpc-2025/statement/problem.en.md")));
  write("echo/statement/problem.en.md", "Print.\n");
  CHECK_CONTAINS(export_as("icpc-2025"), "does not carry solution/");
  BOOST_TEST(read_file("icpc-2025/statement/problem.sv.md") +
                 read_file("icpc-2025/attachments/tool.py") ==
             "Skriv.\npass\n");
  CHECK_CONTAINS(export_as("dmoj"), "the statement problem.sv.md, the attachment tool.py");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
