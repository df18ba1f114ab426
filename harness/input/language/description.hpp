// A description of an input, as a tree. docs/descriptions.md teaches the language.
//
// Judges compile this header, the parser and the reader as part of one file, so those and what they
// include use only C++17's standard library.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/errors.hpp"
#include "harness/input/language/expression.hpp"

namespace maze::input {

/// The most numbers, letters and lines that one input may have.
inline constexpr std::int64_t most_values = 30'000'000;
inline constexpr std::size_t longest_description = 65536;
inline constexpr int deepest_nesting = 20;
inline constexpr int most_operands = 200;  // In one expression.

enum class Kind {
  number,
  reference,  // "in name".
  derived,    // No token, but a number that follows from one: a letter's count, or a sum's term.
  range,      // One of a number's alternatives.
  literal,
  line_end,
  requirement,
  sequence,
  choice,
  // The rest are lists. Each has a length, and all but the first three have one child, the element.
  word,
  big,  // A number beyond 64 bits, as its digits.
  brackets,
  array,
  repeat,
  grid,
  graph
};

struct GraphRules {
  bool is_simple = false;
  bool is_connected = false;
  bool is_directed = false;
  bool is_acyclic = false;

  [[nodiscard]] bool is_forest() const { return is_acyclic && !is_directed; }
  /// Whether "u v" and "v u" can both be there, as different edges.
  [[nodiscard]] bool runs_both_ways() const { return is_directed && !is_acyclic; }
};

/// Which values a requirement's i takes. With the last two, it holds where an element is missing.
enum class Quantifier { none, this_turn, every_index };

// Nodes are few, so the fields are ordered by topic and not by size.
struct Node {  // NOLINT(clang-analyzer-optin.performance.Padding)
  Kind kind = Kind::sequence;
  std::size_t position = 0;  // In the description's text.
  std::string name = {};
  std::string text = {};  // A literal's token, or else the bounds or the condition as written.
  std::vector<Node> children = {};

  // A number's bounds, or those of a list's length. A requirement's condition is `least`.
  Expression least = {};
  Expression most = {};
  bool is_narrowed = false;  // A subtask has tightened these bounds.
  bool is_ranged = false;    // Nothing before the list says how long it is.
  Quantifier quantifier = Quantifier::none;

  // Slots rise in the order in which an input gives them their values.
  std::size_t slot = 0;                             // Holds the number, or the list's length.
  std::size_t index_slot = 0;                       // Holds the i of a list or a requirement.
  std::optional<std::size_t> total = std::nullopt;  // Adds up the number, or the word's length.
  std::vector<Node> derived = {};  // Each counts its one letter, or else has the value `least`.
  bool is_indexed = false;         // An expression names this array's elements.
  std::optional<std::size_t> indexed_slot = std::nullopt;  // On that array or matrix itself.

  Places places = {};
  bool is_prime = false;
  std::vector<Node> ranges = {};  // If there are any, the number is in one of them.
  Big big_least = {};
  Big big_most = {};

  std::vector<std::string> letters = {};  // Of a word.
  std::vector<std::int64_t> quotas = {};  // How often each of the last letters is in the grid.

  // An item or a row with one of these rules is a column: the rule holds among all the values that
  // it has in one run of the list in `owner_slot`.
  bool is_sorted = false;
  bool is_distinct = false;
  std::size_t owner_slot = 0;

  std::optional<std::size_t> token_set = std::nullopt;  // Records its tokens, for references to it.
  std::size_t source_set = 0;                           // The one that a reference takes from.
  Kind source_kind = Kind::word;                        // Or number, or big.

  bool is_joined = false;  // No blank comes before it.
  /// Set if the token need not end at the next blank. It is then followed by this, or by a blank.
  std::optional<std::string> follower = std::nullopt;
  std::size_t line_length = 0;  // In nodes, on the first item of a line with such a token.

  Expression vertices = {};
  std::int64_t first_vertex = 1;
  GraphRules rules = {};
  std::array<std::size_t, 2> ends = {};  // The slots of an edge's two vertices.
  bool is_end = false;

  [[nodiscard]] bool is_list() const { return kind >= Kind::word; }
  [[nodiscard]] bool is_text() const { return is_list() && kind < Kind::array; }
  [[nodiscard]] bool has_slot() const { return kind <= Kind::derived || is_list(); }
  [[nodiscard]] bool is_column() const { return is_sorted || is_distinct; }
  /// As "|" makes one. A choice between blocks has no name.
  [[nodiscard]] bool is_choice_of_tokens() const { return kind == Kind::choice && !name.empty(); }
  [[nodiscard]] const Node& element() const { return children.front(); }

  /// The letters that may stand anywhere. After them come those with quotas, or a minus sign.
  [[nodiscard]] std::int64_t common_letters() const {
    return static_cast<std::int64_t>(letters.size() - (kind == Kind::big ? 1 : quotas.size()));
  }

  /// The kind of its tokens, which decides how they are ordered.
  [[nodiscard]] Kind token_kind() const { return kind == Kind::reference ? source_kind : kind; }

  /// The number or the length that a valid token binds.
  [[nodiscard]] std::int64_t measure(std::string_view token) const;

  /// Whether one valid token is less than another.
  [[nodiscard]] bool precedes(std::string_view a, std::string_view b) const;

  /// Makes its number, or its length, known to the expressions that follow. A word also gives its
  /// `token`.
  void bind(Bindings& bindings, std::int64_t number, std::string_view token = {}) const {
    bindings.values[slot] = number;
    if (total || is_indexed || !derived.empty()) bind_what_follows(bindings, number, token);
  }
  void bind_what_follows(Bindings& bindings, std::int64_t number, std::string_view token) const;

  /// Before a list's first element.
  void begin_list(Bindings& bindings) const {
    if (indexed_slot) bindings.elements[*indexed_slot].clear();
  }
};

/// Calls `visit` with the node and all that are in it, in the order of their slots.
template <typename AnyNode, typename Visit>
void for_each_node(AnyNode& node, const Visit& visit) {
  visit(node);
  for (auto* const inner : {&node.children, &node.ranges, &node.derived}) {
    for (auto& each : *inner) for_each_node(each, visit);
  }
}

struct Description {
  std::string text;
  Node root;
  std::size_t slots = 0;
  std::size_t totals = 0;
  std::size_t token_sets =
      0;  // The first slots are kept for their sizes, which only drawing needs.

  [[nodiscard]] Bindings no_bindings() const {
    return {std::vector<std::int64_t>(slots), std::vector<std::vector<std::int64_t>>(slots),
            std::vector<Wide>(totals), std::vector<TokenSet>(token_sets)};
  }
};

/// Whether the requirement holds. `visit` is called wherever its condition is about to be tried. If
/// it fails, its i is left at the first value for which it does.
bool holds(const Node& requirement, Bindings& bindings, const std::function<void()>& visit = {});

struct DescriptionError : InputError {
  DescriptionError(const std::string& message, std::size_t where, std::string why)
      : InputError(message), position(where), cause(std::move(why)) {}

  std::size_t position;
  std::string cause;
};

/// Throws DescriptionError with the cause, the line of `text`, and a caret under the place.
[[noreturn]] void refuse(std::string_view text, std::size_t position, const std::string& cause);

/// The bytes of the UTF-8 character that `text` starts with.
std::string_view first_letter(std::string_view text);

}  // namespace maze::input
