#include "checker/validator.hpp"

#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using checker::Rules;

std::string violation_in(std::string_view input, Rules rules = Rules::any_input) {
  return find_violation(ByteSource::in_memory("in", input), rules).value_or("valid");
}

BOOST_AUTO_TEST_SUITE(validating)

BOOST_AUTO_TEST_CASE(only_the_exact_bytes_are_valid) {
  BOOST_TEST(violation_in(sample_input, Rules::judge_data) == "valid");
  for (const auto& [name, text] : saved_forms(sample_input)) {
    BOOST_TEST(violation_in(text) != "valid", name);
  }
}

BOOST_AUTO_TEST_CASE(violations_name_line_and_column) {
  const std::vector<std::pair<const char*, const char*>> violations = {
      {"", "in: line 1, column 1: expected the case count, found the end of the file"},
      {"1\n02\nS.\n#T\n",
       "line 2, column 1, case 1: the size N must be from 1 to 50, without leading"},
      {"1\n+2\nS.\n#T\n", "line 2, column 1"},
      {"1  \n2\nS.\n#T\n", "line 1, column 2: expected the end of the line, found a space"},
      {"1\r\n2\nS.\n#T\n", "carriage return"},
      {"0\n", "the case count must be from 1"},
      {"18446744073709551617\n", "the case count must be from 1"},
      {"1\n51\n", "the size N must be from 1 to 50"},
      {"1\n2\nS\n#T\n", "line 3, column 2"},
      {"1\n2\nS..\n#T\n", "line 3, column 3"},
      {"1\n2\ns.\n#T\n", "line 3, column 1"},
      {"1\n2\nS.\nST\n", "line 4, column 1, case 1: a second S"},
      {"1\n2\nS.\n#.\n", "the maze has no T"},
      {"1\n2\nS.\n#T", "line 4, column 3"},
      {"1\n2\nS.\n#T\n\n", "line 5, column 1: expected the end of the file"},
      {"1\n2\nS.\n#T\njunk", "line 5, column 1"}};
  for (const auto& [input, message] : violations) CHECK_CONTAINS(violation_in(input), message);
}

BOOST_AUTO_TEST_CASE(judge_data_has_stricter_limits) {
  const Maze maze = maze_of("ST/..");
  BOOST_TEST(violation_in(format_input(std::vector(1000, maze)), Rules::judge_data) == "valid");
  for (const std::string& input :
       {format_input(std::vector(1001, maze)), std::string("1\n1\nS\n")}) {
    BOOST_TEST(violation_in(input) == "valid");
    CHECK_CONTAINS(violation_in(input, Rules::judge_data), "in judge data");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
