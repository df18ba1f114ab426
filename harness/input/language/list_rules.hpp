// What a description may demand of a column, a grid or a graph as a whole.
#pragma once

#include <utility>

#include "harness/input/language/description.hpp"

namespace maze::input {

struct Violation {
  std::size_t position = 0;  // In the input.
  std::string cause;
};

/// One of a column's values.
struct Cell {
  const Node* column = nullptr;
  std::size_t position = 0;
  std::int64_t number = 0;  // If it is one of 64 bits.
  std::string_view text;    // Otherwise. Equal values have the same.
};

/// `cells` are those of all the list's columns, in the input's order.
std::optional<Violation> find_broken_column(const Node& list, std::vector<Cell> cells);

/// The violation's position counts from the start of the `grid`.
std::optional<Violation> find_broken_quota(const Node& row, std::string_view grid);

/// Between vertices that count from 1.
using Edge = std::pair<std::int64_t, std::int64_t>;

/// An open hash table for a known number of edges, between vertices below 2^31. A tree or a sort
/// would be most of the time that a large graph takes.
class EdgeSet {
 public:
  explicit EdgeSet(std::size_t most);

  /// Returns whether it is new.
  bool insert(Edge edge);

 private:
  static constexpr std::uint64_t empty = ~std::uint64_t{0};
  std::vector<std::uint64_t> slots_;
};

struct BrokenRule {
  std::size_t edge = 0;  // The first that shows it, or else the last.
  std::string how;       // Such as "is not connected".
};

/// Directions do not matter to being connected. Time and memory depend only on the edges.
std::optional<BrokenRule> find_broken_rule(GraphRules rules, std::int64_t vertices,
                                           std::vector<Edge> edges);

}  // namespace maze::input
