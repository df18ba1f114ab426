#include "tests/support/support.hpp"

namespace maze::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(command_line, Workspace)

BOOST_AUTO_TEST_CASE(every_program_has_help_version_and_refuses_unknown_options) {
  for (const std::string name :
       {"solver", "brute", "generator", "checker", "validator", "stress", "testset", "judge"}) {
    CHECK_CONTAINS(run({"maze-" + name, "--help"}).out, "Example:");
    BOOST_TEST(run({"maze-" + name, "--version"}).out.starts_with("maze-" + name + " 1."));
    const Outcome refused = run({"maze-" + name, "--bogus"});
    CHECK_STATUS(refused, name == "checker" || name == "validator" ? 3 : 2);
    CHECK_CONTAINS(refused.err, "--bogus");
  }
}

BOOST_AUTO_TEST_CASE(bad_values_are_usage_errors) {
  for (const char* command :
       {"maze-generator --seed -1", "maze-generator --size 9..3", "maze-generator --size 51",
        "maze-generator --cases 0", "maze-generator --density nan", "maze-generator --shape none",
        "maze-generator --shape open --density 0.2", "maze-generator --seed 1 --seed 2",
        "maze-generator --exhaustive 5", "maze-solver missing.in", "maze-solver .",
        "maze-solver a b", "maze-stress 0", "maze-stress --shard 0/2", "maze-stress --shape none",
        "maze-stress --solution missing.cpp", "maze-testset", "maze-testset x --format none",
        "maze-judge"}) {
    const Outcome outcome = shell(command);
    BOOST_TEST(outcome.status == 2, command);
    BOOST_TEST(outcome.out.empty(), command);
  }
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_reported) {
  write("in", sample_input);
  for (const char* command :
       {"maze-solver in", "maze-brute in", "maze-generator", "maze-stress 1"}) {
    const Outcome outcome = shell(concat(command, " >/dev/full"));
    CHECK_STATUS(outcome, 3);
    CHECK_CONTAINS(outcome.err, "No space left");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
