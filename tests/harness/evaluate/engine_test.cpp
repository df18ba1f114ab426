// The engine by itself, on a problem that is no maze: print the number that is given.
#include "harness/evaluate/grading.hpp"
#include "harness/search/search.hpp"
#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

using harness::Content;
using harness::Verdict;

struct Echo : Bench {
  Echo() {
    sources.inputs.generator = {write("generator", "#!/bin/sh\necho $1\n")};
    sources.answers.references = {write("reference", "#!/bin/sh\ncat\n")};
  }

  harness::Solution script(const std::string& body) {
    return {builder.build(runner, write("solution", "#!/bin/bash\nread n; " + body), options)};
  }

  harness::Result evaluate(const harness::Solution& solution) {
    return harness::evaluate(runner, harness::Jury(builder, problem), solution,
                             {"", Content("5\n"), Content("5\n")});
  }

  harness::Finding play(const harness::Solution& solution) {
    const harness::Jury jury(builder, problem);
    // A round's seed is its number less one.
    harness::InputSource source(jury, {.new_rounds = 30, .first_seed = ~std::uint64_t{0}});
    return search(workers, source, {{solution}}, {}).front();
  }

  harness::Problem problem{};
  harness::JurySources& sources = problem.jury;
};

BOOST_FIXTURE_TEST_SUITE(engine, Echo)

BOOST_AUTO_TEST_CASE(rounds_stop_at_the_first_failure_in_their_order) {
  const harness::Finding played = play(script("((n == 7)) && sleep 0.2; echo $((n < 7 ? n : 0))"));
  BOOST_TEST(played.evidence.passed == 7U);
  BOOST_TEST(played.example.value().original.test.input.text() == "7\n");
  BOOST_TEST(play(script("echo $n")).evidence.inputs_differ);
}

BOOST_AUTO_TEST_CASE(a_jury_that_is_at_fault_takes_the_blame) {
  sources.inputs.validators = {{write("validator", "#!/bin/sh\nread n; [ $n -lt 3 ]\n")}};
  CHECK_CONTAINS(play(script("echo $n")).example.value().original.result.judgement.reason,
                 "the input is invalid");
  for (const char* checker :
       {"#!/bin/sh\nexit 1\n", "#!/bin/sh\nif then\n", "#!/bin/sh\nkill -SEGV $$\n"}) {
    sources.judging = harness::ByCheckers{{{write("checker", checker)}}};
    BOOST_TEST(
        code_of(play(script("echo $n")).example.value().original.result.judgement.verdict) == "JE",
        checker);
  }
  sources.judging =
      harness::ByCheckers{{{write("checker", "#!/bin/sh\necho points 0.5 >&2; exit 7\n")}}};
  const harness::Judgement partial =
      play(script("echo $n")).example.value().original.result.judgement;
  BOOST_TEST(code_of(partial.verdict) == "WA");
  CHECK_CONTAINS(partial.reason, "points 0.5");
}

BOOST_AUTO_TEST_CASE(a_timeout_is_rerun_alone_unless_load_cannot_be_its_cause) {
  options.limits.cpu = harness::Seconds(0.1);
  const harness::Result once = evaluate(script(
      concat("mkdir \"", fs::absolute("ran").string(), "\" && while :; do :; done; echo $n")));
  BOOST_TEST((once.judgement.accepted() && once.rerun_alone));

  const harness::Solution looping = script("while :; do :; done");
  BOOST_TEST(evaluate(looping).rerun_alone);
  const harness::Result again = evaluate(looping);
  BOOST_TEST(code_of(again.judgement.verdict) == "TLE");
  BOOST_TEST(!again.rerun_alone);
}

BOOST_AUTO_TEST_CASE(a_run_that_asks_to_be_alone_is) {
  const harness::Command visit{{"/bin/sh", "-c", "touch in$$; sleep 0.05; ls in* | wc -l; rm in$$"},
                               options.limits};
  workers.for_each(12, [&](std::uint64_t index, harness::Runner& own) {
    const auto company = index % 3 == 0 ? harness::Company::alone : harness::Company::any;
    const std::string present = own.run(visit, harness::MemoryFile(""), company).output.contents();
    if (company == harness::Company::alone) write(concat("seen", index), present);
    return true;
  });
  BOOST_TEST(shell("cat seen*").out == "1\n1\n1\n1\n");
}

BOOST_AUTO_TEST_CASE(grading_keeps_nothing_past_a_first_failure) {
  const harness::TestSet set{{}, {9, {"", {}}}};
  std::vector<harness::Submission> submissions(2);
  grade(workers, {harness::Jury(builder, problem), set}, submissions,
        [&](std::size_t index, const harness::Test& test, harness::Runner&) {
          if (index == 1) throw std::runtime_error("only this one suffers");
          return harness::Result{
              {&test == &set.tests[3] ? Verdict::wrong_answer : Verdict::accepted}};
        });
  BOOST_TEST(submissions[0].first_failure().value() == 3U);
  BOOST_TEST(
      std::count(submissions[0].results.begin(), submissions[0].results.end(), std::nullopt) == 5);
  BOOST_TEST((!submissions[0].met_jury_error() && submissions[1].met_jury_error()));
}

BOOST_AUTO_TEST_CASE(a_group_gives_more_time_only_to_slow_languages) {
  options.limits.cpu = harness::Seconds(1);
  harness::Solution solution = script("echo $n");
  const harness::Test test{.name = "",
                           .input = Content("5\n"),
                           .answer = Content("5\n"),
                           .group = {.name = "load", .slow_factor = 4}};
  for (const bool is_slow : {false, true}) {
    solution.program.gets_slow_allowance = is_slow;
    const harness::Result result =
        harness::evaluate(runner, harness::Jury(builder, problem), solution, test);
    BOOST_TEST(result.time_limit.count() == (is_slow ? 4 : 1));
  }
}

BOOST_AUTO_TEST_CASE(a_derived_time_limit_is_rounded_up) {
  BOOST_TEST(harness::limit_for(harness::Seconds(1.1), {2, harness::Seconds(1)}).count() == 3);
  BOOST_TEST(harness::limit_for(harness::Seconds(0.3), {5, harness::Seconds(0.5)}).count() == 1.5);
  BOOST_TEST(harness::limit_for(harness::Seconds(0), {}).count() == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
