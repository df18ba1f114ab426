// A whole number of up to 64 bits and a sign, so that 2^63 - 1 can be worked out. A result past
// that is "huge", and stays so: it compares as larger than any other.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

namespace maze::input {

class Wide {
 public:
  Wide(std::int64_t value = 0)  // NOLINT(google-explicit-constructor): it stands in for an integer.
      : Wide(value < 0, value < 0 ? 0 - static_cast<std::uint64_t>(value) : value) {}

  static Wide huge() { return {false, largest}; }

  [[nodiscard]] bool is_huge() const { return size_ == largest; }

  [[nodiscard]] std::optional<std::int64_t> narrow() const {
    constexpr std::uint64_t most = std::numeric_limits<std::int64_t>::max();
    if (size_ > most + (is_negative_ ? 1 : 0)) return std::nullopt;
    return static_cast<std::int64_t>(is_negative_ ? 0 - size_ : size_);
  }

  /// The nearest 64-bit integer.
  [[nodiscard]] std::int64_t clamped() const {
    using Limits = std::numeric_limits<std::int64_t>;
    if (size_ > static_cast<std::uint64_t>(Limits::max()))
      return is_negative_ ? Limits::min() : Limits::max();
    return static_cast<std::int64_t>(is_negative_ ? 0 - size_ : size_);
  }

  Wide operator-() const { return {!is_negative_, size_}; }

  friend Wide operator+(Wide a, Wide b) {
    const Wide larger = a.size_ >= b.size_ ? a : b;
    const std::uint64_t smaller = a.size_ >= b.size_ ? b.size_ : a.size_;
    if (larger.is_huge()) return larger;
    if (a.is_negative_ != b.is_negative_) return {larger.is_negative_, larger.size_ - smaller};
    return {larger.is_negative_,
            smaller > largest - larger.size_ ? largest : larger.size_ + smaller};
  }
  friend Wide operator-(Wide a, Wide b) { return a + -b; }
  friend Wide operator*(Wide a, Wide b) {
    const bool overflows = a.size_ != 0 && b.size_ > largest / a.size_;
    return {a.is_negative_ != b.is_negative_, overflows ? largest : a.size_ * b.size_};
  }

  /// These two round towards zero, as C++ does. `b` must not be 0.
  friend Wide operator/(Wide a, Wide b) {
    return {a.is_negative_ != b.is_negative_, a.is_huge() ? largest : a.size_ / b.size_};
  }
  friend Wide operator%(Wide a, Wide b) { return {a.is_negative_, a.size_ % b.size_}; }

  /// `exponent` must not be negative.
  friend Wide power(Wide base, Wide exponent) {
    Wide result = 1;
    for (std::uint64_t bits = exponent.size_; bits > 0; bits /= 2, base = base * base) {
      if (bits % 2 == 1) result = result * base;
    }
    return result;
  }

  friend bool operator==(Wide a, Wide b) {
    return a.is_negative_ == b.is_negative_ && a.size_ == b.size_;
  }
  friend bool operator!=(Wide a, Wide b) { return !(a == b); }
  friend bool operator<(Wide a, Wide b) {
    if (a.is_negative_ != b.is_negative_) return a.is_negative_;
    return a.is_negative_ ? a.size_ > b.size_ : a.size_ < b.size_;
  }
  friend bool operator>(Wide a, Wide b) { return b < a; }
  friend bool operator<=(Wide a, Wide b) { return !(b < a); }
  friend bool operator>=(Wide a, Wide b) { return !(a < b); }

 private:
  static constexpr std::uint64_t largest = std::numeric_limits<std::uint64_t>::max();

  Wide(bool is_negative, std::uint64_t size)
      : is_negative_(is_negative && size != 0), size_(size) {}

  bool is_negative_;
  std::uint64_t size_;
};

}  // namespace maze::input
