#include "tests/harness/input/layouts.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/guess/layout.hpp"
#include "harness/input/language/numeral.hpp"

namespace maze::test {
namespace {

using Numbers = std::vector<std::int64_t>;

/// Reads line by line. After the first violation it gives harmless values, and the result is
/// invalid.
class Strict {
 public:
  explicit Strict(const std::string& input) : rows_(harness::rows_of(input)) {}

  void require(bool holds) { valid_ = valid_ && holds; }
  [[nodiscard]] bool has_more() const { return valid_ && next_ < rows_.size(); }

  Numbers line(std::int64_t count, std::int64_t least, std::int64_t most) {
    const harness::Row row = take();
    require(std::ssize(row) == count);
    Numbers numbers;
    for (const std::string_view token : row) {
      numbers.push_back(input::parse_strictly(token).value_or(least - 1));
      require(numbers.back() >= least && numbers.back() <= most);
    }
    return valid_ ? numbers : Numbers(std::max<std::int64_t>(count, 0), least);
  }

  std::string word(std::int64_t length, const char* alphabet) {
    const harness::Row row = take();
    require(row.size() == 1 && (length < 0 || std::ssize(row[0]) == length) &&
            row[0].find_first_not_of(alphabet) == std::string::npos);
    return valid_ ? std::string(row[0]) : std::string(std::max<std::int64_t>(length, 1), *alphabet);
  }

  [[nodiscard]] std::size_t next_width() const { return has_more() ? rows_[next_].size() : 0; }

  [[nodiscard]] Reading result(bool fails) const {
    return !valid_ || has_more() ? Reading::invalid : fails ? Reading::fails : Reading::passes;
  }

 private:
  harness::Row take() {
    require(has_more());
    return valid_ ? rows_[next_++] : harness::Row();
  }

