#include "harness/input/columns.hpp"

#include <algorithm>
#include <numeric>

namespace maze::harness {
namespace {

using Values = std::vector<std::int64_t>;

Values values_at(const Case& each, const std::vector<CellPlace>& places) {
  Values values;
  values.reserve(places.size());
  for (const CellPlace place : places)
    values.push_back(integer_in(cell_at(each, place)).value_or(0));
  return values;
}

bool has_repeats(Values values) {
  std::sort(values.begin(), values.end());
  return std::adjacent_find(values.begin(), values.end()) != values.end();
}

/// How near the values come to a variable's size, which is over 1 if they pass it; and whether they
/// are a permutation of its elements.
std::pair<double, bool> fit_of(const std::vector<Values>& by_case, const Document& original,
                               Variable variable, std::int64_t first_index) {
  double fit = 0;
  bool is_permutation = true;
  for (std::size_t i = 0; i < by_case.size(); ++i) {
    const Values& values = by_case[i];
    if (values.empty()) continue;
    const std::int64_t size = value_of(original.cases[i], variable);
    const std::int64_t needed = *std::max_element(values.begin(), values.end()) + 1 - first_index;
    fit =
        std::max(fit, size < needed ? 2 : static_cast<double>(needed) / static_cast<double>(size));
    is_permutation = is_permutation && std::ssize(values) == size && !has_repeats(values);
  }
  return {fit, is_permutation};
}

bool lacks_values(const Section& section, const Rows& rows) {
  const std::size_t fewest = section.width.kind == Extent::Kind::leading_count ? 2 : 1;
  return rows.empty() || std::any_of(rows.begin(), rows.end(),
                                     [fewest](const Row& row) { return row.size() < fewest; });
}

/// The habits that a list of pairs breaks, such as the edges of a graph on `vertices`.
std::vector<std::string> broken_by_pairs(const Values& firsts, const Values& seconds,
                                         std::int64_t vertices) {
  std::set<std::pair<std::int64_t, std::int64_t>> pairs;
  std::map<std::int64_t, std::int64_t> merged_into;
  const auto root = [&merged_into](std::int64_t vertex) {
    while (merged_into.contains(vertex)) {
      std::int64_t& parent = merged_into[vertex];
      if (merged_into.contains(parent)) parent = merged_into[parent];
      vertex = parent;
    }
    return vertex;
  };
  std::vector<std::string> broken;
  for (std::size_t i = 0; i < std::min(firsts.size(), seconds.size()); ++i) {
    if (firsts[i] >= seconds[i])
      broken.emplace_back(firsts[i] > seconds[i] ? "in order" : "different");
    if (!pairs.insert(std::minmax(firsts[i], seconds[i])).second)
      broken.emplace_back("no pair twice");
    const std::int64_t from = root(firsts[i]);
    if (const std::int64_t to = root(seconds[i]); from != to) merged_into[from] = to;
  }
  if (std::ssize(merged_into) + 1 != vertices) broken.emplace_back("connected");
  return broken;
}

}  // namespace

std::int64_t value_of(const Case& each, Variable variable) {
  return integer_in(each[variable.section][0][variable.position]).value_or(-1);
}

bool is_plainer(const std::string& a, const std::string& b) {
  const auto rank = [](const std::string& text) {
    return std::tuple(text.size(), std::string_view(".a0A").find(text[0]), std::string_view(text));
  };
  return rank(a) < rank(b);
}

Columns::Columns(Layout layout, const Document& original) : layout_(std::move(layout)) {
  find_typed_sections(original);
  for (const Case& each : original.cases) note_values(each);
  std::int64_t least_of_all = std::numeric_limits<std::int64_t>::max();
  for (const auto& [key, column] : columns_) {
    if (column.is_integer) least_of_all = std::min(least_of_all, column.least);
  }
  for (auto& [key, column] : columns_) {
    if (!column.is_integer) continue;
    find_index(original, key, column);
    // A lone number has no range of its own, so it gets that of the whole input.
    if (layout_.sections[key.section].has_variables())
      column.least = std::min(column.least, std::max<std::int64_t>(least_of_all, 1));
    if (column.indexes) column.least = column.first_index;
  }
  for (const Case& each : original.cases) broken_in_original_.merge(broken_habits(each));
}

void Columns::note_values(const Case& each) {
  for (const auto& [key, places] : cells_of(each)) {
    const Section& section = layout_.sections[key.section];
    for (const CellPlace place : places) {
      const std::string& cell = cell_at(each, place);
      const auto value = section.is_text ? std::nullopt : integer_in(cell);
      Column& column =
          columns_.try_emplace(key, Column{true, value.value_or(0), value.value_or(0), cell})
              .first->second;
      column.is_integer &= value.has_value();
      column.least = std::min(column.least, value.value_or(0));
      column.most = std::max(column.most, value.value_or(0));
      if (is_plainer(cell, column.plainest)) column.plainest = cell;
      if (section.is_text && !section.is_one_line()) grid_symbols_.insert(cell);
    }
  }
}

void Columns::find_typed_sections(const Document& original) {
  for (std::size_t index = 0; index < layout_.sections.size(); ++index) {
    const Section& section = layout_.sections[index];
    const bool is_ragged = section.width.kind == Extent::Kind::free;
    if (section.is_one_line() || section.is_text ||
        (!is_ragged && section.width.kind != Extent::Kind::fixed))
      continue;
    std::set<std::string> firsts;
    std::set<std::string> seconds;
    for (const Case& each : original.cases) {
      for (const Row& row : each[index]) {
        if (!row.empty()) firsts.insert(row[0]);
        if (row.size() > 1) seconds.insert(row[1]);
      }
    }
    if (firsts.empty() || firsts.size() > 5 || seconds.empty()) continue;
    if (is_ragged || !integer_in(*firsts.begin()) ||
        (firsts.size() <= 3 && seconds.size() > 2 * firsts.size() + 1 &&
         section.width.amount > 2)) {
      typed_sections_.insert(index);
    }
  }
}

/// Of the variables that bound a column, the tightest. One that its values come nowhere near is a
/// coincidence, unless there are too few of them to tell.
void Columns::find_index(const Document& original, const ColumnKey& key, Column& column) const {
  if (column.least < 0) return;
  const Section& section = layout_.sections[key.section];
  std::vector<Values> by_case;
  std::size_t samples = 0;
  for (const Case& each : original.cases)
    samples += by_case.emplace_back(values_at(each, cells_of(each)[key])).size();
  // The columns of one section count from the same number.
  const bool from_zero = std::any_of(columns_.begin(), columns_.end(), [&](const auto& other) {
    return other.first.section == key.section && other.second.least == 0 &&
           (other.first == key ||
            (other.first.position + key.position == 1 && !section.has_variables()));
  });
  column.first_index = from_zero ? 0 : 1;

  // A list of n - 1 is a tree's, whose parents may all be low. An array of indexes reaches its end.
  const bool is_tree_like =
      (section.lines.kind == Extent::Kind::counted && section.lines.amount < 0) ||
      section.width.amount < 0;
  double best_fit =
      section.is_one_line() ? std::max(0.4, 1 - 12 / static_cast<double>(samples)) : 0.3;
  if (samples < 8 || is_tree_like) best_fit = 0;
  for (const Variable variable : variables_of(layout_)) {
    if (variable == Variable{key.section, key.position} ||
        (section.has_variables() && !is_count(variable) && variable.position > 0))
      continue;
    const auto [fit, is_permutation] = fit_of(by_case, original, variable, column.first_index);
    // Edges and queries seldom refer to one another.
    const bool is_own_count = section.lines.is_counted_by(variable) && section.lines.amount == 0;
    if (fit > 1 || (is_own_count && !is_permutation ? fit / 100 : fit) <= best_fit) continue;
    best_fit = is_own_count && !is_permutation ? fit / 100 : fit;
    column.indexes = variable;
    column.is_permutation = is_permutation;
  }
}

bool Columns::is_count(Variable variable) const {
  return std::any_of(
      layout_.sections.begin(), layout_.sections.end(), [variable](const Section& section) {
        return section.lines.is_counted_by(variable) || section.width.is_counted_by(variable);
      });
}

std::map<ColumnKey, std::vector<CellPlace>> Columns::cells_of(const Case& each) const {
  std::map<ColumnKey, std::vector<CellPlace>> cells;
  for (std::size_t index = 0; index < each.size(); ++index) {
    const Section& section = layout_.sections[index];
    const bool typed = typed_sections_.contains(index);
    const bool by_position = typed || section.width.kind == Extent::Kind::fixed;
    const std::size_t first = typed || section.width.kind == Extent::Kind::leading_count ? 1 : 0;
    for (std::size_t row = 0; row < each[index].size(); ++row) {
      for (std::size_t position = first; position < each[index][row].size(); ++position) {
        if (section.has_variables() && is_count({index, position})) continue;
        cells[{index, typed ? each[index][row][0] : "", by_position ? position : 0}].push_back(
            {index, row, position});
      }
    }
  }
  return cells;
}

const Column* Columns::find(const ColumnKey& key) const {
  const auto found = columns_.find(key);
  return found == columns_.end() ? nullptr : &found->second;
}

bool Columns::is_tree(std::size_t section) const {
  const Extent& lines = layout_.sections[section].lines;
  const auto names_vertices = [&](std::size_t position) {
    const Column* const column = find({section, "", position});
    return column != nullptr && column->indexes == lines.variable;
  };
  return lines.kind == Extent::Kind::counted && lines.amount == -1 && names_vertices(0) &&
         names_vertices(1);
}

std::set<Columns::Habit> Columns::broken_habits(const Case& each) const {
  std::set<Habit> broken;
  for (std::size_t section = 0; section < each.size(); ++section) {
    if (lacks_values(layout_.sections[section], each[section]))
      broken.insert({{section}, "not empty"});
  }
  const auto cells = cells_of(each);
  for (const auto& [key, places] : cells) {
    const auto check = [&broken, &key = key](bool holds, const std::string& habit) {
      if (!holds) broken.insert({key, habit});
    };
    const Column* const column = find(key);
    const Section& section = layout_.sections[key.section];
    check(column != nullptr, "known");
    if (section.is_text && !section.is_one_line()) {
      std::map<std::string, int> counts;
      for (const CellPlace place : places) ++counts[cell_at(each, place)];
      for (const std::string& symbol : grid_symbols_) check(counts[symbol] == 1, "one " + symbol);
    }
    if (column == nullptr || !column->is_integer) continue;

    const Values values = values_at(each, places);
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    const std::int64_t size = column->indexes ? value_of(each, *column->indexes) : -1;
    check(*least >= column->least &&
              *most <= (column->indexes ? size - 1 + column->first_index : column->most),
          "in range");
    check(std::is_sorted(values.begin(), values.end()), "rising");
    check(std::is_sorted(values.rbegin(), values.rend()), "falling");
    check(!has_repeats(values), "no value twice");
    std::int64_t position = column->first_index;
    const auto is_earlier = [&position](std::int64_t value) { return value <= position++; };
    check(column->indexes && std::all_of(values.begin(), values.end(), is_earlier),
          "parents come first");
    if (const auto next = cells.find({key.section, key.row_type, key.position + 1});
        next != cells.end()) {
      for (const std::string& habit : broken_by_pairs(values, values_at(each, next->second), size))
        check(false, habit);
    }
  }
  return broken;
}

bool Columns::is_familiar(const Case& each) const {
  const std::set<Habit> broken = broken_habits(each);
  return std::includes(broken_in_original_.begin(), broken_in_original_.end(), broken.begin(),
                       broken.end());
}

}  // namespace maze::harness
