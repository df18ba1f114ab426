#include "harness/input/removal.hpp"

#include <algorithm>

namespace maze::harness {
namespace {

using Flags = std::vector<bool>;

class Removal {
 public:
  Removal(const Columns& columns, Case& each, Variable variable, const Flags& removed)
      : columns_(columns),
        sections_(columns.layout().sections),
        case_(each),
        variable_(variable),
        removed_(removed),
        kept_(std::count(removed.begin(), removed.end(), false)),
        dropped_rows_(each.size()) {
    for (const auto& [key, places] : columns.cells_of(each)) {
      const Column* const column = columns.find(key);
      if (column == nullptr || column->indexes != variable || column->is_permutation) continue;
      for (const CellPlace place : places) {
        const std::int64_t element =
            integer_in(cell_at(each, place)).value_or(-1) - column->first_index;
        if (element >= 0 && element < std::ssize(removed))
          references_.push_back({place, static_cast<std::size_t>(element), column->first_index});
      }
    }
    std::sort(references_.begin(), references_.end(), [](const Reference& a, const Reference& b) {
      return std::tie(a.place.section, a.place.row, a.place.position) <
             std::tie(b.place.section, b.place.row, b.place.position);
    });
    for (std::size_t section = 0; section < each.size(); ++section)
      dropped_rows_[section].resize(each[section].size());
  }

  bool run(References mode) {
    if (mode != References::ignore) renumber(mode);
    if (mode == References::contract) drop_loops_and_repeats();
    for (std::size_t section = 0; section < sections_.size(); ++section) {
      const Extent& lines = sections_[section].lines;
      const Flags& rows = dropped_rows_[section];
      if (columns_.is_tree(section) || lines.kind == Extent::Kind::free) {
        remove_flagged(case_[section], rows);
      } else if (lines.kind == Extent::Kind::counted && lines.variable != variable_ &&
                 lines.amount == 0 && rows.size() == case_[section].size()) {
        remove_from_sections(lines.variable, rows);
      }
    }
    remove_from_sections(variable_, removed_);
    compact_permutations();
    return adds_up();
  }

 private:
  struct Reference {
    CellPlace place;
    std::size_t element;
    std::int64_t first_index;
  };

  /// Two references in one row are an edge, and so is an entry in an array of parents.
  [[nodiscard]] std::vector<std::vector<std::size_t>> neighbours() const {
    std::vector<std::vector<std::size_t>> lists(removed_.size());
    const auto link = [&lists](std::size_t a, std::size_t b) {
      lists[a].push_back(b);
      lists[b].push_back(a);
    };
    for (std::size_t i = 0; i < references_.size(); ++i) {
      const CellPlace place = references_[i].place;
      const Extent& width = sections_[place.section].width;
      if (width.is_counted_by(variable_) && width.amount <= 0)
        link(place.position - width.amount, references_[i].element);
      if (is_edge(i)) link(references_[i].element, references_[i + 1].element);
    }
    return lists;
  }

  [[nodiscard]] bool is_edge(std::size_t reference) const {
    const CellPlace place = references_[reference].place;
    const Section& section = sections_[place.section];
    if (reference + 1 == references_.size() || section.is_one_line() ||
        section.width.kind != Extent::Kind::fixed || place.position != 0)
      return false;
    const CellPlace next = references_[reference + 1].place;
    return next.section == place.section && next.row == place.row;
  }

  /// Each element's new number, from 0.
  [[nodiscard]] std::vector<std::int64_t> new_numbers(References mode) const {
    std::vector<std::int64_t> numbers(removed_.size());
    std::vector<std::size_t> reached;
    for (std::size_t element = 0; element < removed_.size(); ++element) {
      if (!removed_[element]) reached.push_back(element);
      numbers[element] = mode == References::cap
                             ? std::min(static_cast<std::int64_t>(element), kept_ - 1)
                             : std::ssize(reached) - 1;
      numbers[element] = std::max<std::int64_t>(numbers[element], 0);
    }
    if (mode != References::contract) return numbers;
    const auto lists = neighbours();
    Flags is_open = removed_;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const std::size_t neighbour : lists[reached[next]]) {
        if (!is_open[neighbour]) continue;
        is_open[neighbour] = false;
        numbers[neighbour] = numbers[reached[next]];
        reached.push_back(neighbour);
      }
    }
    return numbers;
  }

