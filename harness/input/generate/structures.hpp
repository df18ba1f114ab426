// Graphs, grids and brackets in the shapes that a setter would try.
#pragma once

#include "common/random.hpp"
#include "harness/input/generate/style.hpp"
#include "harness/input/language/list_rules.hpp"

namespace maze::input {

/// The parent of a vertex in a tree whose vertices count from 0. It is an earlier one.
std::int64_t parent_in(Shape shape, std::int64_t vertex, std::int64_t vertices, Random& random);

/// Nothing if no graph of that size keeps the rules.
std::optional<std::vector<Edge>> draw_graph(Random& random, GraphRules rules, Shape shape,
                                            std::int64_t vertices, std::int64_t edges);

struct GridSize {
  std::int64_t height = 0;
  std::int64_t width = 0;
};

std::int64_t cells_with_quotas(const Node& row);

/// Row by row, as indexes of the `row`'s letters. There must be room for those with quotas.
std::vector<int> draw_grid(Random& random, Texture texture, GridSize size, const Node& row);

std::string draw_brackets(Random& random, Shape shape, std::int64_t pairs);

}  // namespace maze::input
