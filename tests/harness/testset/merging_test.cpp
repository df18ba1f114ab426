// What a setter decided lies in generators/. Whatever a merge does to the rest, one --write-back
// gives the right data.
#include <unistd.h>

#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Merging : Adding {
  Merging() {
    write_package("type: scoring\n");
    fs::remove_all("p/data/secret");
    fs::remove_all("p/submissions");
    write("p/submissions/accepted/sum", read_file("sum"));
    write("p/generators/input.txt", "a: 1..900, b: 1..900\n");
    write("p/generators/plan.txt",
          "group low | points 40 | a: 1..9\nlow | input tests=3 | x\n" + high);
    write_back("p --seed 77");
  }

  std::string write_back(const std::string& arguments) {
    return expect(0, "maze-testset --write-back --problem " + arguments);
  }

  std::string high = "group high | points 60\nhigh | input tests=6 | x\n";
};

BOOST_FIXTURE_TEST_SUITE(merging, Merging)

BOOST_AUTO_TEST_CASE(no_name_changes_when_a_test_is_added) {
  fs::copy("p/data", "before", fs::copy_options::recursive);
  write("p/generators/plan.txt",
        "group low | points 40 | a: 1..9\nnew | input | x\nlow | input tests=3 | x\n" + high);
  write_back("p");
  BOOST_TEST(shell("diff -rq before p/data | cut -d: -f2").out == " kit-new.ans\n kit-new.in\n");
}

BOOST_AUTO_TEST_CASE(any_mixture_of_two_authors_files_is_mended) {
  expect(0,
         "cp -r p theirs && sed -i s/900/800/g theirs/generators/input.txt && echo 'gone | input | "
         "x' >> theirs/generators/plan.txt");
  write_back("theirs");
  for (const char* damage :
       {"cp theirs/generators/written.json m/generators",
        "cp -r theirs/data theirs/input_validators m", "rm m/generators/written.json",
        "rm -r m/data/secret m/input_validators", "rm m/data/secret/*/kit-low-*.ans",
        "printf '<<<<<<<\\n=======\\n' | tee -a m/generators/written.json m/data/secret/*/*.in"}) {
    BOOST_TEST_CONTEXT(damage) {
      expect(0, concat("rm -rf m && cp -r p m && ", damage));
      write_back("m");
      expect(0, "diff -r -x .replaced p m");
    }
  }
  CHECK_CONTAINS(shell("cat m/.replaced/data/secret/*/*.in").out, "=======");
}

BOOST_AUTO_TEST_CASE(a_test_that_was_edited_by_hand_stays) {
  write_test("p/data/secret/02-high/kit-high-smallest", 123, 456);
  write_back("p");
  write_back("p");
  BOOST_TEST(
      shell("cd p/data/secret/02-high; cat high-smallest-edited.in kit-high-smallest.in").out ==
      "123 456\n1 1\n");
}

BOOST_AUTO_TEST_CASE(without_the_record_no_setting_and_no_earlier_copy_is_lost) {
  const std::string settings = "p/data/secret/02-high/test_group.yaml";
  write(settings, read_file(settings) + "require_pass: secret/01-low\n");
  for (const int number : {123, 321}) {
    write_test("p/data/secret/02-high/kit-high-smallest", number, 1);
    fs::remove("p/generators/written.json");
    write_back("p");
  }
  CHECK_CONTAINS(read_file(settings), "require_pass");
  BOOST_TEST(shell("find p/.replaced -name '*.in' -exec cat {} + | sort").out == "123 1\n321 1\n");
}

BOOST_AUTO_TEST_CASE(a_changed_constant_makes_the_data_stale) {
  write("p/problem.yaml", read_file("p/problem.yaml") + "constants: {most: 900}\n");
  write("p/generators/input.txt", "a: 1..{{most}}, b: 1..900\n");
  write_back("p");
  BOOST_TEST(!contains(expect(0, "maze-testset --problem p --audit"), "stale"));
  expect(0, "sed -i s/900/950/ p/problem.yaml");
  CHECK_CONTAINS(expect(0, "maze-testset --problem p --audit"), "constants have changed");
}

BOOST_AUTO_TEST_CASE(a_record_that_was_merged_line_by_line_is_stale) {
  const auto digest_in = [this](const std::string& package) {
    return shell("sha256sum " + package + "/generators/input.txt").out.substr(0, 64);
  };
  expect(0, "cp -r p theirs && sed -i s/900/950/ theirs/generators/input.txt");
  const std::string record = "p/generators/written.json";
  write(record, replace_all(read_file(record), digest_in("p"), digest_in("theirs")));
  expect(0, "cp theirs/generators/input.txt p/generators");
  CHECK_CONTAINS(expect(0, "maze-testset --problem p --audit"), "generators/ was merged");
}

BOOST_AUTO_TEST_CASE(a_test_of_ones_own_stays_in_a_group_that_is_renamed) {
  write_test("p/data/secret/01-low/mine", 5, 6);
  expect(0, "sed -i 's/group low/group easy/' p/generators/plan.txt");
  write_back("p");
  BOOST_TEST(shell("cd p/data/secret; ls */mine.in").out == "01-easy/mine.in\n");
}

BOOST_AUTO_TEST_CASE(a_test_of_ones_own_does_not_stand_in_for_the_plan) {
  for (const char* const damage :
       {"rm -r m/data/secret", "mv m/data/secret/01-low m/data/secret/07-low"}) {
    expect(0, concat("rm -rf m && cp -r p m && ", damage));
    write_test("m/data/secret/09-low/mine", 5, 6);
    CHECK_CONTAINS(expect(2, "maze-testset out --problem m"), "run --write-back");
    BOOST_TEST(!contains(write_back("m"), "stale"));
    BOOST_TEST(shell("diff -rq p/data m/data").out ==
               "Only in m/data/secret/01-low: mine.ans\nOnly in m/data/secret/01-low: mine.in\n");
  }
}

BOOST_AUTO_TEST_CASE(what_strengthening_found_is_kept_with_the_plan) {
  write("p/submissions/wrong_answer/rare",
        "#!/bin/sh\nread a b; [ $a = 317 ] || echo $((a + b))\n");
  write_back("p --strengthen");
  BOOST_TEST(shell("cat p/generators/found/high/*.in").out == "317 1\n");
  CHECK_CONTAINS(read_file("p/generators/plan.txt"), "points 60\nfound-high | @found/high/*.in | ");
  expect(0, "cp -r p before && rm -r p/data/secret");
  write_back("p --audit");
  expect(0, "diff -r before/data p/data");
}

BOOST_AUTO_TEST_CASE(a_read_only_folder_is_no_obstacle) {
  // Root may write anywhere, unless it gives up that right.
  const std::string as_user = ::geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "";
  expect(0, concat("chmod a-w p/submissions/accepted p/data/secret/01-low && ", as_user,
                   "maze-testset --problem p --write-back --seed 5"));
  BOOST_TEST(shell("stat -c %A p/submissions/accepted p/data/secret/01-low | cut -c3").out ==
             "-\n-\n");
  shell("chmod -R u+w p");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
