// A value of checktestdata's language: a string, or an exact number of any size.
#pragma once

#include <gmpxx.h>

#include <memory>
#include <string_view>

#include "harness/checktestdata/script.hpp"

namespace maze::checktestdata {

/// What a script cannot compute. The interpreter adds the line.
struct Fault {
  std::string cause;
};

struct Datum {
  enum class Type { unset, integer, real, string };

  Type type = Type::unset;
  long small = 0;                               // Nearly every number is an integer that fits.
  std::shared_ptr<const mpq_class> exact = {};  // Any other number.
  std::string_view text = {};                   // It lies in the script or in the input.

  static Datum of(long number) { return {Type::integer, number}; }

  /// From digits, with an optional sign, point and exponent.
  static Datum parse(std::string_view numeral, Type type);

  /// Throws Fault for anything but an integer of 64 bits, or a string.
  [[nodiscard]] long as_count() const;
  [[nodiscard]] std::string_view as_text() const;
};

/// Below, at or above zero. Throws Fault for a string and a number.
int compare(const Datum& a, const Datum& b);

/// From `add` to `power`. Throws Fault.
Datum calculate(Operation operation, const Datum& a, const Datum& b);

}  // namespace maze::checktestdata
