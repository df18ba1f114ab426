#include "harness/input/general_passes.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "common/lines.hpp"
#include "harness/input/blind_removal.hpp"
#include "harness/input/removal.hpp"

namespace maze::harness {
namespace {

/// Past these, a pass proposes only its bolder edits, so that listing them stays cheap.
constexpr std::size_t most_chunks_of_one_size = 512;
constexpr std::size_t most_edited_cases = 64;
constexpr std::size_t most_edited_values = 400;

/// A run of elements, and perhaps one more elsewhere.
struct Chunk {
  std::size_t first;
  std::size_t last;
  std::optional<std::size_t> extra = std::nullopt;

  [[nodiscard]] std::vector<bool> flags(std::size_t size) const {
    std::vector<bool> all(size);
    for (std::size_t i = first; i < last; ++i) all[i] = true;
    if (extra) all[*extra] = true;
    return all;
  }
};

/// Halves, then quarters, and so on, the later ones first.
std::vector<Chunk> halving_chunks(std::size_t size) {
  std::vector<Chunk> chunks;
  for (std::size_t run = size; run > 1 && size / run < most_chunks_of_one_size;) {
    run = (run + 1) / 2;
    for (std::size_t last = size; last > 0; last -= std::min(run, last))
      chunks.push_back({last - std::min(run, last), last});
  }
  return chunks;
}

/// Collects the proposals of one pass for one input.
class Proposer {
 public:
  using Edit = std::function<bool(Case&)>;

  Proposer(std::shared_ptr<const Columns> columns, Document document, bool bold)
      : columns_(std::move(columns)),
        document_(std::make_shared<Document>(std::move(document))),
        bold_(bold) {}

  std::vector<Proposal> take() { return std::move(proposals_); }

  void drop_cases() {
    for (const Chunk chunk : halving_chunks(document_->cases.size())) {
      proposals_.emplace_back([columns = columns_, document = document_, chunk] {
        Document fewer = *document;
        remove_flagged(fewer.cases, chunk.flags(fewer.cases.size()));
        return format_document(columns->layout(), fewer);
      });
    }
  }

  /// Edges and queries come last in a case, and are best removed before what they refer to.
  void remove_elements() {
    for_each_case([this](const Case& each) {
      for (std::size_t section = each.size(); section-- > 0;) remove_uncounted(each, section);
      std::vector<Variable> variables = variables_of(columns_->layout());
      std::reverse(variables.begin(), variables.end());
      for (const Variable variable : variables) remove_counted(each, variable);
    });
  }

  /// Whole columns first: all to the lowest value, or to their ranks, which keeps their order.
  void simplify_columns() {
    for_each_column(
        [this](const Case& each, const Column& column, const std::vector<CellPlace>& places) {
          if (column.is_integer)
            add([places, floor = floor_of(column)](Case& changed) {
              return rank(changed, places, floor);
            });
          const std::string plainest =
              column.is_integer ? std::to_string(floor_of(column)) : column.plainest;
          std::vector<Chunk> chunks = halving_chunks(places.size());
          chunks.insert(chunks.begin(), {0, places.size()});
          const auto shared = std::make_shared<std::vector<CellPlace>>(places);
          for (const Chunk chunk : chunks) {
            if (chunk.last == chunk.first + 1 && cell_at(each, places[chunk.first]) == plainest) {
              proposals_.emplace_back([] { return std::nullopt; });
              continue;
            }
            add([=](Case& changed) {
              for (std::size_t i = chunk.first; i < chunk.last; ++i) {
                std::string& cell = cell_at(changed, (*shared)[i]);
                if (is_lower(plainest, cell)) cell = plainest;
              }
              return true;
            });
          }
        });
  }

  /// Subtracting each power of two in turn, from the largest, is a bisection. Equal values move
  /// together first, since a bug often needs them equal.
  void lower_numbers() {
    std::size_t values = 0;
    for_each_column([&](const Case&, const Column& column, const std::vector<CellPlace>& places) {
      const auto shared = std::make_shared<std::vector<CellPlace>>(places);
      const std::int64_t floor = floor_of(column);
      const auto span =
          static_cast<std::uint64_t>(std::max(column.most - floor, floor - column.least));
      for (std::size_t i = 0;
           column.is_integer && i < places.size() && values++ < most_edited_values; ++i) {
        for (const bool together : {true, false}) {
          for (auto step = static_cast<std::int64_t>(std::bit_floor(span)); step > 0; step /= 2) {
            add([=](Case& changed) { return lower(changed, *shared, i, step, floor, together); });
          }
        }
      }
    });
  }

