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
#include "harness/input/language/list_rules.hpp"

namespace maze::harness {
namespace {

using Numbers = std::vector<std::int64_t>;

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
  DescriptionWriter(const Layout& layout, const std::vector<Rows>& samples, Fit fit)
      : layout_(layout), fit_(fit) {
    const std::size_t sections = layout.sections.size();
    for (const Rows& lines : samples) {
      const auto starts = match_layout(layout, lines);
      if (!starts) continue;
      for (std::size_t i = 0; i + 1 < starts->size(); ++i) {
        if (i % sections == 0) cases_.emplace_back();
        cases_.back().emplace_back(lines.data() + (*starts)[i], (*starts)[i + 1] - (*starts)[i]);
      }
      most_cases_ =
          std::max<std::int64_t>(most_cases_, std::ssize(*starts) / std::ssize(layout.sections));
      first_lines_.push_back(lines.data());
      if (&lines == samples.data() && starts->back() < lines.size()) last_line_ = lines.back();
    }
    headers_.reserve(variables_of(layout).size());
  }

  std::string write() {
    std::vector<std::string> lines;
    for (std::size_t section = 0; section < layout_.sections.size(); ++section)
      lines.push_back(write_section(section));
    std::string body = join(lines, "; ");
    const std::string range = "1.." + upper_bound_for(most_cases_);
    if (layout_.cases == Layout::Cases::one) return body;
    if (layout_.cases == Layout::Cases::counted)
      return concat(write_first_line(range), "; repeat t { ", body, " }");
    std::vector<std::string> ending;
    for (const std::string& token : last_line_) ending.push_back(concat('"', token, '"'));
    return concat("repeat ", range, " { ", body, " }", ending.empty() ? "" : "; ",
                  join(ending, ", "));
  }

 private:
  using Kind = Extent::Kind;

  /// No name comes twice.
  std::string new_name(std::string_view preferred) {
    for (int round = 1;; ++round) {
      for (const char letter : preferred) {
        std::string name = concat(letter, round > 1 ? concat(round) : "");
        if (names_.insert(name).second) return name;
      }
    }
  }

  std::string write_first_line(const std::string& range) {
    std::vector<std::string> items;
    for (std::size_t position = 0; position < first_lines_[0]->size(); ++position) {
      Column column{{{}}};
      for (const Row* const line : first_lines_) {
        if (position < line->size()) column.by_case[0].push_back(&(*line)[position]);
      }
      items.push_back(position == layout_.count_position
                          ? "t: " + range
                          : concat(new_name("xyz"), ": ", column.describe(fit_)));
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
          column.by_case.back().push_back(&row[i]);
      }
    }
    return column;
  }

  [[nodiscard]] std::int64_t most_in(
      std::size_t section, const std::function<std::size_t(std::span<const Row>)>& measure) const {
    std::size_t most = 1;
    for (const CaseRows& each : cases_) most = std::max(most, measure(each[section]));
    return static_cast<std::int64_t>(most);
  }

