// Graphs, grids and brackets in the shapes that a setter would try.
#include "harness/input/generate/sampler.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace maze::input {
namespace {

/// Builds a graph on vertices from 0. In a tree or a DAG, each edge goes to the higher vertex.
class GraphBuilder {
 public:
  GraphBuilder(Random& random, GraphRules rules, std::int64_t vertices, std::int64_t edges,
               std::vector<std::int64_t> cliques)
      : random_(random),
        rules_(rules),
        vertices_(vertices),
        wanted_(edges),
        cliques_(std::move(cliques)) {}

  std::optional<std::vector<Edge>> build(Shape shape) {
    const Wide pairs = Wide(vertices_) * (vertices_ - 1) / (rules_.runs_both_ways() ? 1 : 2);
    const bool needs_two_ends = rules_.is_simple || rules_.is_acyclic;
    if (wanted_ > 0 &&
        (vertices_ < (needs_two_ends ? 2 : 1) || (rules_.is_forest() && wanted_ >= vertices_) ||
         (rules_.is_simple && pairs < wanted_)))
      return std::nullopt;
    if (rules_.is_connected && wanted_ < vertices_ - 1) return std::nullopt;
    // Only a few vertices per edge are used, because edges among very many would never touch.
    const std::int64_t all_vertices =
        std::exchange(vertices_, std::min(vertices_, 4 * wanted_ + 4));
    if (shape >= Shape::layered && !rules_.is_forest() && vertices_ > 2) {
      add_pattern(shape);
    } else {
      const bool falls_apart =
          !rules_.is_connected && !rules_.is_forest() && vertices_ > 3 && random_.one_in(3);
      if (falls_apart) add_parts();
      if (rules_.is_connected || rules_.is_forest() || (shape != Shape::random && !falls_apart))
        add_forest(shape);
    }
    // In a dense graph, random pairs would too often be edges already.
    if (rules_.is_simple && pairs < 3 * wanted_) add_from_all_pairs();
    add_at_random(shape == Shape::path || random_.one_in(2) ? 2 : vertices_);
    relabel(all_vertices);
    return std::move(edges_);
  }

 private:
  [[nodiscard]] bool is_complete() const { return std::ssize(edges_) >= wanted_; }

  bool add(Edge edge) {
    if (!rules_.runs_both_ways() && edge.first > edge.second) std::swap(edge.first, edge.second);
    if (edge.first == edge.second && (rules_.is_simple || rules_.is_acyclic)) return false;
    if (rules_.is_simple && !rules_.is_forest() && !seen_.insert(edge)) return false;
    edges_.push_back(edge);
    return true;
  }

  void add_forest(Shape shape) {
    std::vector<Edge> tree;
    const bool turns_some = rules_.runs_both_ways() && random_.one_in(3);
    for (std::int64_t vertex = 1; vertex < vertices_; ++vertex) {
      const std::int64_t parent = parent_in(shape, vertex, vertices_, random_);
      tree.push_back(turns_some && random_.one_in(2) ? Edge(vertex, parent) : Edge(parent, vertex));
    }
    if (wanted_ < std::ssize(tree) && random_.one_in(2)) random_.shuffle(tree);
    for (std::size_t i = 0; i < tree.size() && !is_complete(); ++i) add(tree[i]);
  }

  /// Each of these has very many shortest paths, or very many matchings.
  void add_pattern(Shape shape) {
    const std::int64_t degree = std::max<std::int64_t>(2, (wanted_ + vertices_ - 1) / vertices_);
    // With too few edges for all vertices, the pattern keeps to some, unless all must be connected.
    if (!rules_.is_connected && shape != Shape::cliques)
      vertices_ = std::min(vertices_, std::max<std::int64_t>(
                                          3, wanted_ * (shape == Shape::layered ? 2 : 3) / 4 + 2));
    std::vector<Edge> spanning;
    std::vector<Edge> others;
    if (shape == Shape::cliques && !rules_.is_connected) {
      list_cliques(spanning, others);
    } else if (shape == Shape::lattice) {
      const std::int64_t width =
          any_magnitude(random_, {2, std::max<std::int64_t>(2, vertices_ / 2)});
      for (std::int64_t vertex = 1; vertex < vertices_; ++vertex) {
        spanning.emplace_back(vertex - (vertex % width > 0 ? 1 : width), vertex);
        if (vertex % width > 0 && vertex >= width)
          (rules_.is_connected ? others : spanning).emplace_back(vertex - width, vertex);
      }
    } else {
      const bool has_necks = shape == Shape::diamonds;
      list_layers(has_necks && 3 * wanted_ > 5 * vertices_ ? 2 * degree : degree, has_necks,
                  spanning, others);
    }
    for (const std::vector<Edge>* edges : {&spanning, &others}) {
      for (std::size_t i = 0; i < edges->size() && !is_complete(); ++i) add((*edges)[i]);
    }
  }

