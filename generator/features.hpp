// What can be measured about a maze. A search pushes these, and an audit reports their ranges.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "generator/flood.hpp"

namespace maze::generator {

/// The searches that features share, each made when it is first needed.
class Survey {
 public:
  /// `maze` must have S and T, and outlive the survey.
  explicit Survey(const Maze& maze) : maze_(maze) {}

  [[nodiscard]] const Maze& maze() const { return maze_; }
  const Flood& from_start();
  const Flood& from_target();
  bool reachable();

  /// The cells of the smallest shortest route, from S to T. Empty if there is none.
  const std::vector<Cell>& route();

 private:
  const Maze& maze_;
  std::optional<Flood> from_start_;
  std::optional<Flood> from_target_;
  std::optional<std::vector<Cell>> route_;
};

struct Feature {
  std::string_view name;
  std::string_view description;
  int (*measure)(Survey&);
};

const std::vector<Feature>& all_features();

/// Throws UsageError for an unknown name.
const Feature& find_feature(std::string_view name);

}  // namespace maze::generator
