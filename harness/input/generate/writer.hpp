// Writes an input token by token, and moves each preferred value to the nearest one that keeps the
// description. Drawing prefers random values, and printing prefers those of an edited input.
#pragma once

#include <functional>

#include "harness/input/generate/column_state.hpp"
#include "harness/input/generate/constraint_solver.hpp"

namespace maze::input {

/// A hash that is the same on every machine, which std::hash is not.
std::uint64_t fingerprint_of(std::string_view text);

/// A function that returns false, or nothing, has met a dead end.
class Writer {
 public:
  struct Mark {
    std::size_t size;
    bool wants_blank;
    Bindings::Mark bindings;
    std::vector<ColumnState::Mark> columns;
  };

  /// Without `random`, values keep their order and move as little as they can.
  Writer(const Survey& survey, Random* random)
      : bindings(survey.description().no_bindings()), survey_(survey), random_(random) {}

  [[nodiscard]] Mark mark() const;
  void go_back_to(const Mark& mark);

  /// Writes any node and records it for its column. A planned token replaces `write_it`.
  template <typename Write>
  bool write_node(const Node& node, const Write& write_it) {
    return node.is_column() || node.is_indexed || node.token_set ? write_recorded(node, write_it)
                                                                 : write_it();
  }

  /// Must be called before each child of a sequence, to put a blank there.
  void separate(const Node& child) { wants_blank_ |= !child.is_joined; }

  /// `write_element` gets each index from 0, and perhaps all of them a second time.
  bool write_list(const Node& list, std::int64_t length,
                  const std::function<bool(std::int64_t)>& write_element);

  /// The legal number or length nearest to the preferred one. The caller binds it.
  std::optional<std::int64_t> nearest_legal(const Node& node, Range range, std::int64_t preferred);
  std::optional<std::int64_t> nearest_legal_branch(const Node& choice, std::int64_t preferred);

  bool write_text(std::string_view token);
  bool write_line_end();
  bool write_number(const Node& node, Range range, std::int64_t preferred, int padding = 0);
  /// It is neither adjusted nor bound.
  bool write_integer(std::int64_t units, Places places = {}, int padding = 0);
  bool write_big(const Node& node, const Big& preferred, int padding = 0);
  /// The number of letters must come from nearest_legal().
  bool write_word(const Node& word, std::vector<std::int32_t> letters);
  /// `preferred` is an index into the token set that the node refers to.
  bool write_reference(const Node& node, std::int64_t preferred);

  /// Records a part that cannot be adjusted. Returns false if it would repeat a distinct row.
  bool record_unchanged(std::uint64_t fingerprint);

  /// The places in the lists that are being written, the innermost last.
  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  [[nodiscard]] std::optional<std::int64_t> planned_number(const Node& node) const;
  [[nodiscard]] Remaining remaining_after(const Node& node) const;
  [[nodiscard]] std::string_view latest_token() const {
    return std::string_view(text).substr(token_start_);
  }
  [[nodiscard]] bool needs_distinct_value();
  [[nodiscard]] bool has_columns() const { return !columns_.empty(); }

  std::string text;
  Bindings bindings;
  std::int64_t collisions = 0;           // How often a preferred value was taken already.
  std::optional<std::int64_t> capacity;  // After a dead end: how long its list could be, if known.

 private:
  bool write_recorded(const Node& node, const std::function<bool()>& write_it);
  bool write_planned(const Node& node, const std::string* token);
  bool run_pass(const Node& list, const std::function<bool(std::int64_t)>& write_element);
  bool collect_and_arrange(const Node& list, std::size_t first_column,
                           const std::function<bool(std::int64_t)>& write_element);
  bool meet_letter_counts(const Node& word, std::vector<std::int32_t>& letters);
  void note_set_sizes();

  [[nodiscard]] std::optional<std::size_t> column_of(const Node& node) const;
  template <typename Visit>
  void for_each_distinctness(const Visit& visit);

  /// What a value must satisfy besides its range and being distinct.
  struct Limits {
    Domain domain = {};
    ConstraintSolver* constraints = nullptr;
    bool are_fixed = false;  // The constraints rule out the same values for the whole column.
  };
  std::optional<std::int64_t> pick(Range range, std::int64_t preferred, const Limits& limits);
  std::optional<std::int64_t> first_usable(Range range, std::int64_t from, Direction direction,
                                           const Limits& limits);

  const Survey& survey_;
  Random* random_;
  bool wants_blank_ = false;  // Before the next token, unless that starts a line.
  std::size_t token_start_ = 0;
  std::vector<Place> places_;
  std::vector<ColumnState> columns_;  // Of the lists that are being written, the innermost last.
  std::size_t first_active_ = 0;      // A collecting pass ignores the columns before this.
};

}  // namespace maze::input