  void renumber(References mode) {
    const std::vector<std::int64_t> numbers = new_numbers(mode);
    for (const auto& [place, element, first_index] : references_) {
      cell_at(case_, place) = std::to_string(numbers[element] + first_index);
      if (mode == References::drop && removed_[element])
        dropped_rows_[place.section][place.row] = true;
    }
  }

  /// Only in the first list of pairs: a later one holds queries, which may repeat.
  void drop_loops_and_repeats() {
    std::set<std::pair<std::string, std::string>> seen;
    std::optional<std::size_t> edges;
    for (std::size_t i = 0; i < references_.size(); ++i) {
      const CellPlace place = references_[i].place;
      if (!is_edge(i) || edges.value_or(place.section) != place.section) continue;
      edges = place.section;
      const std::string& from = cell_at(case_, place);
      const std::string& to = cell_at(case_, references_[i + 1].place);
      if (from == to || !seen.insert(std::minmax(from, to)).second)
        dropped_rows_[place.section][place.row] = true;
    }
  }

  /// A list of n - 1 entries has none for the first element that remains.
  static Flags aligned_flags(Flags flags, std::int64_t offset) {
    if (offset < 0 && !flags.empty()) {
      if (const auto first_kept = std::find(flags.begin(), flags.end(), false);
          first_kept != flags.end())
        *first_kept = true;
      flags.erase(flags.begin());
    }
    return flags;
  }

  void remove_from_sections(Variable variable, const Flags& removed) {
    for (std::size_t index = 0; index < sections_.size(); ++index) {
      const Section& section = sections_[index];
      if (section.lines.is_counted_by(variable) && !columns_.is_tree(index)) {
        remove_flagged(case_[index], aligned_flags(removed, section.lines.amount));
      }
      if (!section.width.is_counted_by(variable)) continue;
      const Flags flags = aligned_flags(removed, section.width.amount);
      for (Row& row : case_[index]) remove_flagged(row, flags);
    }
    cell_at(case_, {variable.section, 0, variable.position}) =
        std::to_string(std::count(removed.begin(), removed.end(), false));
  }

  void compact_permutations() {
    for (auto [key, places] : columns_.cells_of(case_)) {
      const Column* const column = columns_.find(key);
      if (column == nullptr || column->indexes != variable_ || !column->is_permutation) continue;
      std::map<std::optional<std::int64_t>, CellPlace> by_value;
      for (const CellPlace place : places) by_value[integer_in(cell_at(case_, place))] = place;
      std::int64_t next = column->first_index;
      for (const auto& [value, place] : by_value) cell_at(case_, place) = std::to_string(next++);
    }
  }

  [[nodiscard]] bool adds_up() const {
    const auto fits = [this](const Extent& extent, std::int64_t size) {
      return extent.kind != Extent::Kind::counted ||
             value_of(case_, extent.variable) + extent.amount == size;
    };
    for (std::size_t index = 0; index < sections_.size(); ++index) {
      const Rows& rows = case_[index];
      if (!fits(sections_[index].lines, std::ssize(rows)) ||
          (!rows.empty() && !fits(sections_[index].width, std::ssize(rows[0]))))
        return false;
    }
    return true;
  }

  const Columns& columns_;
  const std::vector<Section>& sections_;
  Case& case_;
  Variable variable_;
  const Flags& removed_;
  std::int64_t kept_;
  std::vector<Reference> references_;  // In the order of the text.
  std::vector<Flags> dropped_rows_;    // By section.
};

}  // namespace

std::optional<Case> remove_elements(const Columns& columns, Case each, Variable variable,
                                    const std::vector<bool>& removed, References references) {
  if (!Removal(columns, each, variable, removed).run(references)) return std::nullopt;
  return each;
}

}  // namespace maze::harness