  /// Joins all of each layer to all of the next. The first and the last layer are one vertex.
  void list_layers(std::int64_t width, bool has_necks, std::vector<Edge>& spanning,
                   std::vector<Edge>& others) const {
    for (std::int64_t before = 0, first = 1, end = 0; first < vertices_;
         before = std::exchange(first, end)) {
      end = has_necks && first - before > 1 ? first + 1
                                            : std::clamp(vertices_ - 1, first + 1, first + width);
      for (std::int64_t to = first; to < end; ++to) {
        for (std::int64_t from = before; from < first; ++from)
          (from == before ? spanning : others).emplace_back(from, to);
        // These make no path shorter, so they take up the edges that are left.
        for (std::int64_t from = first; from < to && has_necks; ++from)
          others.emplace_back(from, to);
      }
    }
  }

  void list_cliques(std::vector<Edge>& spanning, std::vector<Edge>& others) {
    std::int64_t first = 0;
    for (const std::int64_t size :
         cliques_.empty() ? clique_sizes(random_, vertices_, wanted_) : cliques_) {
      if (first + size > vertices_) break;
      for (std::int64_t to = first + 1; to < first + size; ++to) {
        for (std::int64_t from = first; from < to; ++from)
          (from == first ? spanning : others).emplace_back(from, to);
      }
      first += size;
    }
  }

  /// Makes the graph disconnected: adds edges on both sides of a cut, until no more seem to fit.
  void add_parts() {
    constexpr int most_misses = 30;  // So many repeats in a row mean that the sides are full.
    const std::int64_t cut = random_.within(1, vertices_ / 2);
    for (int misses = 0; misses < most_misses && !is_complete();) {
      const std::int64_t from = random_.within(0, vertices_ - 1);
      const std::int64_t to =
          from < cut ? random_.within(0, cut - 1) : random_.within(cut, vertices_ - 1);
      misses = add({from, to}) ? 0 : misses + 1;
    }
  }

  void add_from_all_pairs() {
    std::vector<Edge> pairs;
    for (std::int64_t from = 0; from < vertices_; ++from) {
      for (std::int64_t to = rules_.runs_both_ways() ? 0 : from + 1; to < vertices_; ++to)
        pairs.emplace_back(from, to);
    }
    // Sorted pairs make one clique and leave the other vertices isolated.
    if (random_.one_in(4)) {
      std::ranges::stable_sort(pairs, {},
                               [](Edge edge) { return std::max(edge.first, edge.second); });
    } else {
      random_.shuffle(pairs);
    }
    for (std::size_t i = 0; i < pairs.size() && !is_complete(); ++i) add(pairs[i]);
  }

  /// Joins vertices at most `reach` apart, since short edges keep the diameter large. The reach
  /// doubles after a run of refused edges, which suggests that it is used up.
  void add_at_random(std::int64_t reach) {
    for (int misses = 0; !is_complete();) {
      const std::int64_t from = random_.within(0, vertices_ - 1);
      const std::int64_t to = random_.within(std::max<std::int64_t>(from - reach, 0),
                                             std::min(from + reach, vertices_ - 1));
      misses = add({from, to}) ? 0 : misses + 1;
      if (misses > 8) reach = std::min(2 * reach, vertices_);
    }
  }

  /// Renumbers the vertices from 1. Half of the time the first and the last keep their places,
  /// because they are often a problem's source and goal.
  void relabel(std::int64_t all_vertices) {
    std::vector<std::int64_t> labels(std::max<std::int64_t>(vertices_, 0));
    std::iota(labels.begin(), labels.end(), 1);
    if (edges_.empty()) return;
    labels.back() = all_vertices;
    const int mixing = random_.below(4);
    if (mixing > 0) random_.shuffle(labels);
    if (mixing == 1) {
      std::iter_swap(labels.begin(), std::ranges::find(labels, 1));
      if (labels.size() > 1)
        std::iter_swap(labels.end() - 1, std::ranges::find(labels, all_vertices));
    }
    const bool turns_some = !rules_.is_directed && !random_.one_in(4);
    for (auto& [from, to] : edges_) {
      from = labels[from];
      to = labels[to];
      if (turns_some && random_.one_in(2)) std::swap(from, to);
    }
    if (mixing > 0 || random_.one_in(2)) random_.shuffle(edges_);
  }

