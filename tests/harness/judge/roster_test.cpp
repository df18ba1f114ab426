#include <random>

#include "common/unicode.hpp"
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

struct Enrolled : Classroom {
  std::string gradebook_of(std::string_view roster) {
    options.set("roster", write("roster.csv", roster));
    options.set("gradebook", "grades.csv");
    marks = grade();
    return report.gradebook.bytes;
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
  hand_in("libo_8_101_a.c", wrong());
  const std::string head =
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Sum (2),Current Score\n,,,,,,Manual "
      "Posting,\n    Points Possible,,,,,5.00,30.00,(read only)\n";
  const std::string roster = head + "\"Li, Bo\",8,7,bo,A,1,,\n\"Lee, Ann\",7,8,ann,A,2,,\n";
  CHECK_CONTAINS(error_of([&] { gradebook_of(roster); }), "one of \"Quiz (1)\", \"Sum (2)\"");
  options.set("grade-column", "Sum");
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
  options.set("grade-out-of", "6");
  BOOST_TEST(gradebook_of("Name\nAnn Lee") == "Name,Grade\nAnn Lee,6");
}

BOOST_AUTO_TEST_CASE(a_team_grades_its_members_and_not_whoever_has_its_number) {
  hand_in("Team A_12_assignsubmission_file/a.c");
  const std::string head = "Identifier,Full name,Group,Grade,Maximum grade\n";
  BOOST_TEST(gradebook_of(head + "Participant 10,Ann,Team A,,10\nParticipant 11,Bo,Team "
                                 "A,,10\nParticipant 12,Cy,Team B,,10\n") ==
             head +
                 "Participant 10,Ann,Team A,10,10\nParticipant 11,Bo,Team A,10,10\nParticipant "
                 "12,Cy,Team B,,10\n");
  CHECK_CONTAINS(format_table(report), "Matched: 1 as a team's.");
}

BOOST_AUTO_TEST_CASE(no_grade_lands_on_another_person) {
  using harness::Exporter;
  std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must be repeatable.
  const harness::Arguments words = {"Ann", "Bo", "Lee", "Ray", "Zoë", "Kim"};
  const auto as_exported = [](Exporter exporter, const std::string& first,
                              const std::string& last) {
    return exporter == Exporter::moodle ? concat(first, ' ', last) : lower_case(last + first);
  };
  int matched = 0;
  for (int round = 0; round < 600; ++round) {
    // Moodle's worksheet, Canvas's gradebook, or a list with row numbers.
    const int kind = round % 3;
    const Exporter exporter = round % 2 == 0 ? Exporter::moodle : Exporter::canvas;
    const bool shares_ids = kind == (exporter == Exporter::moodle ? 0 : 1);
    std::string text =
        std::array{"Identifier,Full name\n", "Student,ID,Section\n", "ID,Name,Login\n"}.at(kind);
    std::vector<harness::Entrant> rows;
    std::map<std::size_t, std::size_t> owners;  // By hand-in: the roster's row.
    std::set<std::string> enrolled;
    std::size_t line = 0;
    for (int id = 1; id <= 12; ++id) {
      const std::string& first = words[random() % 3];
      const std::string& last = words[3 + random() % 3];
      // Without IDs in common, nothing can tell a guest from an enrolled namesake.
      const bool is_enrolled = id <= 6 || (!shares_ids && enrolled.contains(first + last));
      const int listed_id = shares_ids ? id : 13 - id;
      if (is_enrolled) {
        enrolled.insert(first + last);
        ++line;
        text += std::array{concat("Participant ", listed_id, ',', first, ' ', last, '\n'),
                           concat('"', last, ", ", first, "\",", listed_id, ",A\n"),
                           concat(listed_id, ',', first, ' ', last, ",student", listed_id, '\n')}
                    .at(kind);
      }
      if (random() % 4 == 0) continue;
      if (is_enrolled) owners[rows.size()] = line;
      const std::string name = as_exported(exporter, first, last);
      rows.push_back({.submission = {},
                      .student = name,
                      .own_name = name,
                      .exporter = exporter,
                      .student_id = concat(id)});
    }
    const harness::Roster roster = harness::read_roster(write("roster.csv", text), {});
    const harness::Attendance attendance = take_attendance(roster, rows);
    for (const auto& [person, hand_in] : attendance.hand_ins) {
      BOOST_TEST((owners.contains(hand_in) && owners.at(hand_in) == person),
                 text << rows[hand_in].student);
      ++matched;
    }
    if (shares_ids) BOOST_TEST(attendance.hand_ins.size() == owners.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
      BOOST_TEST(attendance.grounds.contains(i) == rows[i].doubts.empty());
  }
  BOOST_TEST(matched > 1000);
}

BOOST_AUTO_TEST_CASE(a_number_that_could_be_read_two_ways_is_a_question) {
  hand_in("Ann_1_assignsubmission_file/a.c", wrong());
  const auto last_line = [this](const std::string& heading, const std::string& cells) {
    return last_lines(
        gradebook_of(concat("Identifier,Full name,Grade,", heading, "\nParticipant 1,Ann,", cells)),
        1);
  };
  for (const char* const maximum : {"\"1,500\"", "1.500", "0.00"})
    CHECK_CONTAINS(error_of([&] { last_line("Maximum grade", concat(',', maximum)); }),
                   "--grade-out-of");
  CHECK_CONTAINS(last_line("Maximum grade", ",\"1,500.00\""), "Ann,500,");
  CHECK_CONTAINS(last_line("Maximum grade", ",\"10,00\""), "Ann,\"3,33\",");
  CHECK_CONTAINS(last_line("Maximum grade,Group", ",10,\"3,4\""), "Ann,3.33,");
  CHECK_CONTAINS(error_of([&] { last_line("Scale", ",\"Fail\nPass\""); }), "on a scale");
  for (const char* const closed : {"EX,10,Yes", "5,10,No"}) {
    CHECK_CONTAINS(last_line("Maximum grade,Grade can be changed", closed), closed);
    CHECK_CONTAINS(join(texts_of(report.doubts), "\n"),
                   "leaves the roster's cell as it is for Ann");
  }
}

BOOST_AUTO_TEST_CASE(other_forms_of_the_two_systems_get_no_new_column) {
  hand_in("Ann Lee_10_assignsubmission_file/a.c");
  const std::string canvas =
      "LastName,FirstName,ID,Section,Sum (7)\n    Points Possible,,,,10.00\nLee,Ann,101,A,";
  BOOST_TEST(gradebook_of(canvas) == canvas + "10");
  const std::string french =
      "Identifiant,Nom complet,Statut,Note,Note maximale,Modifiable,Modifié\nParticipant10,Ann "
      "Lee,Remis,";
  CHECK_CONTAINS(error_of([&] { gradebook_of(french + ",20,Oui,-"); }), "--grade-column");
  options.set("grade-column", "Note");
  BOOST_TEST(gradebook_of(french + ",20,Oui,-") == french + "20,20,Oui,-");
  CHECK_CONTAINS(format_table(report), "1 by ID and name");
}

BOOST_AUTO_TEST_CASE(a_typed_grade_survives_every_rerun_and_the_kits_own_is_renewed) {
  hand_in("ann.c", wrong());
  hand_in("bo.c", wrong());
  write("roster.csv", "Name,Grade\nann,\nbo,\ncy,\n");
  const auto rerun = [this] {
    return shell(
               "maze-judge --by-student class --tests tests --compare-tokens --no-sandbox --reuse "
               "--roster roster.csv --gradebook g.csv")
        .out;
  };
  rerun();
  write("g.csv", "Name,Grade\nann,33.330\nbo,60\ncy,90\n");
  hand_in("ann.c");
  for (int time = 0; time < 2; ++time) {
    CHECK_CONTAINS(rerun(), "typed into it for bo (60, in the place of 33.33); cy (90)");
    BOOST_TEST(read_file("g.csv") == "Name,Grade\nann,100\nbo,60\ncy,90\n");
  }
}

BOOST_AUTO_TEST_CASE(an_override_reaches_every_report_and_closes_the_review) {
  hand_in("Ann_1_assignsubmission_file/essay.pdf");
  hand_in("Bo_2_assignsubmission_file/a.c");
  const std::string head = "Identifier,Full name,Grade,Maximum grade\n";
  const std::string roster =
      head + "Participant 1,Ann,,10\nParticipant 2,Bo,,10\nParticipant 3,Cy,,10\n";
  options.set("overrides",
              write("mine.csv", "student,score,reason\n1,75,oral <exam>\nCy,\"12,5\",by mail\n"));
  BOOST_TEST(gradebook_of(roster) ==
             head + "Participant 1,Ann,7.5,10\nParticipant 2,Bo,10,10\nParticipant 3,Cy,1.25,10\n");
  BOOST_TEST(marks == "Ann=75 Bo=100 Cy=12");
  for (const std::string& text : {format_table(report), format_csv(report), format_json(report)})
    CHECK_CONTAINS(text, "the teacher set the mark to 75: oral <exam>");
  CHECK_CONTAINS(format_csv(report), "\"Ann\",75,");
  CHECK_CONTAINS(format_html(report), "the mean is 62.5 and the median 75");
  CHECK_CONTAINS(format_feedback(report, row("Ann")), "<b>75</b>");
  for (const auto& [lines, message] :
       {std::pair("Dee,5,x", "row 2: \"Dee\" matches nobody"),
        {"Åsa Lindqvist-Öberg Nyström,5,x", "\"Åsa Lindqvist-Öberg Nyström\" matches"},
        {"Bo,5,x\n2,6,y", "an earlier line"},
        {"Bo,101,x", "out of the tests' 100"},
        {"Bo,7,5,x", "too many cells"},
        {"Bo,,x", "not a number"}}) {
    write("mine.csv", concat("student,score,reason\n", lines));
    CHECK_CONTAINS(error_of([&] { gradebook_of(roster); }), message);
  }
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
  options.set("gradebook", "roster.csv");
  CHECK_CONTAINS(error_of([&] { grade(); }), "which this run reads");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
