#include "common/unicode.hpp"
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

struct Enrolled : Classroom {
  std::string gradebook_of(std::string_view roster) {
    options.roster = write("roster.csv", roster);
    options.gradebook = "grades.csv";
    marks = grade();
    return report.gradebook;
  }

  std::string marks;
};

BOOST_FIXTURE_TEST_SUITE(roster, Enrolled)

BOOST_AUTO_TEST_CASE(moodles_worksheet_changes_only_in_its_grades_however_it_was_saved) {
  hand_in("Ann Lee_11_assignsubmission_file_/a.c");
  hand_in("Ann Lee_12_assignsubmission_file_/a.c", wrong());
  hand_in("Not Enrolled_99_assignsubmission_file_/a.c");
  const auto sheet = [](const std::string& first, const std::string& second) {
    return concat(
        "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Feedback comments\"\r\n\"Participant "
        "12\",\"Ann Lee\",",
        first,
        ",20.00,\"two\nlines, \"\"quoted\"\"\"\r\n\"Participant 13\",\"Zoë "
        "Ng\",,20.00,=1+1\r\n\r\n\"Participant 11\",\"Ann Lee\",",
        second, ",20.00,");
  };
  const std::string empty = sheet("", "\"\"");
  const std::string filled = sheet("6.67", "\"20\"");
  BOOST_TEST(gradebook_of(empty) == filled);
  BOOST_TEST(marks == "Ann Lee (11)=100 Ann Lee (12)=33 Not Enrolled=100!");
  CHECK_CONTAINS(format_table(report), "No hand-in was found for 1 student: Zoë Ng (13)");
  CHECK_CONTAINS(format_html(report), "No certain match was found for 1 hand-in: Not Enrolled");

  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE"})
    BOOST_TEST(gradebook_of(encode_like(mark, replace_all(empty, ",", "\t"))) ==
               encode_like(mark, replace_all(filled, ",", "\t")));
  const auto in_german = [](const std::string& text) {
    return replace_all(replace_all(replace_all(text, ",", ";"), ".", ","), "ë", "\xEB");
  };
  BOOST_TEST(gradebook_of(in_german(empty)) == in_german(filled));
  CHECK_CONTAINS(format_json(report), "Zoë Ng");
  BOOST_TEST(gradebook_of("Autumn term\n" + empty) == "Autumn term\n" + filled);
}

BOOST_AUTO_TEST_CASE(canvas_is_matched_by_id_and_its_column_is_never_guessed) {
  hand_in("leeann_7_100_a.c");
  hand_in("newname_8_101_a.c", wrong());
  const std::string head =
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Sum (2),Current Score\n,,,,,,Manual "
      "Posting,\n    Points Possible,,,,,5.00,30.00,(read only)\n";
  const std::string roster = head + "\"Li, Bo\",8,7,bo,A,1,,\n\"Lee, Ann\",7,8,ann,A,2,,\n";
  CHECK_CONTAINS(error_of([&] { gradebook_of(roster); }), "one of \"Quiz (1)\", \"Sum (2)\"");
  options.grade_column.heading = "Sum";
  BOOST_TEST(gradebook_of(roster) ==
             head + "\"Li, Bo\",8,7,bo,A,1,10,\n\"Lee, Ann\",7,8,ann,A,2,30,\n");
}

BOOST_AUTO_TEST_CASE(a_plain_list_gains_a_column_and_namesakes_get_no_grade) {
  hand_in("jose_garcia.c");
  hand_in("s102.c", wrong());
  hand_in("Ann Lee.c");
  BOOST_TEST(gradebook_of("s101,García,José\ns102,Li,Bo\ns103,Lee,Ann\ns104,Lee,Ann\n") ==
             "s101,García,José,100\ns102,Li,Bo,33.33\ns103,Lee,Ann,\ns104,Lee,Ann,\n");
  BOOST_TEST(marks == "Ann Lee=100! jose_garcia=100 s102=33");
  options.grade_column.maximum = 6;
  BOOST_TEST(gradebook_of("Name\nAnn Lee") == "Name,Grade\nAnn Lee,6");
}

BOOST_AUTO_TEST_CASE(a_bad_roster_is_refused_and_no_other_file_is_replaced) {
  hand_in("ann.c");
  for (const auto& [text, cause] : {std::pair<std::string, const char*>("", "it is empty"),
                                    {std::string("PK\3\4\0", 5), "save the spreadsheet as CSV"},
                                    {"name\n\"ann\n", "never closed"},
                                    {"name,id\n", "lists nobody"}}) {
    const std::string roster = text;
    CHECK_CONTAINS(error_of([&] { gradebook_of(roster); }), cause);
  }
  write("grades.csv", gradebook_of("name,room\nann,1\n"));
  BOOST_TEST(gradebook_of("name,room\nann,1\n") == "name,room,Grade\nann,1,100\n");
  CHECK_CONTAINS(error_of([&] { gradebook_of("name,room\nann,2\n"); }), "would overwrite");
  options.gradebook = "roster.csv";
  CHECK_CONTAINS(error_of([&] { grade(); }), "which this run reads");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
