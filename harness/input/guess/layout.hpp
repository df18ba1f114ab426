// The layout of a contest input: which numbers count what. It is inferred once, from the whole
// failing input, because a small input fits many layouts and a large one few.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze::harness {

/// A line's tokens. They lie in the input's text.
using Row = std::vector<std::string_view>;
using Rows = std::vector<Row>;

Rows rows_of(std::string_view input);
std::vector<Rows> rows_of_each(const std::vector<std::string>& inputs);

/// One of the numbers on a line of fixed width, such as the m in "n m".
struct HeaderField {
  std::size_t section = 0;
  std::size_t position = 0;

  friend bool operator==(const HeaderField&, const HeaderField&) = default;
};

/// How many lines a section has, or how many cells each of its lines.
struct Extent {
  enum class Kind { fixed, counted, leading_count, free };

  Kind kind = Kind::fixed;
  std::int64_t amount = 1;  // All of it if fixed; if counted, what is added to the variable.
  HeaderField variable = {};
  std::int64_t factor = 1;  // What the variable is multiplied by.

  [[nodiscard]] bool is_counted_by(HeaderField other) const {
    return kind == Kind::counted && variable == other;
  }
};

/// Lines of one kind: a header, an array, a string, a grid, a list of edges.
struct Section {
  Extent lines;
  Extent width;
  bool is_text = false;
  bool may_have_blanks = false;  // In a text of any length.

  [[nodiscard]] bool is_one_line() const { return lines.kind == Extent::Kind::fixed; }
  [[nodiscard]] bool has_variables() const {
    return is_one_line() && width.kind == Extent::Kind::fixed;
  }
};

struct Layout {
  enum class Cases { one, counted, until_end };

  Cases cases = Cases::one;
  std::size_t count_position = 0;      // On the first line, if they are counted.
  std::vector<Section> sections = {};  // Of each case.
  double cost = 0;  // The lower, the likelier. A line of a few numbers costs about 2.
};

std::vector<HeaderField> variables_of(const Layout& layout);

/// At most `most` layouts that the input and the `others` fit, the likeliest first.
std::vector<Layout> infer_layouts(const Rows& lines, std::size_t most,
                                  const std::vector<Rows>& others = {});

/// The line after the section that starts at `first`, or nothing if it does not fit.
/// `starts` has the first line of each earlier section of the case.
std::optional<std::size_t> match_section(const Section& section, const Rows& lines,
                                         std::size_t first, const std::vector<std::size_t>& starts);

/// Likewise, the first line of each section of each case, and then the line after them all.
std::optional<std::vector<std::size_t>> match_layout(const Layout& layout, const Rows& lines);

}  // namespace maze::harness
