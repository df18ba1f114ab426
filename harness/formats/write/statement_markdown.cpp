// Prepares a Markdown statement for pandoc, whose reader silently drops some of what authors write.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/write/statement.hpp"

namespace maze::harness {
namespace {

/// Pandoc drops a formula's \tag.
std::string with_tags(std::string formula) {
  constexpr std::string_view tag = "\\tag{";
  for (std::size_t at = 0;
       (at = formula.find(tag, at)) != std::string::npos && contains(formula.substr(at), "}");)
    formula.replace(formula.find('}', at), 1, ")").replace(at, tag.size(), "\\qquad (");
  return formula;
}

/// Outside code, drops comments and gives formulas dollar signs. In a table, a bar in a formula or
/// in code must not end the cell, and no more cells may come than the table has columns.
class MarkdownPreparation {
 public:
  explicit MarkdownPreparation(std::string_view text) : rest_(text) {}

  std::string run() {
    while (!rest_.empty()) {
      const std::string_view line = line_at(0);
      const std::string_view words = trimmed(line);
      if (words.empty()) columns_ = 0;
      if (const std::size_t columns = columns_of_rule(line_at(line.size()))) columns_ = columns;
      const bool is_fence = words.starts_with("```") || words.starts_with("~~~");
      const bool is_indented_code =
          line.starts_with("    ") && follows_gap_ && !contains(line, "\\(");
      is_fenced_ = is_fenced_ != is_fence;
      follows_gap_ = words.empty() || is_indented_code;
      is_fence || is_fenced_ || is_indented_code ? void(result_ += take(line.size())) : read_line();
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] std::string_view line_at(std::size_t start) const {
    const std::string_view text = rest_.substr(start);
    return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  }

  /// Zero unless it is the line under a table's head.
  static std::size_t columns_of_rule(std::string_view line) {
    const bool is_rule = contains(line, "|") && contains(line, "-") &&
                         line.find_first_not_of("|-: \n") == std::string_view::npos;
    return is_rule ? split(trimmed(line), "|").size() : 0;
  }

  std::string_view take(std::size_t count) {
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  /// What stands between the two marks, if the text starts with the first. A paragraph's end ends
  /// the search.
  std::optional<std::string> take_between(std::string_view opening, std::string_view closing) {
    if (!rest_.starts_with(opening)) return std::nullopt;
    const std::string_view scope =
        opening == "<!--" ? rest_ : rest_.substr(0, rest_.find(columns_ > 0 ? "\n" : "\n\n"));
    const std::size_t end = scope.find(closing, opening.size());
    if (end == std::string_view::npos) return std::nullopt;
    return std::string(take(end + closing.size()).substr(opening.size(), end - opening.size()));
  }

  [[nodiscard]] std::string in_cell(const std::string& text, std::string_view bar) const {
    return columns_ > 0 ? replace_all(replace_all(text, "\\|", "|"), "|", bar) : text;
  }

  void read_line() {
    const std::size_t start = result_.size();
    for (std::size_t cell = 1;
         !rest_.empty() && (result_.size() == start || result_.back() != '\n');) {
      if (take_between("<!--", "-->")) continue;
      // \[ is also how Markdown escapes a bracket, so it starts a formula only after a blank.
      const bool may_display =
          result_.empty() || contains(whitespace, result_.substr(result_.size() - 1));
      const bool starts_line = result_.find_first_not_of(' ', start) == std::string::npos;
      if (const auto code = take_between("`", "`")) {
        result_ += concat('`', in_cell(*code, "\\|"), '`');
      } else if (const auto formula = take_formula()) {
        result_ += *formula;
      } else if (const auto shown = may_display && (starts_line || rest_.starts_with("\\[ "))
                                        ? take_between("\\[", "\\]")
                                        : std::nullopt) {
        result_ += concat("$$", with_tags(std::string(trimmed(*shown))), "$$");
      } else {
        const bool is_inner_bar = rest_[0] == '|' && !starts_line && trimmed(line_at(0)).size() > 1;
        if (is_inner_bar && columns_ > 0 && ++cell > columns_) result_ += '\\';
        result_ += take(rest_[0] == '\\' && rest_.size() > 1 ? 2 : 1);
      }
    }
  }

  std::optional<std::string> take_formula() {
    for (const auto& [opening, closing] : {std::pair("$$", "$$"), {"$", "$"}}) {
      if (const auto formula = take_between(opening, closing))
        return concat(opening, with_tags(in_cell(*formula, "\\vert{}")), closing);
    }
    const auto formula = take_between("\\(", "\\)");
    return formula ? std::optional(concat('$', trimmed(in_cell(*formula, "\\vert{}")), '$'))
                   : std::nullopt;
  }

  std::string_view rest_;
  std::string result_;
  std::size_t columns_ = 0;  // Of the table that the line is in.
  bool is_fenced_ = false;
  bool follows_gap_ = true;
};

}  // namespace

std::string prepared_markdown(std::string_view markdown) {
  return MarkdownPreparation(markdown).run();
}

}  // namespace maze::harness
