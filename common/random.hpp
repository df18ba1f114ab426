// Seeded randomness that gives the same values everywhere, which the standard distributions and
// std::shuffle do not. Callers must draw once per statement: the order in which arguments and
// operands are evaluated differs between compilers.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace maze {

/// SplitMix64's output function: a bijection that sends neighbouring values far apart.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  /// From 0 to bound - 1. The bias, at most bound / 2^64, is too small to observe.
  int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

  /// From `least` to `most`, both included.
  int between(int least, int most) { return least + below(most - least + 1); }

  /// Likewise, for any 64-bit numbers. A range near 2^64 favours its lower part, which is harmless.
  std::int64_t within(std::int64_t least, std::int64_t most) {
    const std::uint64_t span =
        static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least) + 1;
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(least) +
                                     (span == 0 ? next() : next() % span));
  }

  bool one_in(int odds) { return below(odds) == 0; }

  template <typename Items>
  auto pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace maze
