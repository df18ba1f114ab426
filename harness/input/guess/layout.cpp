#include "harness/input/guess/layout.hpp"

#include <algorithm>
#include <utility>

#include "common/lines.hpp"
#include "harness/input/language/description.hpp"

namespace maze::harness {
namespace {

std::int64_t size_of(const Extent& extent, const Rows& lines,
                     const std::vector<std::size_t>& starts) {
  if (extent.kind != Extent::Kind::counted) return extent.amount;
  const auto value =
      input::parse_strictly(lines[starts[extent.variable.section]][extent.variable.position]);
  return value && *value >= 0 && *value <= input::most_values
             ? extent.factor * *value + extent.amount
             : -1;
}

bool ends_the_cases(const Rows& lines, std::size_t at) {
  const Row& line = lines[at];
  return at + 1 == lines.size() && at > 0 && !line.empty() &&
         std::all_of(line.begin(), line.end(),
                     [](std::string_view token) { return token == "0" || token == "-1"; });
}

constexpr std::size_t most_sections = 10;
constexpr std::size_t most_variables_on_a_line = 8;

struct SectionGuess {
  Section section;
  double cost;
};

/// Any number of lines of any width describes every input, and so must be the last resort.
double cost_of_anything(const Section& section) {
  return section.width.kind == Extent::Kind::free && !section.is_text ? 10 : 0;
}

bool is_uncounted(const Section& section) {
  return section.is_one_line() &&
         (section.width.kind == Extent::Kind::fixed || section.width.kind == Extent::Kind::free);
}

/// Builds up a case's sections one at a time, trying every kind that fits the next lines, and keeps
/// each layout that then fits the whole input. The likeliest is the one that is shortest to
/// describe: a size that some number explains costs less than one that is just so.
class LayoutSearch {
 public:
  LayoutSearch(const Rows& lines, std::size_t most, const std::vector<Rows>& others)
      : lines_(lines), others_(others), most_(most) {}

  std::vector<Layout> run() {
    // Cheap layouts are looked for first, so that the bound on work cuts off only unlikely ones.
    for (ceiling_ = 4; ceiling_ < 40 && work_left_ > 0 && found_.size() < most_; ceiling_ += 2) {
      if (!found_.empty() && ceiling_ > found_.front().cost + 6) break;
      start({}, 0, 0);
      for (std::size_t position = 0; position < lines_[0].size() && lines_[0].size() <= 4;
           ++position) {
        start({Layout::Cases::counted, position}, 1,
              1.5 * static_cast<double>(lines_[0].size() + 1));
      }
      start({Layout::Cases::until_end}, 0, 2.5);
    }
    std::ranges::stable_sort(found_, {}, &Layout::cost);
    found_.resize(std::min(found_.size(), most_));
    return std::move(found_);
  }

 private:
  using Kind = Extent::Kind;

  void start(const Layout& layout, std::size_t first_line, double cost) {
    layout_ = layout;
    extend(first_line, cost);
  }

  void extend(std::size_t at, double cost) {
    if (cost > ceiling_ || work_left_ <= 0) return;
    // Cases in which nothing is counted explain little: counts could be among their lines.
    const bool is_flat =
        layout_.cases == Layout::Cases::until_end &&
        std::all_of(layout_.sections.begin(), layout_.sections.end(), is_uncounted);
    const double full_cost =
        cost +
        (is_flat && !layout_.sections.empty() ? 3 + cost_of_anything(layout_.sections[0]) : 0);
    const bool is_new = full_cost <= ceiling_ && (ceiling_ == 4 || full_cost > ceiling_ - 2);
    if (!layout_.sections.empty() && is_new &&
        (at == lines_.size() || layout_.cases != Layout::Cases::one)) {
      work_left_ -= std::ssize(lines_) / 8 + 1;
      const auto fits = [this](const Rows& each) {
        return match_layout(layout_, each).has_value();
      };
      if (fits(lines_) && std::ranges::all_of(others_, fits))
        found_.emplace_back(layout_).cost = full_cost;
    }
    if (layout_.sections.size() == most_sections) return;
    for (const auto& [section, own_cost] : guesses(at)) {
      const auto next = match_section(section, lines_, at, starts_);
      work_left_ -= static_cast<std::int64_t>(next.value_or(at) - at) + 4;
      // A section with no lines is one that a later case may have; a single case has no later one.
      if (!next || (next == at && layout_.cases == Layout::Cases::one)) continue;
      layout_.sections.push_back(section);
      starts_.push_back(at);
      extend(*next, cost + own_cost);
      starts_.pop_back();
      layout_.sections.pop_back();
    }
  }

  /// Every way to describe one line, with `line` as the example. Where two numbers are equal, the
  /// earlier is taken for an array's size, and the later for a matrix's columns.
  [[nodiscard]] std::vector<SectionGuess> widths(const Row& line, bool of_many_lines) const {
    const auto size = static_cast<double>(line.size());
    const bool is_word = line.size() == 1 && !input::parse_strictly(line[0]);
    const bool is_phrase = std::ranges::none_of(
        line, [](std::string_view token) { return input::parse_strictly(token).has_value(); });
    std::vector<SectionGuess> all = {{{{}, {Kind::leading_count}}, line.size() > 2 ? 0.8 : 2.2},
                                     {{{}, {Kind::free}},
                                      is_phrase       ? 2.0
                                      : of_many_lines ? 3.0
                                                      : 4.0},
                                     {{{}, {Kind::free}, true}, is_word ? 0.4 : 4.5}};
    if (line.size() <= most_variables_on_a_line) {
      all.push_back({{{}, {Kind::fixed, std::ssize(line)}},
                     of_many_lines ? 0.2 + 0.3 * size : size * (size > 5 ? 1 : 0.5)});
    }
    double order = 0;
    for (const HeaderField variable : variables_of(layout_)) {
      order += of_many_lines ? -0.01 : 0.01;
      for (const auto& [factor, offset, cost] :
           {std::tuple(1, 0, 0.1), {1, -1, 0.9}, {2, 0, 1.2}, {1, 1, 1.8}}) {
        const Extent width{Kind::counted, offset, variable, factor};
        all.push_back({{{}, width}, cost + order + (line.size() < 2 ? 0.5 : 0)});
        all.push_back({{{}, width, true}, cost + order + (is_word ? 0 : 0.3)});
      }
    }
    return all;
  }

