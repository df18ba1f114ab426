#include "harness/input/guess/guess.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/guess/items.hpp"

namespace maze::harness {
namespace {

/// A number of each case that later columns may be counted or bounded by.
struct Header {
  HeaderField variable;
  std::string name;
  Numbers values;  // By case.
  bool is_count = false;
};

/// A column whose numbers name the things that a header counts.
struct Indexing {
  const Header* header = nullptr;
  std::int64_t first = 1;
  std::int64_t factor = 1;

  [[nodiscard]] std::string last() const {
    return concat(factor > 1 ? "2*" : "", header->name, first == 0 ? "-1" : "");
  }
  [[nodiscard]] std::string text() const { return concat(first, "..", last()); }
};

/// The share of `factor` times the header's value that the numbers reach; above 1 if they pass
/// it.
double nearness_of(const std::vector<Numbers>& by_case, const Indexing& indexing) {
  const auto& [header, least, factor] = indexing;
  double nearness = 0;
  for (std::size_t i = 0; i < by_case.size(); ++i) {
    if (by_case[i].empty()) continue;
    const double room = static_cast<double>(factor) * static_cast<double>(header->values[i]);
    const double needed =
        static_cast<double>(std::ranges::max(by_case[i])) + static_cast<double>(1 - least);
    if (needed > 0) nearness = std::max(nearness, needed > room ? 2 : needed / room);
  }
  return nearness;
}

/// What a header's nearness must pass, for a column of so many numbers.
double least_nearness(double count, const Section& section) {
  const bool is_tree_like =
      (section.lines.kind == Extent::Kind::counted && section.lines.amount < 0) ||
      section.width.amount < 0;
  if (count < 8 || is_tree_like) return 0;
  return section.is_one_line() ? std::max(0.4, 1 - 12 / count) : 0.3;
}

/// Of the headers that bound a column, the tightest. One that its numbers come nowhere near is a
/// coincidence, unless there are too few of them to tell.
std::optional<Indexing> find_indexing(const std::vector<Header>& headers,
                                      const std::vector<Numbers>& by_case, const Section& section) {
  std::int64_t least = 1;
  double count = 0;
  for (const Numbers& values : by_case) {
    if (!values.empty()) least = std::min(least, std::ranges::min(values));
    count += static_cast<double>(values.size());
  }
  if (least < 0 || count == 0) return std::nullopt;
  double best_nearness = least_nearness(count, section);
  std::optional<Indexing> best;
  for (const Header& header : headers) {
    if (section.has_variables() && !header.is_count && &header != headers.data()) continue;
    for (const std::int64_t factor : {1, 2}) {
      const bool is_widths_factor =
          section.width.is_counted_by(header.variable) && section.width.factor == factor;
      if (factor > 1 && !is_widths_factor) continue;
      const double nearness = nearness_of(by_case, {&header, least, factor});
      // Edges and queries seldom refer to one another.
      const bool is_own_count =
          section.lines.is_counted_by(header.variable) && section.lines.amount == 0;
      const double merit = is_own_count && headers.size() > 1 ? nearness / 100 : nearness;
      if (nearness > 1 || merit <= best_nearness) continue;
      best_nearness = merit;
      best = {&header, least, factor};
    }
  }
  return best;
}

using CaseRows = std::vector<std::span<const Row>>;  // By section.

bool has_repeats(Numbers values) {
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) != values.end();
}

class DescriptionWriter {
 public:
  DescriptionWriter(const Layout& layout, const std::vector<Rows>& samples, Fit fit,
                    const Sizes& sizes, std::vector<HeaderField> graph_counts = {})
      : layout_(layout),
        fit_(fit),
        graph_counts_(std::move(graph_counts)),
        items_(guess_, fit, sizes, layout.cases != Layout::Cases::one) {
    const std::size_t sections = layout.sections.size();
    for (const Rows& lines : samples) {
      const auto starts = match_layout(layout, lines);
      if (!starts) continue;
      for (std::size_t i = 0; i + 1 < starts->size(); ++i) {
        if (i % sections == 0) cases_.emplace_back();
        cases_.back().emplace_back(lines.data() + (*starts)[i], (*starts)[i + 1] - (*starts)[i]);
      }
      case_counts_.push_back((std::ssize(*starts) - 1) / std::ssize(layout.sections));
      first_lines_.push_back(lines.data());
      if (&lines == samples.data() && starts->back() < lines.size()) last_line_ = lines.back();
    }
    headers_.reserve(variables_of(layout).size());
  }

