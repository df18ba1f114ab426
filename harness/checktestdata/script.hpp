// A validator in checktestdata's language, as a tree. The DOMjudge project specifies the language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maze::checktestdata {

// clang-format off
enum class Operation {
  // Values.
  integer, real, string, variable, length,
  negate, add, subtract, multiply, divide, remainder, power,
  // Tests.
  less, at_most, greater, at_least, equal, unequal, negation, both, either,
  at_end, next_is, unique, in_array,
  // Commands.
  block, space, newline, end_of_file, read_integer, read_real, read_string, read_match,
  assertion, assign, unset, repeat, loop_while, branch,
  none  // An optional part that was left out.
};
// clang-format on

/// A value, a test or a command. Its parts come in the order of the script, with a `none` for each
/// that is missing:
///   read_integer        least, most, variable
///   read_real           least, most, fewest decimals, most decimals, variable
///   repeat, loop_while  counter, count or test, separator, block
///   branch              test, block, block
///   assign              a variable and a value, any number of times
struct Term {
  Operation operation = Operation::none;
  std::vector<Term> parts = {};
  std::string text = {};  // A literal, a variable's name, or a real's notation.
  std::size_t slot = 0;   // Of a variable or a literal.
  int line = 0;
  std::string_view source = {};  // Of a command.

  explicit operator bool() const { return operation != Operation::none; }
};

struct Script {
  Term commands;
  std::size_t variables = 0;
  std::size_t literals = 0;
};

/// A mistake in a script, or a place where the input does not follow it.
struct Mismatch {
  int line;
  std::string cause;
};

/// `text` must outlive the result. Throws Mismatch.
Script parse_script(std::string_view text);

/// Throws Mismatch for a mistake that the grammar allows, such as a name that never gets a value.
void check_script(const Script& script);

/// Throws Mismatch unless the input is valid.
void check_input(const Script& script, std::string_view input);

}  // namespace maze::checktestdata
