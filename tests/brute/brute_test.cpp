#include <algorithm>

#include "brute/shortest_routes.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

/// Every route that visits no cell twice. It knows nothing about distances.
void collect_simple_routes(Maze maze, Cell from, const Route& route, std::vector<Route>& found) {
  if (from == maze.target()) {
    found.push_back(route);
    return;
  }
  maze.set_open(from, false);
  for (const char move : {'U', 'R', 'D', 'L'}) {
    if (maze.is_open(step(from, move))) {
      collect_simple_routes(maze, step(from, move), route + move, found);
    }
  }
}

bool matches_plain_search(const Maze& maze) {
  std::vector<Route> all;
  collect_simple_routes(maze, maze.start(), "", all);
  std::sort(all.begin(), all.end(), [](const Route& a, const Route& b) {
    return std::pair(a.size(), a) < std::pair(b.size(), b);
  });
  while (!all.empty() && all.back().size() > all.front().size()) all.pop_back();
  const auto smallest = all.empty() ? std::nullopt : std::optional(all.front());

  const brute::ShortestRoutes routes(maze);
  std::vector<Route> listed;
  routes.for_each([&listed](const Route& route) {
    listed.push_back(route);
    return true;
  });
  return listed == all && routes.count() == all.size() &&
         routes.smallest_by_enumeration() == smallest &&
         routes.smallest_by_dynamic_programming() == smallest;
}

BOOST_AUTO_TEST_SUITE(brute_force)

BOOST_AUTO_TEST_CASE(both_methods_match_a_search_of_all_simple_routes) {
  std::vector<Maze> mazes = generate("random", 5, 300);
  for (std::uint64_t i = 0; i < generator::count_mazes_up_to(3); ++i) {
    mazes.push_back(generator::nth_maze(i));
  }
  for (const Maze& maze : mazes) BOOST_TEST_REQUIRE(matches_plain_search(maze), format_case(maze));
}

BOOST_AUTO_TEST_CASE(both_methods_agree_on_larger_mazes) {
  for (const generator::Shape& shape : generator::all_shapes()) {
    for (const Maze& maze : generate(shape.name, 9, 20)) {
      const brute::ShortestRoutes routes(maze);
      BOOST_TEST((routes.smallest_by_enumeration() == routes.smallest_by_dynamic_programming()),
                 format_case(maze));
    }
  }
}

BOOST_FIXTURE_TEST_CASE(an_open_grid_is_counted_exactly_and_solved, Workspace) {
  const std::string input =
      concat("1\n50\nS", std::string(49, '.'), '\n',
             shell("yes $(printf '.%.0s' {1..50}) | head -48").out, std::string(49, '.'), "T\n");
  BOOST_TEST(run({"maze-brute", "--count"}, input).out == "25477612258980856902730428600\n");
  BOOST_TEST(run({"maze-brute", "--stats", "stats"}, input).out ==
             concat(std::string(49, 'D'), std::string(49, 'R'), '\n'));
  CHECK_CONTAINS(read_file("stats"), R"("enumerated": 0, "implicit": 1, "longest_route": 98)");
}

BOOST_FIXTURE_TEST_CASE(lists_stop_at_the_limit, Workspace) {
  BOOST_TEST(
      run({"maze-brute", "--list", "--limit", "2"}, "2\n3\nS..\n...\n..T\n2\nS#\n#T\n").out ==
      "DDRR\nDRDR\n... and 4 more\n\n-1\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