  Guess write() {
    const auto [fewest, most] = std::ranges::minmax(case_counts_);
    const std::string range = layout_.cases == Layout::Cases::one ? ""
                              : is_learnt() ? items_.size_range("t", {fewest, most})
                                            : "1.." + upper_bound_for(most);
    const std::string first_line =
        layout_.cases == Layout::Cases::counted ? write_first_line(range) : "";
    std::vector<std::string> lines;
    for (std::size_t section = 0; section < layout_.sections.size(); ++section)
      lines.push_back(write_section(section));
    std::string& text = guess_.text = join(lines, "; ");
    if (layout_.cases == Layout::Cases::counted)
      text = concat(first_line, "; repeat t { ", text, " }");
    if (layout_.cases == Layout::Cases::until_end)
      text = concat("repeat ", range, " { ", text, " }");
    for (const std::string_view& token : last_line_)
      text += concat(&token == last_line_.data() ? "; \"" : ", \"", token, '"');
    return std::move(guess_);
  }

  /// The numbers of vertices and edges of the graphs that write() has found.
  [[nodiscard]] const std::vector<HeaderField>& graph_counts() const { return graph_counts_; }

 private:
  using Kind = Extent::Kind;

  [[nodiscard]] bool is_learnt() const { return fit_ >= Fit::exact; }

  std::string write_first_line(const std::string& range) {
    std::vector<std::string> items;
    for (std::size_t position = 0; position < first_lines_[0]->size(); ++position) {
      Column column{{{}}};
      for (const Row* const line : first_lines_) {
        if (position < line->size()) column.by_case[0].push_back((*line)[position]);
      }
      const bool is_count = position == layout_.count_position;
      const std::string name = is_count ? "t" : items_.new_name("xyz");
      guess_.items.push_back({name, column, is_count});
      items.push_back(concat(name, ": ", is_count ? range : column.describe(fit_)));
    }
    return join(items, ", ");
  }

  /// The tokens from `first` to before `last`, of the rows that pass.
  [[nodiscard]] Column column_of(std::size_t section, std::size_t first, std::size_t last,
                                 const std::function<bool(const Row&)>& passes = {}) const {
    Column column;
    for (const CaseRows& each : cases_) {
      column.by_case.emplace_back();
      for (const Row& row : each[section]) {
        for (std::size_t i = first; i < std::min(last, row.size()) && (!passes || passes(row)); ++i)
          column.by_case.back().push_back(row[i]);
      }
    }
    return column;
  }

  [[nodiscard]] input::Range range_in(std::size_t section, Extent Section::*extent) const {
    Numbers all;
    for (const CaseRows& each : cases_) {
      if (extent == &Section::lines) all.push_back(std::ssize(each[section]));
      for (const Row& row : extent == &Section::width ? each[section] : std::span<const Row>())
        all.push_back(std::ssize(row));
    }
    return all.empty() ? input::Range{1, 1}
                       : input::Range{std::ranges::min(all),
                                      std::max<std::int64_t>(std::ranges::max(all), 1)};
  }

  [[nodiscard]] std::string text_of(const Extent& extent) const {
    const auto header = std::ranges::find(headers_, extent.variable, &Header::variable);
    if (header == headers_.end()) return "0..1e7";
    return concat(extent.factor > 1 ? "2*" : "", header->name, extent.amount > 0 ? "+" : "",
                  extent.amount != 0 ? concat(extent.amount) : "");
  }

