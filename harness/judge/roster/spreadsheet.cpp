#include "harness/judge/roster/spreadsheet.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/pattern.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

struct Parsed {
  Spreadsheet::Rows rows = {{}};
  std::size_t cell_begin = 0;
  std::size_t position = 0;
  bool is_complete = true;
};

/// The library does not say where a cell lies, so it is fed one byte at a time.
Parsed parse_csv(std::string_view text, std::size_t begin, char separator) {
  const auto on_cell = [](void* cell, std::size_t size, void* state) {
    Parsed& parsed = *static_cast<Parsed*>(state);
    parsed.rows.back().push_back({size == 0 ? "" : std::string(static_cast<char*>(cell), size),
                                  parsed.cell_begin, parsed.position});
    parsed.cell_begin = parsed.position + 1;
  };
  const auto on_row = [](int /*ending*/, void* state) {
    Parsed& parsed = *static_cast<Parsed*>(state);
    if (!parsed.rows.back().empty()) parsed.rows.emplace_back();
    parsed.cell_begin = parsed.position + 1;
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Parsed parsed{.cell_begin = begin, .position = begin};
  for (; parsed.position < text.size(); ++parsed.position)
    csv_parse(&parser, &text[parsed.position], 1, on_cell, on_row, &parsed);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  parsed.is_complete = csv_fini(&parser, on_cell, on_row, &parsed) == 0;
  if (parsed.rows.back().empty()) parsed.rows.pop_back();
  return parsed;
}

/// The first row's width, unless that row is a title above a wider table. A row of two cells is no
/// sign of a table, since "Lee, Ann" may be one name.
std::size_t table_width(const Spreadsheet::Rows& rows) {
  std::size_t widest = 0;
  for (std::size_t row = 0; row < std::min(rows.size(), Spreadsheet::most_title_rows + 1); ++row)
    widest = std::max(widest, rows[row].size());
  return widest > 2 ? widest : rows[0].size();
}

}  // namespace

Spreadsheet::Spreadsheet(std::string bytes, const std::string& encoding)
    : bytes_(std::move(bytes)), text_(has_byte_order_mark(bytes_) ? decode_text(bytes_) : bytes_) {
  if (contains(text_, std::string(1, '\0')))
    throw InputError("it is not text; save the spreadsheet as CSV");
  // Excel takes the separator from a first line such as "sep=;".
  const bool is_stated = text_.starts_with("sep=") && text_.size() > 4;
  Parsed best;
  for (const char separator : is_stated ? text_.substr(4, 1) : "\t;,") {
    Parsed parsed = parse_csv(text_, is_stated ? 5 : 0, separator);
    // Under the wrong separator, a first cell in quotes may never end.
    if (parsed.rows.empty()) continue;
    if (table_width(parsed.rows) <= table_width(best.rows)) continue;
    best = std::move(parsed);
    separator_ = is_stated || table_width(best.rows) > 1 ? separator : ',';
  }
  if (best.rows.front().empty())
    throw InputError(contains(text_, "\"") ? "a quotation mark is never closed" : "it is empty");
  if (!best.is_complete) throw InputError("a quotation mark is never closed");
  rows_ = std::move(best.rows);
  for (auto& row : rows_) {
    width_ = std::max(width_, row.size());
    for (Cell& cell : row) cell.text = trimmed(decode_name(cell.text, encoding));
  }
}

std::string Spreadsheet::cell(std::size_t row, std::size_t column) const {
  return column < rows_.at(row).size() ? rows_[row][column].text : "";
}

std::string Spreadsheet::with_cells(std::size_t column,
                                    const std::map<std::size_t, std::string>& cells) const {
  std::string text;
  std::size_t copied = 0;
  for (const auto& [number, value] : cells) {
    const std::vector<Cell>& row = rows_.at(number);
    const bool exists = column < row.size();
    const Cell place = exists ? row[column] : Cell{"", row.back().end, row.back().end};
    const bool is_quoted = (exists && text_[place.begin] == '"') ||
                           value.find_first_of(concat(separator_, "\"\r\n")) != std::string::npos;
    text.append(text_, copied, place.begin - copied);
    text.append(exists ? 0 : column + 1 - row.size(), separator_);
    text += is_quoted ? concat('"', replace_all(value, "\"", "\"\""), '"') : value;
    copied = place.end;
  }
  text.append(text_, copied);
  return has_byte_order_mark(bytes_) ? encode_like(bytes_, text) : text;
}

std::optional<CellNumber> number_in_cell(const std::string& cell) {
  static const Pattern one_sign("^(-?[0-9]*)([.,]?)([0-9]*)$");
  static const Pattern in_thousands(
      "^(-?[1-9][0-9]{0,2}(([.,' ]|\u00A0|\u202F)[0-9]{3})+)(([.,])([0-9]+))?$");
  if (contains(cell, "\n")) return std::nullopt;
  const Arguments grouped = in_thousands.groups_in(cell);
  if (const Arguments parts = one_sign.groups_in(cell); !parts.empty()) {
    const auto value = parse_real(parts[0] + '.' + parts[2]);
    if (!value) return std::nullopt;
    return CellNumber{*value, grouped.empty() ? parts[1][0] : '\0', !grouped.empty()};
  }
  if (grouped.empty()) return std::nullopt;
  std::string whole = grouped[0];
  std::erase_if(whole, [](char letter) { return letter != '-' && (letter < '0' || letter > '9'); });
  return CellNumber{parse_real(whole + '.' + grouped[5]).value_or(0), grouped[4][0]};
}

}  // namespace maze::harness