  harness::Rows rows_;
  std::size_t next_ = 0;
  bool valid_ = true;
};

constexpr int billion = 1'000'000'000;

std::string line_of(const Numbers& numbers) {
  std::vector<std::string> words;
  for (const std::int64_t number : numbers) words.push_back(concat(number));
  return join(words, " ") + '\n';
}

std::string drawn_for_layout(Random& random, int count, int least, int most) {
  Numbers numbers(count);
  for (std::int64_t& number : numbers) number = random.between(least, most);
  return line_of(numbers);
}

std::string letters(Random& random, int count, std::string_view alphabet) {
  std::string text;
  while (std::ssize(text) < count) text += random.pick(alphabet);
  return text + '\n';
}

Numbers shuffled(Random& random, int count) {
  Numbers numbers(count);
  std::iota(numbers.begin(), numbers.end(), 1);
  random.shuffle(numbers);
  return numbers;
}

std::string ranges(Random& random, int count, int size) {
  std::string text;
  for (; count > 0; --count) {
    const int left = random.between(1, size);
    text += line_of({left, random.between(left, size)});
  }
  return text;
}

/// A tree, and then further edges that do not repeat.
std::string edges(Random& random, int vertices, int count, int heaviest) {
  const Numbers names = shuffled(random, vertices);
  std::set<std::pair<int, int>> seen;
  std::string text;
  for (int next = 1; std::ssize(seen) < count; ++next) {
    const int to = next < vertices ? next : random.between(1, vertices - 1);
    const int from = random.below(to);
    if (!seen.emplace(from, to).second) continue;
    text += heaviest > 0 ? line_of({names[from], names[to], random.between(1, heaviest)})
                         : line_of({names[from], names[to]});
  }
  return text;
}

/// Reads a connected simple graph. Returns each vertex's degree, and adds up the weights.
Numbers read_graph(Strict& in, std::int64_t vertices, std::int64_t count,
                   std::int64_t* weight = nullptr) {
  Numbers degrees(vertices + 1);
  Numbers part(vertices + 1);
  std::iota(part.begin(), part.end(), 0);
  std::set<std::pair<std::int64_t, std::int64_t>> seen;
  for (; count > 0; --count) {
    const Numbers edge = in.line(weight != nullptr ? 3 : 2, 1, billion);
    in.require(edge[0] != edge[1] && edge[0] <= vertices && edge[1] <= vertices &&
               seen.insert(std::minmax(edge[0], edge[1])).second);
    if (std::max(edge[0], edge[1]) > vertices) break;
    ++degrees[edge[0]];
    ++degrees[edge[1]];
    std::replace(part.begin(), part.end(), std::int64_t{part[edge[0]]},
                 std::int64_t{part[edge[1]]});
    if (weight != nullptr) *weight += edge[2];
  }
  in.require(std::count(part.begin(), part.end(), part[1]) == vertices);
  return degrees;
}

std::int64_t sum_of(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

std::int64_t most_of(const Numbers& numbers) {
  return *std::max_element(numbers.begin(), numbers.end());
}

bool overflows(std::int64_t value) {
  return value > std::numeric_limits<std::int32_t>::max();
}

Reading read_array(const std::string& input) {
  Strict in(input);
  const Numbers values = in.line(in.line(1, 1, 9999)[0], 1, billion);
  return in.result(overflows(sum_of(values)));
}

Reading read_parallel_arrays(const std::string& input) {
  Strict in(input);
  const std::int64_t count = in.line(2, 1, 9999)[0];
  const Numbers weights = in.line(count, 1, 100);
  const Numbers values = in.line(count, 1, 100);
  bool fails = false;
  for (int i = 1; i < count; ++i)
    fails = fails || (weights[i - 1] > weights[i] + 50 && values[i - 1] + 50 < values[i]);
  return in.result(fails);
}

Reading read_cases(const std::string& input) {
  Strict in(input);
  bool fails = false;
  for (std::int64_t cases = in.line(1, 1, 99)[0], previous = 0; cases > 0; --cases) {
    const Numbers values = in.line(in.line(1, 1, 99)[0], -99, 99);
    fails = fails || std::exchange(previous, most_of(values)) > most_of(values) + 99;
  }
  return in.result(fails);
}

Reading read_string(const std::string& input) {
  Strict in(input);
  const bool fails = contains(in.word(in.line(1, 1, 9999)[0], "abc"), "abcab");
  return in.result(fails);
}

Reading read_grid(const std::string& input) {
  Strict in(input);
  const Numbers size = in.line(2, 1, 99);
  bool fails = false;
  std::string above(size[1], '.');
  for (int row = 0; row < size[0]; ++row) {
    const std::string here = in.word(size[1], ".#");
    for (int col = 1; col < size[1]; ++col)
      fails = fails || concat(above[col - 1], above[col], here[col - 1], here[col]) == "#..#";
    above = here;
  }
  return in.result(fails);
}

Reading read_matrix(const std::string& input) {
  Strict in(input);
  std::vector<Numbers> rows(in.line(1, 1, 99)[0]);
  for (Numbers& row : rows) row = in.line(std::ssize(rows), 0, 99);
  bool fails = false;
  for (std::size_t cell = 0; cell < rows.size() * rows.size(); ++cell) {
    fails = fails || rows[cell / rows.size()][cell % rows.size()] >
                         rows[cell % rows.size()][cell / rows.size()] + 90;
  }
  return in.result(fails);
}

Reading read_cyclic_graph(const std::string& input) {
  Strict in(input);
  const Numbers size = in.line(2, 1, 999);
  read_graph(in, size[0], size[1]);
  return in.result(size[1] >= size[0]);
}

Reading read_weighted_graph(const std::string& input) {
  Strict in(input);
  const Numbers size = in.line(2, 1, 999);
  std::int64_t weight = 0;
  read_graph(in, size[0], size[1], &weight);
  return in.result(weight > billion);
}

Reading read_tree(const std::string& input) {
  Strict in(input);
  const std::int64_t vertices = in.line(1, 2, 999)[0];
  in.line(vertices, 1, billion);
  const Numbers degrees = read_graph(in, vertices, vertices - 1);
  return in.result(most_of(degrees) >= 4);
}

Reading read_parents(const std::string& input) {
  Strict in(input);
  const std::int64_t vertices = in.line(1, 2, 999)[0];
  Numbers depths = {0, 0};
  for (const std::int64_t parent : in.line(vertices - 1, 1, vertices)) {
    in.require(parent < std::ssize(depths));
    depths.push_back(parent < std::ssize(depths) ? depths[parent] + 1 : 0);
  }
  return in.result(most_of(depths) >= 4);
}

Reading read_permutation(const std::string& input) {
  Strict in(input);
  const std::int64_t count = in.line(1, 1, 999)[0];
  const Numbers values = in.line(count, 1, count);
  in.require(std::ssize(std::set(values.begin(), values.end())) == count);
  bool fails = false;
  for (int i = 3; i < count; ++i)
    fails = fails || (values[i - 1] < values[i - 3] && values[i - 3] < values[i] &&
                      values[i] < values[i - 2]);
  return in.result(fails);
}

Reading read_queries(const std::string& input) {
  Strict in(input);
  const Numbers size = in.line(2, 1, 999);
  const Numbers values = in.line(size[0], 1, billion);
  bool fails = false;
  for (int query = 0; query < size[1]; ++query) {
    const Numbers range = in.line(2, 1, size[0]);
    in.require(range[0] <= range[1]);
    fails = fails || (range[0] > 1 && range[0] < range[1] &&
                      values[range[1] - 1] > values[range[0] - 1] * 5);
  }
  return in.result(fails);
}

Reading read_updates(const std::string& input) {
  Strict in(input);
  const std::int64_t count = in.line(1, 1, 999)[0];
  in.line(count, 1, 999);
  std::set<std::int64_t> changed;
  bool fails = false;
  for (std::int64_t queries = in.line(1, 1, 999)[0]; queries > 0; --queries) {
    const Numbers query = in.line(in.next_width() == 3 ? 3 : 2, 1, 999);
    in.require(query[0] == (query.size() == 3 ? 1 : 2) && query[1] <= count);
    if (query[0] == 1) changed.insert(query[1]);
    fails = fails || (query[0] == 2 && changed.contains(query[1]));
  }
  return in.result(fails);
}

Reading read_until_end(const std::string& input) {
  Strict in(input);
  bool fails = false;
  while (in.has_more()) {
    const Numbers pair = in.line(2, 0, billion);
    fails = fails || pair[0] > 20 * pair[1];
  }
  return in.result(fails);
}

Reading read_until_zero(const std::string& input) {
  Strict in(input);
  bool fails = false;
  while (const std::int64_t count = in.line(1, 0, 99)[0]) {
    std::set<std::string> words;
    for (int i = 0; i < count; ++i) fails = !words.insert(in.word(-1, "ab")).second || fails;
  }
  return in.result(fails);
}

template <typename Piece>
std::string repeated(int count, Piece piece) {
  std::string text;
  for (; count > 0; --count) text += piece();
  return text;
}

}  // namespace

const std::vector<LayoutCase>& layout_cases() {
  static const std::vector<LayoutCase> all = {
      {"array", 4, [](Random& r) { return "1855\n" + drawn_for_layout(r, 1855, 1, billion); },
       read_array},
      {"parallel arrays", 6,
       [](Random& r) {
         return "200 700\n" + repeated(2, [&] { return drawn_for_layout(r, 200, 1, 100); });
       },
       read_parallel_arrays},
      {"cases", 5,
       [](Random& r) {
         return "30\n" + repeated(30, [&] {
                  const int n = r.between(1, 9);
                  return line_of({n}) + drawn_for_layout(r, n, -99, 99);
                });
       },
       read_cases},
      {"string", 2, [](Random& r) { return "900\n" + letters(r, 900, "abc"); }, read_string},
      {"grid", 4,
       [](Random& r) { return "20 30\n" + repeated(20, [&] { return letters(r, 30, "..#"); }); },
       read_grid},
      {"matrix", 5,
       [](Random& r) {
         return "25\n" + repeated(25, [&] { return drawn_for_layout(r, 25, 0, 99); });
       },
       read_matrix},
      {"graph", 8, [](Random& r) { return "40 60\n" + edges(r, 40, 60, 0); }, read_cyclic_graph},
      {"weighted graph", 8, [](Random& r) { return "30 70\n" + edges(r, 30, 70, billion); },
       read_weighted_graph},
      {"tree", 14,
       [](Random& r) {
         const std::string values = drawn_for_layout(r, 80, 1, billion);
         return "80\n" + values + edges(r, 80, 79, 0);
       },
       read_tree},
      {"parents", 5,
       [](Random& r) {
         Numbers parents;
         while (parents.size() < 99)
           parents.push_back(r.between(1, static_cast<int>(parents.size()) + 1));
         return "100\n" + line_of(parents);
       },
       read_parents},
      {"permutation", 5, [](Random& r) { return "150\n" + line_of(shuffled(r, 150)); },
       read_permutation},
      {"queries", 7,
       [](Random& r) {
         const std::string values = drawn_for_layout(r, 100, 1, billion);
         return "100 100\n" + values + ranges(r, 100, 100);
       },
       read_queries},
      {"updates", 8,
       [](Random& r) {
         const std::string values = drawn_for_layout(r, 50, 1, 999);
         return "50\n" + values + "80\n" + repeated(80, [&] {
                  const int at = r.between(1, 50);
                  return r.one_in(2) ? line_of({1, at, r.between(1, 999)}) : line_of({2, at});
                });
       },
       read_updates},
      {"until the end", 2,
       [](Random& r) { return repeated(200, [&] { return drawn_for_layout(r, 2, 0, billion); }); },
       read_until_end},
      {"until a zero", 4,
       [](Random& r) {
         return repeated(12,
                         [&] {
                           const int n = r.between(2, 9);
                           return line_of({n}) +
                                  repeated(n, [&] { return letters(r, r.between(3, 7), "ab"); });
                         }) +
                "0\n";
       },
       read_until_zero}};
  return all;
}

}  // namespace maze::test
