// The plain data of a problem: tests, comparisons, marks, replies and seeds.
#include "common/json.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/problem/checker_reply.hpp"
#include "harness/problem/reference_budget.hpp"
#include "harness/problem/score.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

using harness::Arguments;
using harness::Seconds;
using harness::Verdict;

/// A test for each letter, in the group that it names.
harness::TestSet set_of(std::vector<harness::Group> groups, std::string_view letters) {
  harness::TestSet set{std::move(groups)};
  for (const char letter : letters)
    set.insert({.name = concat(letter, set.tests.size()), .group = {concat(letter)}});
  return set;
}

/// A result for each test: . passed, W failed, J a jury error, and ? not run.
std::string mark_of(const harness::TestSet& set, std::string_view results) {
  const std::map<char, harness::Judgement> meanings = {
      {'.', {}}, {'W', {Verdict::wrong_answer}}, {'J', {Verdict::jury_error}}};
  harness::Judgements judgements;
  for (const char result : results)
    judgements.push_back(result == '?' ? nullptr : &meanings.at(result));
  const auto points = score_of(set, judgements).points;
  return points ? harness::format_points(*points) : "none";
}

BOOST_AUTO_TEST_SUITE(problem_data)

BOOST_AUTO_TEST_CASE(only_the_whole_word_names_a_sample) {
  for (const char* name : {"sample", "samples", "sample2", "sample-a", "samples_1", "sample/1"})
    BOOST_TEST(harness::is_sample_name(name), name);
  for (const char* name : {"sampled-big", "sampler", "samplesize", "my-sample", ""})
    BOOST_TEST(!harness::is_sample_name(name), name);
}

BOOST_AUTO_TEST_CASE(a_stored_test_keeps_its_facts_whatever_it_is_called) {
  for (const bool is_sample : {false, true}) {
    for (const char* name : {"sample-1", "big"}) {
      const harness::Test test{.name = name,
                               .recipe = harness::FromDescription{{.seed = 5, .size = 7}},
                               .is_sample = is_sample};
      const harness::Test read = harness::read_test_json(test_json(test), {}, {});
      BOOST_TEST(read.is_sample == is_sample);
      BOOST_TEST(read.is_described());
      BOOST_TEST(join(recipe_words(read.recipe), " ") == "input size=7 seed=5");
    }
  }
}

// The cases follow the ICPC format's text on its default output validator.
BOOST_AUTO_TEST_CASE(tokens_are_compared_under_the_formats_flags) {
  for (const auto& [flags, output, answer, verdict] : std::vector<std::array<std::string, 4>>{
           {"", "yes  1\n", "YES\n1", "AC"},
           {"", "1 2", "1", "WA"},
           {"", "1", "1 2", "WA"},
           {"", "1.0", "1", "WA"},
           {"case_sensitive", "yes", "YES", "WA"},
           {"space_change_sensitive", "1  2\n", "1 2\n", "WA"},
           {"float_absolute_tolerance 0.5", "100.5", "100", "AC"},
           {"float_absolute_tolerance 0.5", "100.6", "100", "WA"},
           {"float_relative_tolerance 0.01", "-101", "-100", "AC"},
           {"float_relative_tolerance 0.01", "0.001", "0", "WA"},
           {"float_relative_tolerance 0.5", "4", "2", "WA"},
           {"float_tolerance 0.01", "0.001 1e2", "0 101", "AC"},
           {"float_tolerance 1e9", "nan", "1", "WA"}}) {
    BOOST_TEST(
        code_of(harness::Comparison(words_of(flags)).judge(output, answer).verdict) == verdict,
        flags << ": " << output << " for " << answer);
  }
  BOOST_CHECK_THROW(harness::Comparison({"float_tolerance"}), InputError);
}

// The statuses and messages are those of testlib.h.
BOOST_AUTO_TEST_CASE(a_testlib_reply_gives_its_share_or_blames_the_jury) {
  for (const auto& [status, message, share] :
       std::vector<std::tuple<int, std::string, double>>{{0, "ok 3 numbers", 1},
                                                         {1, "wrong answer", 0},
                                                         {2, "wrong output format", 0},
                                                         {8, "unexpected eof", 0},
                                                         {3, "FAIL", -1},
                                                         {4, "", -1},
                                                         {7, "points 0.25 near", 0.25},
                                                         {7, "debug\npoints 40\n", 0.4},
                                                         {7, "points many", -1},
                                                         {7, "points 250", -1},
                                                         {25, "partially correct (25) ", 0.25},
                                                         {75, "partially correct (25) ", 0.25},
                                                         {1, "partially correct (25) ", 0},
                                                         {150, "partially correct (150)", -1}}) {
    BOOST_TEST(share_of(checker_reply::read_testlib(status, message), 0) == share,
               status << ' ' << message);
  }
  BOOST_TEST(share_of(checker_reply::read_testlib(7, "points 5"), 20) == 0.25);
}

