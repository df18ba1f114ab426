#include "harness/build/sources.hpp"
#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

std::string java(std::string_view statements) {
  return concat(
      "package a.b; public class Other { static class In {} public static void main(String[] x) {",
      statements, "} }");
}

void check_every_language(Bench& bench) {
  BOOST_TEST(bench.run_c("printf(\"%d\", ONLINE_JUDGE);").out == "1");
  BOOST_TEST(bench.run_file(Bench::write("a b/$(x) {build}'.py", "print(input())"), "2\n").out ==
             "2\n");
  BOOST_TEST(
      bench.run_file(Bench::write("my file.java", java("new In(); System.out.print(3);"))).out ==
      "3");
  BOOST_TEST(bench.run_file(Bench::write("-script", "#!/bin/sh\nprintf 4")).out == "4");
  // Only C++17 has this way of reading a row.
  const char* const old_style =
      "#include <iostream>\nchar r[9]; int main() { std::cin >> r + 1; std::cout << r[1]; }";
  BOOST_TEST(bench.run_file(Bench::write("OLD.CPP", old_style), "5").out == "5");

  for (const char* file : {"bad.c", "bad.cpp", "bad.py", "bad.java"}) {
    const Ran ran = bench.run_file(Bench::write(file, "int main( {"));
    BOOST_TEST(ran.verdict == "CE");
    CHECK_CONTAINS(ran.details, file);
  }
}

BOOST_FIXTURE_TEST_SUITE(languages, Bench)

BOOST_AUTO_TEST_CASE(all_compile_and_run_from_any_path) {
  check_every_language(*this);
}

BOOST_AUTO_TEST_CASE(runtimes_report_their_own_lack_of_memory) {
  BOOST_TEST(
      run_file(write("a.java", java("System.out.print(new long[50000000].length);"))).verdict ==
      "MLE");
  BOOST_TEST(run_file(write("a.py", "x = b'a' * (300 << 20)")).verdict == "MLE");
  BOOST_TEST(
      run_file(write("a.cpp", "int main() { volatile auto p = new char[1ul << 60]; }")).verdict ==
      "MLE");
  BOOST_TEST(run_file(write("b.java", java("for (;;) System.out.write(new byte[9999], 0, 9999);")))
                 .verdict == "OLE");
  CHECK_CONTAINS(run_file(write("b.py", "1 / 0")).details, "ZeroDivisionError");
}

BOOST_AUTO_TEST_CASE(slow_languages_get_more_time_unless_the_user_set_it) {
  write("a.py", "");
  BOOST_TEST(builder.build(runner, "a.py", options).command.limits.cpu.count() == 3);
  options.exact_time = true;
  BOOST_TEST(builder.build(runner, "a.py", options).command.limits.cpu.count() == 1);
}

BOOST_AUTO_TEST_CASE(sanitized_programs_start_and_show_their_report) {
  options.sanitize = true;
  BOOST_TEST(run_c("char* volatile leak = malloc(9); leak = 0;").verdict == "AC");
  CHECK_CONTAINS(run_c("volatile char* volatile p = malloc(9); p[9] = 1;").details,
                 "heap-buffer-overflow");
  CHECK_CONTAINS(run_c("volatile int x = 2147483647; x += 1;").details, "signed integer overflow");
}

BOOST_AUTO_TEST_CASE(the_cache_follows_source_headers_and_flags) {
  const auto entries = [] { return std::distance(fs::directory_iterator("cache/programs"), {}); };
  write("outer.h", "#include \"inner.h\"\n");
  write("inner.h", "#ifndef X\n#define X 1\n#endif\n");
  const auto printed = [this] { return run_c("printf(\"%d\", X);", "#include \"outer.h\"").out; };
  BOOST_TEST(printed() == "1");
  BOOST_TEST(printed() == "1");
  BOOST_TEST(entries() == 1);
  write("inner.h", "#ifndef X\n#define X 2\n#endif\n");
  BOOST_TEST(printed() == "2");
  options.flags = {"-DX=3"};
  BOOST_TEST(printed() == "3");
}

BOOST_AUTO_TEST_CASE(the_cache_follows_the_compiler_and_a_missing_one_is_named) {
  write("a.c", "int main(void) { return X; }");
  for (const char* code : {"41", "42"}) {
    write("tools/gcc", concat("#!/bin/sh\nPATH=${PATH#*:}\nexec gcc -DX=", code, " \"$@\"\n"));
    const std::string report =
        shell("PATH=$PWD/tools:$PATH maze-stress 1 --solution a.c --shrink-time 0").out;
    CHECK_CONTAINS(report, concat("exit code ", code));
  }
  const Outcome missing =
      run({"env", "PATH=/none", program("maze-stress"), "--solution", write("a.java", "")});
  CHECK_STATUS(missing, 2);
  CHECK_CONTAINS(missing.err, "Java needs javac");
}

BOOST_AUTO_TEST_CASE(java_names_come_from_the_source) {
  const auto names = [](const char* source) {
    const harness::JavaNames found = harness::name_java_source(source);
    return found.public_type + ' ' + found.entry_point;
  };
  BOOST_TEST(names("class A { static void main() {} }") == " A");
  BOOST_TEST(
      names("// public class X\nclass A { public class I {} char c = '{'; String s = \"\\\"}\"; }"
            "/* public class Y */ public final class B { void main() {} }") == "B B");
  BOOST_TEST(names("public class A { Object o = A.class; static class B { void main() {} } }") ==
             "A A$B");
  BOOST_TEST(names("package a.b; import java.util.*; public class C$1 { static void main() {} }") ==
             "C$1 a.b.C$1");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(sandboxed_languages, SandboxedBench)

BOOST_AUTO_TEST_CASE(all_compile_and_run_from_any_path) {
  check_every_language(*this);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
