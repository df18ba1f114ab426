// No secret test comes from a seed that a stranger can know.
#include "common/json.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Seeding : Adding {
  Seeding() { write("plan.txt", "one | input values=any | any\ntwo | input values=any | any\n"); }

  static std::uint64_t seed_in(const fs::path& file) {
    return parse_json(read_file(file)).at("seed");
  }

  static void write_described_package() {
    write_package();
    fs::remove_all("p/data/secret");
    write("p/generators/input.txt", "a: 1..1e9, b: 1..1e9\n");
    write("p/generators/plan.txt", read_file("plan.txt"));
  }

  const std::string make =
      "maze-testset --input 'a: 1..1e9, b: 1..1e9' --reference sum --plan plan.txt ";
};

BOOST_FIXTURE_TEST_SUITE(seeds, Seeding)

BOOST_AUTO_TEST_CASE(a_new_set_has_a_seed_of_its_own_which_force_keeps) {
  expect(0, make + "mine && " + make + "theirs && cp -r mine before");
  BOOST_TEST(shell("cat mine/*.in").out != shell("cat theirs/*.in").out);
  expect(0, make + "mine --force && diff -r mine before");
  expect(0, concat(make, "again --seed ", seed_in("mine/manifest"),
                   " && diff -r -x manifest again before"));
}

BOOST_AUTO_TEST_CASE(a_new_package_has_a_seed_of_its_own) {
  expect(1,
         "maze-testset --new a && maze-testset --new b && cmp a/generators/seed.txt "
         "b/generators/seed.txt");
}

BOOST_AUTO_TEST_CASE(an_export_follows_the_packages_seed_unless_it_was_given_another) {
  write_described_package();
  write("p/generators/seed.txt", "\xEF\xBB\xBF# ours\r\n77\r\n");
  expect(0, "maze-testset --problem p plain && maze-testset --problem p typed --seed 5");
  write("p/generators/seed.txt", "78\n");
  expect(0, "maze-testset --problem p plain --force && maze-testset --problem p typed --force");
  BOOST_TEST(seed_in("plain/manifest") == 78U);
  BOOST_TEST(seed_in("typed/manifest") == 5U);
  write("p/generators/seed.txt", "78 79\n");
  CHECK_CONTAINS(expect(2, "maze-testset --problem p --audit"), "seed.txt must hold one");
}

BOOST_AUTO_TEST_CASE(writing_back_keeps_the_seed_and_the_modes) {
  write_described_package();
  expect(0, "maze-testset --problem p --write-back && cp -r p/data before");
  BOOST_TEST(seed_in("p/generators/written.json") > 1000000U);
  expect(0,
         "rm -r p/data/secret p/generators/written.json && maze-testset --problem p --write-back "
         "&& diff -r before p/data");
  write("p/generators/plan.txt", "first | input | any\n" + read_file("plan.txt"));
  expect(
      0,
      "chmod 600 p/generators/* p/data/secret/* && maze-testset --problem p --write-back --seed 9");
  BOOST_TEST(shell("find p/generators p/data/secret -type f -perm /077").out == "");
}

BOOST_AUTO_TEST_CASE(data_from_the_old_default_stays_and_is_doubted) {
  BOOST_TEST(!contains(expect(0, make + "old --seed 1 && cp -r old before"), "public seed"));
  for (const std::string& command :
       {make + "old --force", std::string("maze-testset --verify old --reference sum"),
        std::string("maze-judge sum --no-sandbox --tests old --compare-tokens")})
    CHECK_CONTAINS(expect(0, command), "a public seed");
  expect(0, "diff -r old before");
  BOOST_TEST(!contains(expect(0, make + "old --force --seed 8675309"), "public seed"));
}

BOOST_AUTO_TEST_CASE(grading_keeps_one_seed_for_the_user_outside_the_cache) {
  write_described_package();
  const auto seed_for = [this](const std::string& user, const std::string& more) {
    expect(0, concat("XDG_STATE_HOME=$PWD/", user, " XDG_CACHE_HOME=$(mktemp -d) ",
                     "maze-judge sum --no-sandbox --problem p --json r.json --html r.html ", more));
    return seed_in("r.json");
  };
  const std::uint64_t anns = seed_for("ann", "");
  CHECK_CONTAINS(read_file("r.html"), concat("--seed ", anns));
  BOOST_TEST(seed_for("ann", "") == anns);
  BOOST_TEST(seed_for("bo", "") != anns);
  BOOST_TEST(seed_for("bo", "--seed 12") == 12U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
