// How an input is to be drawn. What a style leaves open, its seed decides.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/input/generate/vocabulary.hpp"

namespace maze::input {

/// How near its size each count comes.
enum class Fill { least, any, most };

/// Which part of its range a number comes from.
enum class Values {
  least,
  small,
  medium,
  any,
  large,
  most,
  extremes,
  narrow,
  magnitudes,
  special,
  multiples,
  plain  // Evenly, at one scale that all the numbers of an input share.
};

/// How the numbers or letters of a list follow one another.
enum class Order {
  random,
  equal,
  rising,
  falling,
  peak,
  zigzag,
  periodic,
  palindrome,
  runs,
  few,
  nearly_equal,
  thue_morse,
  cpp_hash,
  python_hash
};

enum class Shape {
  random,
  path,
  star,
  caterpillar,
  binary,
  broom,
  deep,
  layered,
  diamonds,
  cliques,
  lattice
};
enum class Density { sparse, dense };
enum class Texture { empty, full, sparse, random, stripes, checkers, snake, maze };
enum class Cases { one, few, hundreds, many, large_first, full };

/// Whether a word repeats an earlier one: never, now and then, or all but those of one item.
enum class Words { fresh, mixed, reused };

/// What one named item has of its own.
struct ItemStyle {
  std::optional<std::int64_t> size = std::nullopt;  // Of a count, or the magnitude of a number.
  std::optional<Values> values = std::nullopt;
  std::optional<Order> order = std::nullopt;

  friend bool operator==(const ItemStyle&, const ItemStyle&) = default;
};

struct Style {
  static constexpr std::int64_t largest = std::int64_t{1} << 40U;

  std::optional<std::uint64_t> seed = std::nullopt;
  std::int64_t size = 10;  // Counts stay at or below this, as far as their bounds allow.
  std::optional<Fill> fill = std::nullopt;
  std::optional<Values> values = std::nullopt;
  std::optional<Order> order = std::nullopt;
  std::optional<Shape> shape = std::nullopt;
  std::optional<Density> density = std::nullopt;
  std::optional<Texture> texture = std::nullopt;
  std::optional<Cases> cases = std::nullopt;
  std::optional<Words> words = std::nullopt;
  std::map<std::string, ItemStyle> items = {};  // By name.

  friend bool operator==(const Style&, const Style&) = default;
};

/// From words such as "size=max", "order=rising" and "m.size=1". A bare number is the seed. Throws
/// InputError.
Style parse_style(const std::vector<std::string>& words);

/// The words from which parse_style() gives it back.
std::vector<std::string> style_words(const Style& style);

/// What input is wanted of a description, and what came of it.
enum class Derivation { drawn, varied, grown, bisected };  // The last comes out as varied.

/// Legal inputs that are small enough to be edited quickly.
using Examples = std::vector<std::shared_ptr<const std::string>>;
inline constexpr std::size_t longest_example = 2000;

struct DrawRequest {
  Style style;
  /// Anything but `drawn` starts from the examples. Those also help out where a validator refuses
  /// what is drawn.
  Derivation derivation = Derivation::drawn;
  Examples examples = {};
  std::shared_ptr<const Vocabulary> vocabulary = nullptr;  // For edits.
};

}  // namespace maze::input
