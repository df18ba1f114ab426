// Downloads and rosters in the forms that learning systems write. All students are invented.
#include "common/terminal.hpp"
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

constexpr std::string_view canvas_roster =
    "Student,ID,SIS User ID,SIS Login ID,Section,Sum (7)\nPoints Possible,,,,,30\n"
    "\"Lee, Ann\",101,s1,ann,A,\n\"De_la Cruz, Bo\",102,s2,bo,A,\n\"Ng, Cy\",103,s3,cy,A,\n";

struct Downloaded : Classroom {
  /// The column of grades in the gradebook, with - for an empty cell.
  std::string grades_in(std::string_view roster, std::size_t column) {
    options.set("roster", write("roster.csv", roster));
    options.set("gradebook", "grades.csv");
    marks = grade();
    const harness::Spreadsheet sheet(report.gradebook.bytes, "UTF-8");
    std::vector<std::string> cells;
    for (std::size_t row = contains(roster, "Points Possible") ? 2 : 1; row < sheet.height(); ++row)
      cells.push_back(sheet.cell(row, column).empty() ? "-" : sheet.cell(row, column));
    return join(cells, " ");
  }

  std::string marks;
};

constexpr const char* fill_gradebook =
    "maze-judge --no-sandbox --by-student class --tests tests --compare-tokens --roster "
    "roster.csv --gradebook grades.csv";

BOOST_FIXTURE_TEST_SUITE(learning_systems, Downloaded)

BOOST_AUTO_TEST_CASE(canvas_matches_by_id_whatever_stands_for_the_name) {
  hand_in("team_1_101_9001_a.c");
  hand_in("de_lacruzbo_LATE_102_9002_7_a.c", wrong());
  BOOST_TEST(grades_in(canvas_roster, 5) == "30 10 -");
  BOOST_TEST(marks == "de_lacruzbo=33 team_1=100!");
}

BOOST_AUTO_TEST_CASE(an_anonymous_canvas_download_has_a_row_for_each_code) {
  hand_in("anon_Xy3kQ_9001_a.c");
  hand_in("anon_Xy3kQ_9002_notes.txt", "none");
  hand_in("LATE_anon_12345_9003_a.c", wrong());
  BOOST_TEST(grades_in(canvas_roster, 5) == "- - -");
  BOOST_TEST(marks == "anon_12345=33! anon_Xy3kQ=100!");
}

BOOST_AUTO_TEST_CASE(an_anonymous_moodle_download_matches_any_worksheet_and_a_lock_holds) {
  hand_in("Teilnehmerin_11_assignsubmission_file/a.c");
  hand_in("Teilnehmerin_12_assignsubmission_file/a.c");
  options.set("grade-column", "Bewertung");
  BOOST_TEST(grades_in("ID,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Zuletzt\n"
                       "Teilnehmer/in11,ab,,10,Ja,-,-\nTeilnehmer/in12,ab,,10,Ja,-,-\nTeilnehmer/"
                       "in13,keine,,10,Ja,-,-\n",
                       2) == "10 10 -");
  CHECK_CONTAINS(report.attendance.value().absent.at(0), "13");
  BOOST_TEST(!contains(report.attendance.value().absent.at(0), "keine"));
  BOOST_TEST(
      grades_in(
          "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Workflow,Änderbar\n"
          "Teilnehmer/in11,Ann Lee,ab,4,10,Frei,Nein\nTeilnehmer/in12,Bo Li,ab,,10,Offen,Ja\n",
          3) == "4 10");
}