  [[nodiscard]] std::int64_t widest(std::size_t section) const {
    return most_in(section, [](std::span<const Row> rows) {
      return rows.empty() ? 0 : std::ranges::max(rows, {}, &Row::size).size();
    });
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
                    new_name(is_count || (numbers && headers_.empty()) ? "nmq" : "kxyz"),
                    {},
                    is_count};
      std::string bounds = is_count ? column.describe(fit_) : bounds_of(column, section);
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
    return items.empty() ? new_name("abc") + "[0]: 0..0" : join(items, ", ");
  }

  std::string write_word(std::size_t index) {
    const Section& section = layout_.sections[index];
    const Column column = column_of(index, 0, 1);
    const std::string name = new_name("s");
    if (section.width.kind != Kind::counted)
      return concat(
          name, ": ",
          replace_all(column.describe(fit_), "{1..", has_empty_line(index) ? "{0.." : "{1.."));
    if (section.width.factor == 2 && column.is_balanced_brackets())
      return concat(name, ": brackets(", text_of(section.width).substr(2), ')');
    return concat(name, ": ", column.letters(), '{', text_of(section.width), '}');
  }

  [[nodiscard]] bool has_empty_line(std::size_t section) const {
    return std::ranges::any_of(cases_, [section](const CaseRows& each) {
      return std::ranges::any_of(each[section], &Row::empty);
    });
  }

  std::string write_array(std::size_t index) {
    const Section& section = layout_.sections[index];
    const bool leads = section.width.kind == Kind::leading_count;
    const Column column = column_of(index, leads ? 1 : 0, std::string::npos);
    const std::string count = leads ? new_name("kxyz") : "";
    const std::string any_length =
        concat(leads || has_empty_line(index) ? "0.." : "1..", widest(index));
    const std::string length = leads                                 ? count
                               : section.width.kind == Kind::counted ? text_of(section.width)
                                                                     : any_length;
    const std::string bounds = bounds_of(column, section);
    std::string habits;
    if (const auto numbers = column.integers(); numbers && section.is_one_line()) {
      std::size_t values = 0;
      for (const Numbers& each : *numbers) values += std::max<std::size_t>(each.size(), 1) - 1;
      const bool is_sorted = std::ranges::all_of(
          *numbers, [](const Numbers& each) { return std::ranges::is_sorted(each); });
      const bool is_crowded = find_indexing(headers_, *numbers, section).has_value();
      if (is_sorted && values >= 4 && fit_ == Fit::tight) habits += " sorted";
      if (std::ranges::none_of(*numbers, has_repeats) && is_crowded && !contains(bounds, "i"))
        habits += " distinct";
    }
    return concat(leads ? concat(count, ": ", any_length, ", ") : "", new_name("abc"), '[', length,
                  "]: ", bounds, habits);
  }

  /// The items of the rows that pass, from position `first` on.
  std::vector<std::string> write_items(std::size_t index, std::size_t first, std::size_t width,
                                       const std::function<bool(const Row&)>& passes) {
    const Section& section = layout_.sections[index];
    std::vector<std::string> items;
    for (std::size_t position = first; position < width; ++position) {
      const Column column = column_of(index, position, position + 1, passes);
      const auto pair = position + 1 < width
                            ? column_of(index, position, position + 2, passes).integers()
                            : std::nullopt;
      const auto indexing = pair ? find_indexing(headers_, *pair, section) : std::nullopt;
      if (!indexing) {
        items.push_back(concat(new_name("xyzw"), ": ", bounds_of(column, section)));
        continue;
      }
      bool is_ordered = fit_ == Fit::tight;
      for (const Numbers& values : *pair) {
        for (std::size_t i = 0; i + 1 < values.size(); i += 2)
          is_ordered &= values[i] <= values[i + 1];
      }
      const std::string left = new_name(is_ordered ? "l" : "u");
      items.push_back(concat(left, ": ", indexing->text()));
      items.push_back(concat(new_name(is_ordered ? "r" : "v"), ": ",
                             is_ordered ? left : concat(indexing->first), "..", indexing->last()));
      ++position;
    }
    return items;
  }

  /// Rows that start with one of a few words or codes, such as updates and queries.
  std::optional<std::string> write_typed_rows(std::size_t index) {
    std::set<std::pair<std::string, std::size_t>> types;
    std::set<std::string> seconds;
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
    if (seconds.empty() || !(width.kind == Kind::free ||
                             !input::parse_strictly(types.begin()->first) || has_few_codes))
      return std::nullopt;
    std::vector<std::string> branches;
    for (const auto& type : types) {
      std::vector<std::string> items = write_items(index, 1, type.second, [&type](const Row& row) {
        return row[0] == type.first && row.size() == type.second;
      });
      items.insert(items.begin(), concat('"', escaped(type.first), '"'));
      branches.push_back(concat("{ ", join(items, ", "), " }"));
    }
    return "either " + join(branches, " or ");
  }

  std::optional<std::string> write_graph(std::size_t index) {
    const Section& section = layout_.sections[index];
    const auto ends =
        fit_ == Fit::tight && section.width.amount >= 2 && section.lines.kind == Kind::counted
            ? column_of(index, 0, 2).integers()
            : std::nullopt;
    const auto indexing = ends ? find_indexing(headers_, *ends, section) : std::nullopt;
    if (!indexing || indexing->first != 1) return std::nullopt;
    bool are_ranges = true;
    const auto holds = [&](input::GraphRules rules) {
      for (std::size_t i = 0; i < ends->size(); ++i) {
        std::vector<input::Edge> edges;
        for (std::size_t at = 0; at < (*ends)[i].size(); at += 2)
          edges.emplace_back((*ends)[i][at], (*ends)[i][at + 1]);
        are_ranges &=
            std::ranges::all_of(edges, [](input::Edge edge) { return edge.first <= edge.second; });
        if (input::find_broken_rule(rules, indexing->header->values[i], edges)) return false;
      }
      return true;
    };
    const bool is_connected = holds({.is_connected = true});
    const bool is_tree = is_connected && section.lines.is_counted_by(indexing->header->variable) &&
                         section.lines.amount == -1;
    const bool is_acyclic =
        holds({.is_directed = true, .is_acyclic = true}) && !holds({.is_acyclic = true});
    const bool is_simple = holds({.is_simple = true});
    if (!is_tree && (are_ranges ? !is_connected || !is_simple : !is_simple && !is_acyclic))
      return std::nullopt;
    std::vector<std::string> items = {new_name("u"), new_name("v")};
    append(items, write_items(index, 2, section.width.amount, {}));
    const std::string edge = concat(" { ", join(items, ", "), " }");
    if (is_tree) return concat("tree ", indexing->header->name, edge);
    return concat("graph ", indexing->header->name, ' ', text_of(section.lines),
                  is_simple ? " simple" : "", is_connected ? " connected" : "",
                  is_acyclic && !are_ranges ? " directed acyclic" : "", edge);
  }

  std::string write_section(std::size_t index) {
    const Section& section = layout_.sections[index];
    if (section.has_variables()) return write_header(index);
    if (section.is_one_line()) return section.is_text ? write_word(index) : write_array(index);
    const std::string count = section.lines.kind == Kind::counted
                                  ? text_of(section.lines)
                                  : concat("1..", most_in(index, &std::span<const Row>::size));
    if (section.is_text && section.lines.kind == Kind::counted &&
        section.width.kind == Kind::counted) {
      const Column cells = column_of(index, 0, 1);
      const std::string once = fit_ == Fit::tight ? cells.unique_letters() : "";
      return concat("grid ", count, ' ', text_of(section.width), ' ', cells.letters(),
                    once.empty() ? "" : concat(" once \"", once, '"'));
    }
    const bool may_be_typed =
        !section.is_text && (section.width.kind == Kind::fixed || section.width.kind == Kind::free);
    std::optional<std::string> body = may_be_typed ? write_typed_rows(index) : std::nullopt;
    if (!body && section.width.kind == Kind::fixed && section.width.amount > 0) {
      if (auto graph = write_graph(index)) return *graph;
      body = join(write_items(index, 0, section.width.amount, {}), ", ");
    }
    return concat("repeat ", count, " { ",
                  body              ? *body
                  : section.is_text ? write_word(index)
                                    : write_array(index),
                  " }");
  }

  const Layout& layout_;
  Fit fit_;
  std::vector<CaseRows> cases_;
  std::vector<const Row*> first_lines_;
  Row last_line_;  // If it ends the cases.
  std::int64_t most_cases_ = 1;
  std::vector<Header> headers_;  // It never reallocates, since indexings point into it.
  std::set<std::string> names_ = {"t", "i"};
};

}  // namespace

std::vector<std::string> guess_descriptions(const std::vector<std::string>& samples,
                                            std::size_t alternatives) {
  std::vector<Rows> all(samples.size());
  std::ranges::transform(samples, all.begin(), rows_of);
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
  if (!layouts.empty())
    descriptions.push_back(DescriptionWriter(layouts[0], all, Fit::tight).write());
  for (std::size_t i = 0; i < std::min(layouts.size(), alternatives); ++i)
    descriptions.push_back(DescriptionWriter(layouts[i], all, Fit::loose).write());
  return descriptions;
}

}  // namespace maze::harness
