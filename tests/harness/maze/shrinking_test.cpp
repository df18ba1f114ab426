#include "harness/search/shrinker.hpp"

#include <algorithm>

#include "brute/shortest_routes.hpp"
#include "checker/answer.hpp"
#include "harness/maze/extras.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using Cases = std::vector<Maze>;

Cases shrunk(const Cases& cases, const std::function<bool(const Cases&)>& fails, bool try_tiny) {
  BOOST_TEST_REQUIRE(fails(cases));
  const auto first_failing =
      [&fails](const std::vector<std::string>& candidates) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      BOOST_TEST_REQUIRE(format_input(mazes_in(candidates[i])) == candidates[i]);
      if (fails(mazes_in(candidates[i]))) return i;
    }
    return std::nullopt;
  };
  Cases result = mazes_in(
      harness::shrink(format_input(cases), harness::maze_shrink_plan(try_tiny), {first_failing}));
  BOOST_TEST(fails(result));
  return result;
}

/// Whether a solution that prefers moves in this `order` gets any case wrong.
bool order_fails(const std::string& order, const Cases& cases) {
  const auto earlier = [&order](char a, char b) { return order.find(a) < order.find(b); };
  return std::any_of(cases.begin(), cases.end(), [&](const Maze& maze) {
    const std::string correct = checker::correct_answer(maze);
    bool beaten = false;
    brute::ShortestRoutes(maze).for_each([&](const Route& route) {
      beaten = std::lexicographical_compare(route.begin(), route.end(), correct.begin(),
                                            correct.end(), earlier);
      return !beaten;
    });
    return beaten;
  });
}

BOOST_AUTO_TEST_SUITE(shrinking)

BOOST_AUTO_TEST_CASE(every_wrong_move_order_ends_as_one_tiny_maze) {
  Cases start = generate("ring", 7, 24);
  for (const Maze& maze : generate("ties", 7, 24)) start.push_back(maze);
  std::string order = "DLRU";
  while (std::next_permutation(order.begin(), order.end())) {
    const Cases result = shrunk(
        start, [&](const Cases& cases) { return order_fails(order, cases); }, true);
    BOOST_TEST(result.size() == 1U, order);
    BOOST_TEST(result.front().size() <= 3, order);
  }
}

BOOST_AUTO_TEST_CASE(single_steps_reach_the_smallest_size_that_fails) {
  const auto has_size_7 = [](const Cases& cases) {
    return std::any_of(cases.begin(), cases.end(),
                       [](const Maze& maze) { return maze.size() >= 7; });
  };
  const Cases result = shrunk(generate("perfect", 50, 5), has_size_7, false);
  BOOST_TEST(result.size() == 1U);
  BOOST_TEST(result.front().size() == 7);
  BOOST_TEST(!contains(format_input(result), "#"));
  BOOST_TEST(checker::correct_answer(result.front()).size() == 1U);
}

BOOST_AUTO_TEST_CASE(cases_that_matter_together_stay_together) {
  Cases cases = generate("open", 9, 30);
  cases[4] = generate("open", 20, 1).front();
  const auto shrinks_between_cases = [](const Cases& candidate) {
    return std::adjacent_find(candidate.begin(), candidate.end(), [](const Maze& a, const Maze& b) {
             return a.size() > b.size();
           }) != candidate.end();
  };
  const Cases result = shrunk(cases, shrinks_between_cases, true);
  BOOST_TEST_REQUIRE(result.size() == 2U);
  BOOST_TEST(result[0].size() == 3);
  BOOST_TEST(result[1].size() == 2);
}

BOOST_AUTO_TEST_CASE(a_bug_that_needs_hundreds_of_cases_takes_few_runs) {
  int runs = 0;
  const auto has_over_300 = [&runs](const Cases& cases) {
    ++runs;
    return cases.size() > 300;
  };
  const Cases result = shrunk(generate("random", 6, 1000), has_over_300, false);
  BOOST_TEST(result.size() == 301U);
  BOOST_TEST(std::count(result.begin(), result.end(), maze_of("ST/..")) == 301);
  BOOST_TEST(runs < 100);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
