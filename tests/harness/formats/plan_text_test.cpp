// A plan is the user's text, in any alphabet and however it was saved.
#include "common/unicode.hpp"
#include "harness/formats/read/plan.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct PlanText : Workspace {
  [[nodiscard]] harness::TestSet read(const fs::path& file) const {
    return harness::read_plan(file, {}, languages);
  }

  harness::Languages languages{{source_file("harness/build/languages.yaml")}};
};

BOOST_FIXTURE_TEST_SUITE(plan_text, PlanText)

BOOST_AUTO_TEST_CASE(letters_that_hold_the_byte_of_a_no_break_space_are_kept) {
  const std::string plan = "a\u00A0|\t--word Россия\u00A0🌠 | voilà\r\n";
  for (const std::string& bytes : {plan, "\xEF\xBB\xBF" + plan, encode_like("\xFF\xFE", plan)}) {
    const harness::Test test = read(write("plan", bytes)).tests.at(0);
    BOOST_TEST(test.name == "a");
    BOOST_TEST(join(recipe_words(test.recipe), ",") == "--word,Россия,🌠");
    BOOST_TEST(test.purpose == "voilà");
  }
}

BOOST_AUTO_TEST_CASE(blank_lines_and_comments_count_as_lines) {
  for (const auto& [form, bytes] : saved_forms("# one\n\na | 3 | three\n\nb | 5 | five\n")) {
    if (form == "blank lines") continue;
    BOOST_TEST(read(write("plan", bytes)).tests.at(1).origin == "plan: line 5, test b", form);
  }
}

BOOST_AUTO_TEST_CASE(an_endless_or_binary_file_is_refused) {
  BOOST_CHECK_THROW(std::ignore = read("/dev/zero"), InputError);
  BOOST_CHECK_THROW(std::ignore = read(write("plan", concat("a | 1 | x", '\0'))), InputError);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