  Random& random_;
  GraphRules rules_;
  std::int64_t vertices_;
  std::int64_t wanted_;
  std::vector<std::int64_t> cliques_;
  std::vector<Edge> edges_;
  EdgeSet seen_{rules_.is_simple && !rules_.is_forest() ? static_cast<std::size_t>(wanted_) : 0};
};

/// Corridors between the cells with even coordinates, from a walk that backs up when it is stuck.
std::vector<bool> maze_walls(Random& random, GridSize size) {
  std::vector<bool> walls(size.height * size.width, true);
  walls[0] = false;
  for (std::vector<std::int64_t> trail = {0}; !trail.empty();) {
    const std::int64_t cell = trail.back();
    const std::int64_t row = cell / size.width;
    const std::int64_t column = cell % size.width;
    std::vector<std::int64_t> steps;
    for (const auto& [is_inside, step] : {std::pair(row >= 2, -size.width),
                                          {row + 2 < size.height, size.width},
                                          {column >= 2, -1},
                                          {column + 2 < size.width, 1}}) {
      if (is_inside && walls[cell + 2 * step]) steps.push_back(step);
    }
    if (steps.empty()) {
      trail.pop_back();
      continue;
    }
    const std::int64_t step = random.pick(steps);
    walls[cell + step] = walls[cell + 2 * step] = false;
    trail.push_back(cell + 2 * step);
  }
  return walls;
}

/// True where a cell differs from the background.
std::vector<bool> marked_cells(Random& random, Texture texture, GridSize size) {
  if (texture == Texture::maze) return maze_walls(random, size);
  const int percent = texture == Texture::sparse ? random.between(3, 25) : random.between(25, 55);
  const bool is_turned = random.one_in(2);
  const std::int64_t breadth = is_turned ? size.height : size.width;
  std::vector<bool> marks(size.height * size.width);
  for (std::int64_t cell = 0; cell < std::ssize(marks); ++cell) {
    const std::int64_t line = is_turned ? cell % size.width : cell / size.width;
    const std::int64_t offset = is_turned ? cell / size.width : cell % size.width;
    const bool is_gap = offset == (line % 4 == 1 ? breadth - 1 : 0);
    marks[cell] = texture == Texture::empty || texture == Texture::full ? texture == Texture::full
                  : texture == Texture::stripes                         ? line % 2 == 1
                  : texture == Texture::snake                           ? line % 2 == 1 && !is_gap
                  : texture == Texture::checkers                        ? (line + offset) % 2 == 1
                                                 : random.below(100) < percent;
  }
  return marks;
}

struct Letter {
  int index;
  int common;  // The letters below this may be overwritten.
};

/// Places `quota` copies of the letter, the first at `cell`. Half of the time they are connected.
void place_letter(Random& random, Letter letter, std::int64_t quota, std::int64_t cell,
                  std::int64_t width, std::vector<int>& cells) {
  const bool is_one_piece = quota > 1 && random.one_in(2);
  std::vector<std::int64_t> border;
  for (std::int64_t placed = 0; placed < quota; ++placed) {
    if (placed > 0) cell = random.within(0, std::ssize(cells) - 1);
    for (bool is_found = false; !is_found && !border.empty(); border.pop_back()) {
      std::swap(border[random.within(0, std::ssize(border) - 1)], border.back());
      cell = border.back();
      is_found = cells[cell] < letter.common;
    }
    while (cells[cell] >= letter.common) cell = (cell + 1) % std::ssize(cells);
    cells[cell] = letter.index;
    for (const std::int64_t next : {cell - 1, cell + 1, cell - width, cell + width}) {
      const bool is_beside = next / width == cell / width || next % width == cell % width;
      if (is_one_piece && next >= 0 && next < std::ssize(cells) && is_beside)
        border.push_back(next);
    }
  }
}

}  // namespace

std::int64_t parent_in(Shape shape, std::int64_t vertex, std::int64_t vertices, Random& random) {
  switch (shape) {
    case Shape::path:
      return vertex - 1;
    case Shape::star:
      return 0;
    case Shape::caterpillar:
      return (vertex - 1) / 2 * 2;
    case Shape::binary:
      return (vertex - 1) / 2;
    case Shape::broom:
      return std::min(vertex - 1, vertices / 2);
    case Shape::deep:
      return random.within(std::max<std::int64_t>(vertex - 3, 0), vertex - 1);
    default:
      return random.within(0, vertex - 1);
  }
}

std::optional<std::vector<Edge>> draw_graph(Random& random, GraphRules rules, Shape shape,
                                            std::int64_t vertices, std::int64_t edges,
                                            const std::vector<std::int64_t>& cliques) {
  return GraphBuilder(random, rules, vertices, edges, cliques).build(shape);
}

