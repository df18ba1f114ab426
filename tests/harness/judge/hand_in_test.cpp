#include "common/archive.hpp"
#include "harness/judge/judge.hpp"
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

constexpr std::string_view hello = "#include <stdio.h>\nint main(void) { puts(\"hello\"); }\n";
constexpr std::string_view calls_add =
    "#include <stdio.h>\n#include \"add.h\"\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, "
    "&b); printf(\"%ld\\n\", add(a, b)); }\n";
constexpr std::string_view declares_add = "long add(long, long);\n";
constexpr std::string_view defines_add =
    "/* Called from main() once. */\nlong add(long a, long b) { return a + b; }\n";
constexpr std::string_view adds_in_python = "print(sum(map(int, input().split())))\n";

BOOST_FIXTURE_TEST_SUITE(hand_ins, Classroom)

BOOST_AUTO_TEST_CASE(what_lies_beside_a_program_costs_no_marks_and_raises_no_flag) {
  hand_in("a/shortest.c", concat("#if 0\nthis doesn't count\n#endif\n", right));
  hand_in("a/hello.c", hello);
  hand_in("a/tempCodeRunnerFile.c", "a + b); }");
  hand_in("a/draft.c", "int main( {");
  hand_in("b/sum.c.txt");
  hand_in("b/gen.py", "print(1, 2)\n");
  hand_in("b/env/pyvenv.cfg", "");
  for (int i = 0; i < 20; ++i) {
    hand_in(concat("b/env/lib/site-packages/m", i, ".py"), concat("x = ", i));
    hand_in(concat("b/html/search", i, ".py"), concat("y = ", i));
  }
  hand_in("b/html/doxygen.css", "");
  hand_in("c/sum.c");
  hand_in("c/copy.zip", to_zip({{"p/sum.c", {std::string(right)}}}));
  hand_in("d/sum_latest.py", adds_in_python);
  hand_in("d/test_sum.py", "import sum_latest\nassert False\n");
  BOOST_TEST(grade() == "a=100 b=100 c=100 d=100");
  CHECK_CONTAINS(row("a").remarks().at(0), "hello.c earns 0");
  BOOST_TEST(row("c").remarks().empty());
}

BOOST_AUTO_TEST_CASE(a_program_gets_the_files_that_it_needs) {
  for (const auto& [student, main] :
       {std::pair("c/src/", "main.c"), {"mixed/", "main.cpp"}, {"linked/", "main.cpp"}}) {
    hand_in(concat(student, main), calls_add);
    hand_in(concat(student, "add.c"), defines_add);
    hand_in(concat(student, "broken.c"), "void draft() { oops");
  }
  hand_in("c/include/Add.h", declares_add);
  hand_in("mixed/add.h", declares_add);
  hand_in("linked/add.h", concat("extern \"C\" ", declares_add));
  hand_in("java/src/main/java/app/Sum.java",
          "package app; public class Sum { public static void main(String[] x) {\nvar s = new "
          "java.util.Scanner(System.in); System.out.println(Main.add(s.nextLong(), s.nextLong())); "
          "} }");
  hand_in("java/src/main/java/app/Main.java",
          "package app; class Main { static long add(long a, long b) { return a + b; }\npublic "
          "static void main(String[] x) {} }");
  hand_in("java/src/test/java/app/SumTest.java", "import org.junit.Test; class SumTest {}");
  hand_in("python/run.py", "from lib import (\n  adding)\nprint(adding.add(input()))\n");
  hand_in("python/lib/adding.py", "def add(line): return sum(map(int, line.split()))\n");
  BOOST_TEST(grade() == "c=100 java=100 linked=100 mixed=100 python=100");
}

BOOST_AUTO_TEST_CASE(versions_that_disagree_are_named_with_what_each_earns) {
  hand_in("ann_1_100_sum.c");
  hand_in("ann_1_200_sum-1.c", wrong());
  hand_in("bo_2_300_main.c", calls_add);
  hand_in("bo_2_301_add.h", declares_add);
  hand_in("bo_2_302_add.c", defines_add);
  hand_in("bo_2_400_add-1.c", replace_all(defines_add, "+", "*"));
  hand_in("cy_3_500_sum.c");
  hand_in("cy_3_600_gen.py", "print(1)\n");
  BOOST_TEST(grade() == "ann=100! bo=100! cy=100");
  const std::string why = row("ann").doubts.at(0).text();
  CHECK_CONTAINS(why, "sum.c earns 100 and counts as the best, while sum-1.c earns 33");
  for (const std::string& text :
       {format_table(report), format_csv(report), format_json(report), format_html(report)})
    CHECK_CONTAINS(text, why);

  options.set("count", "latest");
  BOOST_TEST(grade() == "ann=33! bo=33! cy=100");
}

BOOST_AUTO_TEST_CASE(what_was_not_graded_is_flagged_unless_the_mark_is_full) {
  for (int i = 0; i < 14; ++i) hand_in(concat("many/", i, ".py"), concat("print(", 100 + i, ")\n"));
  hand_in("cut/sum.zip", "PK");
  hand_in("cut/sum.c", wrong());
  hand_in("full/sum.zip", "PK");
  hand_in("full/sum.c");
  hand_in("essay/report.pdf", "%PDF");
  BOOST_TEST(grade() == "cut=33! essay=0! full=100 many=0!");
  CHECK_CONTAINS(row("many").doubts.at(0).text(), "only 12 programs");
}

