#include "harness/checktestdata/datum.hpp"

#include <charconv>

namespace maze::checktestdata {
namespace {

using Type = Datum::Type;

// A power that is any larger takes seconds to compute.
constexpr unsigned long most_bits = 40'000'000;

mpq_class exactly(const Datum& number) {
  if (number.type == Type::string) throw Fault{"a string is used as a number"};
  return number.exact ? *number.exact : mpq_class(number.small);
}

Datum with_type(const mpq_class& number, Type type) {
  if (number.get_den() == 1 && number.get_num().fits_slong_p())
    return {type, number.get_num().get_si()};
  return {type, 0, std::make_shared<const mpq_class>(number)};
}

mpq_class raised(const mpq_class& base, unsigned long exponent) {
  const std::size_t bits =
      mpz_sizeinbase(base.get_num_mpz_t(), 2) + mpz_sizeinbase(base.get_den_mpz_t(), 2) - 2;
  if (bits > 0 && exponent > most_bits / bits) throw Fault{"a number is too large"};
  mpq_class result;
  mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent);
  mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent);
  return result;
}

/// Returns false if the result needs more than 64 bits, or the general way.
bool calculate_small(Operation operation, long a, long b, long& result) {
  switch (operation) {
    case Operation::add:
      return !__builtin_add_overflow(a, b, &result);
    case Operation::subtract:
      return !__builtin_sub_overflow(a, b, &result);
    case Operation::multiply:
      return !__builtin_mul_overflow(a, b, &result);
    default:
      if (operation == Operation::power || b <= 0) return false;
      result = operation == Operation::divide ? a / b : a % b;
      return true;
  }
}

}  // namespace

Datum Datum::parse(std::string_view numeral, Type type) {
  Datum number{type};
  if (const auto [end, error] = std::from_chars(numeral.begin(), numeral.end(), number.small);
      error == std::errc() && end == numeral.end())
    return number;
  const std::size_t mark = std::min(numeral.find_first_of("eE"), numeral.size());
  std::string digits(numeral.substr(0, mark));
  long exponent = 0;
  if (mark < numeral.size()) {
    const std::string_view power = numeral.substr(mark + (numeral[mark + 1] == '+' ? 2 : 1));
    int written = 0;
    if (std::from_chars(power.begin(), power.end(), written).ec != std::errc())
      throw Fault{"a number is too large"};
    exponent = written;
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos)
    exponent -= std::ssize(digits.erase(point, 1)) - static_cast<long>(point);
  const mpq_class whole(mpz_class(digits, 10));
  const mpq_class scale = raised(10, std::abs(exponent));
  return with_type(exponent < 0 ? mpq_class(whole / scale) : mpq_class(whole * scale), type);
}

long Datum::as_count() const {
  if (type != Type::integer || exact) throw Fault{"an integer of at most 64 bits is needed here"};
  return small;
}

std::string_view Datum::as_text() const {
  if (type != Type::string) throw Fault{"a number is used as a string"};
  return text;
}

int compare(const Datum& a, const Datum& b) {
  if (a.type == Type::string || b.type == Type::string) return a.as_text().compare(b.as_text());
  if (a.exact && b.exact) return cmp(*a.exact, *b.exact);
  if (a.exact || b.exact) return a.exact ? cmp(*a.exact, b.small) : cmp(a.small, *b.exact);
  return a.small < b.small ? -1 : static_cast<int>(a.small > b.small);
}

Datum calculate(Operation operation, const Datum& a, const Datum& b) {
  const bool are_integers = a.type == Type::integer && b.type == Type::integer;
  if (long result = 0;
      are_integers && !a.exact && !b.exact && calculate_small(operation, a.small, b.small, result))
    return Datum::of(result);
  const Type type = are_integers ? Type::integer : Type::real;
  const mpq_class left = exactly(a);
  const mpq_class right = exactly(b);
  switch (operation) {
    case Operation::add:
      return with_type(left + right, type);
    case Operation::subtract:
      return with_type(left - right, type);
    case Operation::multiply:
      return with_type(left * right, type);
    case Operation::power:
      if (b.as_count() < 0) throw Fault{"an exponent is negative"};
      return with_type(raised(left, b.small), type);
    default:
      if (right == 0) throw Fault{"division by zero"};
      if (operation == Operation::divide)
        return with_type(are_integers ? mpq_class(mpz_class(left.get_num() / right.get_num()))
                                      : mpq_class(left / right),
                         type);
      if (!are_integers) throw Fault{"% needs two integers"};
      return with_type(mpz_class(left.get_num() % right.get_num()), type);
  }
}

}  // namespace maze::checktestdata
