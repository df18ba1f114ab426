// A Python program that is forked from a running interpreter behaves as one that started by itself.
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Forking : Adding {
  harness::Command python(const std::string& source) {
    const std::string script = fs::absolute(write(concat("script", ++scripts, ".py"), source));
    harness::Command command{{interpreter, "-B", script, "an argument"},
                             harness::JurySources().limits};
    command.warm_start = {interpreter, "-B", source_file("harness/build/warm_python.py")};
    command.first_own_argument = 2;
    return command;
  }

  harness::Execution run_warm(const harness::Command& command) {
    const harness::Runner::WarmStarts warm(runner);
    return runner.run(command, input);
  }

  const harness::MemoryFile input{"3 4\nvoilà\n"};
  const std::string interpreter =
      run({"python3", "-c", "import sys; print(sys.executable, end='')"}).out;
  int scripts = 0;
};

// Only a fork has this module loaded before its first line.
const char* const knows_its_start = "import sys\nis_warm = '_socket' in sys.modules\n";

BOOST_FIXTURE_TEST_SUITE(warm_starts, Forking)

BOOST_AUTO_TEST_CASE(output_and_status_are_those_of_an_ordinary_start) {
  for (const char* source :
       {"print(open(0).read().split())", "import sys; print(sys.stdin.buffer.read(), sys.argv[1:])",
        "import os; print(os.read(0, os.fstat(0).st_size))",
        "import atexit; atexit.register(print, 'last'); print(input(), __name__)",
        "import threading, time\nthreading.Thread(target=lambda: (time.sleep(.05), "
        "print(input()))).start()",
        "import sys; sys.setrecursionlimit(10**6)\ndef f(n): return n and 1 + f(n - 1)\n"
        "print(f(10**5))",
        "def f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(f(0) // 10)",
        "out = open(1, 'w'); out.write('never flushed')",
        "import io, sys, atexit\nsys.stdout = kept = io.StringIO()\n"
        "atexit.register(lambda: sys.__stdout__.write(kept.getvalue())); print(5)",
        "class A:\n  def __del__(self): print('gone')\na = A()", "print(1); exit(42)",
        "raise SystemExit('text')", "print(1); 1 / 0", "import os; os.abort()"}) {
    BOOST_TEST_CONTEXT(source) {
      const harness::Command command = python(source);
      const harness::Execution cold = runner.run(command, input);
      const harness::Execution warm = run_warm(command);
      BOOST_TEST(warm.output.contents() == cold.output.contents());
      BOOST_TEST((warm.usage.ending == cold.usage.ending));
      BOOST_TEST(warm.usage.code == cold.usage.code);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_run_leaves_nothing_for_the_next) {
  const harness::Command command =
      python(concat(knows_its_start,
                    "import math, random\nprint(is_warm, math.pi > 3, random.random())\n"
                    "math.pi = 3\n"));
  const std::string first(run_warm(command).output.contents());
  const std::string second(run_warm(command).output.contents());
  CHECK_CONTAINS(first, "True True ");
  CHECK_CONTAINS(second, "True True ");
  BOOST_TEST(first != second);
}

BOOST_AUTO_TEST_CASE(the_limits_hold) {
  harness::Command loop = python("while True: pass");
  loop.limits.cpu = harness::Seconds(0.2);
  const harness::Seconds used = run_warm(loop).usage.cpu;
  BOOST_TEST((used > loop.limits.cpu && used < 10 * loop.limits.cpu));
  harness::Command hog = python("import time\na = b'x' * (150 << 20)\ntime.sleep(1)");
  hog.limits.memory = 64 << 20;
  const harness::Usage usage = run_warm(hog).usage;
  BOOST_TEST(usage.peak_memory > hog.limits.memory);
  BOOST_TEST((usage.ending == harness::Ending::signalled));
}

BOOST_AUTO_TEST_CASE(only_an_ordinary_start_decides_a_verdict) {
  write("moody.py", concat(knows_its_start, "print(sum(map(int, input().split())) + is_warm)\n"));
  expect(0, "maze-stress 8 moody.py --reference sum --generator gen");
  expect(0, "maze-stress 8 sum --reference moody.py --generator gen");
}

BOOST_AUTO_TEST_CASE(a_failure_that_does_not_repeat_is_a_doubt_and_ends_the_forks) {
  // Each run adds a letter to the log, and those whose numbers are given go wrong.
  const auto stress = [this](int status, const std::string& wrong_runs) {
    write("log", "");
    write("chancy.py",
          concat("log = open(\"", fs::absolute("log").string(), "\", 'a')\nlog.write('x')\n",
                 "print(sum(map(int, input().split())) + (log.tell() in ", wrong_runs, "))\n"));
    return expect(status, "maze-stress 12 chancy.py --reference sum --generator gen --jobs 1");
  };
  CHECK_CONTAINS(stress(0, "[2]"), "one run failed, and the same input then passed");
  CHECK_CONTAINS(stress(1, "[2, 6]"), "flaky");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