BOOST_AUTO_TEST_CASE(gradescopes_index_says_whose_each_folder_is_however_it_was_saved) {
  hand_in("export/submission_51/a.c");
  hand_in("export/submission_52/a.c", wrong());
  const std::string index = concat(
      "---\nsubmission_51:\n  :submitters:\n  - :name: Ann Lee\n    :sid: s1\n    :email: "
      "a@example.org\n"
      "  - :name: Cy Ng\n    :sid:\n    :email: cy@example.org\n  :results:\n    output: ",
      std::string(2'000'000, 'x'),
      "\nsubmission_52:\n  :submitters:\n  - :name: Bo De la Cruz\n    :sid: 's2'\n  :score: "
      "0.0\n");
  for (const auto& [way, text] : saved_forms(index)) {
    // Blanks mean something in YAML.
    if (contains(way, "blank") || contains(way, "no-break")) continue;
    hand_in("export/submission_metadata.yml", text);
    BOOST_TEST(grades_in(canvas_roster, 5) == "30 10 30", way);
  }
  BOOST_TEST(marks == "Ann Lee & Cy Ng=100 Bo De la Cruz=33");
  BOOST_TEST(
      grades_in(
          "First Name,Last Name,SID,Email,Total Score,Max Points\nAnn,Lee,s9,x@example.org,,6\n"
          "Ann,Lee,s1,a@example.org,,6\n",
          4) == "- 6");
}

BOOST_AUTO_TEST_CASE(github_repositories_are_matched_by_login_or_team) {
  constexpr std::string_view roster =
      "identifier,github_username,github_id,name,group_name\ns1,Ann-Lee,1,lee,\ns2,lee,2,,\ns3,cy,"
      "3,Cy,red-team\ns4,di,4,Di,red-team\ns5,,,,\n";
  for (const std::string folder : {"lab-1-submissions/", "clones/"}) {
    fs::remove_all("class");
    hand_in(folder + "lab-1-ann-lee/a.c");
    hand_in(folder + "lab-1-lee/a.c", wrong());
    hand_in(folder + "lab-1-red-team/a.c");
    BOOST_TEST(grades_in(roster, 5) == "100 33.33 100 100 -", folder);
  }
  BOOST_TEST(grades_in("\"identifier\",\"github_username\",\n\"s2\",\"lee\",\n", 3) == "33.33");
  options.erase("roster");
  options.erase("gradebook");
  options.set("export", "github");
  BOOST_TEST(grade() == "ann-lee=100 lee=33 red-team=100");
}

BOOST_AUTO_TEST_CASE(a_maximum_that_is_written_once_holds_for_all) {
  hand_in("Ann.c");
  hand_in("Bo.c");
  BOOST_TEST(grades_in("Name,Grade,Max\nAnn,,10\nBo,,\n", 1) == "10 10");
  BOOST_TEST(grades_in("Name,Grade,Max\nAnn,,\nBo,,10\n", 1) == "10 10");
  CHECK_CONTAINS(error_of([&] { grades_in("Name,Grade,Max\nAnn,,10\nBo,,\nCy,,20\n", 1); }),
                 "no maximum grade for Bo");
}

BOOST_AUTO_TEST_CASE(a_typed_grade_follows_its_student_into_a_newer_roster) {
  hand_in("Ann.c");
  hand_in("Bo.c");
  const std::string command = fill_gradebook;
  write("roster.csv", "Name,Grade,Status\nAnn,,new\nBo,,new\n");
  expect(0, command + " && sed -i 's/Bo,100/Bo,4/' grades.csv");
  write("roster.csv", "Name,Grade,Status\nAl,,new\nBo,,graded\nAnn,,graded\n");
  expect(0, command);
  BOOST_TEST(read_file("grades.csv") ==
             "Name,Grade,Status\nAl,,new\nBo,4,graded\nAnn,100,graded\n");
  write("roster.csv", "Name,Grade,Status\nAnn,,graded\n");
  CHECK_CONTAINS(expect(2, command), "would be lost");
}

BOOST_AUTO_TEST_CASE(a_rerun_erases_no_grade_and_names_those_that_it_changes) {
  hand_in("Ann.c");
  hand_in("Bo.c");
  const std::string command = fill_gradebook;
  write("roster.csv", "Name,Grade,Max\nAnn,,30\nBo,,30\nCy,60,30\n");
  CHECK_CONTAINS(expect(0, command), "above the maximum for Cy");
  fs::remove("class/Ann.c");
  hand_in("Bo.c", wrong());
  CHECK_CONTAINS(expect(1, command), "Bo (30 becomes 10)");
  CHECK_CONTAINS(expect(1, command), "keeps an earlier run's grade for Ann");
  BOOST_TEST(read_file("grades.csv") == "Name,Grade,Max\nAnn,30,30\nBo,10,30\nCy,60,30\n");
  CHECK_CONTAINS(expect(1, command + " --grade-out-of 3"), "Ann (30 becomes none)");
  write("roster.csv", "Name,Grade,Max\nAnn,5,30\nBo,,30\nCy,60,30\n");
  hand_in("Ann.c");
  expect(1, concat(command, "; rm class/Ann.c; ", command));
  CHECK_CONTAINS(read_file("grades.csv"), "Ann,30,");
}