  [[nodiscard]] std::string bounds_of(const Column& column, const Section& section) const {
    const auto numbers = column.integers();
    const auto indexing = numbers ? find_indexing(headers_, *numbers, section) : std::nullopt;
    if (!indexing) return column.describe(fit_);
    const auto has_parents_first = [&](const Numbers& values) {
      std::int64_t latest = indexing->first;
      return std::ranges::all_of(values,
                                 [&latest](std::int64_t value) { return value <= latest++; });
    };
    const Extent& length = section.is_one_line() ? section.width : section.lines;
    const bool lacks_one = length.is_counted_by(indexing->header->variable) && length.amount == -1;
    if (lacks_one && std::ranges::all_of(*numbers, has_parents_first))
      return indexing->first == 0 ? "0..i-1" : "1..i";
    return indexing->text();
  }

  std::string write_header(std::size_t index) {
    const Section& section = layout_.sections[index];
    std::vector<std::string> items;
    for (std::size_t position = 0; position < static_cast<std::size_t>(section.width.amount);
         ++position) {
      const HeaderField variable{index, position};
      const auto counts = [variable](const Section& other) {
        return other.lines.is_counted_by(variable) || other.width.is_counted_by(variable);
      };
      const auto counts_one_less = [&](const Section& other) {
        return counts(other) && (other.lines.amount < 0 || other.width.amount < 0);
      };
      const Column column = column_of(index, position, position + 1);
      const auto numbers = column.integers();
      const bool is_count = std::ranges::any_of(layout_.sections, counts);
      Header header{variable,
                    items_.new_name(is_count || (numbers && headers_.empty()) ? "nmq" : "kxyz"),
                    {},
                    is_count};
      const bool is_of_graph = has_item(graph_counts_, variable);
      std::string bounds =
          !is_learnt() ? (is_count ? column.describe(fit_) : bounds_of(column, section))
          : is_count || is_of_graph
              ? items_.count_bounds(header.name, column, Setting::alone, is_of_graph)
              : items_.bounds(header.name, column, Setting::alone);
      if (is_count) guess_.items.push_back({header.name, column, true});
      for (const Numbers& values : numbers.value_or(std::vector<Numbers>()))
        header.values.push_back(values.at(0));
      const bool needs_two = std::ranges::any_of(layout_.sections, counts_one_less) ||
                             (numbers && cases_.size() >= 20);
      if (is_count && numbers && fit_ == Fit::tight && needs_two &&
          std::ranges::min(header.values) >= 2)
        bounds[0] = '2';
      items.push_back(concat(header.name, ": ", bounds));
      if (numbers) headers_.push_back(std::move(header));
    }
    return items.empty() ? items_.new_name("abc") + "[0]: 0..0"
                         : items_.end_line(join(items, ", "), Setting::alone);
  }

  std::string write_word(std::size_t index) {
    const Section& section = layout_.sections[index];
    const Column column = column_of(index, 0, 1);
    const std::string name = items_.new_name("s");
    if (is_learnt() && section.width.kind != Kind::counted) {
      const Setting setting = section.is_one_line() ? Setting::alone : Setting::in_rows;
      return items_.end_line(concat(name, ": ", items_.bounds(name, whole_lines(index), setting)),
                             setting);
    }
    guess_.items.push_back({name, column});
    if (section.width.kind != Kind::counted)
      return concat(
          name, ": ",
          replace_all(column.describe(fit_), "{1..", has_empty_line(index) ? "{0.." : "{1.."));
    if (section.width.factor == 2 && column.is_balanced_brackets())
      return concat(name, ": brackets(", text_of(section.width).substr(2), ')');
    return concat(name, ": ", column.letters(), '{', text_of(section.width), '}');
  }

  [[nodiscard]] Column whole_lines(std::size_t section) const {
    Column column;
    for (const CaseRows& each : cases_) {
      column.by_case.emplace_back();
      for (const Row& row : each[section])
        column.by_case.back().push_back(
            row.empty() ? "" : std::string_view(row.front().begin(), row.back().end()));
    }
    return column;
  }

  /// Whether lines of any number of tokens are names with blanks, or fields between commas.
  [[nodiscard]] bool has_phrases(std::size_t section) const {
    const auto is_number = [](std::string_view token) {
      return Column{{{token}}}.decimals().has_value();
    };
    const Column tokens = column_of(section, 0, std::string::npos);
    return is_learnt() && layout_.sections[section].width.kind != Kind::counted &&
           !layout_.sections[section].is_text &&
           (!whole_lines(section).fields(',').empty() ||
            (layout_.sections[section].width.kind == Kind::free &&
             std::ranges::none_of(tokens.tokens(), is_number)));
  }