BOOST_AUTO_TEST_CASE(a_group_earns_its_points_whole_and_only_after_those_it_requires) {
  const harness::TestSet set = set_of(
      {{"a", 10}, {"b", 30}, {.name = "c", .points = 60, .scoring = {.required = {"a"}}}}, "aabc");
  for (const auto& [results, mark] : {std::pair("....", "100"),
                                      {".W..", "30"},
                                      {"..W.", "70"},
                                      {"W?.?", "30"},
                                      {"..?.", "none"},
                                      {"..J.", "none"}})
    BOOST_TEST(mark_of(set, results) == mark, results);
  BOOST_TEST(mark_of(set_of({}, "xxx"), ".W.") == "66.67");
  BOOST_TEST(set.only({"c"}).tests.size() == 3U);
  BOOST_TEST(set.only({"2"}).tests.at(0).group.name == "b");
}

BOOST_AUTO_TEST_CASE(a_long_chain_of_groups_is_marked_up_to_its_first_failure) {
  harness::TestSet set;
  for (int i = 0; i < 300; ++i) {
    set.groups.push_back(
        {.name = concat('g', i),
         .points = 1,
         .scoring = {.required = i > 0 ? Arguments{concat('g', i - 1)} : Arguments()}});
    set.tests.push_back({.name = concat(i), .group = set.groups.back()});
  }
  BOOST_TEST(mark_of(set, std::string(300, '.').replace(123, 1, "W")) == "123");
}

BOOST_AUTO_TEST_CASE(a_seed_goes_where_the_generator_wants_it) {
  const auto seeded = [](const harness::Generator& generator, const char* words) {
    return join(generator.seeded(words_of(words), (1ULL << 31U) + 9), " ");
  };
  BOOST_TEST(seeded({}, "5") == "5 9");
  BOOST_TEST(seeded({}, "--seed={seed} 5") == "--seed=9 5");
  const harness::Generator own{
      .path = "", .seed_option = "-s", .seed_bits = 64, .unseeded_with = {"--all"}};
  BOOST_TEST(seeded(own, "5") == "5 -s 2147483657");
  BOOST_TEST(seeded(own, "-s 1") == "-s 1");
  BOOST_TEST(seeded(own, "--all=3") == "--all=3");
}

BOOST_AUTO_TEST_CASE(a_plans_test_depends_on_the_seed_and_its_own_name_only) {
  const auto words = [](const char* name, std::uint64_t seed,
                        std::optional<std::uint64_t> own = std::nullopt) {
    return recipe_words(
        harness::Problem()
            .seeded({.name = name, .recipe = harness::FromDescription{{.seed = own}}}, seed)
            .recipe);
  };
  BOOST_TEST(words("a", 1) == words("a", 1));
  BOOST_TEST(words("a", 1) != words("a", 2));
  BOOST_TEST(words("a", 1) != words("b", 1));
  BOOST_TEST(words("a", 1, 7).back() == "seed=7");
}

BOOST_AUTO_TEST_CASE(a_reference_is_spared_only_inputs_as_large_as_one_that_it_failed) {
  const input::SharedSurvey survey = input::load_description("n: 1..9; a[n]: 1..1e9");
  const auto size = [&survey](const char* text) {
    return harness::input_size(*survey, input::Coverage(*survey, text));
  };
  harness::ReferenceBudget budget;
  budget.note_failure(size("3\n1 1 5000\n"), Seconds(2), "too slow");
  BOOST_TEST(!budget.patience_for(size("4\n1 1 1 9000000\n"), Seconds(2)).has_value());
  BOOST_TEST(budget.patience_for(size("2\n1 9000000\n"), Seconds(2)).has_value());
  BOOST_TEST(budget.patience_for(size("5\n1 1 1 1 1\n"), Seconds(2)).has_value());

  budget.note_answer(size("1\n1\n"), Seconds(0));
  for (int run = 0; run < 10; ++run) budget.note_answer(size("1\n99\n"), Seconds(1.9));
  BOOST_TEST(budget.patience_for(size("1\n100\n"), Seconds(2)).value().count() == 0.2);
  BOOST_TEST(budget.patience_for(size("1\n99\n"), Seconds(2)).value().count() == 2);
  BOOST_TEST(budget.report().obstacle == "too slow");
}

BOOST_AUTO_TEST_CASE(globs_match_as_the_format_says) {
  BOOST_TEST(harness::glob_matches("secret/{a,b}*", "secret/b2/1"));
  BOOST_TEST(!harness::glob_matches("secret/{a,b}*", "secret/c"));
  BOOST_TEST(!harness::glob_matches("*/1", "secret/a/1"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
