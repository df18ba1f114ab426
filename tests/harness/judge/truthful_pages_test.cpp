// Whatever a page shows can be repeated by hand.
#include "tests/harness/judge/classroom.hpp"

namespace maze::test {
namespace {

struct MazeClass : Classroom {
  MazeClass() {
    options = judge_options({});
    options.set("by-student", "class");
    options.set("html", "results.html");
    options.set("feedback", "pages");
  }

  /// A program that prints right answers, with `printing` in the place of its print().
  static void hand_in_variant(const std::string& name, const std::string& printing) {
    hand_in(name + ".py",
            concat("import subprocess\nanswers = subprocess.check_output(r\"",
                   program("maze-solver").string(), "\", text=True).split()\n", printing, '\n'));
  }

  /// Runs the student's command on each input that the pages show of the row.
  void repeat_by_hand(const harness::Entrant& shown) {
    const harness::Example& example = shown.shown.example.value();
    const auto outcome_on = [&](const std::string& input) {
      write(concat("class/", shown.student, "/input.txt"), input);
      return shell(
          concat("cd class/", shown.student, " && { ", example.command, "; } >output.txt"));
    };
    const auto fails = [&](const Outcome& outcome) {
      return outcome.status != 0 ||
             shell(concat("cd class/", shown.student, "; maze-checker input.txt output.txt"))
                     .status != 0;
    };
    BOOST_TEST(fails(outcome_on(example.run.input)));
    const std::string printed = read_file(concat("class/", shown.student, "/output.txt"));
    if (example.run.output_was_judged()) BOOST_TEST(printed.starts_with(example.run.output));
    for (const auto& [test, picture] : shown.shown.pictures) {
      if (picture.input.empty()) continue;
      write("class/case.txt", picture.input);
      const std::string run = example.command.substr(example.command.rfind("&& ") + 3);
      BOOST_TEST(
          fails(shell(concat("cd class/", shown.student, " && mv ../case.txt input.txt && { ", run,
                             "; } >output.txt"))));
    }
  }
};

BOOST_FIXTURE_TEST_SUITE(truthful_pages, MazeClass)

BOOST_AUTO_TEST_CASE(no_case_is_blamed_without_evidence) {
  options.set("groups", "sample");
  hand_in_variant("crash", "print('so far')\nraise ValueError('no luck')");
  hand_in_variant("extra", "print(*answers, 'done', sep='\\n')");
  hand_in_variant("joined", "print(*answers, sep='')");
  hand_in_variant("state", "print(*[answers[0]] * len(answers), sep='\\n')");
  hand_in("essay.pdf");
  grade();
  for (const char* const student : {"crash", "extra", "joined"})
    BOOST_TEST(row(student).shown.pictures.empty(), student);
  BOOST_TEST(row("state").shown.pictures.at(0).input.empty());
  const std::string joined = format_feedback(report, row("joined"));
  CHECK_CONTAINS(joined, "End each answer with a line feed");
  BOOST_TEST(!contains(joined, "state left"));
  CHECK_CONTAINS(row("crash").shown.example.value().judgement.details,
                 "crash.py:4: it went wrong here");
  CHECK_CONTAINS(format_html(report), "\nso far\n</pre>");
  BOOST_TEST(!contains(format_feedback(report, row("essay")), "compile error"));
}

BOOST_AUTO_TEST_CASE(a_page_names_the_habit_and_the_teacher_sees_both_texts) {
  options.set("groups", "sample");
  options.set("roster", write("roster.csv", "Name\nblank\nextra\nfirst\nprompt\naway\n"));
  options.set("overrides", write("mine.csv", "student,score,reason\naway,0,excused\n"));
  hand_in_variant("blank", "print()");
  hand_in_variant("extra", "print(*answers, 'D', sep='\\n')");
  hand_in_variant("first", "print(answers[0])");
  hand_in_variant("prompt", "print('Enter N: ', end='')\nprint(*answers, sep='\\n')");
  grade();
  CHECK_CONTAINS(format_feedback(report, row("blank")), "(only 1 blank line)");
  BOOST_TEST(!contains(format_feedback(report, row("extra")), "too many answers: too many"));
  CHECK_CONTAINS(format_feedback(report, row("first")), "must answer every one");
  CHECK_CONTAINS(format_feedback(report, row("prompt")), "also prints &#34;Enter N:&#34;");
  const std::string page = format_html(report);
  for (const char* const part : {"Marks that you set", "1 marked only by the teacher",
                                 "Enter N: RD\nDDDRRRUUL\n</pre>", "<pre>\nRD\nDDDRRRUUL\n</pre>"})
    CHECK_CONTAINS(page, part);
  BOOST_TEST(!contains(page, ">CE<"));
  options.set("groups", "tiny");
  grade();
  BOOST_TEST(row("prompt").review() ==
             "nearly right: without prompts such as \"Enter N:\" it earns 20");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(slow_truthful_pages, MazeClass)

BOOST_AUTO_TEST_CASE(each_input_shown_for_the_kits_wrong_solutions_fails_as_shown) {
  for (const char* const folder :
       {"wrong_answer", "presentation_error", "run_time_error", "memory_limit_exceeded"}) {
    for (const fs::path& file : visible_entries(source_file("problem/submissions") / folder))
      hand_in(file.stem() / file.filename(), read_file(file));
  }
  grade();
  std::size_t repeated = 0;
  for (const harness::Entrant& each : report.rows) {
    if (!each.shown.example) continue;
    BOOST_TEST_CONTEXT(each.student) {
      repeat_by_hand(each);
    }
    ++repeated;
  }
  BOOST_TEST(repeated > report.rows.size() * 3 / 4);
  CHECK_CONTAINS(format_table(report), "was stopped at");
}

BOOST_AUTO_TEST_CASE(a_program_that_fills_the_memory_gets_a_small_input_and_a_cause) {
  options.set("groups", "small");
  options.set("seed", "7001");
  hand_in(
      "ann/a.cpp",
      read_file(source_file("problem/submissions/memory_limit_exceeded/marks_seen_on_pop.cpp")));
  grade();
  CHECK_CONTAINS(format_feedback(report, row("ann")), "grows without end");
  repeat_by_hand(row("ann"));
}

BOOST_AUTO_TEST_CASE(a_command_builds_the_program_as_the_kit_did) {
  options.set("groups", "sample");
  const std::string guarded =
      "#ifdef ONLINE_JUDGE\nputs(\"judge\");\n#else\nputs(\"home\");\n#endif\n";
  hand_in("old/my maze.cpp", concat("#include <iostream>\nchar g[9][99];\nint main() { std::cin >> "
                                    "g[0] + 1; typeof(1) x = 0;\n",
                                    guarded, "return x; }\n"));
  hand_in("gets/a.c",
          concat("#include <stdio.h>\nint main() { char s[99]; puts(gets(s));\n", guarded, "}\n"));
  hand_in("java/lab.java",
          "public class Maze { public static void main(String[] x) { "
          "System.out.println(System.getProperty(\"ONLINE_JUDGE\")); } }\n");
  hand_in("mixed/a.cpp",
          "#include <cstdio>\nextern \"C\" int f();\nint main() { printf(\"%d\\n\", f()); }\n");
  hand_in("mixed/f.c", "int f(void) { int new = sizeof('a'); return new; }\n");
  hand_in("stack/a.c",
          "#include <stdio.h>\nint main() { volatile char a[20000000]; for (int i = 0; i < "
          "20000000; ++i) a[i] = 7; printf(\"%d\\n\", a[5]); }\n");
  grade();
  for (const harness::Entrant& each : report.rows) {
    BOOST_TEST_CONTEXT(each.student) {
      BOOST_TEST(each.shown.example.value().run.output_was_judged());
      repeat_by_hand(each);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
