#include <unistd.h>

#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

using harness::mebibyte;
using harness::Seconds;

// Verdicts must be the same with and without the sandbox, so each check runs in both.

void check_endings(Bench& bench) {
  BOOST_TEST(bench.run_c("return 139;").reason == "exit code 139");
  CHECK_CONTAINS(bench.run_c("raise(SIGSEGV);").reason, "SIGSEGV");
  CHECK_CONTAINS(bench.run_c("raise(SIGPIPE);").reason, "SIGPIPE");
  BOOST_TEST(bench.run_c("raise(SIGKILL);").verdict == "RE");
  const Ran aborted =
      bench.run_c(R"(for (int i = 0; i < 99999; ++i) fputs("noise\n", stderr); assert(0);)");
  BOOST_TEST(aborted.verdict == "RE");
  CHECK_CONTAINS(aborted.reason, "SIGABRT");
  CHECK_CONTAINS(aborted.details, "Assertion");
  BOOST_TEST(aborted.details.size() < 500U);
  CHECK_CONTAINS(bench.run_file(Bench::write("script", "#!/no/such/shell\n")).reason,
                 "cannot be started");
}

void check_time(Bench& bench) {
  const Ran working = bench.run_c("while (clock() < CLOCKS_PER_SEC / 5);");
  BOOST_TEST(working.verdict == "AC");
  BOOST_TEST(working.usage.cpu.count() >= 0.19);
  bench.options.limits.cpu = Seconds(0.1);
  CHECK_CONTAINS(bench.run_c("while (clock() < 20 * CLOCKS_PER_SEC);").reason, "CPU time");
  const Ran by_child =
      bench.run_c("if (fork()) pause(); else while (clock() < 20 * CLOCKS_PER_SEC);");
  CHECK_CONTAINS(by_child.reason, "used more than 0.1 s");
  const Ran sleeping = bench.run_c("sleep(60);");
  BOOST_TEST(sleeping.verdict == "TLE");
  CHECK_CONTAINS(sleeping.reason, "wall-clock");
  CHECK_CONTAINS(sleeping.reason, "s asleep");
}

void check_memory(Bench& bench) {
  bench.options.limits.cpu = Seconds(10);
  const std::string touch =
      "void use(volatile char* p, long mib) { for (long i = 0; i < mib << 20; i += 1024) p[i] = 1; "
      "}\n";
  const std::string recurse =
      "int down(int n) { volatile char a[1000]; a[0] = 1; return n ? down(n - 1) + a[0] : 0; }";

  const std::vector<char> ballast(200 * mebibyte, 1);
  const Ran empty = bench.run_c("");
  BOOST_TEST(empty.verdict == "AC");
  BOOST_TEST(empty.usage.peak_memory > 0U);
  BOOST_TEST(empty.usage.peak_memory < 4 * mebibyte * ballast.back());
  const Ran moderate = bench.run_c("use(malloc(40 << 20), 40);", touch);
  BOOST_TEST(moderate.verdict == "AC");
  BOOST_TEST(moderate.usage.peak_memory / mebibyte >= 39U);
  BOOST_TEST(bench.run_c("use(malloc(40 << 20), 40); fork(); usleep(99999);", touch).verdict ==
             "AC");
  // Some of these children end while the shares of their pages are being added up.
  const Ran forking = bench.run_c(
      "use(malloc(50 << 20), 50); for (int i = 0; i < 300; ++i) { if (!fork()) { usleep(i * 5); "
      "_exit(0); } wait(0); }",
      "#include <sys/wait.h>\n" + touch);
  BOOST_TEST(forking.verdict == "AC", forking.reason);
  // As in system() and in a sanitizer's leak check, the child runs in its parent's own memory.
  const Ran borrowing =
      bench.run_c("use(malloc(40 << 20), 40); if (!vfork()) { usleep(99999); _exit(0); }", touch);
  BOOST_TEST(borrowing.verdict == "AC", borrowing.reason);
  BOOST_TEST(bench.run_c("return down(40000) == 0;", recurse).verdict == "AC");

  const Ran runaway = bench.run_c("for (int i = 0; i < 2000; ++i) use(malloc(1 << 20), 1);", touch);
  BOOST_TEST(runaway.verdict == "MLE");
  BOOST_TEST(runaway.usage.peak_memory < 1000 * mebibyte);
  BOOST_TEST(bench.run_c("static char a[200 << 20]; use(a, 200);", touch).verdict == "MLE");
  BOOST_TEST(bench.run_c("char a[200 << 20]; use(a, 200);", touch).verdict == "MLE");
  BOOST_TEST(bench.run_c("return down(500000) == 0;", recurse).verdict == "MLE");
  BOOST_TEST(bench.run_c("fork(); use(malloc(40 << 20), 40); pause();", touch).verdict == "MLE");
}

