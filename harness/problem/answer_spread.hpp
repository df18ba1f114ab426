// How a number of answers differ from one another.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace maze::harness {

/// What is kept of an answer. One whose lines are all the same counts as that line, so that a
/// file of a hundred "NO" is no different from a file of one.
struct AnswerKey {
  explicit AnswerKey(std::string_view answer);

  std::size_t hash = 0;
  std::string shown;  // A short, quoted piece of it.
  bool is_empty = false;
};

class AnswerSpread {
 public:
  struct Frequency {
    std::uint64_t count = 0;
    std::string shown = {};
  };

  void add(const AnswerKey& answer);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// It stops growing at most_distinct.
  [[nodiscard]] std::uint64_t distinct() const { return by_hash_.size(); }
  [[nodiscard]] bool are_all_empty() const { return count_ > 0 && empty_ == count_; }

  /// The commonest first, and of equals the first in the alphabet.
  [[nodiscard]] std::vector<Frequency> commonest(std::size_t most) const;

  /// Whether a program that ignores its input would be right nine times in ten.
  [[nodiscard]] bool are_nearly_all_the_same() const;

  static constexpr std::size_t most_distinct = 100'000;

 private:
  std::unordered_map<std::size_t, Frequency> by_hash_;
  std::uint64_t count_ = 0;
  std::uint64_t empty_ = 0;
};

/// Looks for answers that have wrapped around in 32 or 64 bits. No checking build sees that when
/// a wider number is stored or printed as a narrower one.
class WrapAround {
 public:
  void add(std::string_view input, std::string_view answer);

  /// A number from the lowest quarter of a type's range, in an answer to an input without a minus
  /// sign. Nothing if another answer shows that the type is wider.
  [[nodiscard]] std::optional<std::int64_t> suspect() const;

 private:
  std::int64_t lowest_ = 0;
  bool exceeds_32_bits_ = false;
};

}  // namespace maze::harness
