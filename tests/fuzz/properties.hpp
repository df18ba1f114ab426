// What must hold for any bytes at all. The fuzzers search for exceptions, and the tests replay
// tests/fuzz/corpus. A broken property throws std::logic_error.
#pragma once

#include <string_view>

namespace maze::fuzz {

/// The fast and the tolerant reading paths agree, down to their error messages. Whatever the
/// validator accepts is read unchanged, and the solver solves it.
void check_reader(std::string_view input);

/// `bytes` is an input, a '|', and an output. The verdict is "accepted" exactly when the output has
/// the solver's lines, and any reason is one short printable line whose evidence can be drawn.
void check_checker(std::string_view bytes);

/// A description is refused with a caret, or it generates a valid input that prints as it was read.
void check_description(std::string_view text);

}  // namespace maze::fuzz
