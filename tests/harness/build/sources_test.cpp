#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

void check_folders(Bench& bench) {
  Bench::write("c/main.c",
               "#include <stdio.h>\n#include \"lib/f.h\"\nint main(void) { printf(\"%d\", f()); }");
  Bench::write("c/lib/f.h", "int f(void);");
  Bench::write("c/lib/f.c", "#include \"f.h\"\nint f(void) { return 1; }");
  Bench::write("c/README", "not a source");
  BOOST_TEST(bench.run_file("c").out == "1");
  BOOST_TEST(bench.notes.empty());

  Bench::write("java/A.java", "package p; public class A { static int two() { return 2; } }");
  Bench::write("java/any name.java",
               "package p; public class B { public static void main(String[] x) { "
               "System.out.print(A.two()); } }");
  BOOST_TEST(bench.run_file("java").out == "2");

  Bench::write("py/solve.py", "import tools\nprint(tools.three, end='')");
  Bench::write("py/tools.py", "three = 3\nif __name__ == '__main__':\n  print('self-test')");
  BOOST_TEST(bench.run_file("py").out == "3");
  Bench::write("py/other.py", "print(4)");
  CHECK_CONTAINS(bench.run_file("py").details,
                 "unclear which file is the main one: other.py, solve.py");
}

BOOST_FIXTURE_TEST_SUITE(sources, Bench)

BOOST_AUTO_TEST_CASE(a_folder_is_one_program) {
  check_folders(*this);
}

BOOST_AUTO_TEST_CASE(any_encoding_compiles_with_a_note) {
  for (const auto& [name, text] : saved_forms("// comment\nint main(void) {\n  return 7;\n}\n")) {
    if (contains(name, "no-break") || contains(name, "Ctrl-Z")) continue;
    BOOST_TEST(run_file(write("a.c", text)).reason == "exit code 7", name);
    BOOST_TEST(notes.size() == (name.starts_with("UTF") ? 1U : 0U), name);
  }
  BOOST_TEST(run_file(write("a.py", "# \xB9\xE3\xB6\xC8 \xE9\nprint(1)")).out == "1\n");
  CHECK_CONTAINS(notes.at(0), "some judges refuse");
  BOOST_TEST(run_file(write("a.py", "# coding: gbk\nprint(len('\xB9\xE3'))")).out == "1\n");
}

BOOST_AUTO_TEST_CASE(an_older_standard_is_tried_and_named) {
  BOOST_TEST(run_file(write("a.cpp", "#include <cstdio>\nchar s[9]; int main() { puts(gets(s)); }"),
                      "hi\n")
                 .out == "hi\n");
  CHECK_CONTAINS(notes.at(0), "C++11");
}

BOOST_AUTO_TEST_CASE(local_files_work_but_are_noted) {
  write("mine.h", "#define X 5");
  BOOST_TEST(run_c("return X;", "#include \"mine.h\"").reason == "exit code 5");
  CHECK_CONTAINS(notes.at(0), "not self-contained: it uses mine.h");

  write("queue.py", "raise SystemExit('the standard library comes first')");
  write("a.py", "import queue, mine\nprint(mine.x)");
  for (const char* value : {"6", "7"}) {
    write("mine.py", concat("x = ", value));
    BOOST_TEST(run_file("a.py").out == concat(value, '\n'));
    CHECK_CONTAINS(notes.at(0), "it uses mine.py");
  }
}

BOOST_AUTO_TEST_CASE(one_build_is_one_version) {
  for (const char* file : {"a.py", "script"}) {
    const harness::Program built =
        builder.build(runner, write(file, "#!/usr/bin/env python3\nprint(1)"), options);
    write(file, "#!/usr/bin/env python3\nprint(2)");
    BOOST_TEST(runner.run(built.command).output.contents() == "1\n");
  }
  write("beside", "3");
  BOOST_TEST(run_file(write("finder", "#!/bin/sh\ncat \"$(dirname \"$0\")/beside\"")).out == "3");
}

BOOST_AUTO_TEST_CASE(a_damaged_cache_entry_is_rebuilt) {
  for (const char* damage : {"true", "truncate -s 0", "rm", "chmod -x"}) {
    BOOST_TEST(run_c("return 4;").reason == "exit code 4", damage);
    BOOST_TEST(shell(concat(damage, " cache/programs/*/program")).status == 0);
  }
  BOOST_TEST(run_c("return 4;").reason == "exit code 4");
}

BOOST_AUTO_TEST_CASE(reasons_name_the_cause) {
  CHECK_CONTAINS(run_file(write("a.py", "print 'two'")).details,
                 "this is Python 2, which is not supported");
  CHECK_CONTAINS(run_file(write("a.py", "raw_input()")).reason, "this is Python 2");
  CHECK_CONTAINS(run_file(write("a.py", "import no_such")).reason,
                 "ModuleNotFoundError: No module named 'no_such'");
  CHECK_CONTAINS(run_file(write("my.py", "\n1 / 0")).details, "File \"my.py\", line 2");
  CHECK_CONTAINS(harness::compile_error(run_c("int scanf_s(); scanf_s();").details).reason,
                 "scanf_s");
}

BOOST_AUTO_TEST_CASE(a_file_of_languages_adds_and_changes_them) {
  write(
      "more.yaml",
      "- {name: Shell, extensions: [.sh], run: [sh, '{main}']}\n- {name: Python, run: [false]}\n");
  write("tests/1.in", "");
  write("tests/1.ans", "yes");
  write("a.sh", "echo yes");
  write("a.py", "print('yes')");
  const std::string judge =
      "maze-judge --no-sandbox --tests tests --compare-tokens --languages more.yaml a.sh a.py";
  CHECK_CONTAINS(shell(judge).out, "1 AC, 1 RE");
  write("more.yaml", "- name: Shell\n  extentions: [.sh]\n");
  CHECK_CONTAINS(shell(judge).err, "more.yaml: line 2: extentions: no such key");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(sandboxed_sources, SandboxedBench)

BOOST_AUTO_TEST_CASE(a_folder_is_one_program) {
  check_folders(*this);
}

BOOST_AUTO_TEST_CASE(the_compilers_limit_on_files_is_the_same_inside_and_out) {
  for (const harness::Sandbox* each :
       {options.sandbox, static_cast<const harness::Sandbox*>(nullptr)}) {
    options.sandbox = each;
    CHECK_CONTAINS(run_c("", "int table[70000000] = {7};").details,
                   "it may write 256 MiB to a file");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
