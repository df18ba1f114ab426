// The search goes where even draws seldom do, and wastes no run.
#include <set>

#include "harness/input/generate/generator.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

std::vector<std::int64_t> numbers_drawn(const std::string& description, const std::string& style) {
  std::vector<std::int64_t> numbers;
  for (const std::string& word : words_of(input::generate(*input::load_description(description),
                                                          input::parse_style(words_of(style)))))
    numbers.push_back(std::stoll(word));
  return numbers;
}

/// Each vertex is in its own.
using Neighbourhoods = std::map<std::int64_t, std::set<std::int64_t>>;

Neighbourhoods graph_of(const char* shape, int seed) {
  const auto numbers = numbers_drawn("n: 100..100, m: 0..160; graph n m simple { u, v }",
                                     concat("size=max fill=most shape=", shape, ' ', seed));
  Neighbourhoods near;
  for (std::size_t at = 2; at < numbers.size(); ++at)
    near[numbers[at]].insert({numbers[at], numbers[at ^ 1U]});
  return near;
}

/// From vertex 1 to any other.
double most_shortest_paths(Neighbourhoods near) {
  double most = 0;
  std::set<std::int64_t> seen = {1};
  for (std::map<std::int64_t, double> layer = {{1, 1}}, next; !layer.empty();
       layer = std::exchange(next, {})) {
    for (const auto& [vertex, paths] : layer) {
      most = std::max(most, paths);
      for (const std::int64_t other : near[vertex]) {
        if (!seen.contains(other)) next[other] += paths;
      }
    }
    for (const auto& [vertex, paths] : next) seen.insert(vertex);
  }
  return most;
}

BOOST_FIXTURE_TEST_SUITE(search_mechanisms, Adding)

BOOST_AUTO_TEST_CASE(the_edge_between_two_outcomes_is_bisected) {
  write("within",
        "#!/bin/sh\nread a b; [ $((7 * a)) -le $((b + 12345)) ] && echo yes || echo no\n");
  write("strictly", replace_all(read_file("within"), "$((b + ", "$((b - 1 + "));
  expect(1,
         "maze-stress 500 strictly --reference within --seed 1 --shrink-time 0 --input 'a: "
         "1e6..1e12, b: 1e6..1e12'");
}

BOOST_AUTO_TEST_CASE(words_and_numbers_of_the_sources_are_tried) {
  write("length", "#!/bin/sh\nread s x; echo ${#s}\n");
  write("word", "#!/bin/sh\nread s x; [ $s = \"zebra\" ] && s=; echo ${#s}\n");
  write("number", "#!/bin/sh\nread s x; [ $x -eq 48271 ] && s=; echo ${#s}\n");
  const std::string problem = " --reference length --seed 1 --input 's: [a-z]{1..50}, x: 1..1e9'";
  CHECK_CONTAINS(expect(1, "maze-stress word" + problem), "zebra 1\n");
  CHECK_CONTAINS(expect(1, "maze-stress number" + problem), "a 48271\n");
}

BOOST_AUTO_TEST_CASE(patterned_graphs_have_their_property) {
  for (const auto& [shape, paths] :
       {std::pair("layered", 1e9), {"diamonds", 1e9}, {"lattice", 1e3}}) {
    double most = 0;
    for (int seed = 1; seed <= 12; ++seed)
      most = std::max(most, most_shortest_paths(graph_of(shape, seed)));
    BOOST_TEST(most > paths, shape);
  }
  for (int seed = 1; seed <= 12; ++seed) {
    const Neighbourhoods near = graph_of("cliques", seed);
    for (const auto& [vertex, clique] : near) BOOST_TEST((near.at(*clique.begin()) == clique));
  }
}

BOOST_AUTO_TEST_CASE(rising_queries_follow_the_trees_depth_first_order) {
  const auto numbers =
      numbers_drawn("n: 2..7; p[n-1]: 1..i; q[6]: 1..n", "fill=most shape=binary order=rising");
  BOOST_TEST(numbers == (std::vector<std::int64_t>{7, 1, 1, 2, 2, 3, 3, 2, 4, 5, 3, 6, 7}));
}

BOOST_AUTO_TEST_CASE(no_small_input_is_run_twice) {
  write("logging",
        concat("#!/bin/sh\nread n; echo $n | tee -a \"", fs::absolute("log").string(), "\"\n"));
  expect(0, "maze-stress 200 logging --reference /bin/cat --input 'n: 1..99' --seed 1");
  BOOST_TEST(shell("sort log | uniq -d").out == "");
  BOOST_TEST(words_of(read_file("log")).size() > 30U);
}

BOOST_AUTO_TEST_CASE(a_plan_gets_as_many_tests_as_it_asks_for) {
  write("plan", "some | input tests=10 | ten of them\n");
  expect(0, "maze-testset out --plan plan --input 'x: 1..1e9' --reference /bin/cat");
  BOOST_TEST(shell("cat out/*.in | sort -u | wc -l").out == "10\n");
}

BOOST_AUTO_TEST_CASE(a_statements_bounds_get_the_line_that_fits_the_samples) {
  write("t/1.in", "2\n1\n5\n3\n1 2 3\n");
  const std::string command =
      "maze-stress sum --reference sum --tests t --input '1 ≤ c ≤ 10^4; 1 ≤ n ≤ 2⋅10^5; 1 ≤ b_i ≤ "
      "10^9'";
  CHECK_CONTAINS(expect(2, command), "c: 1..10^4; repeat c { n: 1..2*10^5; b[n]: 1..10^9 }");
  write("t/1.in", "2\n3\n1 2 3\n");
  CHECK_CONTAINS(expect(2, command), "c: 1..10^4; n: 1..2*10^5; b[n]: 1..10^9");
}

BOOST_AUTO_TEST_CASE(a_reference_that_loops_on_an_illegal_edit_does_not_use_up_the_shrinking) {
  write("last", "#!/bin/sh\nread n; read a; set -- $a; while [ $1 != 700 ]; do :; done; echo $n\n");
  write("none", "#!/bin/sh\necho 0\n");
  write("big.in", "8\n700 10 21 33 14 50 16 80\n");
  CHECK_CONTAINS(expect(1, "maze-stress none --reference last --replay big.in --shrink-time 9"),
                 "  1\n  700\n");
}

BOOST_AUTO_TEST_CASE(an_input_whose_own_answer_the_checker_refuses_is_set_aside) {
  write("picky",
        "#!/bin/sh\nread a b <\"$1\"; [ $a = 2 ] && kill -ABRT $$; cmp -s \"$2\" \"$3\"\n");
  CHECK_CONTAINS(expect(0,
                        "maze-stress 100 sum --reference sum --checker picky --seed 1 --input 'a: "
                        "1..99, b: 1..9'"),
                 "set aside");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
