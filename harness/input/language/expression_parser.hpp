// Parses expressions, and knows which names they may use.
#pragma once

#include <map>
#include <set>

#include "harness/input/language/description.hpp"
#include "harness/input/language/scanner.hpp"

namespace maze::input {

struct Meaning {
  Kind kind = Kind::number;  // Of the item, or of an array's element.
  std::size_t slot = 0;      // Likewise.
  int places = 0;
  std::vector<std::string> letters = {};
  int subscripts = 0;          // 1 for an array, and 2 for a matrix.
  std::size_t array_slot = 0;  // Holds the length of the array, or of the matrix's rows.
  std::optional<std::size_t> index_slot = std::nullopt;  // The i that the item's bounds see.
  std::optional<std::size_t> turn_slot = std::nullopt;   // The i of the block that it is in.
  bool is_row_of_square = false;                         // It is as long as the repeat around it.
  std::vector<std::size_t> blocks = {};                  // The positions of those around it.
  bool is_only_one = true;                               // No earlier item has its name.
};

/// What ends with a block.
struct Scope {
  std::map<std::string, Meaning> visible;
  std::optional<std::size_t> index_slot;  // Of the innermost list.
  const Node* list = nullptr;             // The innermost repeat or graph.
  std::vector<std::size_t> blocks;
};

/// The names of a description that is being parsed, and what later lines ask of earlier items.
struct Names {
  struct Total {
    std::size_t slot = 0;
    int places = 0;
  };

  Scope scope;
  std::map<std::string, Meaning> latest;  // Also those whose block has ended.
  std::map<std::string, Total> totals;    // Unlike a variable, a total outlives its block.
  std::map<std::size_t, std::vector<Node>> derived;  // By the slot of their item.
  std::set<std::size_t> indexed_slots;
  std::size_t slot_count = 0;
  std::size_t total_count = 0;

  [[nodiscard]] bool is_visible(const std::string& name) const {
    // NOLINTNEXTLINE(readability-container-contains): judges compile this file as C++17.
    return scope.visible.count(name) > 0;
  }

  Node start_list(Kind kind, std::size_t position) {
    Node list{kind, position};
    list.slot = slot_count++;
    list.index_slot = slot_count++;
    return list;
  }
};

Expression parse_number(Scanner& scanner, Names& names);

/// What follows the word "require".
Node parse_requirement(Scanner& scanner, Names& names);

/// A count, or a range of counts.
void parse_length(Scanner& scanner, Names& names, Node& list, bool may_be_ranged = true);
Expression parse_count(Scanner& scanner, Names& names);

/// The same value with at least so many places.
Expression with_places(Expression expression, int places);

}  // namespace maze::input
