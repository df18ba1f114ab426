#include <netinet/in.h>
#include <sys/socket.h>

#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

struct Confinement : SandboxedBench {
  /// The script must succeed unconfined, which proves that it is the sandbox that stops it.
  void check_stopped(const std::string& script) {
    write("probe", "#!/bin/bash\n" + script);
    BOOST_TEST(run_file("probe").verdict == "RE", script);
    options.sandbox = nullptr;
    BOOST_TEST(run_file("probe").verdict == "AC", script);
    options.sandbox = &sandbox;
  }
};

BOOST_FIXTURE_TEST_SUITE(sandbox, Confinement)

BOOST_AUTO_TEST_CASE(the_users_files_are_out_of_sight_when_running_and_compiling) {
  const std::string secret = concat('"', fs::absolute(write("answer.h", "int x;")).string(), '"');
  check_stopped("cat " + secret);
  check_stopped("echo >>" + secret);
  BOOST_TEST(run_c("", "#include " + secret).verdict == "CE");
  const Ran variables =
      run_c("for (char** e = environ; *e; ++e) puts(*e);", "extern char** environ;");
  BOOST_TEST(variables.out == concat("LANG=C.UTF-8\nLC_ALL=C.UTF-8\nPATH=",
                                     harness::Sandbox::search_path, "\nPWD=/tmp\n"));
}

BOOST_AUTO_TEST_CASE(secrets_among_the_system_files_are_covered) {
  sandbox = harness::Sandbox({"/usr/include/stdio.h", "/usr/include/linux"}, {});
  check_stopped("grep -q printf /usr/include/stdio.h");
  check_stopped("test -e /usr/include/linux/errno.h");
}

BOOST_AUTO_TEST_CASE(there_is_no_network) {
  const Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t length = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  BOOST_TEST_REQUIRE((::bind(listener.get(), generic, length) == 0 &&
                      ::listen(listener.get(), 4) == 0 &&
                      ::getsockname(listener.get(), generic, &length) == 0));
  check_stopped(concat("exec 3<>/dev/tcp/127.0.0.1/", ntohs(address.sin_port)));
}

BOOST_AUTO_TEST_CASE(only_a_capped_scratch_folder_is_writable) {
  const char* const script =
      "#!/bin/sh\nfor d in / /box /usr /etc /dev /dev/shm /tmp; do [ -w $d ] && echo $d; done\n";
  BOOST_TEST(run_file(write("probe", script)).out == "/tmp\n");
  options.limits.cpu = harness::Seconds(10);
  check_stopped("for i in {1..9}; do head -c 10M /dev/zero >$i || exit 1; done");
}

BOOST_AUTO_TEST_CASE(processes_are_bounded) {
  options.limits.cpu = harness::Seconds(10);
  const Ran ran = run_c(R"(int n = 0;
      for (int id; n < 200 && (id = fork()) >= 0; ++n) if (id == 0) _exit(0);
      printf("%d", n);)");
  BOOST_TEST(std::stoi(ran.out) > 8);
  BOOST_TEST(std::stoi(ran.out) < 128);
}

BOOST_AUTO_TEST_CASE(the_supervisor_is_out_of_reach) {
  BOOST_TEST(run_c(R"(if (getppid() != 1) return 1;
      kill(1, SIGKILL), kill(1, SIGSTOP);
      return open("/proc/1/mem", O_RDONLY) >= 0;)")
                 .verdict == "AC");
}

BOOST_AUTO_TEST_CASE(the_compiler_has_limits) {
  // A few GiB of tokens, if nothing stops it.
  std::string source = "#define A0 1,\n";
  for (int i = 1; i <= 26; ++i) source += concat("#define A", i, " A", i - 1, " A", i - 1, '\n');
  const Ran ran = run_c("", source + "int table[] = {A26};");
  BOOST_TEST(ran.verdict == "CE");
  CHECK_CONTAINS(ran.details, "the compiler was stopped");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
