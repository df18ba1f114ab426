// A program gets one verdict, whichever command runs it and whatever the caller's settings are.
#include "common/json.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Sample {
  const char* file;
  std::string source;
  const char* verdict;
  const char* reason = "";
};

std::string java_main(const std::string& statements) {
  return "class Helper { void main() {} }\nclass Go { public static void main(String[] x) {" +
         statements + "} }";
}

std::vector<Sample> varied_programs() {
  const std::string says_yes = "System.out.println(\"yes\");";
  return {
      {"\xE8\xBF\xB7.java",
       "// \xB9\xE3\npublic class \xE8\xBF\xB7 { public static void main(String[] x) {" + says_yes +
           "} }",
       "AC"},
      {"array.java", java_main("int[] all = new int[15000000]; all[5] = 1;" + says_yes), "AC"},
      {"thread.java", java_main("new Thread(() -> { int[] a = {}; a[5] = 1; }).start();"), "RE",
       "ArrayIndexOutOfBounds"},
      {"queue.py", "from queue import Queue\nassert False or print('yes') is None", "AC"},
      {"variables.py", "import os\nprint(os.environ.get('LOCAL', 'yes'), '\\u8ff7'[:0])", "AC"},
      {"memory.py", "x = bytes(1 << 50)", "MLE"},
      {"reopens.py", "import os\nos.write(1, b'y')\nopen('/dev/stdout', 'w').write('es')", "AC"},
      {"log.py", "open('log', 'w').write('x' * (20 << 20))\nprint('yes')", "AC"},
      {"table.c",
       "#include <stdio.h>\nint t[18000000] = {7};\nint main(void) { volatile int i = 0; t[i] = 1; "
       "puts(\"yes\"); }",
       "AC"},
      {"thread.c", R"(#include <pthread.h>
#include <stdio.h>
int down(int n) { volatile char a[1000]; a[0] = 1; return n ? down(n - 1) + a[0] : 0; }
void* work(void* p) { down(20000); return p; }
int main(void) { pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0); puts("yes"); })",
       "AC"},
      {"to_file.c",
       "#include <stdio.h>\nint main(void) { freopen(\"output.txt\", \"w\", stdout); "
       "puts(\"yes\"); }",
       "WA", "it wrote the file output.txt"}};
}

constexpr const char* odd_settings =
    "export LC_ALL=C LOCAL=1 PYTHONOPTIMIZE=1 PYTHONIOENCODING=utf-16 FORCE_COLOR=1 "
    "_JAVA_OPTIONS=-Xmx1m; ";

struct Commands : Workspace {
  Commands() {
    write("tests/1.in", "?\n");
    write("tests/1.ans", "yes\n");
    write("yes", "#!/bin/sh\necho yes\n");
    for (const Sample& sample : varied_programs())
      write(concat("all/", sample.file), sample.source);
  }

  Json report_of(const std::string& command) {
    const Outcome outcome = shell(odd_settings + command + " --json report.json");
    BOOST_TEST_REQUIRE(outcome.status <= 1, outcome.out + outcome.err);
    return Json::parse(read_file("report.json"));
  }

  static void check_rows(const Json& rows, const char* name_key) {
    for (const Sample& sample : varied_programs()) {
      const auto row = std::find_if(rows.begin(), rows.end(), [&](const Json& each) {
        return fs::path(each[name_key].get<std::string>()).filename() == sample.file;
      });
      BOOST_TEST_REQUIRE((row != rows.end()), sample.file);
      BOOST_TEST((*row)["verdict"] == sample.verdict, *row);
      if (row->contains("reason"))
        CHECK_CONTAINS((*row)["reason"].get<std::string>(), sample.reason);
    }
  }

  void check_stress_and_grading(const std::string& stress_option, const std::string& judge_option) {
    check_rows(
        report_of("maze-judge all --tests tests --compare-tokens " + judge_option)["submissions"],
        "path");
    Json rows;
    for (const Sample& sample : varied_programs()) {
      rows.push_back(
          report_of(concat("maze-stress --replay tests/1.in --reference yes --shrink-time 0 all/",
                           sample.file, ' ', stress_option)));
    }
    check_rows(rows, "solution");
  }
};

BOOST_FIXTURE_TEST_SUITE(one_verdict, Commands)

BOOST_AUTO_TEST_CASE(stress_audit_and_grading_agree) {
  check_stress_and_grading("", "--no-sandbox");
  check_rows(
      report_of("maze-testset --audit --tests tests --reference yes --solutions all")["solutions"],
      "name");
}

BOOST_AUTO_TEST_CASE(time_that_is_not_the_programs_own_does_not_count) {
  // Everything stops for longer than the wall-clock limit, while the program is writing to stderr.
  write("chatty",
        "#!/bin/bash\necho $$ $PPID >\"$HERE/ids\"; sleep 0.3; head -c 999999 /dev/zero >&2; echo "
        "yes\n");
  const Outcome paused = shell(
      "HERE=$PWD maze-judge chatty --no-sandbox --tests tests --compare-tokens --time-limit 0.1 & "
      "judge=$!\n"
      "until [ -s ids ]; do sleep 0.01; done\n"
      "kill -STOP $judge $(cat ids); sleep 2.5; kill -CONT $(cat ids) $judge; wait $judge");
  CHECK_STATUS(paused, 0);
}

BOOST_AUTO_TEST_CASE(a_low_hard_limit_on_the_stack_is_named) {
  write("deep.c",
        "int down(int n) { volatile char a[1000]; a[0] = 1; return n ? down(n - 1) + a[0] : 0; }\n"
        "int main(void) { return !down(40000); }");
  CHECK_CONTAINS(
      shell("ulimit -s 8192; maze-judge deep.c --no-sandbox --tests tests --compare-tokens").out,
      "hard limit caps the stack at 8 MiB");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(sandboxed_one_verdict, Commands)

BOOST_AUTO_TEST_CASE(stress_and_grading_agree_with_those_outside) {
  check_stress_and_grading("--sandbox", "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
