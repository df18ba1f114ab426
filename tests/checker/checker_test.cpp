#include "checker/check.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using checker::check_text;

void check_fault(std::string_view input, std::string_view output, checker::Verdict verdict,
                 std::string_view reason) {
  const checker::Result result = check_text(input, output);
  BOOST_TEST((result.verdict == verdict), result.reason);
  CHECK_CONTAINS(result.reason, reason);
  BOOST_TEST(result.reason.size() < 250U);
  BOOST_TEST(printable(result.reason) == result.reason);
}

BOOST_AUTO_TEST_SUITE(checking)

BOOST_AUTO_TEST_CASE(every_wrong_answer_has_its_reason) {
  const auto wrong = [](const char* rows, const char* answer, const char* reason) {
    check_fault(format_input({maze_of("ST/.."), maze_of(rows)}), concat("R\n", answer),
                checker::Verdict::wrong_answer, concat("case 2: ", reason));
  };
  wrong("S./.T", "RR", R"(step 2 (R) of "RR" leaves the grid from row 1, column 2)");
  wrong("S./#T", "DR", R"(step 1 (D) of "DR" hits a wall at row 2, column 1)");
  wrong("S./.T", "D", R"("D" ends at row 2, column 1, not at T (row 2, column 2))");
  wrong("S./.T", "DRU", R"("DRU" ends at row 1, column 2)");
  wrong("S./.T", "DUDR", R"("DUDR" is longer than the shortest route: 4 moves instead of 2)");
  wrong("S../.../..T", "DRDR",
        R"("DRDR" is shortest but not the smallest: step 2 is R, where "DDRR" has D)");
  wrong("S./.T", "-1", "printed -1, but a route of 2 moves exists");
  wrong("S#/#T", "DR", "printed a route, but no route exists");
  wrong("S", "D", "printed a route, but no route exists");
}

BOOST_AUTO_TEST_CASE(every_malformed_output_has_its_reason) {
  const auto malformed = [](const std::string& output, const char* reason) {
    check_fault(sample_input, output, checker::Verdict::malformed, reason);
  };
  malformed("RX\nDDDRRRUUL\n", R"(case 1: "X" at step 2 of "RX" is not a move)");
  malformed("rd\nDDDRRRUUL\n", "case 1: moves must be upper case");
  malformed("Case 1: RD\n", "is not a move");
  malformed("", "too few answers: 0 for 2 cases");
  malformed("RD\n", "case 2: no answer; too few answers: 1 for 2 cases");
  malformed("RD\nDDDRRRUUL\n-1\n", "too many answers for 2 cases: line 3");
  malformed("RD DDDRRRUUL\n", "print one answer a line");
  malformed("RDDDDRRRUUL\n", "too few answers");
  malformed("RD\nDDDRR\nRUUL\n", "too many answers");
  malformed("\033[31m\xFF\n", "\\x1B");
  malformed(concat("RD\nDDDRRRUUL\n", '\0'), "NUL byte");
  malformed(std::string(3'000'000, 'D'), "is longer than");
}

BOOST_AUTO_TEST_CASE(long_answers_are_abridged_around_the_fault) {
  std::string pacing;
  while (pacing.size() < 5000) pacing += "RL";
  check_fault("1\n2\nS.\n#T\n", pacing + "D" + pacing, checker::Verdict::wrong_answer,
              R"(step 5001 (D) of "...LRLRLRLRLRLDRLRLRLRLRLRL..." hits a wall)");
}

BOOST_AUTO_TEST_CASE(how_an_output_was_saved_changes_no_verdict) {
  for (const std::string_view output : {sample_answer, std::string_view("RD\nDDD\n")}) {
    for (const auto& [name, text] : saved_forms(output)) {
      BOOST_TEST(check_text(sample_input, text).reason == check_text(sample_input, output).reason,
                 name);
    }
  }
  BOOST_TEST((check_text(sample_input, sample_answer).verdict == checker::Verdict::accepted));
}

BOOST_AUTO_TEST_CASE(a_jury_fault_outranks_an_earlier_fault_of_the_contestant) {
  for (const char* answer : {"RD\n-1\n", "RD\n", "RD\nDDDRRRUUL\nRD\n"}) {
    const checker::Result result = checker::check(ByteSource::in_memory("in", sample_input),
                                                  ByteSource::in_memory("out", "U\nU\n"),
                                                  ByteSource::in_memory("ans", answer));
    BOOST_TEST((result.verdict == checker::Verdict::jury_fault));
    CHECK_CONTAINS(result.reason, "the jury's answer is wrong: ans");
  }
  check_fault("2\n2\nS.\n#T\n2\nS.\n", "U\nU\n", checker::Verdict::jury_fault,
              "bad input: input: line 6, case 2");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
