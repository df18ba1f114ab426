// A Test loses nothing on its way to a disk and back.
#include "common/archive.hpp"
#include "common/random.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/formats/write/export.hpp"
#include "harness/stress/saved_failure.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

std::string random_text(Random& random) {
  static const std::vector<std::string> pieces = {"a",  "7",   " ",   "\"", "'", "#",
                                                  ": ", "<&>", "]]>", "\\", "迷"};
  std::string text = "x";
  for (int length = random.below(6); length > 0; --length) text += random.pick(pieces);
  return text;
}

harness::Arguments random_words(Random& random) {
  harness::Arguments words(random.below(3));
  for (std::string& word : words) word = random_text(random);
  return words;
}

harness::TestSet random_set(Random& random, bool with_own_arguments) {
  harness::TestSet set;
  for (int count = random.below(4); count > 0; --count)
    set.groups.push_back(
        {concat('g', count), random.below(50) * 1.0, random_words(random), 1.0 + random.below(3)});
  for (const harness::Group& group :
       set.groups.empty() ? std::vector<harness::Group>(1) : set.groups) {
    for (int count = 1 + random.below(3); count > 0; --count) {
      harness::Test test{concat(set.tests.empty() ? "sample" : "t", set.tests.size()),
                         harness::Content(random_text(random) + '\n'),
                         harness::Content(random_text(random) + '\n')};
      test.purpose = random_text(random);
      test.recipe = harness::FromGenerator{random_words(random)};
      test.catches = random.one_in(2) ? random_text(random) : "";
      test.group = group;
      test.arguments.validators[random.one_in(2) ? "" : "v"] = random_words(random);
      if (with_own_arguments) test.arguments.solution = random_words(random);
      if (with_own_arguments && random.one_in(2)) test.arguments.checker = {"case_sensitive"};
      set.tests.push_back(test);
    }
  }
  return set;
}

void check_same(const harness::Test& read, const harness::Test& written) {
  BOOST_TEST(read.shown_name() == written.name);
  BOOST_TEST(read.purpose == written.purpose);
  BOOST_TEST(recipe_words(read.recipe) == recipe_words(written.recipe));
  BOOST_TEST(read.catches == written.catches);
  BOOST_TEST((read.arguments == written.arguments));
  BOOST_TEST(read.group.name == written.group.name);
  BOOST_TEST(read.group.points == written.group.points);
  BOOST_TEST(read.group.bounds == written.group.bounds);
  BOOST_TEST(read.group.slow_factor == written.group.slow_factor);
}

BOOST_FIXTURE_TEST_SUITE(slow_round_trip, Adding)

BOOST_AUTO_TEST_CASE(random_tests_come_back_whole_from_every_format) {
  harness::Session session(common);
  const harness::Problem problem{{"p", "P"}, {harness::Seconds(1), harness::mebibyte}};
  const harness::Jury jury(session.engine.builder, problem);
  Random random(1);
  for (const std::string name : {"plain", "icpc", "icpc-2025", "icpc-2025-scoring", "dmoj", "cms",
                                 "hydro", "hustoj", "fps", "luogu"}) {
    for (int round = 0; round < 12; ++round) {
      BOOST_TEST_INFO_SCOPE(name << ", round " << round);
      const harness::TestSet set =
          random_set(random, name == "plain" || name.starts_with("icpc-2025"));
      harness::Export job{session.engine, jury, set};
      job.seed = 7;
      job.allows_different_marks = true;
      assemble(harness::find_format(name), job);
      const harness::OpenedFolder opened = harness::open_set(write("set.zip", to_zip(job.files)));
      Notes notes;
      const harness::TestSet read = harness::find_tests(opened.path, {{"usual"}}, notes);
      BOOST_TEST(all_texts(notes) == "");
      BOOST_TEST_REQUIRE(read.tests.size() == set.tests.size());
      for (std::size_t i = 0; i < set.tests.size(); ++i) {
        check_same(read.tests[i], set.tests[i]);
        BOOST_TEST(read.tests[i].input.text() == set.tests[i].input.text());
        BOOST_TEST(read.tests[i].answer.text() == set.tests[i].answer.text());
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(random_tests_come_back_whole_from_a_saved_failure) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const harness::Test test = random_set(random, true).tests.back();
    const harness::Replay replay =
        harness::read_replay(harness::save_failure({{test}, {test}}, {}, harness::Options(), {}));
    check_same(replay.test.value(), test);
    BOOST_TEST(replay.input.text() == test.input.text());
  }
}

BOOST_AUTO_TEST_CASE(tests_saved_under_other_spellings_are_read_or_named) {
  for (const char* file :
       {"1.in", "1.out", "2.IN", "2.OUT", "3.in.txt", "3.ans.txt", "1.in.txt", "4.ans"})
    write(concat("tests/", file), file);
  Notes notes;
  std::string read;
  for (const harness::Test& test : harness::find_tests("tests", {}, notes).tests)
    read += test.input.text() + ' ' + test.answer.text() + ' ';
  BOOST_TEST(read == "1.in 1.out 2.IN 2.OUT 3.in.txt 3.ans.txt ");
  CHECK_CONTAINS(all_texts(notes), "tests/1.in.txt is not used");
  CHECK_CONTAINS(all_texts(notes), "tests/4.ans is not used");
}

BOOST_AUTO_TEST_CASE(a_group_that_has_lost_its_tests_is_not_exported) {
  fs::copy(source_file("tests/released/c522d30/set"), "set");
  fs::remove("set/1.in");
  harness::CommonOptions options = common;
  options.set("tests", "set");
  options.set("set", "out");
  options.set("format", "hydro");
  const std::exception_ptr error = harness::run_testset(options).write_error;
  BOOST_TEST_REQUIRE((error != nullptr));
  CHECK_CONTAINS(error_of([&] { std::rethrow_exception(error); }), "sample has no test left");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