 private:
  /// Numbers are compared by their distance from zero.
  static bool is_lower(const std::string& a, const std::string& b) {
    const auto first = integer_in(a);
    const auto second = integer_in(b);
    return first && second && a.size() + b.size() > 2 ? std::abs(*first) < std::abs(*second)
                                                      : is_plainer(a, b);
  }

  static bool rank(Case& each, const std::vector<CellPlace>& places, std::int64_t floor) {
    std::map<std::int64_t, std::int64_t> ranks;
    for (const CellPlace place : places) ranks[integer_in(cell_at(each, place)).value_or(0)];
    // Values on either side of the floor keep their side.
    std::int64_t next = floor - std::distance(ranks.begin(), ranks.lower_bound(floor));
    for (auto& [value, its_rank] : ranks) its_rank = next++;
    for (const CellPlace place : places) {
      cell_at(each, place) = std::to_string(ranks[integer_in(cell_at(each, place)).value_or(0)]);
    }
    return true;
  }

  static bool lower(Case& each, const std::vector<CellPlace>& places, std::size_t index,
                    std::int64_t step, std::int64_t floor, bool together) {
    const std::string old_cell = cell_at(each, places[index]);
    const std::int64_t value = integer_in(old_cell).value_or(floor);
    if (std::abs(value - floor) < step) return false;
    for (std::size_t i = 0; i < places.size(); ++i) {
      std::string& cell = cell_at(each, places[i]);
      if (i == index || (together && cell == old_cell))
        cell = std::to_string(value > floor ? value - step : value + step);
    }
    return true;
  }

  /// The value nearest to zero that the column may take.
  [[nodiscard]] std::int64_t floor_of(const Column& column) const {
    const std::int64_t familiar = std::clamp<std::int64_t>(0, column.least, column.most);
    return bold_ ? std::clamp<std::int64_t>(familiar, -1, 1) : familiar;
  }

  void add(Edit edit) {
    proposals_.emplace_back([columns = columns_, document = document_, index = case_, bold = bold_,
                             edit = std::move(edit)]() -> std::optional<std::string> {
      Case each = document->cases[index];
      if (!edit(each) || each == document->cases[index] || (!bold && !columns->is_familiar(each)))
        return std::nullopt;
      Document changed = *document;
      changed.cases[index] = std::move(each);
      return format_document(columns->layout(), changed);
    });
  }

  void for_each_case(const std::function<void(const Case&)>& visit) {
    for (case_ = 0; case_ < std::min(document_->cases.size(), most_edited_cases); ++case_)
      visit(document_->cases[case_]);
  }

  void for_each_column(
      const std::function<void(const Case&, const Column&, const std::vector<CellPlace>&)>& visit) {
    for_each_case([&](const Case& each) {
      for (const auto& [key, places] : columns_->cells_of(each)) {
        if (const Column* const column = columns_->find(key)) visit(each, *column, places);
      }
    });
  }

  /// Bold passes also remove everything, and any two of a few: some problems need an even count, or
  /// brackets that match.
  [[nodiscard]] std::vector<Chunk> chunks_of(std::size_t size) const {
    std::vector<Chunk> chunks = halving_chunks(size);
    if (bold_ && size > 0) chunks.push_back({0, size});
    for (std::size_t first = 0; bold_ && size <= 8 && first < size; ++first) {
      for (std::size_t second = first + 1; second < size; ++second)
        chunks.push_back({first, first + 1, second});
    }
    return chunks;
  }

  void remove_uncounted(const Case& each, std::size_t index) {
    const Section& section = columns_->layout().sections[index];
    const std::size_t rows = each[index].size();
    for (const Chunk chunk : chunks_of(section.lines.kind == Extent::Kind::free ? rows : 0)) {
      add([=](Case& changed) { return remove_flagged(changed[index], chunk.flags(rows)), true; });
    }
    const std::size_t skipped = section.width.kind == Extent::Kind::leading_count ? 1 : 0;
    // Among many lines, a free width is that of queries of several types.
    if (skipped == 0 && (section.width.kind != Extent::Kind::free ||
                         !(section.is_text || section.is_one_line() || bold_)))
      return;
    for (std::size_t row = 0; row < std::min(rows, most_edited_cases); ++row) {
      for (const Chunk chunk : chunks_of(each[index][row].size() - skipped)) {
        add([=](Case& changed) {
          Row& cells = changed[index][row];
          std::vector<bool> flags = chunk.flags(cells.size() - skipped);
          flags.insert(flags.begin(), skipped, false);
          remove_flagged(cells, flags);
          if (skipped > 0) cells[0] = std::to_string(cells.size() - 1);
          return true;
        });
      }
    }
  }

