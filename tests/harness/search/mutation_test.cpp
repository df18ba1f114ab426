#include "harness/search/mutants.hpp"

#include "tests/support/support.hpp"

namespace maze::test {
namespace {

/// Each changed line, between line breaks.
std::string mutated_lines(std::string_view source, harness::Syntax syntax) {
  std::string lines = "\n";
  for (const harness::Mutation& mutation : harness::find_mutations(source, syntax)) {
    BOOST_TEST(mutation.applied_to(std::string(source)) != source);
    lines += mutation.new_line + '\n';
  }
  return lines;
}

BOOST_AUTO_TEST_SUITE(mutation)

BOOST_AUTO_TEST_CASE(each_kind_of_mistake_is_made_in_cpp) {
  const std::string lines = mutated_lines(
      "int seen[200000];\nvoid f() {\nlong long s = x;\nfor (; i < n;)\ns = min(s, a + b) % M;\n"
      "v.clear();\n}\n",
      harness::Syntax::cpp);
  for (const char* line :
       {"int seen[100000];", "int s = x;", "for (; i <= n;)", "s = max(s, a + b) % M;",
        "s = min(s, a - b) % M;", "s = min(s, a + b);", ";"})
    CHECK_CONTAINS(lines, concat('\n', line, '\n'));
}

BOOST_AUTO_TEST_CASE(python_and_java_have_their_own_forms) {
  const std::string python = mutated_lines("for i in range(n):\n    if a and b:\n        x %= m\n",
                                           harness::Syntax::python);
  for (const char* line : {"for i in range(n - 1):", "if a or b:", "if False:", "pass"})
    CHECK_CONTAINS(python, concat('\n', line, '\n'));
  CHECK_CONTAINS(mutated_lines("long[] a = new long[n];", harness::Syntax::java),
                 "new long[n / 2]");
}

BOOST_AUTO_TEST_CASE(a_power_of_ten_changes_as_one_number) {
  BOOST_TEST(mutated_lines("f(10**18, 10 ** 5, 10**9)\n", harness::Syntax::python) ==
             "\nf(1000000000, 10 ** 5, 10**9)\nf(10**18, 50000, 10**9)\n");
}

BOOST_AUTO_TEST_CASE(comments_strings_includes_and_templates_are_left_alone) {
  BOOST_TEST(mutated_lines("#include <map>\n// a < b\n/* 1 + 2 */ vector<pair<A, B>> v(\"a < b\");",
                           harness::Syntax::cpp) == "\n");
  BOOST_TEST(mutated_lines("'''a < b\n1 + 2'''  # x == y\n", harness::Syntax::python) == "\n");
}

BOOST_AUTO_TEST_CASE(a_rare_kind_is_not_crowded_out) {
  std::string source;
  for (int line = 0; line < 100; ++line) source += "f(a < b)\n";
  const auto chosen = harness::choose_mutations(
      harness::find_mutations(source + "f(min(a, b))\n", harness::Syntax::python), 5);
  BOOST_TEST(chosen.size() == 5U);
  BOOST_TEST(chosen.back().new_line == "f(max(a, b))");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