  [[nodiscard]] bool has_empty_line(std::size_t section) const {
    return std::ranges::any_of(cases_, [section](const CaseRows& each) {
      return std::ranges::any_of(each[section], &Row::empty);
    });
  }

  /// With each row as a case of its own.
  [[nodiscard]] Column by_row(std::size_t section, bool skips_count) const {
    Column column;
    for (const CaseRows& each : cases_) {
      for (const Row& row : each[section])
        column.by_case.emplace_back(row.begin() + (skips_count ? 1 : 0), row.end());
    }
    return column;
  }

  std::string write_array(std::size_t index) {
    const Section& section = layout_.sections[index];
    const bool leads = section.width.kind == Kind::leading_count;
    const Column column = column_of(index, leads ? 1 : 0, std::string::npos);
    const std::string count = leads ? items_.new_name("kxyz") : "";
    const std::string name = items_.new_name("abc");
    const input::Range widths = range_in(index, &Section::width);
    const Setting setting = section.is_one_line() ? Setting::in_array : Setting::in_matrix;
    const std::string any_length =
        section.width.kind == Kind::counted ? ""
        : !is_learnt() ? concat(leads || has_empty_line(index) ? "0.." : "1..", widths.most)
        : leads        ? items_.count_bounds(count, column_of(index, 0, 1), setting, false)
                       : items_.size_range("the length of " + name, widths);
    const std::string length = leads                                 ? count
                               : section.width.kind == Kind::counted ? text_of(section.width)
                                                                     : any_length;
    const std::string bounds =
        is_learnt() ? items_.bounds(name, column, setting) : bounds_of(column, section);
    std::string habits =
        fit_ == Fit::exact && !section.is_one_line() ? order_of(by_row(index, leads)) : "";
    if (const auto numbers = column.integers(); numbers && section.is_one_line() && !is_learnt()) {
      std::size_t values = 0;
      for (const Numbers& each : *numbers) values += std::max<std::size_t>(each.size(), 1) - 1;
      const bool is_sorted = std::ranges::all_of(
          *numbers, [](const Numbers& each) { return std::ranges::is_sorted(each); });
      const bool is_crowded = find_indexing(headers_, *numbers, section).has_value();
      if (is_sorted && values >= 4 && fit_ == Fit::tight) habits += " sorted";
      if (std::ranges::none_of(*numbers, has_repeats) && is_crowded && !contains(bounds, "i"))
        habits += " distinct";
    }
    return concat(leads ? concat(count, ": ", any_length, ", ") : "", name, '[', length,
                  "]: ", bounds, habits);
  }

  /// The items of the rows that pass, from position `first` on.
  std::vector<std::string> write_items(std::size_t index, std::size_t first, std::size_t width,
                                       const std::function<bool(const Row&)>& passes) {
    const Section& section = layout_.sections[index];
    std::vector<std::string> items;
    for (std::size_t position = first; position < width; ++position) {
      const Column column = column_of(index, position, position + 1, passes);
      if (is_learnt()) {
        const std::string name = items_.new_name("xyzw");
        items.push_back(
            concat(name, ": ",
                   items_.bounds(name, column, passes ? Setting::in_branch : Setting::in_rows)));
        continue;
      }
      const auto pair = position + 1 < width
                            ? column_of(index, position, position + 2, passes).integers()
                            : std::nullopt;
      const auto indexing = pair ? find_indexing(headers_, *pair, section) : std::nullopt;
      if (!indexing) {
        items.push_back(concat(items_.new_name("xyzw"), ": ", bounds_of(column, section)));
        continue;
      }
      bool is_ordered = fit_ == Fit::tight;
      for (const Numbers& values : *pair) {
        for (std::size_t i = 0; i + 1 < values.size(); i += 2)
          is_ordered &= values[i] <= values[i + 1];
      }
      const std::string left = items_.new_name(is_ordered ? "l" : "u");
      items.push_back(concat(left, ": ", indexing->text()));
      items.push_back(concat(items_.new_name(is_ordered ? "r" : "v"), ": ",
                             is_ordered ? left : concat(indexing->first), "..", indexing->last()));
      ++position;
    }
    return items;
  }

