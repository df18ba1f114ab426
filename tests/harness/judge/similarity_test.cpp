// Disguised copies among the kit's accepted solutions, which solve the maze in different ways.
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

constexpr std::string_view copied_gcd = R"(
long gcd(long x, long y) { while (y != 0) { long rest = x % y; x = y; y = rest; } return x < 0 ? -x : x; }
)";
constexpr std::string_view copied_main = R"(
int main(void) {
  long first, second, total = 0;
  if (scanf("%ld %ld", &first, &second) != 2) return 1;
  for (long step = 0; step < second; step++) total += first / second + (step < first % second);
  printf("%ld\n", total + second * gcd(1, first));
}
)";

struct Copying : Classroom {
  Copying() {
    hand_in("ann.c", concat("#include <stdio.h>\n", copied_gcd, copied_main));
    std::string copy =
        concat("#include <stdio.h>\nlong gcd(long, long);\n", copied_main, copied_gcd);
    for (const auto& [from, to] : {std::pair("first", "p"),
                                   {"second", "q"},
                                   {"total", "s"},
                                   {"gcd", "helper"},
                                   {"rest", "t"},
                                   {"step", "i"},
                                   {"; ", ";  // <b>mine</b>\n    "}})
      copy = replace_all(copy, from, to);
    hand_in("bo/old.c", copy);
    hand_in("bo/new.c");
    hand_in("cy.c");
    hand_in("dee.py", read_file(source_file("problem/submissions/accepted/distance_walk.py")));
  }
};

BOOST_FIXTURE_TEST_SUITE(similar_code, Copying)

BOOST_AUTO_TEST_CASE(a_disguised_copy_is_shown_to_the_teacher_alone) {
  BOOST_TEST(grade() == "ann=100 bo=100 cy=100 dee=0");
  BOOST_TEST((similar_names(report) == std::vector<harness::Arguments>{{"bo"}, {"ann"}, {}, {}}));
  CHECK_CONTAINS(format_csv(report), "review,similar to\r\n");
  CHECK_CONTAINS(format_csv(report), ",\"bo\"\r\n");
  const std::string page = format_html(report);
  for (const char* const part :
       {"<mark>", "too short to tell", "Rows compared: 3", "&#60;b&#62;mine"})
    CHECK_CONTAINS(page, part);
  for (const char* const secret : {"imilar", ">bo<"})
    BOOST_TEST(!contains(format_feedback(report, row("ann")), secret));
}

BOOST_AUTO_TEST_CASE(starter_code_and_what_most_share_do_not_count) {
  options.set("starter", write("start.c", read_file("class/ann.c")));
  grade();
  BOOST_TEST(report.similarity.pairs.empty());
  options.erase("starter");
  for (const char* const name : {"eve.c", "fay.c"}) hand_in(name, read_file("class/ann.c"));
  grade();
  BOOST_TEST(report.similarity.pairs.empty());
}

BOOST_AUTO_TEST_CASE(different_solutions_of_one_problem_are_no_pair) {
  std::vector<harness::ComparedProgram> programs;
  for (const char* const file : {"array_bfs.cpp", "textbook_bfs.cpp", "ParentBfs.java"})
    programs.push_back({programs.size(), harness::Syntax::cpp,
                        read_file(source_file("problem/submissions/accepted") / file)});
  const harness::Similarity similarity = find_similar(programs, {});
  BOOST_TEST(similarity.compared == 3);
  BOOST_TEST(similarity.pairs.empty());
}

BOOST_AUTO_TEST_CASE(a_majority_is_of_the_class_and_pythons_indentation_is_code) {
  for (const char* const name : {"eve.py", "fay.py", "gus.py"})
    hand_in(name, read_file("class/dee.py"));
  hand_in("hal.py", "for i in 1, 2:\n    pass\n    print(i)\n");
  hand_in("ida.py", "for i in 1, 2:\n    pass\nprint(i)\n");
  hand_in("jo.py", "for i in 1,2:\n    pass\n\nprint( i )");
  grade();
  BOOST_TEST(similar_names(report).at(3).size() == 3);
  BOOST_TEST(twins_of(row("hal"), report).empty());
  BOOST_TEST(twins_of(row("ida"), report) == harness::Arguments{"jo"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
