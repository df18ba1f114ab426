// The values that a number or an expression can take.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>

#include "common/random.hpp"
#include "harness/input/language/description.hpp"

namespace maze::input {

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;

  /// One less than the number of values, since that number may not fit in 64 bits.
  [[nodiscard]] std::uint64_t span() const {
    return static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least);
  }
  [[nodiscard]] bool holds(Wide value) const { return least <= value && value <= most; }
  [[nodiscard]] std::int64_t nearest(Wide value) const {
    return std::clamp(value.clamped(), least, most);
  }

  [[nodiscard]] std::int64_t nearest(std::int64_t value) const {
    return std::clamp(value, least, most);
  }

  /// The part that lies within `distance` of its value nearest to zero.
  [[nodiscard]] Range near_zero(std::int64_t distance) const {
    return {nearest(Wide(nearest(0)) - distance), nearest(Wide(nearest(0)) + distance)};
  }
};

/// A number in `range` whose bit length is uniform, so that small ones are as common as large.
std::int64_t any_magnitude(Random& random, Range range);

/// Like a Range, for values that may overflow 64 bits.
struct Interval {
  Wide least = 0;
  Wide most = 0;

  [[nodiscard]] bool is_point() const { return least == most; }
};

/// Binary search: the value nearest to `bad` that is still good.
template <typename Test>
std::int64_t last_good(std::int64_t good, std::int64_t bad, const Test& is_good) {
  for (std::int64_t middle = 0; (middle = std::midpoint(good, bad)) != good;)
    (is_good(middle) ? good : bad) = middle;
  return good;
}

/// Gives the range of a variable, a total or an element.
using Ranges = std::function<Interval(const Expression&)>;

/// The values that an expression can take. The result may be too wide, but is exact if every name
/// has one value. A condition gives 0 if it cannot hold, and 1 if it must.
Interval interval_of(const Expression& expression, const Ranges& ranges);

/// The bounds of a number, or of a list's length. Nothing if they are empty or have no value.
std::optional<Range> range_of(const Node& node, const Bindings& bindings);

enum class Direction { up = 1, down = -1 };

/// The values that a number may have within its bounds: all, the primes, or its alternatives.
class Domain {
 public:
  Domain() = default;
  Domain(const Node& number, const Bindings& bindings);

  [[nodiscard]] static bool is_whole(const Node& number) {
    return !number.is_prime && number.ranges.empty();
  }

  /// The first allowed value from `value` on. It lies just past `range` if that has none.
  [[nodiscard]] Wide first_from(std::int64_t value, Direction direction, Range range) const;

  /// An allowed value near `value`, if any. Lower ones come first, so that shrinking is not undone.
  [[nodiscard]] std::optional<std::int64_t> near(std::int64_t value, Range range) const;

 private:
  bool is_prime_ = false;
  std::optional<std::vector<Range>> ranges_;
};

}  // namespace maze::input