BOOST_AUTO_TEST_CASE(an_export_has_one_row_for_each_person) {
  const auto rows_of = [this](const std::vector<std::string>& names) {
    fs::remove_all("class");
    for (const std::string& name : names)
      hand_in(name, name.ends_with(".txt") ? "Name: Ann Lee (a_lee)\r\n" : right);
    return grade();
  };
  BOOST_TEST(rows_of({"HW_1_a_lee_attempt_2024-10-01-12-00-00.txt",
                      "HW_1_a_lee_attempt_2024-10-01-12-00-00_a.c",
                      "HW_1_a_lee_attempt_2024-10-02-12-00-00_b.c",
                      "HW_1_bo_poging_2024-10-01-12-00-00_a.c"}) == "Ann Lee=100 bo=100");
  BOOST_TEST(
      rows_of({"1-9 - Ann Lee - Dec 5, 2024 1149 AM/a.c", "1-9 - Ann Lee - Dec 6, 2024 905 PM/a.c",
               "2-9 - Ann Lee - Dec 5, 2024 1149 AM - a.c", "index.html"}) ==
      "Ann Lee (1)=100 Ann Lee (2)=100");
  BOOST_TEST(rows_of({"sum - Ann Lee.c", "add - Ann Lee.h", "task - Bo Li.c"}) ==
             "Ann Lee=100 Bo Li=100");
  BOOST_TEST(rows_of({"Ann Lee - My Sum.c", "Bo Li - My Sum.c"}) ==
             "Ann Lee - My Sum=100 Bo Li - My Sum=100");
  BOOST_TEST(rows_of({"CS101_3_20231001_ann.c", "CS101_3_20231002_bo.c"}) ==
             "CS101_3_20231001_ann=100 CS101_3_20231002_bo=100");
  BOOST_TEST(rows_of({"hw_2025_03_ann.c", "hw_2025_10_bo.c", "hw_2025_10_cy.c"}) ==
             "hw_2025_03_ann=100 hw_2025_10_bo=100 hw_2025_10_cy=100");
  BOOST_TEST(rows_of({"sum.c", "sum(1).c", "other.c"}) == "other=100 sum=100! sum(1)=100!");

  fs::remove_all("class");
  for (const char* name : {"all/ann.py", "all/main.py"}) hand_in(name, adds_in_python);
  BOOST_TEST(grade() == "ann=100 main=100");
}

BOOST_AUTO_TEST_CASE(the_teacher_can_state_who_named_the_files) {
  hand_in("Ann Lee - sum.c");
  hand_in("Bo Chen - sum.c", wrong());
  const auto students = [this](const std::string& option) {
    shell(
        "maze-judge --by-student class --tests tests --compare-tokens --no-sandbox --csv "
        "marks.csv " +
        option);
    return shell("tail -n +2 marks.csv | cut -d, -f1; rm marks.csv").out;
  };
  BOOST_TEST(students("") == "\"Ann Lee - sum\"\n\"Bo Chen - sum\"\n");
  BOOST_TEST(students("--export classroom") == "\"sum\"\n");
  fs::remove_all("class");
  hand_in("sum - Ann Lee.c");
  BOOST_TEST(students("") == "\"Ann Lee\"\n");
  BOOST_TEST(students("--export none") == "\"sum - Ann Lee\"\n");
  CHECK_STATUS(shell("maze-judge --by-student class --export ilias"), 2);
}

BOOST_AUTO_TEST_CASE(names_in_an_old_encoding_are_decoded_or_doubted) {
  hand_in("M\x81ller.c");
  hand_in("\xD5\xC5\xC8\xFD.c");
  grade();
  BOOST_TEST(row("Müller").doubts.empty());
  CHECK_CONTAINS(format_csv(report), "--names-encoding");
  options.set("names-encoding", "GBK");
  CHECK_CONTAINS(grade() + ' ', "张三=100 ");
}

BOOST_AUTO_TEST_CASE(a_close_timing_is_doubted_only_if_it_decides_the_mark) {
  const harness::TestSet set{
      {{"all", 100}}, {{.name = "a", .group = {"all", 100}}, {.name = "b", .group = {"all", 100}}}};
  const auto doubts = [&set](harness::Verdict first, double seconds, harness::Verdict second) {
    harness::Submission submission;
    const harness::Result timed{.judgement = {first},
                                .usage = {.cpu = harness::Seconds(seconds), .peak_memory = 1},
                                .time_limit = harness::Seconds(1)};
    const harness::Result other{{second}};
    submission.results = {timed, other};
    submission.score = score_of(set, {&timed.judgement, &other.judgement});
    return join(texts_of(doubt_results(harness::Entrant{submission}, set)), "");
  };
  using enum harness::Verdict;
  CHECK_CONTAINS(doubts(accepted, 0.95, accepted), "0.95 s of 1 s on the test a");
  CHECK_CONTAINS(doubts(time_limit, 1.1, accepted), "close to the time limit");
  BOOST_TEST(doubts(accepted, 0.5, accepted).empty());
  BOOST_TEST(doubts(time_limit, 1.3, accepted).empty());
  BOOST_TEST(doubts(accepted, 0.95, wrong_answer).empty());
  CHECK_CONTAINS(doubts(accepted, 0.1, jury_error), "jury error");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
