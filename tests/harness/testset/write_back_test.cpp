// --write-back loses nothing: no option, no test of the setter's, and no half of an update.
#include "harness/formats/write/write_back.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct WritingBack : Adding {
  WritingBack() {
    write_package("type: scoring\n");
    fs::remove_all("p/data/secret");
    write("p/generators/input.txt", "a: 1..1e9, b: 1..1e9\n");
    write("p/generators/plan.txt",
          "group low | points 40 | a: 1..9\nlow | input tests=2 | x\n" + high);
  }

  void write_back(const std::string& arguments = "") {
    CHECK_STATUS(shell("maze-testset --problem p --write-back " + arguments), 0);
  }

  std::string high = "group high | points 60\nhigh | input tests=3 | x\n";
};

BOOST_FIXTURE_TEST_SUITE(writing_back, WritingBack)

BOOST_AUTO_TEST_CASE(the_seed_and_the_checker_are_stated_once) {
  write("mine.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
  write_back("--seed 777 --checker mine.py");
  fs::remove("mine.py");
  fs::copy("p", "before", fs::copy_options::recursive);
  write_back();
  CHECK_STATUS(shell("diff -r before p"), 0);
  CHECK_CONTAINS(shell("maze-testset out --problem p --format icpc").out, "seed 777");
  BOOST_TEST(fs::exists("out/output_validators/mine/mine.py"));
}

BOOST_AUTO_TEST_CASE(only_a_test_of_ones_own_follows_its_group) {
  write_back();
  write_test("p/data/secret/01-low/mine", 5, 6);
  write("p/generators/plan.txt",
        "group one | points 10 | a: 1..1\none | input tests=1 | x\n"
        "group low | points 30 | a: 1..9\nlow | input tests=2 | x\n" +
            high);
  write_back();
  BOOST_TEST(shell("cd p/data; ls secret; find . -name mine.in -o -name a.in | sort").out ==
             "01-one\n02-low\n03-high\n./sample/a.in\n./secret/02-low/mine.in\n");
  CHECK_STATUS(shell("maze-testset --problem p --audit"), 0);
}

BOOST_AUTO_TEST_CASE(two_runs_at_once_leave_the_work_of_one) {
  CHECK_STATUS(shell("for seed in 3 4; do cp -r p $seed; maze-testset --problem $seed --write-back "
                     "--seed $seed; done\n"
                     "maze-testset --problem p --write-back --seed 3 & first=$!\n"
                     "maze-testset --problem p --write-back --seed 4 && wait $first &&\n"
                     "{ diff -r p 3 || diff -r p 4; }"),
               0);
}

BOOST_AUTO_TEST_CASE(an_update_that_fails_part_way_changes_nothing) {
  fs::copy("p", "before", fs::copy_options::recursive);
  // The second path leads through a file, so it fails once the first is in place.
  const harness::PackageUpdate update{
      {{"data/sample/a.in", {"new\n"}}, {"problem.yaml/x", {"new\n"}}}};
  Notes notes;
  BOOST_CHECK_THROW(harness::apply_update(update, "p", notes), fs::filesystem_error);
  CHECK_STATUS(shell("diff -r before p"), 0);
}

BOOST_AUTO_TEST_CASE(an_edited_copy_of_the_descriptions_validator_is_exported) {
  write_back();
  CHECK_STATUS(shell("echo '// mine' >> p/input_validators/description/validator.cpp\n"
                     "maze-testset out --problem p --format icpc && grep -rq '// mine' out"),
               0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
