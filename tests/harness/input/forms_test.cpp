// Each form of the language does every job: it is read, drawn, varied, shrunk, narrowed and
// covered.
#include <set>
#include <span>

#include "harness/input/generate/coverage.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/language/numeral.hpp"
#include "tests/harness/input/drawing_support.hpp"
#include "tests/harness/input/plain_readers.hpp"

namespace maze::test {
namespace {

/// A byte or a line is dropped, repeated, or replaced by another of the text's own.
std::string damaged_copy(std::string text, Random& random) {
  const auto any_place = [&] {
    return static_cast<std::size_t>(random.within(0, std::ssize(text) - 1));
  };
  const auto line_at = [&text](std::size_t at) {
    const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    return std::pair(start, text.find('\n', at) + 1 - start);
  };
  const std::size_t at = any_place();
  const char letter =
      random.one_in(2) ? text[any_place()] : random.pick(std::string("0123456789 -."));
  const auto [start, size] = line_at(at);
  const auto [other, other_size] = line_at(any_place());
  switch (random.below(4)) {
    case 0:
      return text.erase(at, 1);
    case 1:
      return text.insert(at, 1, letter);
    case 2:
      return text.replace(at, 1, 1, letter);
    default:
      return text.replace(start, size, text.substr(other, other_size));
  }
}

BOOST_AUTO_TEST_SUITE(description_forms)

BOOST_AUTO_TEST_CASE(the_reader_agrees_with_a_plain_one_on_damaged_inputs) {
  Random random(1);
  for (const auto& [description, is_valid] : plainly_read_forms()) {
    const input::SharedSurvey survey = input::load_description(description);
    std::array<int, 2> verdicts{};
    for (int seed = 1; seed <= 60; ++seed) {
      const std::string text = drawn(*survey, {.size = 1 + seed % 12}, seed);
      for (int copy = 0; copy < 20; ++copy) {
        const std::string damaged = damaged_copy(text, random);
        const bool is_accepted = !find_violation(survey->description(), damaged);
        BOOST_TEST(is_accepted == is_valid(damaged), description << " on:\n" << damaged);
        if (damaged != text) ++verdicts.at(is_accepted ? 1 : 0);
      }
    }
    BOOST_TEST((verdicts[0] > 0 && verdicts[1] > 0), description);
  }
}

BOOST_AUTO_TEST_CASE(all_that_is_drawn_varied_or_shrunk_passes_the_plain_reader) {
  Random random(2);
  for (const PlainlyRead& form : plainly_read_forms()) {
    BOOST_TEST_INFO_SCOPE(form.description);
    const input::SharedSurvey survey = input::load_description(form.description);
    std::set<std::string> varied;
    std::string text;
    for (int seed = 1; seed <= 60; ++seed) {
      text = drawn(*survey, concat("size=", 5 + seed % 8, " seed=", seed));
      BOOST_TEST(form.is_valid(text), text);
      for (const auto& edited : {vary(*survey, text, random), grow(*survey, text, 12, seed)}) {
        if (edited && varied.insert(*edited).second) BOOST_TEST(form.is_valid(*edited), *edited);
      }
    }
    BOOST_TEST(varied.size() >= 10U);
    int proposals = 0;
    shrunk(survey, text, [&](const std::string& proposal) {
      BOOST_TEST(form.is_valid(proposal), proposal);
      return ++proposals % 7 == 0 && proposals < 100;
    });
    BOOST_TEST(proposals > 0);
  }
}

BOOST_AUTO_TEST_CASE(the_first_attempt_uses_up_every_value_if_it_must) {
  for (const auto& [description, size] : std::vector<std::pair<std::string, std::string>>{
           {"n: 1..1e4; repeat n distinct { x: 1..100, y: 1..100 }", "10000"},
           {"n: 1..4950; repeat n distinct { l: 1..100, r: 1..100; require l < r }", "4950"},
           {"n: 1..5000; repeat n { s: 1..5000 sorted distinct, t: s..5000 sorted distinct }",
            "5000"},
           {"n: 500..9999; w[n]: [a-z]{2} sorted distinct", "676"},
           {"n: 1..1229; p[n]: 1..1e4 prime distinct", "1229"},
           {"n: 1..1000; x[n]: 1e30..1e30+999 distinct", "1000"},
           {"n: 2..5000; p[n]: 1..n distinct; require p[i] != i", "5000"},
           {"n: 1..60; a[n]: 1..1e18; require a[i] >= 2*a[i-1]", "60"},
           {"n: 1..5000; a[n]: 1..1e9; require a[i] == a[n+1-i]", "5000"},
           {"n: 1..3000; w[n]: [a-c]{1..9} distinct; again[n]: in w distinct", "3000"},
           {R"(n: 1..5000; s: [LR?]{n}; require count(s, "L") == count(s, "R"))", "5000"},
           {"n: 1..2e4, m: 1..2e4/n; grid n m [.#]", "20000"}}) {
    const input::SharedSurvey survey = input::load_description(description);
    for (const char* values : {"any", "least", "most", "small"}) {
      BOOST_TEST_INFO_SCOPE(description << ", values=" << values);
      const std::string text = drawn(*survey, concat("size=max fill=most seed=1 values=", values));
      BOOST_TEST(words_of(text).at(0) == size);
      BOOST_TEST(violation_of(description, text) == "valid");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_count_that_the_values_cannot_fill_falls_only_as_far_as_it_must) {
  const auto count_in = [](const std::string& description) {
    return std::stoi(drawn(*input::load_description(description),
                           {.size = input::Style::largest, .fill = input::Fill::most}, 1));
  };
  BOOST_TEST(count_in("n: 1..5000; p[n]: 2..1000 prime distinct") == 168);
  BOOST_TEST(count_in("n: 1..5000; a[n]: 1..1023; require a[i] >= 2*a[i-1]") == 10);
  // 26 words of one letter, 676 of two and 2,874 of three would fit.
  BOOST_TEST(count_in("n: 1..1e4; repeat n { w: [a-z]{1..1e4} distinct }; require sum(w) <= 1e4") >
             2000);
}

BOOST_AUTO_TEST_CASE(a_test_case_names_only_what_it_has_listed_itself) {
  const auto survey = input::load_description("repeat 50 { a[3]: 1..1e9; b[3]: in a }");
  const std::vector<std::string> tokens =
      words_of(drawn(*survey, "values=any order=random seed=1"));
  for (std::size_t i = 0; i < tokens.size(); ++i)
    BOOST_TEST(has_item(std::span(tokens).subspan(i / 6 * 6, 3), tokens[i]));
}

BOOST_AUTO_TEST_CASE(a_failure_shrinks_to_the_least_that_shows_it) {
  struct Case {
    std::string description, input, flaw, least;
  };
  for (
      const Case& each : std::vector<Case>{
          {R"(n: 1..9; repeat n { w: [a-z]{1..9} distinct }; q: 1..9; repeat q { "?" ~ who: in w })",
           "4\nann\nbob\nzed\nkay\n3\n?bob\n?zed\n?ann\n", "?z", "1\nz\n1\n?z\n"},
          {"x: 1..1e1000", "8834928374982374987723984729837498237489\n", "77", "77\n"},
          {"p: 2..3 places 0..12", "2.718281828459\n", ".", "2.1\n"},
          {"p: 1000..1e6 prime", "999983\n", "\n", "1009\n"},
          {R"(n: 1..9; a[n]: 5..99 | "none")", "4\n17 none none 80\n", "none", "1\nnone\n"},
          {R"(n: 1..9; repeat n { s: [a-z ]{1..60} ~ "," ~ p: 1..1e5 })",
           "2\nx y,7\nred  car,993\n", "  ", "1\n  ,1\n"},
          {"n: 2..9; tree n from 0 { u, v }", "5\n3 4\n0 3\n2 3\n1 0\n", "\n", "2\n0 1\n"}}) {
    const std::string result =
        shrunk(input::load_description(each.description), each.input,
               [&each](const std::string& text) { return contains(text, each.flaw); });
    BOOST_TEST(replace_all(result, "1 0", "0 1") == each.least);
  }
}

BOOST_AUTO_TEST_CASE(a_violation_says_which_rule_is_broken_and_where) {
  for (const auto& [description, text, cause] : std::vector<std::array<std::string, 3>>{
           {"repeat 3 { t: 0..9 sorted }", "1\n3\n2\n", "line 3: t must be sorted"},
           {"repeat 3 distinct { x: 0..9, y: 0..9 }", "1 2\n2 1\n1 2\n",
            "line 3: the turns of this repeat must be distinct, but turn 1 and turn 3"},
           {"a[3]: 1..3; require a[i] != i", "2 2 1\n", "a[i] != i does not hold at i = 2"},
           {"a[3]: 0..2; require a[i+1] != i", "0 0 0\n", "does not hold at i = 0"},
           {"a[2]: 1..3; k: 1..3; require a[k] == 1", "1 1\n3\n",
            "names an element that does not exist"},
           {"a[2][2]: 0..9", "1 2\n3 10\n", "a[2][2] is 10"},
           {R"(a[2]: 0..9 | "none")", "none nine\n",
            R"(a[2] must be 0..9 | "none", but is "nine")"},
           {"x: 0..2^64-1", "18446744073709551615\n", "valid"},
           {"x: 0..2^64-1", "18446744073709551616\n", "must be within 0..2^64-1"},
           {"x: -1e9..1e9 places 0..12", "-999999999.999999999999\n", "valid"},
           {"x: -1e9..1e9 places 0..12", "-0.0\n", "a decimal with 0 to 12 places"},
           {"x: -1..1 places 0..3", "-0.000\n", "valid"},
           {"repeat 2 distinct { x: -1..1 places 0..3 }", "-0.000\n0\n", "are equal"},
           {R"(s: [.#]{3}; require count(s, "#") == 1 # one wall)", "##.\n",
            R"(count(s, "#") == 1 does not hold)"},
           {R"(s: [a-z]{1..9} ~ "x" ~ t: [a-z]{2})", "axbxxx\n", "valid"},
           {"s: [a-z ]{1..9}, n: 1..9", "a b 7\n", "valid"},
           {"count: 1..3, len: 1..3, in: 1..3; places[count]: len..in", "1 1 2\n2\n", "valid"}}) {
    CHECK_CONTAINS(violation_of(description, text), cause);
  }
}

BOOST_AUTO_TEST_CASE(primes_are_told_from_numbers_that_fool_weaker_tests) {
  // The least strong pseudoprimes to the first 4, 5, 6, 7 and 9 primes, from OEIS A014233.
  for (const std::int64_t composite : {3'215'031'751, 2'152'302'898'747, 3'474'749'660'383,
                                       341'550'071'728'321, 3'825'123'056'546'413'051})
    BOOST_TEST(!input::is_prime(composite));
  BOOST_TEST(input::is_prime((std::int64_t{1} << 61U) - 1));
  BOOST_TEST(input::is_prime(std::numeric_limits<std::int64_t>::max() - 24));
  int below_a_hundred_thousand = 0;
  for (int number = -5; number < 100'000; ++number)
    below_a_hundred_thousand += input::is_prime(number) ? 1 : 0;
  BOOST_TEST(below_a_hundred_thousand == 9592);
}

BOOST_AUTO_TEST_CASE(a_subtask_narrows_each_kind_of_item) {
  for (const auto& [description, bounds, inside, outside] : std::vector<std::array<std::string, 4>>{
           {"x: 1..1e100", "x: 1..1e18", "1000000000000000000\n", "1000000000000000001\n"},
           {"p: 2..3 places 0..12", "p: 2..2.5", "2.5\n", "2.5000001\n"},
           {"p: 2..1e6 prime", "p: 2..100", "97\n", "101\n"},
           {R"(a[2]: 0..1e4 | "none")", "a: 0..1", "none 1\n", "none 2\n"},
           {"x: -1 | 1..9", "x: 1..9", "9\n", "-1\n"},
           {"a[1][2]: 0..9", "a: 0..1", "0 1\n", "0 2\n"},
           {R"(s: [a-z ]{1..60} ~ "," ~ k: 1..9)", "s: 1..3", "a b,1\n", "a bc,1\n"}}) {
    BOOST_TEST_INFO_SCOPE(description);
    const input::SharedSurvey narrowed = input::load_description(description, bounds);
    BOOST_TEST(violation_of(description, outside) == "valid");
    BOOST_TEST(find_violation(narrowed->description(), outside).has_value());
    BOOST_TEST(!find_violation(narrowed->description(), inside).has_value());
    BOOST_TEST(
        !find_violation(narrowed->description(), drawn(*narrowed, "size=max values=most seed=1"))
             .has_value());
  }
}

BOOST_AUTO_TEST_CASE(an_unreached_bound_is_named_unless_no_value_is_nearer) {
  for (const auto& [description, text, expected] : std::vector<std::array<std::string, 3>>{
           {"x: 1..1e100", "7\n",
            "the upper bound of x (1..1e100): the nearest is 1 digit against 101 digits"},
           {"p[2]: 1..100 prime", "2 97\n", ""},
           {"p[2]: 1..100 prime", "2 89\n",
            "the upper bound of p (1..100 prime): the nearest is 89 against 97"},
           {R"(a[2]: 0..9 | "none")", "0 9\n", R"(a as "none": )"},
           {"a[2]: -1 | 1..9", "1 9\n", "a as -1: "},
           {"a[2]: 1..9; require a[i] <= a[i-1] + 3", "9 1\n",
            "the edge of a[i] <= a[i-1] + 3: the nearest is 1 against 12"},
           {"n: 1..1, m: 1..1; repeat 2 { k: 1..9 }; require sum(k*m) <= 15", "1 1\n1\n9\n",
            "the edge of sum(k*m) <= 15: the nearest is 10 against 15"}}) {
    const input::SharedSurvey survey = input::load_description(description);
    std::string named;
    for (const input::UnreachedBound& each : input::Coverage(*survey, text).unreached(*survey))
      named += concat(each.bound, ": ", each.nearest);
    BOOST_TEST(named == expected);
  }
}

BOOST_AUTO_TEST_CASE(a_statements_own_spelling_is_answered_with_the_line_that_works) {
  for (const auto& [written, working] : std::vector<std::pair<std::string, std::string>>{
           {"1 <= n <= 2*10^5", "n: 1..2*10^5"},
           {"1 ≤ n, m ≤ 2·10⁵; 1 ≤ a_i ≤ 10^9", "n: 1..2*10^5, m: 1..2*10^5; a[n]: 1..10^9"},
           {"k: 1..9\n$1 \\le |s| \\le 200\\,000$", "s: [a-z]{1..200000}"},
           {"n: 2..5; repeat n { 1 <= l < r <= n }", "n: 2..5; repeat n { l: 1..n-1, r: l+1..n }"},
           {"n: 1..9; either { 1, l: 1..n } or { 2 }",
            R"(n: 1..9; either { "1", l: 1..n } or { "2" })"},
           {R"(a[3]: either { x: 0..9 } or { "none" })", R"(a[3]: 0..9 | "none")"},
           {"n: [1, 100]", "n: 1..100"},
           {"n: 1..9, m: 1..9; n*m <= 20", "n: 1..9, m: 1..9; require n*m <= 20"},
           {"a[3]: 1..9 unique", "a[3]: 1..9 distinct"}}) {
    CHECK_CONTAINS(error_of([&written = written] { input::load_description(written); }),
                   concat("write: ", working, '\n'));
  }
}

BOOST_AUTO_TEST_CASE(what_cannot_be_said_is_refused_with_a_way_forward) {
  for (const auto& [description, way] : std::vector<std::pair<std::string, std::string>>{
           {"a: 1..9, b: 1..9; require gcd(a, b) == 1", "--validator"},
           {"a[3]: 1..9 coprime", "--validator"},
           {"x: 1..1e30, y: 1..x", "beyond 64 bits"},
           {"x: 1..1e9999999", "at most 2000000 digits"},
           {"x: 1..3^999999", "too long to work out"},
           {"n: 1..{{maxn}}", "'constants'"},
           {"n: 1..9 distinct", "an item in a repeat"},
           {"a[2][3]: 1..9 sorted", "repeat 2 { a[3]: 1..9 sorted }"},
           {"a[2]: 1..9; b[2]: 1..9; require sum(a*b) < 9", "write a[i]"},
           {"repeat 2 { a: 1..9 }; repeat 2 { b: 1..9 }; require sum(a*b) < 9", "a sum of its own"},
           {"who: in nobody", "no item is named nobody"},
           {"n: 1..1e4, m: 1..n; grid n m [.#]", "too large"}}) {
    const std::string error =
        error_of([&description = description] { input::load_description(description); });
    CHECK_CONTAINS(error, way);
    BOOST_TEST(error.ends_with('^'), description);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