  void remove_counted(const Case& each, Variable variable) {
    const std::vector<Section>& sections = columns_->layout().sections;
    const bool counts = columns_->is_count(variable);
    bool is_indexed = false;
    bool has_lists_of_indexes = false;
    for (const auto& [key, places] : columns_->cells_of(each)) {
      const Column* const column = columns_->find(key);
      if (column == nullptr || column->indexes != variable || column->is_permutation) continue;
      is_indexed = true;
      has_lists_of_indexes |= !sections[key.section].has_variables();
    }
    const std::int64_t size = value_of(each, variable);
    if (size < 1 || (!counts && (!has_lists_of_indexes || size > 1'000'000))) return;

    std::vector<References> modes = {References::cap};
    if (is_indexed)
      modes = {References::contract, References::shift, References::drop, References::cap};
    if (is_indexed && bold_) modes.push_back(References::ignore);
    for (const Chunk chunk : chunks_of(size)) {
      for (const References mode : modes) add_removal(variable, chunk, mode, false);
      if (bold_) add_removal(variable, chunk, modes.front(), true);
    }
  }

  void add_removal(Variable variable, Chunk chunk, References mode, bool raises_values) {
    add([=, columns = columns_](Case& each) {
      auto fewer = harness::remove_elements(*columns, each, variable,
                                            chunk.flags(value_of(each, variable)), mode);
      if (fewer) each = std::move(*fewer);
      if (raises_values) raise_values(*columns, each);
      return fewer.has_value();
    });
  }

  /// An overflow that needs five ordinary values may need only three of the largest.
  static void raise_values(const Columns& columns, Case& each) {
    for (const auto& [key, places] : columns.cells_of(each)) {
      const Column* const column = columns.find(key);
      if (column == nullptr || !column->is_integer || column->indexes) continue;
      for (const CellPlace place : places) cell_at(each, place) = std::to_string(column->most);
    }
  }

  std::shared_ptr<const Columns> columns_;
  std::shared_ptr<const Document> document_;
  bool bold_;
  std::size_t case_ = 0;
  std::vector<Proposal> proposals_;
};

ShrinkPass pass_of(const std::shared_ptr<const Columns>& columns, void (Proposer::*propose)(),
                   bool bold) {
  return [=](const std::string& input) -> std::vector<Proposal> {
    auto document = parse_document(columns->layout(), rows_of(input));
    if (!document) return {};
    Proposer proposer(columns, std::move(*document), bold);
    (proposer.*propose)();
    return proposer.take();
  };
}

}  // namespace

ShrinkPlan general_shrink_plan(const std::string& input, bool has_validator) {
  const Rows lines = rows_of(input);
  std::vector<std::shared_ptr<const Columns>> readings;
  for (const Layout& layout : infer_layouts(lines, has_validator ? 4 : 1)) {
    readings.push_back(std::make_shared<Columns>(layout, parse_document(layout, lines).value()));
  }
  ShrinkPlan plan{.passes = {}, .is_simpler = [](const std::string& a, const std::string& b) {
                    return a.size() < b.size();
                  }};
  if (readings.empty()) return plan;

  // All that removes tokens comes before all that only changes them.
  plan.passes = {pass_of(readings[0], &Proposer::drop_cases, false),
                 pass_of(readings[0], &Proposer::remove_elements, false)};
  if (has_validator) {
    for (const auto& reading : readings) {
      append(plan.passes, {pass_of(reading, &Proposer::drop_cases, true),
                           pass_of(reading, &Proposer::remove_elements, true)});
    }
  }
  append(plan.passes, {pass_of(readings[0], &Proposer::simplify_columns, has_validator)});
  if (has_validator) plan.passes.emplace_back(remove_blindly);
  plan.passes.push_back(pass_of(readings[0], &Proposer::lower_numbers, has_validator));
  return plan;
}

}  // namespace maze::harness
