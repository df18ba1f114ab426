#include "checker/check.hpp"
#include "common/sha256.hpp"
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

struct Feedback : Classroom {
  Feedback() { options.set("feedback", "pages"); }

  [[nodiscard]] std::string page_of(const std::string& student) const {
    return format_feedback(report, row(student));
  }
};

BOOST_FIXTURE_TEST_SUITE(feedback, Feedback)

BOOST_AUTO_TEST_CASE(each_failing_student_gets_a_legal_input_that_is_no_secret_test) {
  options.set("input", "a: 1..2e6, b: 2..2");
  options.set("reference", write("reference.c", right));
  hand_in("large.c", replace_all(right, "a + b", "a % 1000000 + b"));
  hand_in("small.c", replace_all(right, "a + b", "a < 3 ? a + b : 0"));
  grade();
  BOOST_TEST(row("large").shown.example.value().run.input == "1000000 2\n");
  BOOST_TEST(row("small").shown.example.value().run.input == "4 2\n");
  CHECK_CONTAINS(page_of("small"), "small.c -o program");
}

BOOST_AUTO_TEST_CASE(a_large_input_is_a_download_with_the_measured_memory) {
  options.set("input", "n: 3000..3000; a[n]: 1..9");
  options.set("reference", write("reference.c", right));
  options.set("memory-limit", "16");
  options.set("shrink-time", "4");
  hand_in("greedy.py", "x = b'x' * 80_000_000\n");
  grade();
  const std::string page = page_of("greedy");
  CHECK_CONTAINS(page, "base64," + base64(row("greedy").shown.example.value().run.input) + '"');
  CHECK_CONTAINS(page, "(ulimit -d 49152; python3 greedy.py) &#60; input.txt");
  CHECK_CONTAINS(page, "MiB; the limit is 48 MiB");
}

BOOST_AUTO_TEST_CASE(without_an_input_the_page_gives_the_true_reason) {
  hand_in("odd.c", replace_all(right, "a + b", "a == 1234567 ? 0 : a + b"));
  grade();
  CHECK_CONTAINS(page_of("odd"), "has no reference solution");
  options.set("reference", write("reference.c", right));
  grade();
  CHECK_CONTAINS(page_of("odd"), "no generator or description");
  options.set("input", "a: 1..2e6, b: 2..2");
  options.set("shrink-time", "2");
  grade();
  CHECK_CONTAINS(page_of("odd"), "new input");
  BOOST_TEST(!contains(page_of("odd"), "1234567"));
}

BOOST_AUTO_TEST_CASE(a_namesake_leaves_no_stale_page_and_no_link_is_dead) {
  const std::string judge =
      "maze-judge --by-student class --tests tests --compare-tokens --no-sandbox --feedback pages "
      "--html all.html";
  hand_in("Ann Lee_1_assignsubmission_file_/a.c");
  CHECK_STATUS(shell(judge), 0);
  write("pages/mine.html", "notes");
  hand_in("Ann Lee_2_assignsubmission_file_/a.c", wrong());
  BOOST_TEST(shell(judge + " >&2; LC_ALL=C ls pages").out ==
             "Ann Lee (1).html\nAnn Lee (2).html\nmine.html\n");

  const std::string page = read_file("all.html");
  CHECK_CONTAINS(page, "href=\"pages/Ann%20Lee%20%282%29.html\"");
  CHECK_CONTAINS(page, "<pre class=\"input\">1234567 2\n");
  for (std::size_t at = 0; (at = page.find("href=\"#", at)) != std::string::npos;) {
    at += 7;
    CHECK_CONTAINS(page, "id=\"" + page.substr(at, page.find('"', at) + 1 - at));
  }
}

BOOST_AUTO_TEST_CASE(a_maze_picture_says_only_what_it_shows) {
  const auto& extras = *common.extras.at("maze");
  const auto picture = [&extras](const std::string& input, const std::string& output) {
    return extras.picture({harness::Verdict::wrong_answer, input, "", output}).value();
  };
  const std::string two = "2\n2\nS#\n#T\n2\nS.\n#T\n";
  const harness::Picture blank = picture(two, "\nRD\n");
  BOOST_TEST(blank.caption == "T cannot be reached from S.");
  BOOST_TEST((!blank.draws_expected && !blank.draws_actual));
  CHECK_CONTAINS(checker::check_text(two, "\nRD\n").reason, "case 1: a blank line in place of -1");
  CHECK_CONTAINS(checker::check_text(two, "\nRD\n\nRD\n").reason, "printed a route");
  BOOST_TEST(picture(two, "-1\n-1\n").earlier_cases.size() == 1U);

  const Maze maze = generate("longest", 20, 1)[0];
  const std::string route = checker::correct_answer(maze);
  const harness::Picture cut = picture(format_input({maze}), route.substr(0, 40));
  BOOST_TEST(cut.expected == concat("\"...", route.substr(28, 24), "...\""));
  BOOST_TEST(cut.actual == concat("\"...", route.substr(28, 12), '"'));
  CHECK_CONTAINS(cut.caption, "Both quotes start at move 29");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