BOOST_AUTO_TEST_CASE(a_typed_grade_follows_an_id_and_names_the_rosters_own) {
  hand_in("lee_1_7_a.c");
  const std::string command = fill_gradebook;
  const std::string head =
      "Student,ID,SIS Login ID,Section,Lab (5)\nPoints Possible,,,,10\nLee,1,l,A,\n";
  write("roster.csv", head + "Old,2,o,A,\n");
  expect(0, command + " && sed -i 's/o,A,/o,A,9/' grades.csv");
  write("roster.csv", head + "New,2,o,A,9.5\n");
  CHECK_CONTAINS(expect(0, command), "New (9; the roster has 9.5)");
}

BOOST_AUTO_TEST_CASE(a_typed_grade_is_not_carried_to_another_scale) {
  hand_in("Ann.c");
  const std::string command = fill_gradebook;
  write("roster.csv", "Name,Grade,Max\nAnn,,20\n");
  expect(0, command);
  write("roster.csv", "Name,Grade,Max\nAnn,,10\n");
  expect(0, command + " && sed -i 's/Ann,10,/Ann,8,/' grades.csv");
  CHECK_CONTAINS(expect(2, command + " --grade-out-of 100"), "another maximum");
  write("roster.csv", "Name,Grade,Max\nAl,,100\nAnn,,100\n");
  CHECK_CONTAINS(expect(2, command), "another maximum");
  BOOST_TEST(read_file("grades.csv") == "Name,Grade,Max\nAnn,8,10\n");
}

BOOST_AUTO_TEST_CASE(the_gradebook_of_another_assignment_or_class_is_not_replaced) {
  hand_in("Ann.c");
  const std::string command = concat(fill_gradebook, " --grade-column ");
  write("roster.csv", "Name,ID,One,Two\nAnn,1,,\n");
  expect(0, command + "One");
  CHECK_CONTAINS(expect(2, command + "Two"), "would be lost");
  write("roster.csv", "Name,ID,One,Two\nAnn,2,,\n");
  CHECK_CONTAINS(expect(2, command + "One"), "would be lost");
  BOOST_TEST(read_file("grades.csv") == "Name,ID,One,Two\nAnn,1,100,\n");
}

BOOST_AUTO_TEST_CASE(a_github_login_that_the_roster_lacks_is_nobodys) {
  for (const std::string folder : {"lab-submissions/", "clones/"}) {
    fs::remove_all("class");
    for (const char* const login : {"eve", "new-bo", "cy"})
      hand_in(concat(folder, "lab-", login, "/a.c"));
    BOOST_TEST(grades_in("identifier,github_username,name\ns1,eve-99,Eve\ns2,bo,Bo\ns3,cy,Cy\n",
                         3) == "- - 100",
               folder);
  }
}

BOOST_AUTO_TEST_CASE(what_is_saved_into_the_gradebook_during_a_run_stays) {
  write("roster.csv", "Name,Grade\nAnn,\nBo,\n");
  hand_in("Bo.c");
  const auto grade_while_saving = [this](const std::string& text) {
    write("saved.csv", text);
    hand_in("Ann", concat("#!/bin/sh\ncd ", shell_command({fs::current_path()}),
                          "; cat saved.csv >grades.csv\n"));
    shell(fill_gradebook);
    return read_file("grades.csv");
  };
  BOOST_TEST(grade_while_saving("Name,Grade\nAnn,\nBo,4\n") == "Name,Grade\nAnn,0\nBo,4\n");
  BOOST_TEST(grade_while_saving("Name,Grade,Remark\nAnn,,ill\nBo,4,\n") ==
             "Name,Grade,Remark\nAnn,,ill\nBo,4,\n");
  BOOST_TEST(read_file("grades-2.csv").starts_with("Name,Grade\nAnn,0\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
