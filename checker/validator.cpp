#include "checker/validator.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <utility>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "maze/maze.hpp"

namespace maze::checker {
namespace {

std::string name_of_byte(int byte) {
  switch (byte) {
    case ByteSource::end_of_file:
      return "the end of the file";
    case '\n':
      return "the end of the line";
    case '\r':
      return "a carriage return (lines must end in LF alone)";
    case ' ':
      return "a space";
    case 0xEF:
    case 0xFE:
    case 0xFF:
      return "a byte order mark or other non-ASCII text";
    default:
      return excerpt(std::string(1, static_cast<char>(byte)));
  }
}

/// Throws InputError at the first violation.
class StrictParser {
 public:
  StrictParser(ByteSource input, Rules rules, Bounds bounds)
      : input_(std::move(input)), judge_data_(rules == Rules::judge_data), bounds_(bounds) {}

  void parse_file() {
    const std::uint64_t cases =
        parse_number_line("the case count", 1, judge_data_ ? max_judge_cases : max_cases);
    for (case_number_ = 1; case_number_ <= cases; ++case_number_) parse_case();
    case_number_ = 0;
    if (input_.peek() != ByteSource::end_of_file) {
      fail_expecting("the end of the file after " + counted(cases, "case"));
    }
  }

 private:
  void parse_case() {
    const std::uint64_t size = parse_number_line("the size N", judge_data_ ? 2 : 1,
                                                 std::min<std::uint64_t>(bounds_.size, max_size));
    cells_ += size * size;
    if (cells_ > bounds_.cells) fail(concat("the mazes may have ", bounds_.cells, " cells in all"));
    bool has_start = false;
    bool has_target = false;
    for (std::uint64_t row = 1; row <= size; ++row) {
      for (std::uint64_t col = 1; col <= size; ++col) {
        const int cell = input_.peek();
        if (cell != '.' && cell != '#' && cell != 'S' && cell != 'T') {
          fail_expecting(concat("one of . # S T as cell ", col, " of ", size));
        }
        if (cell == 'S' && std::exchange(has_start, true)) fail("a second S");
        if (cell == 'T' && std::exchange(has_target, true)) fail("a second T");
        advance();
      }
      if (row == size && size > 1 && !(has_start && has_target)) {
        fail(has_start ? "the maze has no T" : "the maze has no S");
      }
      parse_line_end();
    }
  }

  std::uint64_t parse_number_line(const char* what, std::uint64_t least, std::uint64_t most) {
    const auto at_digit = [this] { return input_.peek() >= '0' && input_.peek() <= '9'; };
    if (!at_digit()) fail_expecting(what);
    const bool leading_zero = input_.peek() == '0';
    std::uint64_t value = 0;
    for (; !leading_zero && at_digit() && value <= most; advance()) {
      value = value * 10 + (input_.peek() - '0');
    }
    if (value < least || value > most) {
      column_ = 1;
      fail(concat(what, " must be from ", least, " to ", most, judge_data_ ? " in judge data" : "",
                  leading_zero ? ", without leading zeros" : ""));
    }
    parse_line_end();
    return value;
  }

  void parse_line_end() {
    if (input_.peek() != '\n') fail_expecting("the end of the line");
    input_.get();
    ++line_;
    column_ = 1;
  }

  void advance() {
    input_.get();
    ++column_;
  }

  [[noreturn]] void fail_expecting(const std::string& wanted) {
    fail(concat("expected ", wanted, ", found ", name_of_byte(input_.peek())));
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(concat(input_.name(), ": line ", line_, ", column ", column_,
                            case_number_ == 0 ? "" : concat(", case ", case_number_), ": ", cause));
  }

  ByteSource input_;
  bool judge_data_;
  Bounds bounds_;
  std::uint64_t cells_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
  std::uint64_t case_number_ = 0;
};

}  // namespace

std::optional<std::string> find_violation(ByteSource input, Rules rules, Bounds bounds) {
  try {
    StrictParser(std::move(input), rules, bounds).parse_file();
    return std::nullopt;
  } catch (const InputError& error) {
    return error.what();
  }
}

int validate_file(const std::string& path, Rules rules, Bounds bounds, std::string_view protocol) {
  if (protocol != "testlib" && protocol != "kattis") {
    throw UsageError(concat("unknown protocol '", protocol, "'; choose from: testlib kattis"));
  }
  std::optional<std::string> violation;
  try {
    violation = find_violation(ByteSource::open(path), rules, bounds);
  } catch (const FileError& error) {
    violation = error.what();
  }
  if (violation) static_cast<void>(std::fprintf(stderr, "FAIL %s\n", violation->c_str()));
  if (protocol == "kattis") return violation ? 43 : 42;
  return violation ? 3 : 0;
}

}  // namespace maze::checker
