// What holds between a column of numbers and those before it, in every example.
#pragma once

#include "harness/input/guess/column.hpp"
#include "harness/input/language/list_rules.hpp"

namespace maze::harness {

/// A name that a bound may use. It has one value in each case, or one for each of the column's.
struct Known {
  std::string name;
  std::vector<Numbers> by_case;
  bool is_count = false;
};

struct Relations {
  /// The upper bound is a multiple of a name, plus or minus a little, and so is the lower. Either
  /// is empty unless the numbers reach it for several values of that name, and never pass it.
  Relations(const std::vector<Numbers>& by_case, const std::vector<Known>& known);

  /// With `range` for what no name bounds. `is_capped` keeps its bounds beside a name's.
  [[nodiscard]] std::string bounds(input::Range range, bool is_capped) const;

  std::string least;
  std::string most;
  std::int64_t highest_most = 0;     // The largest value that `most` has.
  std::vector<std::string> unequal;  // The names whose range they share, but never a value.
};

/// " sorted", " distinct", both or neither. It takes three values in one case to show either.
std::string order_of(const Column& column);

/// What holds for the first two columns of some rows, if they are taken for a graph's edges.
struct EdgeHabits {
  /// `ends` has two numbers for each edge, which count from `first`.
  EdgeHabits(std::vector<Numbers> ends, std::int64_t first, const Numbers& vertices);

  /// Otherwise they are likelier ranges, or just numbers.
  [[nodiscard]] bool make_a_graph(Fit fit) const;
  /// Such as " simple connected", and "; require u < v".
  [[nodiscard]] std::string words(Fit fit) const;
  [[nodiscard]] std::string condition_on(const std::string& from, const std::string& to) const;

  input::GraphRules rules;
  bool are_ordered = true;
  bool has_loops = false;
};

}  // namespace maze::harness