  [[nodiscard]] std::vector<SectionGuess> guesses(std::size_t at) const {
    if (at == lines_.size()) return {};
    std::vector<SectionGuess> all;
    for (const auto& [section, cost] : widths(lines_[at], false))
      all.push_back({section, 1 + cost});
    // If this case has none of the lines, they may look quite unlike the line that comes next.
    std::vector<SectionGuess> of_lines = widths(lines_[at], true);
    for (const std::int64_t width : {2, 3}) {
      if (width != std::ssize(lines_[at])) of_lines.push_back({{{}, {Kind::fixed, width}}, 1.2});
    }
    for (auto [section, cost] : of_lines) {
      double order = 0;
      for (const HeaderField variable : variables_of(layout_)) {
        order += section.width.kind == Kind::counted ? 0.02 : -0.02;
        for (const auto& [factor, offset, extra] :
             {std::tuple(1, 0, 0.0), {1, -1, 0.7}, {2, 0, 1.5}}) {
          section.lines = {Kind::counted, offset, variable, factor};
          all.push_back({section, 1.1 + cost + order + extra});
        }
      }
      section.lines = {Kind::free};
      if (layout_.cases == Layout::Cases::one)
        all.push_back({section, 6.5 + cost + cost_of_anything(section)});
    }
    return all;
  }

  const Rows& lines_;
  const std::vector<Rows>& others_;
  std::size_t most_;
  double ceiling_ = 0;
  std::int64_t work_left_ = 20'000'000;
  Layout layout_;
  std::vector<std::size_t> starts_;
  std::vector<Layout> found_;
};

}  // namespace

Rows rows_of(std::string_view input) {
  Rows rows;
  while (!input.empty()) {
    const std::size_t end = std::min(input.find('\n'), input.size() - 1);
    rows.push_back(split(input.substr(0, end + 1), whitespace));
    input.remove_prefix(end + 1);
  }
  return rows;
}

std::vector<Rows> rows_of_each(const std::vector<std::string>& inputs) {
  std::vector<Rows> all(inputs.size());
  std::ranges::transform(inputs, all.begin(), rows_of);
  return all;
}

std::vector<HeaderField> variables_of(const Layout& layout) {
  std::vector<HeaderField> all;
  for (std::size_t section = 0; section < layout.sections.size(); ++section) {
    if (!layout.sections[section].has_variables()) continue;
    for (std::int64_t position = 0; position < layout.sections[section].width.amount; ++position) {
      all.push_back({section, static_cast<std::size_t>(position)});
    }
  }
  return all;
}

std::optional<std::size_t> match_section(const Section& section, const Rows& lines,
                                         std::size_t first,
                                         const std::vector<std::size_t>& starts) {
  const auto left = static_cast<std::int64_t>(lines.size() - first);
  const std::int64_t count =
      section.lines.kind == Extent::Kind::free ? left : size_of(section.lines, lines, starts);
  if (count < 0 || count > left) return std::nullopt;
  const std::int64_t width = size_of(section.width, lines, starts);
  for (std::size_t at = first; at < first + count; ++at) {
    const Row& line = lines[at];
    if (section.is_text && line.size() > 1 && !section.may_have_blanks) return std::nullopt;
    const std::int64_t cells =
        section.is_text && !line.empty() ? std::ssize(line[0]) : std::ssize(line);
    const bool fits = section.width.kind == Extent::Kind::leading_count
                          ? cells > 0 && input::parse_strictly(line[0]) == cells - 1
                          : section.width.kind == Extent::Kind::free || cells == width;
    if (!fits) return std::nullopt;
  }
  return first + count;
}

std::optional<std::vector<std::size_t>> match_layout(const Layout& layout, const Rows& lines) {
  const bool counted = layout.cases == Layout::Cases::counted;
  const bool until_end = layout.cases == Layout::Cases::until_end;
  if (lines.empty() || (counted && lines[0].size() <= layout.count_position)) return std::nullopt;
  std::int64_t left =
      counted ? input::parse_strictly(lines[0][layout.count_position]).value_or(0) : 1;
  std::size_t at = counted ? 1 : 0;
  std::vector<std::size_t> all_starts;
  std::vector<std::size_t> starts;
  for (; until_end ? at < lines.size() && !ends_the_cases(lines, at) : left > 0; --left) {
    starts.clear();
    for (const Section& section : layout.sections) {
      const auto next = match_section(section, lines, at, starts);
      if (!next) return std::nullopt;
      starts.push_back(std::exchange(at, *next));
    }
    if (at == starts.front()) return std::nullopt;
    append(all_starts, starts);
  }
  if (all_starts.empty() || (at != lines.size() && !until_end)) return std::nullopt;
  all_starts.push_back(at);
  return all_starts;
}

std::vector<Layout> infer_layouts(const Rows& lines, std::size_t most,
                                  const std::vector<Rows>& others) {
  return lines.empty() ? std::vector<Layout>() : LayoutSearch(lines, most, others).run();
}

}  // namespace maze::harness
