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

/// The rules that all the graphs keep. `ends` has two for each edge, which count from 1.
input::GraphRules rules_of(const std::vector<Numbers>& ends, const Numbers& vertices);

}  // namespace maze::harness
