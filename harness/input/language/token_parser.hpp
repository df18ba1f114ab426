// Parses what follows an item's colon: a number, a word, a reference, or a choice of those.
#pragma once

#include "harness/input/language/expression_parser.hpp"

namespace maze::input {

class TokenParser {
 public:
  /// `narrowing` is as for parse_description().
  TokenParser(Scanner& scanner, Names& names, const std::string& narrowing);

  Node parse(const std::string& name, std::size_t position);

  /// Throws InputError if the narrowing names an item that did not come.
  void require_all_narrowed() const;

 private:
  /// One that is beyond 64 bits, or else an expression.
  struct Bound {
    std::optional<Big> big;
    Expression expression;
  };

  Node alternative(std::size_t position);
  Node word(std::size_t position);
  Node brackets(std::size_t position);
  Node reference(std::size_t position);
  Node number(std::size_t position);
  std::array<Bound, 2> take_bounds(Scanner& scanner);
  Places take_places(int of_bounds);
  void add_to_total(Node& node);
  void narrow(Node& node, const std::string& bounds);

  Scanner& scanner_;
  Names& names_;
  std::size_t big_work_ = 0;  // What the bounds beyond 64 bits have cost so far, which is limited.
  std::map<std::string, std::string> narrowing_;  // The text of each name's new bounds.
  std::set<std::string> narrowed_;
};

}  // namespace maze::input