std::vector<std::int64_t> clique_sizes(Random& random, std::int64_t vertices,
                                       std::int64_t most_edges) {
  // Problems on cliques are often about pairs, so most of the time each clique is even.
  const bool are_even = !random.one_in(3);
  const bool are_alike = random.one_in(2);
  const std::int64_t largest =
      random.one_in(2) ? vertices : any_magnitude(random, {2, std::max<std::int64_t>(vertices, 2)});
  std::vector<std::int64_t> sizes;
  while (vertices > 0 && most_edges > 0) {
    const auto fits = [&](std::int64_t size) {
      return size * (size - 1) / 2 + (vertices - size) / 2 <= most_edges;
    };
    const std::int64_t most =
        last_good(std::min<std::int64_t>(vertices, 2), std::min(vertices, largest) + 1, fits);
    std::int64_t size = are_alike ? most : random.within(std::min<std::int64_t>(most, 2), most);
    if (are_even && size > 2) size -= size % 2;
    sizes.push_back(size);
    vertices -= size;
    most_edges -= size * (size - 1) / 2;
  }
  return sizes;
}

std::vector<std::int64_t> depth_first_order(const std::vector<Edge>& tree) {
  std::vector<std::vector<std::int64_t>> neighbours(tree.size() + 2);
  for (const auto& [from, to] : tree) {
    if (std::max(from, to) >= std::ssize(neighbours)) return {};
    neighbours[from].push_back(to);
    neighbours[to].push_back(from);
  }
  std::vector<std::int64_t> order;
  std::vector<bool> is_seen(neighbours.size());
  for (std::vector<std::int64_t> waiting = {1}; !waiting.empty();) {
    const std::int64_t vertex = waiting.back();
    waiting.pop_back();
    if (is_seen[vertex]) continue;
    is_seen[vertex] = true;
    order.push_back(vertex);
    std::ranges::sort(neighbours[vertex], std::greater());
    waiting.insert(waiting.end(), neighbours[vertex].begin(), neighbours[vertex].end());
  }
  return order;
}

std::int64_t cells_with_quotas(const Node& row) {
  return std::accumulate(row.quotas.begin(), row.quotas.end(), std::int64_t{0});
}

std::vector<int> draw_grid(Random& random, Texture texture, GridSize size, const Node& row) {
  if (size.height == 0 || size.width == 0) return {};
  const std::vector<bool> marks = marked_cells(random, texture, size);
  const auto common = static_cast<int>(row.common_letters());
  // Nothing says which letter is a wall, but a dot or a zero is seldom one.
  const auto plain = std::ranges::find_if(
      row.letters, [](const std::string& letter) { return letter == "." || letter == "0"; });
  const bool is_patterned = texture > Texture::random;
  const bool has_any_background =
      plain >= row.letters.begin() + common || (texture > Texture::full && random.one_in(6));
  const int background = has_any_background ? (texture <= Texture::full ? 0 : random.below(common))
                                            : static_cast<int>(plain - row.letters.begin());
  const bool is_uniform = texture == Texture::random && common > 2 && random.one_in(2);
  const int flaws_in_1000 = is_patterned && random.one_in(2) ? random.between(5, 100) : 0;
  std::vector<int> cells(marks.size(), background);
  for (std::size_t cell = 0; cell < cells.size() && common > 1; ++cell) {
    const bool is_flaw = flaws_in_1000 > 0 && random.below(1000) < flaws_in_1000;
    if (marks[cell] && !is_flaw)
      cells[cell] =
          (background + (texture == Texture::full ? common - 1 : random.between(1, common - 1))) %
          common;
    if (is_uniform) cells[cell] = random.below(common);
  }
  const std::int64_t last = std::ssize(cells) - 1;
  std::array<std::int64_t, 4> corners = {0, last, size.width - 1, last - size.width + 1};
  if (random.one_in(2)) random.shuffle(corners);
  const bool in_corners = random.one_in(is_patterned ? 2 : 3);
  for (int letter = common; letter < std::ssize(row.letters); ++letter) {
    const std::int64_t cell =
        in_corners && letter - common < 4 ? corners.at(letter - common) : random.within(0, last);
    place_letter(random, {letter, common}, row.quotas[letter - common], cell, size.width, cells);
  }
  return cells;
}

std::string draw_brackets(Random& random, Shape shape, std::int64_t pairs) {
  const int opening_percent = shape == Shape::path   ? 100
                              : shape == Shape::star ? 0
                              : shape == Shape::deep ? 75
                                                     : 50;
  std::string text;
  for (std::int64_t open = 0; pairs > 0 || open > 0;) {
    const bool opens = pairs > 0 && (open == 0 || random.below(100) < opening_percent);
    text += opens ? '(' : ')';
    open += opens ? 1 : -1;
    pairs -= opens ? 1 : 0;
  }
  return text;
}

}  // namespace maze::input
