#include "common/lines.hpp"
#include "common/unicode.hpp"
#include "maze/drawing.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

BOOST_AUTO_TEST_SUITE(presentation)

BOOST_AUTO_TEST_CASE(foreign_text_is_made_harmless) {
  BOOST_TEST(printable("a\033[2J\n\xFF") == "a\\x1B[2J\\x0A\\xFF");
  BOOST_TEST(printable("caf\xC3\xA9") == "caf\xC3\xA9");
  BOOST_TEST(printable("\xC2\x9B\xE0\x80\x9B\xE2\x82") == "\\xC2\\x9B\\xE0\\x80\\x9B\\xE2\\x82");
  BOOST_TEST(printable(concat('\xE2', '\x80', '\xAE')) == "\\xE2\\x80\\xAE");
  BOOST_TEST(printable_lines("a\n\tb\r") == "a\n\tb\\x0D");
}

BOOST_AUTO_TEST_CASE(names_fold_and_take_their_columns_in_any_alphabet) {
  BOOST_TEST(folded("Zoë STRAẞE Ёж Ａ\u00ADb") == "zoe strasse еж ab");
  BOOST_TEST(display_width("Zoe\u0308") == 3U);
  BOOST_TEST(display_width("李Ａя\xFF") == 6U);
}

BOOST_AUTO_TEST_CASE(an_excerpt_surrounds_its_focus) {
  const std::string text = std::string(100, 'D') + 'x' + std::string(100, 'R');
  BOOST_TEST(excerpt(text, 100) == "\"...DDDDDDDDDDDDxRRRRRRRRRRR...\"");
  BOOST_TEST(excerpt("DR", 2) == "\"DR\"");
}

BOOST_AUTO_TEST_CASE(routes_are_drawn_side_by_side_with_the_difference_marked) {
  CHECK_CONTAINS(draw_comparison(maze_of("S../.#./..T"), "DDRR", "DRDR"),
                 "  expected     actual\n"
                 "  S . .        S . .\n"
                 "  v # .        >[X].\n"
                 " [>]> T        . . T\n");
}

BOOST_AUTO_TEST_CASE(any_answer_can_be_drawn) {
  // The two rows of the actual route's panel end their lines.
  for (const auto& [answer, top, bottom] : {std::tuple("", "S .", " . T"),
                                            {"-1", "S .", " . T"},
                                            {"U", "[S].", " . T"},
                                            {"RRRR", "S[>]", " . T"},
                                            {"R?", "S[o]", " . T"},
                                            {"DU", "[S].", " ^ T"}}) {
    const std::string drawing = draw_comparison(maze_of("S./.T"), "DR", answer);
    const auto lines = split(drawing, "\n");
    BOOST_TEST((lines.at(3).ends_with(top) && lines.at(4).ends_with(bottom)), drawing);
    CHECK_CONTAINS(draw_comparison(maze_of("S"), "-1", answer), "\n  S            S\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
