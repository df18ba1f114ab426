// How near some inputs come to each of their description's bounds.
#pragma once

#include <map>

#include "harness/input/generate/survey.hpp"

namespace maze::input {

struct UnreachedBound {
  std::string bound;    // "the upper bound of n (1..1e5)", or an item that no input has at all.
  std::string nearest;  // "the nearest is 300 against 100000". Empty for such an item.
  bool is_far = false;  // Half of its range or more was never tried.
};

/// Whether it is proved that no legal input has the item less than `gap` from its bound. Later
/// items may rule that out, as "r: l+1..n" rules out l = n.
bool is_nearer_impossible(const Survey& survey, const Node& node, bool is_upper, std::uint64_t gap);

class Coverage {
 public:
  Coverage() = default;
  /// The coverage of one input, up to where it stops fitting the description.
  Coverage(const Survey& survey, std::string_view input) { read(survey, input); }

  /// Likewise. Returns how the input breaks the description, if it does.
  std::optional<std::string> read(const Survey& survey, std::string_view input);

  Coverage& operator+=(const Coverage& more);

  /// The largest magnitude of a number, or length of a list. Nothing if there was none.
  [[nodiscard]] std::optional<std::int64_t> largest(std::size_t slot) const;

  /// It leaves out a bound that no legal input can come nearer to.
  [[nodiscard]] std::vector<UnreachedBound> unreached(const Survey& survey,
                                                      bool only_narrowed = false) const;

 private:
  struct Approach {
    std::int64_t value = 0;
    std::int64_t bound = 0;

    [[nodiscard]] std::uint64_t gap() const {
      return static_cast<std::uint64_t>(std::max(value, bound)) -
             static_cast<std::uint64_t>(std::min(value, bound));
    }
  };

  struct Extent {
    Approach lower;
    Approach upper;
    std::int64_t largest = 0;
  };

  static void merge(std::optional<Extent>& extent, const Extent& more);
  [[nodiscard]] std::optional<Extent> extent_of(const Node& node) const;
  void list_unreached(const Survey& survey, const Node& node,
                      std::vector<UnreachedBound>& bounds) const;

  std::vector<std::optional<Extent>> by_slot_;
  std::map<std::size_t, std::optional<Extent>> by_position_;  // Conditions and alternatives.
};

}  // namespace maze::input
