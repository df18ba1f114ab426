#include "harness/input/guess/guess.hpp"

#include "common/lines.hpp"
#include "harness/search/shrinker.hpp"
#include "tests/harness/input/layouts.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Shrunk {
  std::string input;
  int validator_runs = 0;
  int solution_runs = 0;
};

Shrunk shrink_layout(const LayoutCase& layout, std::uint64_t seed, bool validated,
                     std::size_t batch_size = 1) {
  Random random(seed);
  std::string input = layout.generate(random);
  while (layout.read(input) == Reading::passes) input = layout.generate(random);
  BOOST_TEST_REQUIRE((layout.read(input) == Reading::fails), layout.name);

  Shrunk shrunk;
  const auto first_failing =
      [&](const std::vector<std::string>& candidates) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      const Reading reading = layout.read(candidates[i]);
      ++shrunk.validator_runs;
      shrunk.solution_runs += reading != Reading::invalid ? 1 : 0;
      if (reading == Reading::fails) return i;
    }
    return std::nullopt;
  };
  shrunk.input = harness::shrink(input, harness::guessed_shrink_plan({input}, validated).plan,
                                 {first_failing, [](const std::string&) {}, batch_size});
  return shrunk;
}

BOOST_AUTO_TEST_SUITE(general_shrinking)

BOOST_AUTO_TEST_CASE(without_a_validator_every_candidate_is_still_valid) {
  for (const LayoutCase& layout : layout_cases()) {
    const Shrunk shrunk = shrink_layout(layout, 1, false);
    BOOST_TEST(shrunk.solution_runs == shrunk.validator_runs, layout.name);
    BOOST_TEST(words_of(shrunk.input).size() <= 2 * layout.fewest_tokens, layout.name
                                                                              << ":\n"
                                                                              << shrunk.input);
  }
}

BOOST_AUTO_TEST_CASE(the_result_does_not_depend_on_how_many_are_tried_at_once) {
  for (const LayoutCase& layout : layout_cases()) {
    const Shrunk one = shrink_layout(layout, 7, true);
    const Shrunk many = shrink_layout(layout, 7, true, 9);
    BOOST_TEST(one.input == many.input);
    BOOST_TEST(one.validator_runs == many.validator_runs);
  }
}

BOOST_AUTO_TEST_CASE(no_text_upsets_the_passes) {
  Random random(1);
  const std::vector<std::string> pieces = {
      "0", "1", "2", "2", "3", "-1", "ab", "007", "9223372036854775807", " ", " ", " ", "\n", "\n"};
  for (int round = 0; round < 80; ++round) {
    std::string input;
    for (int length = random.below(25); length > 0; --length)
      input += random.pick(pieces) + (random.one_in(2) ? " " : "");
    const harness::ShrinkPlan plan = harness::guessed_shrink_plan({input}, round % 2 == 0).plan;
    if (plan.passes.empty()) continue;
    const auto sometimes = [&random](const std::vector<std::string>& candidates) {
      return !candidates.empty() && random.one_in(6) ? std::optional<std::size_t>(0) : std::nullopt;
    };
    BOOST_TEST(words_of(harness::shrink(input, plan, {sometimes})).size() <=
               words_of(input).size());
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(slow_general_shrinking)

// With --log_level=message, this prints the figures of docs/measurements.md.
BOOST_AUTO_TEST_CASE(every_layout_ends_within_two_tokens_of_its_minimum) {
  for (const LayoutCase& layout : layout_cases()) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      const Shrunk shrunk = shrink_layout(layout, seed, true);
      const std::size_t tokens = words_of(shrunk.input).size();
      BOOST_TEST(tokens <= layout.fewest_tokens + 2, layout.name << ":\n" << shrunk.input);
      BOOST_TEST_MESSAGE(layout.name << ": " << tokens << " of " << layout.fewest_tokens
                                     << " tokens, " << shrunk.validator_runs << " validator runs, "
                                     << shrunk.solution_runs
                                     << " solution runs: " << replace_all(shrunk.input, "\n", "/"));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
