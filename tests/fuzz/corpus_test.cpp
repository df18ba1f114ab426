#include "common/random.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

BOOST_AUTO_TEST_SUITE(fuzz_corpus)

BOOST_AUTO_TEST_CASE(the_properties_hold_on_the_corpus_and_on_damaged_copies) {
  int files = 0;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(source_file("tests/fuzz/corpus"))) {
    ++files;
    const std::string original = read_file(entry);
    Random random(1);
    std::string bytes = original;
    for (int copy = 0; copy < 200; ++copy) {
      BOOST_TEST_INFO(printable(bytes));
      BOOST_CHECK_NO_THROW(fuzz::check_reader(bytes.substr(0, bytes.find('|')));
                           fuzz::check_checker(bytes));
      bytes = original;
      const char junk = random.pick(std::string_view(".#STDU2 \r\n\x1A\xA0"));
      bytes[random.below(static_cast<int>(bytes.size()))] = junk;
    }
  }
  BOOST_TEST(files > 0);
}

BOOST_AUTO_TEST_CASE(a_damaged_description_is_refused_or_works) {
  Random random(1);
  for (const fs::directory_entry& entry :
       fs::directory_iterator(source_file("tests/fuzz/descriptions"))) {
    const std::string original = read_file(entry);
    for (int copy = 0; copy < 150; ++copy) {
      std::string text = original;
      const int place = random.below(static_cast<int>(text.size()));
      text.replace(
          place, random.below(3),
          original.substr(random.below(static_cast<int>(original.size())), random.below(4)));
      BOOST_TEST_INFO(text);
      BOOST_CHECK_NO_THROW(fuzz::check_description(text));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
