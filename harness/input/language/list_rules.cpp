#include "harness/input/language/list_rules.hpp"

#include <algorithm>
#include <numeric>

#include "common/random.hpp"
#include "common/text.hpp"

namespace maze::input {
namespace {

std::optional<Violation> check_column(const Node& list, const Cell* cells, std::size_t count) {
  const Node& column = *cells->column;
  const bool is_row = column.kind == Kind::sequence;
  const auto name_of = [&](std::size_t index) {
    return is_row                     ? concat("turn ", index + 1)
           : list.kind == Kind::array ? concat(column.name, '[', index + 1, ']')
                                      : concat("its value number ", index + 1);
  };
  for (std::size_t i = 1; i < count && column.is_sorted; ++i) {
    if (column.token_kind() == Kind::number ? cells[i].number < cells[i - 1].number
                                            : column.precedes(cells[i].text, cells[i - 1].text))
      return Violation{cells[i].position, concat(column.name, " must be sorted, but ", name_of(i),
                                                 " is less than the one before it")};
  }
  if (!column.is_distinct) return std::nullopt;
  const auto key_of = [cells](std::size_t index) {
    return std::pair(cells[index].number, cells[index].text);
  };
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  if (!column.is_sorted)
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return key_of(a) < key_of(b); });
  const auto twice =
      std::adjacent_find(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return key_of(a) == key_of(b); });
  if (twice == order.end()) return std::nullopt;
  return Violation{
      cells[twice[1]].position,
      concat(is_row ? "the turns of this repeat" : column.name, " must be distinct, but ",
             name_of(twice[0]), " and ", name_of(twice[1]), " are equal")};
}

std::optional<BrokenRule> find_loop_or_repeat(const std::vector<Edge>& edges, bool is_directed) {
  EdgeSet seen(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const auto [from, to] = edges[i];
    if (from == to) return BrokenRule{i, "has a loop"};
    if (!seen.insert(is_directed || from < to ? Edge(from, to) : Edge(to, from)))
      return BrokenRule{i, "has this edge twice"};
  }
  return std::nullopt;
}

/// Leaves out the vertices without an edge, if there are many. Returns a bound on the new numbers.
std::size_t renumber_sparse(std::vector<Edge>& edges, std::int64_t vertices) {
  if (vertices <= 4 * static_cast<std::int64_t>(edges.size())) return vertices + 1;
  std::vector<std::int64_t> used;
  for (const auto& [from, to] : edges) used.insert(used.end(), {from, to});
  std::sort(used.begin(), used.end());
  const auto rank = [&used](std::int64_t vertex) {
    return std::lower_bound(used.begin(), used.end(), vertex) - used.begin();
  };
  for (Edge& edge : edges) edge = {rank(edge.first), rank(edge.second)};
  return used.size();
}

/// Takes away vertices that nothing leads to, until only cycles are left.
bool has_directed_cycle(std::vector<Edge> edges, std::size_t size) {
  std::sort(edges.begin(), edges.end());
  std::vector<std::size_t> arrivals(size);
  for (const Edge& edge : edges) ++arrivals[edge.second];
  std::vector<std::int64_t> free;
  for (std::size_t vertex = 0; vertex < size; ++vertex) {
    if (arrivals[vertex] == 0) free.push_back(static_cast<std::int64_t>(vertex));
  }
  for (std::size_t next = 0; next < free.size(); ++next) {
    const std::int64_t from = free[next];
    for (auto edge = std::lower_bound(edges.begin(), edges.end(), Edge(from, 0));
         edge != edges.end() && edge->first == from; ++edge) {
      if (--arrivals[edge->second] == 0) free.push_back(edge->second);
    }
  }
  return free.size() < size;
}

}  // namespace

EdgeSet::EdgeSet(std::size_t most) {
  std::size_t size = 2;
  while (size <= 2 * most) size *= 2;
  slots_.assign(size, empty);
}

bool EdgeSet::insert(Edge edge) {
  const auto key = static_cast<std::uint64_t>(edge.first << 32U | edge.second);
  std::size_t slot = scramble(key) & (slots_.size() - 1);
  while (slots_[slot] != empty && slots_[slot] != key) slot = (slot + 1) & (slots_.size() - 1);
  return std::exchange(slots_[slot], key) == empty;
}

std::optional<Violation> find_broken_column(const Node& list, std::vector<Cell> cells) {
  const auto by_column = [](const Cell& a, const Cell& b) {
    // A row starts where its first item does.
    return std::pair(a.column->position, a.column->kind) <
           std::pair(b.column->position, b.column->kind);
  };
  if (list.kind != Kind::array) std::stable_sort(cells.begin(), cells.end(), by_column);
  for (auto first = cells.begin(); first != cells.end();) {
    const auto last = std::upper_bound(first, cells.end(), *first, by_column);
    if (auto violation = check_column(list, &*first, last - first)) return violation;
    first = last;
  }
  return std::nullopt;
}

std::optional<Violation> find_broken_quota(const Node& row, std::string_view grid) {
  for (std::size_t i = 0; i < row.quotas.size(); ++i) {
    const std::string& letter = row.letters[row.common_letters() + i];
    const std::int64_t quota = row.quotas[i];
    std::int64_t count = 0;
    for (auto at = grid.find(letter); at != std::string_view::npos;
         at = grid.find(letter, at + 1)) {
      if (++count > quota)
        return Violation{at, quota == 1 ? "the grid has a second " + letter
                                        : concat("the grid has more than ", quota, " of ", letter)};
    }
    if (count < quota)
      return Violation{0, quota == 1 ? "the grid that starts here has no " + letter
                                     : concat("the grid that starts here has ", count, " of ",
                                              letter, ", but must have ", quota)};
  }
  return std::nullopt;
}

std::optional<BrokenRule> find_broken_rule(GraphRules rules, std::int64_t vertices,
                                           std::vector<Edge> edges) {
  const std::size_t size = renumber_sparse(edges, vertices);
  if (rules.is_simple && !rules.is_forest()) {
    if (auto broken = find_loop_or_repeat(edges, rules.is_directed)) return broken;
  }
  const std::size_t last = edges.empty() ? 0 : edges.size() - 1;
  std::vector<std::int64_t> leaders(size);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&leaders](std::int64_t vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  std::int64_t parts = vertices;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const std::int64_t from = leader_of(edges[i].first);
    const std::int64_t to = leader_of(edges[i].second);
    if (from == to && rules.is_forest())
      return BrokenRule{i, "has a cycle, which this edge closes"};
    if (from != to) --parts;
    leaders[from] = to;
  }
  if (rules.is_connected && parts > 1) return BrokenRule{last, "is not connected"};
  if (rules.is_acyclic && rules.is_directed && has_directed_cycle(std::move(edges), size))
    return BrokenRule{last, "has a cycle"};
  return std::nullopt;
}

}  // namespace maze::input
