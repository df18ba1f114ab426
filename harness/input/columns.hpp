// What the values of an input have in common, column by column: their range, what they index, and
// habits such as being sorted. An edit that keeps all of it is likely to be valid.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "harness/input/layout.hpp"

namespace maze::harness {

/// Cells that play one role: all of an array, or the second number of every query of one type.
struct ColumnKey {
  std::size_t section = 0;
  std::string row_type = {};
  std::size_t position = 0;

  friend bool operator==(const ColumnKey&, const ColumnKey&) = default;
  friend bool operator<(const ColumnKey& a, const ColumnKey& b) {
    return std::tie(a.section, a.row_type, a.position) <
           std::tie(b.section, b.row_type, b.position);
  }
};

struct Column {
  bool is_integer = true;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::string plainest = {};                       // Of the values seen.
  std::optional<Variable> indexes = std::nullopt;  // Its values name that variable's elements.
  std::int64_t first_index = 1;
  bool is_permutation = false;
};

struct CellPlace {
  std::size_t section = 0;
  std::size_t row = 0;
  std::size_t position = 0;
};

class Columns {
 public:
  Columns(Layout layout, const Document& original);

  [[nodiscard]] const Layout& layout() const { return layout_; }

  /// The values of a case by column, without counts and types of query.
  [[nodiscard]] std::map<ColumnKey, std::vector<CellPlace>> cells_of(const Case& each) const;

  /// Null for a column that the original did not have.
  [[nodiscard]] const Column* find(const ColumnKey& key) const;

  /// Whether a variable counts lines or cells.
  [[nodiscard]] bool is_count(Variable variable) const;

  /// Whether a section lists the n - 1 edges of a tree, and so follows its vertices by number.
  [[nodiscard]] bool is_tree(std::size_t section) const;

  /// Whether the case breaks no range or habit that the original kept.
  [[nodiscard]] bool is_familiar(const Case& each) const;

 private:
  using Habit = std::pair<ColumnKey, std::string>;

  void note_values(const Case& each);
  void find_typed_sections(const Document& original);
  void find_index(const Document& original, const ColumnKey& key, Column& column) const;
  [[nodiscard]] std::set<Habit> broken_habits(const Case& each) const;

  Layout layout_;
  std::set<std::size_t> typed_sections_;  // Each row starts with its type.
  std::map<ColumnKey, Column> columns_;
  std::set<Habit> broken_in_original_;
  std::set<std::string> grid_symbols_;
};

inline const std::string& cell_at(const Case& each, CellPlace place) {
  return each[place.section][place.row][place.position];
}

inline std::string& cell_at(Case& each, CellPlace place) {
  return each[place.section][place.row][place.position];
}

/// -1 if it is no number.
std::int64_t value_of(const Case& each, Variable variable);

/// Whether a reader takes `a` in faster than `b`: shorter, then nearer to . a 0 A.
bool is_plainer(const std::string& a, const std::string& b);

}  // namespace maze::harness
