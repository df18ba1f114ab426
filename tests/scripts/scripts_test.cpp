#include <unistd.h>

#include <sstream>

#include "harness/run/search_path.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

/// A PATH with only what the scripts need before they install, as on a fresh machine.
struct FreshMachine : Workspace {
  FreshMachine() {
    fs::create_directory("tools");
    for (const char* tool : {"bash", "dirname", "readlink", "sed", "env", "tail"}) {
      fs::create_symlink(harness::find_program(tool, "/usr/bin:/bin").value(),
                         fs::path("tools") / tool);
    }
  }

  Outcome run_script(const char* script, const char* option) {
    return run({"env", "PATH=" + fs::absolute("tools").string(), "MAZE_BUILD_DIR=build",
                source_file(script), option});
  }
};

BOOST_FIXTURE_TEST_SUITE(scripts, FreshMachine)

BOOST_AUTO_TEST_CASE(without_apt_or_permission_the_packages_are_named) {
  const Outcome without_apt = run_script("stress.sh", "1");
  CHECK_STATUS(without_apt, 3);
  CHECK_CONTAINS(without_apt.err, "g++ cmake ninja-build libboost-program-options-dev libfmt-dev");

  write("tools/apt-get", "#!/bin/sh\necho \"$@\" >>calls\n");
  const Outcome forbidden = run_script("scripts/judge.sh", "--no-install");
  CHECK_STATUS(forbidden, 3);
  CHECK_CONTAINS(forbidden.err, "bubblewrap");
  BOOST_TEST(!fs::exists("calls"));
}

BOOST_AUTO_TEST_CASE(packages_are_announced_then_installed) {
  write("tools/apt-get", "#!/bin/sh\necho \"$@\" >>calls; echo no such package; exit 1\n");
  write("tools/sudo", "#!/bin/sh\necho sudo >>calls; exec \"$@\"\n");
  const Outcome outcome = run_script("stress.sh", "1");
  CHECK_STATUS(outcome, 3);
  CHECK_CONTAINS(outcome.err, "apt-get: g++ cmake");
  CHECK_CONTAINS(outcome.err, "no such package");
  CHECK_CONTAINS(read_file("calls"), "install g++ cmake");
  BOOST_TEST(contains(read_file("calls"), "sudo") == (::geteuid() != 0));
}

BOOST_AUTO_TEST_CASE(the_help_that_needs_no_build_is_the_programs_own) {
  for (const std::string name : {"maze-stress", "maze-judge", "maze-testset"}) {
    BOOST_TEST(read_file(source_file("scripts/help/" + name + ".txt")) == run({name, "--help"}).out,
               "run: " << name << " --help >scripts/help/" << name << ".txt");
  }
}

BOOST_AUTO_TEST_CASE(scripts_work_from_any_folder_and_print_a_working_replay) {
  write("silent", "#!/bin/sh\n");
  const std::string build = "MAZE_BUILD_DIR=" + program("..").string();
  const Outcome outcome =
      run({"env", build, source_file("stress.sh"), "--solution", "silent", "--out", "out"});
  CHECK_STATUS(outcome, 1);
  const std::size_t start = outcome.out.find("with: ") + 6;
  const std::string replay = outcome.out.substr(start, outcome.out.find('\n', start) - start);
  CHECK_CONTAINS(replay, "stress.sh");
  CHECK_CONTAINS(run({"env", build, "bash", "-c", replay}).out, "too few answers");
  BOOST_TEST(run({"env", build, source_file("scripts/make-tests.sh"), "set"}).status == 0);
  BOOST_TEST(
      run({"env", build, source_file("scripts/judge.sh"), "--tests", "set", "--outputs", "set"})
          .status == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
