// The tokens of a program in C, C++, Java or Python, with just enough grammar to edit them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze::harness {

enum class Syntax { c, cpp, java, python };

/// By a language's code in ICPC packages. Nothing for any other language.
std::optional<Syntax> syntax_of(std::string_view language_code);

struct SourceToken {
  enum class Kind { name, number, sign, quoted, line_end };

  Kind kind = Kind::sign;
  std::string_view text = {};
  bool is_angle_bracket = false;  // Of a template, so it compares nothing.
};

/// Comments, imports and directives other than #define have no tokens. A line end is a token only
/// where it ends a statement: in Python, and after a #define.
class SourceCode {
 public:
  /// `text` must outlive it.
  SourceCode(std::string_view text, Syntax syntax);

  [[nodiscard]] Syntax syntax() const { return syntax_; }
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }

  /// Past either end there are line ends, so that a rule may look around freely.
  [[nodiscard]] const SourceToken& operator[](std::size_t index) const;

  /// Whether the token is one of the `choices`, which are separated by blanks.
  [[nodiscard]] bool is(std::size_t index, std::string_view choices) const;

  /// Whether an operator after this token has a left operand.
  [[nodiscard]] bool ends_value(std::size_t index) const;

  [[nodiscard]] bool starts_statement(std::size_t index) const;

  /// The first of the `stops`, or the first line end or unmatched bracket, from `index` on. What
  /// lies between brackets is skipped.
  [[nodiscard]] std::size_t find_end(std::size_t index, std::string_view stops = "") const;

  /// The source from one token to another, with both.
  [[nodiscard]] std::string_view span(std::size_t first, std::size_t last) const;

 private:
  void scan(std::string_view rest);
  void mark_angle_brackets();

  Syntax syntax_;
  std::vector<SourceToken> tokens_;
};

}  // namespace maze::harness