  /// Rows that start with one of a few words or codes, such as updates and queries.
  std::optional<std::string> write_typed_rows(std::size_t index) {
    std::set<std::pair<std::string_view, std::size_t>> types;
    std::set<std::string_view> seconds;
    for (const CaseRows& each : cases_) {
      for (const Row& row : each[index]) {
        if (!row.empty()) types.emplace(row[0], row.size());
        if (row.empty() || types.size() > 8) return std::nullopt;
        if (row.size() > 1 && seconds.size() < 20) seconds.insert(row[1]);
      }
    }
    const Extent& width = layout_.sections[index].width;
    const bool has_few_codes =
        types.size() <= 3 && seconds.size() > 2 * types.size() + 1 && width.amount > 2;
    if (is_learnt() && has_phrases(index)) return std::nullopt;
    // Learning pushes a first number as far as it goes, so one that stays below the first count is
    // a code, and no vertex.
    const Column codes = column_of(index, 0, 1);
    const auto code_range = codes.decimals();
    const bool are_codes =
        (!code_range && !codes.alternatives().empty()) ||
        (code_range && types.size() <= 3 && width.amount > 2 && !headers_.empty() &&
         std::ranges::max(headers_[0].values) - 1 > code_range->values.most);
    const bool is_typed = is_learnt() ? range_in(index, &Section::width).span() > 0 || are_codes
                                      : width.kind == Kind::free || !code_range || has_few_codes;
    if (seconds.empty() || !is_typed) return std::nullopt;
    guess_.items.push_back({"the kind of a row", codes});
    std::vector<std::string> branches;
    for (const auto& type : types) {
      std::vector<std::string> items = write_items(index, 1, type.second, [&type](const Row& row) {
        return row[0] == type.first && row.size() == type.second;
      });
      items.insert(items.begin(), concat('"', escaped(type.first), '"'));
      branches.push_back(concat("{ ", items_.end_line(join(items, ", "), Setting::in_rows), " }"));
    }
    return "either " + join(branches, " or ");
  }

  std::optional<std::string> write_graph(std::size_t index) {
    const Section& section = layout_.sections[index];
    const bool has_rules = fit_ == Fit::tight || fit_ == Fit::exact;
    const auto ends = has_rules && section.width.amount >= 2 && section.lines.kind == Kind::counted
                          ? column_of(index, 0, 2).integers()
                          : std::nullopt;
    const auto indexing = ends ? find_indexing(headers_, *ends, section) : std::nullopt;
    if (!indexing || (is_learnt() && nearness_of(*ends, *indexing) < 1)) return std::nullopt;
    const EdgeHabits edges(*ends, indexing->first, indexing->header->values);
    const bool is_tree = edges.rules.is_connected &&
                         section.lines.is_counted_by(indexing->header->variable) &&
                         section.lines.amount == -1;
    if (!is_tree && !edges.make_a_graph(fit_)) return std::nullopt;
    append(graph_counts_, {indexing->header->variable, section.lines.variable});
    std::vector<std::string> items = {items_.new_name("u"), items_.new_name("v")};
    const std::string condition = is_learnt() ? edges.condition_on(items[0], items[1]) : "";
    append(items, write_items(index, 2, section.width.amount, {}));
    const std::string edge =
        concat(indexing->first == 0 ? " from 0" : "", " { ",
               items_.end_line(join(items, ", "), Setting::in_rows), condition, " }");
    if (is_tree) return concat("tree ", indexing->header->name, edge);
    return concat("graph ", indexing->header->name, ' ', text_of(section.lines), edges.words(fit_),
                  edge);
  }

