// Validators in checktestdata's language. The expected results follow its specification.
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Checking : Adding {
  Outcome validate(const std::string& script, const std::string& input) {
    return run({supervisor().parent_path() / "maze-checktestdata", write("v.ctd", script)}, input);
  }
};

BOOST_FIXTURE_TEST_SUITE(ctd_validators, Checking)

BOOST_AUTO_TEST_CASE(each_command_takes_what_it_should_and_nothing_else) {
  struct Case {
    std::string script;
    std::string valid;
    std::vector<std::string> invalid;
  };
  const std::string long_word(200'000, 'q');
  for (
      const auto& [script, valid, invalid] : std::vector<Case>{
          {"INT(-5, 10^2) NEWLINE # a comment",
           "100\n",
           {"101\n", "-0\n", "07\n", "+7\n", "7", "7\n\n", "7 \n", "7\r\n"}},
          {"INT(-10^30, 2^64, x) ASSERT(x % 10 == -7 && x / 2 * 2 > x)",
           "-100000000000000000007",
           {"7", "18446744073709551617"}},
          {"FLOAT(0, 0.1)", "1e-1", {"0.10000000000000000001", ".1", "0."}},
          {"FLOATP(-1, 1, 1, 2, x, FIXED) ASSERT(x * 4 == 1)", "0.25", {"0.250", "2.5e-1", "0.5"}},
          {"FLOAT(0, 99, x, SCIENTIFIC)", "1.5E+1", {"15"}},
          {R"(STRING("a\t\"\101") REGEX("x|xy+", s) ASSERT(STRLEN(s) == 3 && s < "z"))",
           "a\t\"Axyy",
           {"a\t\"Ax"}},
          {R"(REGEX("[a-z]{2,1000000}") NEWLINE)", long_word + '\n', {"a\n", "aB\n"}},
          {R"(REGEX("[!-+--~]+"))", "a-b!", {"a,b"}},
          {"INT(0, 9, n) REPI(i, n, SPACE) REGEX(\"[a-c]\", s[i]) INT(0, 9, d[i]) END ASSERT(i == "
           "n && UNIQUE(s, d))",
           "3a1 b1 a2",
           {"3a1 b1 a1", "2a1 b1 "}},
          {"WHILEI(i, !ISEOF, SPACE) INT(0, 9, v) IF(i > 0) ASSERT(!INARRAY(v, seen)) END "
           "SET(seen[i, 0] = v) END",
           "1 2 3",
           {"1 2 1"}},
          {R"(IF(MATCH("+-")) REGEX(".") ELSE STRING("0") END SET(a = 1, b = a + 1) UNSET(a) INT(b, b))",
           "-2",
           {"12", "03"}}}) {
    BOOST_TEST_CONTEXT(script) {
      CHECK_STATUS(validate(script, valid), 42);
      for (const std::string& input : invalid) CHECK_STATUS(validate(script, input), 43);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_refusal_names_both_lines) {
  const Outcome outcome = validate("INT(1, 9) NEWLINE\n\nINT(1, 9) NEWLINE\n", "1\n10\n");
  BOOST_TEST(outcome.err ==
             "line 2: \"10\" is out of range in INT(1, 9), on line 3 of the validator\n");
}

BOOST_AUTO_TEST_CASE(a_mistake_in_the_script_is_a_jury_fault_with_its_line) {
  for (const std::string& mistake :
       {std::string("INT(1 9)"), std::string("REP(2) SPACE"), std::string("END"),
        std::string("IF(1 > 2) ASSERT(typo > 0) END"), std::string("INT(1, 1e5)"),
        std::string("REGEX(\"(\")"), "ASSERT(" + std::string(5000, '(')}) {
    write("v.ctd", "SPACE\r\n" + mistake);
    CHECK_CONTAINS(expect(3, "maze-stress sum --reference sum --generator gen --validator v.ctd"),
                   "v.ctd:2: error: ");
  }
}

BOOST_AUTO_TEST_CASE(it_refuses_invalid_tests_and_goes_into_an_icpc_export) {
  const std::string script = "INT(1, 9, a) SPACE INT(a, 9) NEWLINE\n";
  write("v.ctd", script);
  expect(0,
         "maze-testset out --format icpc --reference sum --input 'a: 1..9, b: 1..9' --validator "
         "v.ctd");
  BOOST_TEST(read_file("out/input_validators/v.ctd") == script);
  BOOST_TEST(shell("awk '$1 > $2' out/data/*/*.in").out.empty());

  write_package();
  write("p/input_validators/v.ctd", script);
  expect(0, "maze-testset --problem p --audit");
  write_test("p/data/secret/b", 5, 4);
  CHECK_CONTAINS(shell("! maze-testset --problem p --audit 2>&1").out, "\"4\" is out of range");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
