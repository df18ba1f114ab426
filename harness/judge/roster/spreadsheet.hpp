// A CSV file as a spreadsheet saves it, which can be written back with only some cells changed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace maze::harness {

class Spreadsheet {
 public:
  static constexpr std::size_t most_title_rows = 8;

  /// Cells that are not Unicode are decoded from `encoding`. Throws InputError.
  Spreadsheet(std::string bytes, const std::string& encoding);

  /// Blank lines are no rows.
  [[nodiscard]] std::size_t height() const { return rows_.size(); }
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t width(std::size_t row) const { return rows_.at(row).size(); }

  [[nodiscard]] char separator() const { return separator_; }

  /// Without the blanks around it. Empty past the end of its row.
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const;

  /// The file's bytes, with these cells of one column replaced, by row.
  [[nodiscard]] std::string with_cells(std::size_t column,
                                       const std::map<std::size_t, std::string>& cells) const;

  struct Cell {
    std::string text;
    std::size_t begin = 0;  // Its place in the file's text, with its quotes.
    std::size_t end = 0;
  };
  using Rows = std::vector<std::vector<Cell>>;

 private:
  std::string bytes_;
  std::string text_;  // UTF-8 if the file has a byte order mark, and otherwise its bytes.
  char separator_ = ',';
  Rows rows_;
  std::size_t width_ = 0;
};

/// A number in a spreadsheet's cell, in the form of any country.
struct CellNumber {
  double value = 0;
  char decimal_mark = '\0';   // If it shows one.
  bool is_ambiguous = false;  // As "1,500" is. The value then takes the sign for a decimal mark.
};

std::optional<CellNumber> number_in_cell(const std::string& cell);

}  // namespace maze::harness