  std::string write_section(std::size_t index) {
    const Section& section = layout_.sections[index];
    const bool is_text = section.is_text || has_phrases(index);
    if (section.has_variables()) return write_header(index);
    if (section.is_one_line()) return is_text ? write_word(index) : write_array(index);
    const input::Range heights = range_in(index, &Section::lines);
    const std::string count = section.lines.kind == Kind::counted ? text_of(section.lines)
                              : is_learnt() ? items_.size_range("the number of lines", heights)
                                            : concat("1..", heights.most);
    const bool is_table =
        section.lines.kind == Kind::counted && section.width.kind == Kind::counted;
    if (is_table && section.lines.variable != section.width.variable)
      items_.add_total(concat(text_of({Kind::counted, 0, section.lines.variable}), '*',
                              text_of({Kind::counted, 0, section.width.variable})),
                       false);
    if (is_table && section.is_text) {
      const Column cells = column_of(index, 0, 1);
      guess_.items.push_back({"the grid", cells});
      const std::string once = fit_ != Fit::loose ? cells.unique_letters() : "";
      return concat("grid ", count, ' ', text_of(section.width), ' ', cells.letters(),
                    once.empty() ? "" : concat(" once \"", once, '"'));
    }
    const bool may_be_typed =
        !is_text && (section.width.kind == Kind::fixed || section.width.kind == Kind::free);
    std::optional<std::string> body = may_be_typed ? write_typed_rows(index) : std::nullopt;
    bool are_distinct = false;
    if (!body && !is_text && section.width.kind == Kind::fixed && section.width.amount > 0) {
      if (auto graph = write_graph(index)) return *graph;
      body = items_.end_line(join(write_items(index, 0, section.width.amount, {}), ", "),
                             Setting::in_rows);
      are_distinct = fit_ == Fit::exact && !contains(*body, "distinct") &&
                     contains(order_of(whole_lines(index)), "distinct");
    }
    return concat("repeat ", count, are_distinct ? " distinct" : "", " { ",
                  body      ? *body
                  : is_text ? write_word(index)
                            : write_array(index),
                  " }");
  }

  const Layout& layout_;
  Fit fit_;
  std::vector<HeaderField> graph_counts_;
  Guess guess_;
  ItemWriter items_;
  std::vector<CaseRows> cases_;
  std::vector<const Row*> first_lines_;
  Row last_line_;                // If it ends the cases.
  Numbers case_counts_;          // By sample.
  std::vector<Header> headers_;  // It never reallocates, since indexings point into it.
};

}  // namespace

Guess write_guess(const Layout& layout, const std::vector<Rows>& examples, Fit fit,
                  const Sizes& sizes) {
  DescriptionWriter first(layout, examples, fit, sizes);
  Guess guess = first.write();
  if (fit != Fit::exact || first.graph_counts().empty()) return guess;
  // Only a graph's edges show that an earlier number counts its vertices.
  return DescriptionWriter(layout, examples, fit, sizes, first.graph_counts()).write();
}

std::vector<std::string> guess_descriptions(const std::vector<std::string>& samples,
                                            std::size_t alternatives) {
  const std::vector<Rows> all = rows_of_each(samples);
  // A large input fits few layouts, and one that every sample fits is likelier still.
  const std::size_t largest =
      std::ranges::max_element(samples, {}, &std::string::size) - samples.begin();
  std::vector<Layout> layouts =
      infer_layouts(all[largest], samples.size() > 1 ? 12 : std::max<std::size_t>(alternatives, 1));
  std::erase_if(layouts, [&all](const Layout& layout) { return !match_layout(layout, all[0]); });
  if (layouts.empty()) layouts = infer_layouts(all[0], std::max<std::size_t>(alternatives, 1));
  prefer(layouts, [&all](const Layout& layout) {
    return std::ranges::all_of(
        all, [&layout](const Rows& lines) { return match_layout(layout, lines).has_value(); });
  });
  std::vector<std::string> descriptions;
  if (!layouts.empty()) descriptions.push_back(write_guess(layouts[0], all, Fit::tight).text);
  for (std::size_t i = 0; i < std::min(layouts.size(), alternatives); ++i)
    descriptions.push_back(write_guess(layouts[i], all, Fit::loose).text);
  return descriptions;
}

}  // namespace maze::harness
