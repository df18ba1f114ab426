// The language of descriptions: what it refuses, validates, generates and shrinks.
#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include "common/random.hpp"
#include "common/sha256.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/generate/round_mix.hpp"
#include "harness/input/generate/test_styles.hpp"
#include "harness/input/guess/learning.hpp"
#include "harness/input/language/parser.hpp"
#include "harness/search/learner.hpp"
#include "tests/harness/input/drawing_support.hpp"
#include "tests/harness/input/mistakes.hpp"

namespace maze::test {
namespace {

input::Style style_of_round(const input::Survey& survey, std::uint64_t round,
                            input::Pace pace = input::Pace::usual) {
  input::Style style = input::RoundMix(survey, pace).request(round, round, {}).style;
  style.seed.reset();
  return style;
}

/// The first round that shows the mistake, and its input. Large rounds are too much for the
/// solvers.
std::pair<std::uint64_t, std::string> find_mistake(const Mistake& mistake, std::uint64_t seed,
                                                   std::uint64_t rounds, bool learns = true,
                                                   const std::string& learnt = "") {
  const input::SharedSurvey truth = input::load_description(mistake.description);
  const input::SharedSurvey survey = learnt.empty() ? truth : input::load_description(learnt);
  const auto is_legal = [&](const std::string& text) {
    return !find_violation(truth->description(), text);
  };
  const input::RoundMix mix(*survey, input::Pace::usual);
  harness::Learner learner({});
  for (std::uint64_t round = 1; round <= rounds; ++round) {
    const input::DrawRequest request =
        mix.request(round, scramble(seed) + round, *learner.pool_for(round - 1));
    input::Retries retries(request.style, 100);
    const std::string text =
        request.style.size > 100
            ? ""
            : draw(*survey, request, retries, is_legal).value_or(input::Drawn{}).text;
    const auto answer = text.empty() ? std::nullopt : mistake.right_answer(text);
    if (answer && mistake.is_shown_by(text)) return {round, text};
    learner.learn(round - 1,
                  answer && learns ? input::Lesson(text, *answer, std::nullopt) : input::Lesson());
  }
  return {};
}

/// Its names are v0, v1, ...; `known` are the counts that it may use.
std::string random_block(Random& random, std::vector<std::string> known, int depth, int& names) {
  std::vector<std::string> lines;
  for (int count = random.between(1, 4); count > 0; --count) {
    const std::string name = concat('v', names++);
    const std::string size = random.pick(known);
    const std::string other = random.pick(known);
    const auto inner = [&] {
      return concat("{ ", depth < 2 ? random_block(random, known, depth + 1, names) : "\"x\"",
                    " }");
    };
    const std::vector<std::string> plain = {
        concat(name, ": -", size, "..", size, "*(", other, "+1)/2, \"k\", d", name, ": -1.5..2.25"),
        concat(name, "[2*", size, "]: 1..1e18"),
        concat(name, '[', size, "]: 1..", size, '+', other,
               random.pick(std::array{" distinct", " sorted", " sorted distinct"})),
        concat(name, '[', size, "-1]: 1..i"),
        concat(name, ": [a-c\\]]{0..", size, '}'),
        concat(name, ": brackets(", size, ')'),
        concat("tree ", size, " { a, b, w: 1..", other, " }"),
        concat(name, ": 0..40; graph ", size, ' ', name, random.one_in(2) ? " simple" : "",
               random.one_in(2) ? " connected" : "", random.one_in(2) ? " directed" : "",
               random.one_in(2) ? " acyclic" : "", " { a, b }"),
        concat("grid ", size, "+1 ", other, " [.#] once \"ST\""),
        concat(name, '[', size, "][", other, "]: 2..99 prime; ", name, "b[", size, "]: 1..", name,
               "[i][1]"),
        concat(name, "[2]: [ab ]{2} ~ \",\"; j", name, ": [ab ]{2} ~ \",\" ~ e", name,
               ": -1e25..1e25 | \"none\"; r", name, ": in ", name),
        concat("repeat ", size, " distinct { ", name, ": 0..9 places 0..2 sorted, e", name,
               ": -1 | 1..", other, " }"),
        concat(name, ": [xy]{", size, "}; require count(", name, ", \"x\") >= 1; tree len(", name,
               ") from 0 { a, b }"),
        concat(name, ": 1..20; require ", name, " % 2 == 0 and sum(", name, ") <= 1e6")};
    const int kind = random.below(16);
    if (kind < 2) known.push_back(name);
    lines.push_back(kind < 2    ? concat(name, ": 1..", random.between(1, 9))
                    : kind == 2 ? concat("repeat ", size, ' ', inner())
                    : kind == 3 ? concat("repeat 1..3 ", inner())
                    : kind == 4 ? concat("either ", inner(), " or { \"other", depth, "\" }")
                                : random.pick(plain));
  }
  return join(lines, random.one_in(2) ? "; " : " # a comment\n");
}

BOOST_AUTO_TEST_SUITE(descriptions)

BOOST_AUTO_TEST_CASE(a_bad_description_gets_a_caret_under_its_place) {
  std::string deep;
  for (int depth = 0; depth < 21; ++depth) deep += "repeat 1 {\n";
  // Each has a $ where the caret belongs.
  for (const auto& [marked, cause] : std::vector<std::pair<std::string, std::string>>{
           {"n $1..5", "expected ':'"},
           {"n: 1..5; a[$m]: 1..9", "unknown name m"},
           {"repeat 2 { n: 1..5 }; k: 1..$n", "outside its block"},
           {"n: 1..9; require n < $1e20", "overflows"},
           {"n: 1..1e18, k: 1..$n*n", "overflow"},
           {"n: $5..1", "no value of n"},
           {"n: 1..5; require $n > 7", "no input satisfies"},
           {"n: 2..9; require $n % 2 == 0 and n % 2 == 1 or n == 1", ""},
           {"n: 6..9; $a[n]: 1..5 distinct", "no input satisfies"},
           {"n: 1..1e9; $a[n]: 1..9", "too large"},
           {"n: 1..5/$0", "divides by zero"},
           {"s: $[a-z{3}", "never closed"},
           {"n: 1..9; tree n { $u }", "two bare names"}}) {
    const std::string error =
        error_of([&marked = marked] { input::load_description(replace_all(marked, "$", "")); });
    CHECK_CONTAINS(error, cause);
    if (!cause.empty())
      CHECK_CONTAINS(error, concat("\n  ", std::string(marked.find('$'), ' '), '^'));
    BOOST_TEST(error.ends_with('^'), marked);
  }
  CHECK_CONTAINS(error_of([&] { input::load_description(deep); }), "at most 20 deep");
  CHECK_CONTAINS(error_of([] { input::load_description("n: 1.." + std::string(5000, '(')); }),
                 "at most 200 parts");
}

BOOST_AUTO_TEST_CASE(a_violation_names_the_line_the_item_and_the_bound) {
  const std::string array = "n: 1..5; a[n]: 1..n distinct";
  for (const auto& [description, text, cause] : std::vector<std::array<std::string, 3>>{
           {array, "2\n1 2\n", "valid"},
           {array, "2\n1 3\n", "line 2: a[2] is 3, but must be at most 2 (1..n)"},
           {array, "2\n1 1\n", "a[1] and a[2] are equal"},
           {array, "2\n1  2\n", "line 2: expected a[2]"},
           {array, "2\n1 2 \n", "expected the end of the line"},
           {array, "2\r\n1 2\r\n", "a carriage return"},
           {array, "2\n1 2", "found the end of the input"},
           {array, "2\n1 2\n\n", "line 3: expected the end of the input"},
           {array, "02\n1 2\n", "plain 64-bit integer"},
           {"x: -2^63..2^63-1", "-9223372036854775808\n", "valid"},
           {"x: -2^63..2^63-1", "9223372036854775808\n", "plain 64-bit integer"},
           {"p: 0.01..9.99", "1.5\n", "with 2 places"},
           {"k: 0..3, to[k]: 1..3; a[k]: 1..1", "0\n\n", "valid"},
           {"s: brackets(2)", "())(\n", "not balanced"},
           {"tree 3 { u, v }", "1 2\n2 1\n", "line 2: the tree has a cycle"},
           {"graph 3 1 connected { u, v }", "1 2\n", "not connected"},
           {"graph 2 2 simple directed { u, v }", "1 2\n2 1\n", "valid"},
           {"graph 2 2 simple { u, v }", "1 2\n2 1\n", "this edge twice"},
           {"graph 2 2 directed acyclic { u, v }", "1 2\n2 1\n", "has a cycle"},
           {"grid 2 2 [.#] once \"ST\"", "ST\n.S\n", "line 2: the grid has a second S"},
           {"repeat 2 { n: 1..9 }; require sum(n) <= 9", "5\n5\n", "sum(n) <= 9 does not hold"},
           {"repeat 1..5 { a: 1..9 }; b: 1..9; c: 1..9", "1\n2\n3\n4\n", "valid"},
           {R"(either { repeat 1..3 { a: 1..9 }; b: 1..9 } or { "x" })", "1\n2\n", "valid"},
           {R"(either { "a" } or { "a"; "b" }; "c")", "a\nb\nc\n", "valid"}}) {
    CHECK_CONTAINS(violation_of(description, text), cause);
  }
  BOOST_TEST(find_violation(input::parse_description(array, "n: 1..2"), "3\n1 2 3\n").has_value());
}

BOOST_AUTO_TEST_CASE(conditions_are_met_at_full_size) {
  for (const auto& [description, start] : std::vector<std::pair<std::string, std::string>>{
           {"t: 1..1e4; repeat t { n: 1..2e5; a[n]: 0..1 }; require sum(n) <= 1000", "1\n1000\n"},
           {"h: 1..1e5, w: 1..1e5; require h*w <= 2e5; grid h w [.]", "100000 2\n"},
           {"n: 1..99999; require n % 1000 == 0; s: [a]{n}", "99000\n"},
           {"n: 1..100, m: 0..1e6; graph n m simple { u, v }", "100 4950\n"},
           {"n: 1..500; a[n]: 1..1e9; require sum(a) == 12345", "500\n"}}) {
    BOOST_TEST(
        drawn(*input::load_description(description), "size=max fill=most cases=one density=dense")
            .substr(0, start.size()) == start);
  }
}

BOOST_AUTO_TEST_CASE(whatever_is_generated_or_edited_is_valid) {
  Random random(1);
  int shrinking_edits = 0;
  for (int round = 0; round < 60; ++round) {
    int names = 0;
    const std::string description = "n: 1..12\n" + random_block(random, {"n"}, 0, names);
    BOOST_TEST_INFO_SCOPE(description);
    const input::SharedSurvey survey = input::load_description(description);
    std::string input;
    for (int seed = 1; seed <= 10; ++seed) {
      input = drawn(*survey, concat("size=", 1 + seed % 6, " seed=", seed));
      BOOST_TEST(violation_of(description, input) == "valid", input);
    }
    for (int seed = 1; seed <= 5; ++seed) {
      for (const auto& edited : {vary(*survey, input, random), grow(*survey, input, 12, seed)})
        BOOST_TEST(violation_of(description, edited.value_or(input)) == "valid");
    }
    const harness::ShrinkPlan plan = input::described_shrink_plan(survey);
    for (const harness::ShrinkPass& pass : plan.passes) {
      const std::vector<harness::Proposal> proposals = pass(input);
      std::string next = input;
      for (int tries = 0; tries < 60 && !proposals.empty(); ++tries) {
        const std::optional<std::string> edit = random.pick(proposals)();
        if (!edit) continue;
        BOOST_TEST(violation_of(description, *edit) == "valid");
        ++shrinking_edits;
        if (random.one_in(20)) next = *edit;
      }
      input = next;
    }
  }
  BOOST_TEST(shrinking_edits > 1000);
}

BOOST_AUTO_TEST_CASE(the_first_attempt_has_the_size_that_was_asked_for) {
  // Each gives the tokens of an input whose counts are all n.
  const std::vector<std::pair<std::string, std::function<std::size_t(std::size_t)>>> layouts = {
      {"n: 1..5000; a[n]: 1..n distinct", [](std::size_t n) { return 1 + n; }},
      {"n: 1..5000; a[n]: 0..1e9 sorted distinct", [](std::size_t n) { return 1 + n; }},
      {"n: 2..5000; p[n-1]: 1..i", [](std::size_t n) { return n; }},
      {"n: 2..5000; tree n { u, v, w: 1..9 }", [](std::size_t n) { return 3 * n - 2; }},
      {"n: 3..5000; graph n n simple connected { u, v }", [](std::size_t n) { return 1 + 2 * n; }},
      {"n: 2..700; grid n n [.#] once \"ST\"", [](std::size_t n) { return 1 + n; }},
      {"n: 2..5000; repeat n { l: 1..n, r: 1..n; require l < r }",
       [](std::size_t n) { return 1 + 2 * n; }},
      {"n: 1..5000; w[n]: 1..1e4; require sum(w) <= 1e4", [](std::size_t n) { return 1 + n; }}};
  for (const auto& [description, tokens] : layouts) {
    const input::SharedSurvey survey = input::load_description(description);
    for (int seed = 1; seed <= 12; ++seed) {
      const std::size_t size = std::array{3, 10, 64, 700}.at(seed % 4);
      BOOST_TEST_INFO_SCOPE(description << ", size " << size << ", seed " << seed);
      const std::string text = drawn(*survey, concat("fill=most size=", size, " seed=", seed));
      BOOST_TEST(std::stoul(text) == size);
      BOOST_TEST(words_of(text).size() == tokens(size));
      BOOST_TEST(violation_of(description, text) == "valid");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_shared_bound_is_spent_on_each_count_alone_and_on_all_evenly) {
  const auto starts = [](const std::string& description) {
    const input::SharedSurvey survey = input::load_description(description);
    std::set<std::string> found;
    for (const input::NamedStyle& each : full_size_styles(*survey)) {
      const std::vector<std::string> tokens =
          words_of(drawn(*survey, join(style_words(each.style), " ")));
      found.insert(concat(
          tokens.at(0), ' ',
          std::isdigit(tokens.at(1)[0]) != 0 ? tokens[1] : concat(tokens[1].size(), " letters")));
    }
    return found;
  };
  const std::set<std::string> grids =
      starts("n: 1..2e4, m: 1..2e4; require n*m <= 2e4; grid n m [.#]");
  for (const char* size : {"1 20000", "20000 1", "141 141"}) BOOST_TEST(grids.contains(size), size);
  const std::set<std::string> words =
      starts("t: 1..1e3; repeat t { s: [a-z]{1..2e4} }; require sum(s) <= 2e4");
  for (const char* size : {"1 20000 letters", "1000 20 letters", "141 141 letters"})
    BOOST_TEST(words.contains(size), size);
}

BOOST_AUTO_TEST_CASE(short_rows_keep_their_full_length_in_the_longest_list) {
  const input::SharedSurvey survey = input::load_description("repeat 2e5 { s: [a-z]{1..30} }");
  BOOST_TEST(drawn(*survey, "size=max fill=most cases=full seed=1").size() == 200'000U * 31);
}

BOOST_AUTO_TEST_CASE(an_item_may_have_a_style_of_its_own) {
  const input::SharedSurvey survey =
      input::load_description("n: 1..99, m: 1..99; a[n]: 1..1e9; b[m]: 1..1e9");
  const std::string words =
      "size=3 fill=most values=most a.values=least b.size=3 b.values=any b.order=falling m.size=4 "
      "seed=2";
  BOOST_TEST(drawn(*survey, words) == "3 4\n1 1 1\n4 3 2 1\n");
  BOOST_TEST(join(style_words(input::parse_style(words_of(words))), " ") == words);
  CHECK_CONTAINS(error_of([] { input::parse_style({"a.shape=path"}); }),
                 "choose from: size values order");
}

BOOST_AUTO_TEST_CASE(plain_numbers_share_one_scale_and_reused_words_were_there_before) {
  const input::SharedSurvey numbers = input::load_description("a[40]: -1e8..1e8; b[40]: 1..1e18");
  const input::SharedSurvey proof =
      input::load_description(R"(repeat 300 { a[0..3]: [A-Z]{5}, "->", c: [A-Z]{5} })");
  int valid_proofs = 0;
  for (int seed = 1; seed <= 20; ++seed) {
    std::array<std::int64_t, 2> largest{};
    int index = 0;
    for (const std::string& token : words_of(drawn(*numbers, concat("values=plain seed=", seed)))) {
      std::int64_t& of_its_list = largest.at(index++ / 40);
      of_its_list = std::max<std::int64_t>(of_its_list, std::abs(std::stoll(token)));
    }
    BOOST_TEST((largest[0] <= 4 * largest[1] && largest[1] <= 4 * largest[0]));

    std::set<std::string> known;
    int assumptions = 0;
    std::string before;
    for (const std::string& word :
         words_of(drawn(*proof, concat("words=reused values=any order=random seed=", seed)))) {
      if (std::exchange(before, word) == "->") {
        known.insert(word);
      } else if (word != "->") {
        if (!known.contains(word)) break;
        ++assumptions;
      }
    }
    valid_proofs += assumptions > 50 ? 1 : 0;
  }
  BOOST_TEST(valid_proofs >= 5);
}

BOOST_AUTO_TEST_CASE(a_style_names_only_words_that_have_an_effect) {
  const input::SharedSurvey survey = input::load_description("n: 1..99; a[n]: 1..9");
  for (int round = 1; round <= 600; ++round) {
    const std::string words = join(style_words(style_of_round(*survey, round)), " ");
    for (const char* idle : {"grid=", "shape=", "density=", "cases=", "words="})
      BOOST_TEST(!contains(words, idle), words);
  }
}

BOOST_AUTO_TEST_CASE(refusals_are_counted_and_the_style_that_was_used_is_told) {
  const input::SharedSurvey survey = input::load_description("n: 1..99; a[n]: 1..9");
  int asked = 0;
  const input::Style rising{.seed = 1, .size = 15, .order = input::Order::rising};
  input::Retries patient(rising, 100);
  const input::Drawn input =
      draw(*survey, {rising}, patient, [&](const std::string&) { return ++asked == 20; }).value();
  BOOST_TEST(patient.refusals().by_validator == 19U);
  BOOST_TEST(!input.style.order.has_value());
  BOOST_TEST(drawn(*survey, join(style_words(input.style), " ")) == input.text);
  input::Retries impatient({}, 7);
  BOOST_TEST(!draw(*survey, {}, impatient, [](const std::string&) { return false; }).has_value());
  BOOST_TEST(impatient.refusals().by_validator == 7U);
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_bytes_everywhere) {
  std::string all;
  for (const Mistake& mistake : mistakes()) {
    const input::SharedSurvey survey = input::load_description(mistake.description);
    for (int seed = 1; seed <= 20; ++seed)
      all += drawn(*survey, concat("size=", seed, " seed=", seed));
  }
  BOOST_TEST(sha256(all).substr(0, 16) == "0af70a583e4ce55e");
}

BOOST_AUTO_TEST_CASE(large_trees_and_grids_shrink_in_few_steps) {
  int runs = 0;
  const auto tree = input::load_description("n: 2..1e5; tree n { u, v }");
  const auto has_fork = [&runs](const std::string& text) {
    std::map<std::string_view, int> degrees;
    const std::vector<std::string_view> tokens = split(text, whitespace);
    return ++runs, std::any_of(tokens.begin() + 1, tokens.end(),
                               [&](std::string_view vertex) { return ++degrees[vertex] == 3; });
  };
  BOOST_TEST(
      shrunk(tree, drawn(*tree, "size=20000 fill=most shape=random"), has_fork).starts_with("4\n"));
  const auto grid = input::load_description("h: 1..300, w: 1..300; grid h w [.#]");
  BOOST_TEST(shrunk(grid, drawn(*grid, "size=max fill=most grid=random"),
                    [](const std::string& text) { return contains(text, "#.#"); }) == "1 3\n#.#\n");
  BOOST_TEST(runs < 300);
}

BOOST_AUTO_TEST_CASE(a_lone_number_meets_rare_values) {
  const input::SharedSurvey survey = input::load_description("x: 1..1e18");
  bool below_power_of_two = false;
  bool large_square = false;
  bool round_number = false;
  for (int round = 1; round <= 1000; ++round) {
    const std::uint64_t number = std::stoull(drawn(*survey, style_of_round(*survey, round), round));
    const auto root = static_cast<std::uint64_t>(std::llround(std::sqrt(number)));
    below_power_of_two |= number > 1ULL << 50U && (number & (number + 1)) == 0;
    large_square |= number > 1ULL << 50U && root % 2 == 1 && root * root == number;
    round_number |= number % 3000 == 0 && number < 1'000'000'000;
  }
  BOOST_TEST(below_power_of_two);
  BOOST_TEST(large_square);
  BOOST_TEST(round_number);
}

BOOST_AUTO_TEST_CASE(extra_edges_give_a_path_no_long_shortcuts) {
  const input::SharedSurvey survey =
      input::load_description("graph 1000 1500 simple connected { u, v }");
  for (int seed = 1; seed <= 8; ++seed) {
    std::istringstream edges(drawn(*survey, concat("shape=path seed=", seed)));
    std::multimap<int, int> neighbours;
    for (int from = 0, to = 0; edges >> from >> to;) neighbours.insert({{from, to}, {to, from}});
    std::map<int, int> distance = {{1, 0}};
    std::vector<int> queue = {1};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (auto [edge, end] = neighbours.equal_range(queue[next]); edge != end; ++edge) {
        if (distance.emplace(edge->second, distance[edge->first] + 1).second)
          queue.push_back(edge->second);
      }
    }
    BOOST_TEST(distance[queue.back()] > 50);
  }
}

BOOST_AUTO_TEST_CASE(hurried_rounds_reach_full_size_soon_and_skip_no_size) {
  const input::SharedSurvey survey = input::load_description("n: 1..2e5; a[n]: 1..1e9");
  std::vector<std::int64_t> sizes;
  for (int round = 1; round <= 80; ++round)
    sizes.push_back(style_of_round(*survey, round, input::Pace::hurried).size);
  BOOST_TEST(std::count(sizes.begin(), sizes.begin() + 20, input::Style::largest) == 3);
  for (int round = 1; round <= 62; ++round)
    BOOST_TEST(has_item(sizes, style_of_round(*survey, round).size));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(slow_descriptions)

// With --log_level=message, these print the figures of docs/measurements.md.
BOOST_AUTO_TEST_CASE(rounds_find_each_mistake_and_shrink_it) {
  for (const Mistake& mistake : mistakes()) {
    const input::SharedSurvey survey = input::load_description(mistake.description);
    const auto fails = [&mistake](const std::string& text) { return mistake.is_shown_by(text); };
    for (int run = 1; run <= 3; ++run) {
      auto [round, text] = find_mistake(mistake, run, 1000);
      BOOST_TEST_REQUIRE(fails(text), mistake.name);
      text = shrunk(survey, text, fails);
      BOOST_TEST(words_of(text).size() <= mistake.fewest_tokens + 2, mistake.name << ":\n" << text);
      BOOST_TEST_MESSAGE(mistake.name << ": round " << round << ", " << words_of(text).size()
                                      << " of " << mistake.fewest_tokens
                                      << " tokens: " << replace_all(text, "\n", "/"));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_learnt_description_finds_most_mistakes) {
  std::size_t found = 0;
  for (const Mistake& mistake : mistakes()) {
    const input::SharedSurvey truth = input::load_description(mistake.description);
    std::vector<std::string> samples;
    for (int seed = 1; samples.size() < 3 && seed < 100; ++seed) {
      const std::string sample =
          drawn(*truth, {.size = 5 - std::ssize(samples), .values = input::Values::medium}, seed);
      if (!mistake.is_shown_by(sample)) samples.push_back(sample);
    }
    input::Vocabulary stated;
    stated.add_source(mistake.description);
    const std::string learnt =
        harness::learn_description(
            samples,
            [&](const std::string& text) { return !find_violation(truth->description(), text); },
            stated)
            .text;
    const std::uint64_t round =
        learnt.empty() ? 0 : find_mistake(mistake, 1, 1000, true, learnt).first;
    BOOST_TEST_MESSAGE(mistake.description << "\n  learnt as " << learnt << "\n  found in round "
                                           << round);
    found += round > 0 ? 1 : 0;
  }
  BOOST_TEST_MESSAGE(found << " of " << mistakes().size() << " from three samples");
  BOOST_TEST(found >= 22U);
}

BOOST_AUTO_TEST_CASE(learning_from_answers_finds_more_rare_mistakes) {
  std::array<int, 2> found{};
  for (const Mistake& mistake : rare_mistakes()) {
    for (int run = 1; run <= 20; ++run) {
      for (const bool learns : {false, true})
        found.at(learns ? 1 : 0) += find_mistake(mistake, run, 3000, learns).second.empty() ? 0 : 1;
    }
  }
  BOOST_TEST_MESSAGE(found[1] << " of " << 20 * rare_mistakes().size() << " runs, and " << found[0]
                              << " without learning");
  BOOST_TEST(found[1] > found[0]);
  BOOST_TEST(found[1] >= 120);
}

BOOST_AUTO_TEST_CASE(data_without_a_plan_catches_nearly_every_mistake) {
  constexpr std::size_t sets = 20;
  std::size_t caught = 0;
  for (const Mistake& mistake : mistakes()) {
    const input::SharedSurvey survey = input::load_description(mistake.description);
    const std::vector<input::NamedStyle> styles = styles_for_tests(*survey);
    BOOST_TEST(styles.size() <= 60U);
    int seed = 0;
    const auto catches = [&](const input::NamedStyle& style) {
      return !style.name.starts_with("max") &&
             mistake.is_shown_by(drawn(*survey, style.style, ++seed));
    };
    std::size_t catching_sets = 0;
    for (std::size_t set = 0; set < sets; ++set)
      catching_sets += std::ranges::any_of(styles, catches) ? 1 : 0;
    BOOST_TEST_MESSAGE(mistake.name << ": caught by " << catching_sets << " sets");
    caught += catching_sets;
  }
  BOOST_TEST_MESSAGE(caught << " of " << sets * mistakes().size());
  BOOST_TEST(caught >= sets * (mistakes().size() - 2));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