void check_streams(Bench& bench) {
  bench.options.limits.cpu = Seconds(10);
  const std::string input(8 * mebibyte, 'x');
  const Ran copier =
      bench.run_c("for (int n; (n = read(0, b, sizeof b)) > 0;) write(1, b, n), write(2, b, n);",
                  "char b[50000];", input);
  BOOST_TEST(copier.verdict == "AC");
  BOOST_TEST((copier.out == input));
  BOOST_TEST(bench.run_c("return 0;", "", input).verdict == "AC");

  const Ran flood =
      bench.run_c("signal(SIGXFSZ, SIG_IGN); for (;;) write(1, b, sizeof b);", "char b[50000];");
  BOOST_TEST(flood.verdict == "OLE");
  BOOST_TEST(flood.out.size() <= 16 * mebibyte + 1);
  BOOST_TEST(bench.run_c(R"(return write(open("/dev/stdin", O_WRONLY), "x", 1) > 0;)", "", "input")
                 .verdict == "AC");
}

void check_leftovers(Bench& bench) {
  // The number is closed off, since another suite's may start with the same digits.
  const std::string marker = concat("left-by-", ::getpid(), "-behind");
  const std::string daemon =
      concat(R"(if (!fork()) { setsid(); execl("/bin/sleep", ")", marker, R"(", "60", NULL); })");
  BOOST_TEST(bench.run_c(daemon + "usleep(99999);").verdict == "AC");
  BOOST_TEST(!is_running(marker));
  bench.options.limits.cpu = Seconds(0.1);
  BOOST_TEST(bench.run_c(daemon + "while (clock() < 20 * CLOCKS_PER_SEC);").verdict == "TLE");
  BOOST_TEST(!is_running(marker));
  // A second run must not find the first one's file.
  for (int run = 0; run < 2; ++run) {
    BOOST_TEST(bench.run_c(R"(return open("litter", O_CREAT | O_EXCL, 0600) < 0;)").verdict ==
               "AC");
  }
  BOOST_TEST(!fs::exists("litter"));
}

#define LIMIT_SUITE(name, Fixture)        \
  BOOST_FIXTURE_TEST_SUITE(name, Fixture) \
  BOOST_AUTO_TEST_CASE(endings) {         \
    check_endings(*this);                 \
  }                                       \
  BOOST_AUTO_TEST_CASE(time) {            \
    check_time(*this);                    \
  }                                       \
  BOOST_AUTO_TEST_CASE(memory) {          \
    check_memory(*this);                  \
  }                                       \
  BOOST_AUTO_TEST_CASE(streams) {         \
    check_streams(*this);                 \
  }                                       \
  BOOST_AUTO_TEST_CASE(leftovers) {       \
    check_leftovers(*this);               \
  }                                       \
  BOOST_AUTO_TEST_SUITE_END()

LIMIT_SUITE(limits, Bench)
LIMIT_SUITE(sandboxed_limits, SandboxedBench)

}  // namespace
}  // namespace maze::test
