// What each round of a search asks of the description. docs/descriptions.md describes the mix.
#pragma once

#include "harness/input/generate/pool.hpp"
#include "harness/input/generate/test_styles.hpp"

namespace maze::input {

enum class Pace {
  /// Rounds begin tiny and grow to the limits. After that most are small, since those are quick,
  /// and every twentieth is as large as it can be.
  usual,
  /// For a search that may have time for only a few dozen rounds: once the tiniest are over, every
  /// other round is of full size, until each such style has had one.
  hurried,
  small_only
};

class RoundMix {
 public:
  /// `survey` must outlive it.
  RoundMix(const Survey& survey, Pace pace)
      : has_(survey), largest_(full_size_styles(survey)), pace_(pace) {}

  /// Rounds count from 1.
  [[nodiscard]] DrawRequest request(std::uint64_t round, std::uint64_t seed,
                                    const Pool& pool) const;

 private:
  [[nodiscard]] DrawRequest usual_request(std::uint64_t round, Random& random,
                                          const Pool& pool) const;
  [[nodiscard]] Style small_style(std::uint64_t round, Random& random) const;
  [[nodiscard]] Style full_size_style(std::uint64_t turn, Random& random, const Pool& pool) const;

  Features has_;
  std::vector<NamedStyle> largest_;
  Pace pace_;
};

/// Rounds learn in generations, so that what one knows does not depend on how many run at once.
/// This is the number of earlier rounds that the round at `position`, from 0, has learnt from.
std::uint64_t rounds_known_at(std::uint64_t position);
bool ends_generation(std::uint64_t rounds);

}  // namespace maze::input
