// Turns a request into a stream of mazes: which shapes, of which sizes, in which order.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/random.hpp"
#include "generator/features.hpp"
#include "generator/request.hpp"
#include "generator/sweeps.hpp"
#include "maze/maze.hpp"

namespace maze::generator {

struct Shape {
  /// How sizes follow one another in a file.
  enum class Order { independent, many_tiny, large_then_small };

  std::string_view name;
  std::string_view description;
  Maze (*draw)(int size, Random&);
  Order order = Order::independent;
};

const std::vector<Shape>& all_shapes();

/// Throws UsageError for an unknown name.
const Shape& find_shape(std::string_view name);

class Generator {
 public:
  /// Throws UsageError if the request contradicts itself.
  explicit Generator(const Request& request);
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  [[nodiscard]] std::uint64_t case_count() const { return case_count_; }
  Maze next();

 private:
  void choose_kind_of_file();
  [[nodiscard]] bool is_stamp_trap() const;
  int next_size();
  Maze draw(int size, const Shape* shape);
  Maze find(int size, const Shape* shape);  // Draws, or searches if features are to be pushed.
  Maze next_original();
  std::vector<const Feature*> next_features();

  Request request_;
  SizeRange sizes_;
  Random random_;
  const Shape* shape_ = nullptr;  // Null for the default mix.
  std::uint64_t case_count_;
  std::uint64_t produced_ = 0;
  int previous_size_ = 0;
  Sequence sweep_;
  std::uint64_t position_ = 0;  // Counts variants too, unlike produced_.
  Maze original_;
  Maze latest_;
};

}  // namespace maze::generator
