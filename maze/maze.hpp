// The maze as a value, and the problem's limits.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <vector>

#include "maze/route.hpp"

namespace maze {

inline constexpr int max_size = 50;
inline constexpr std::uint64_t max_cases = 1'000'000'000;
inline constexpr std::uint64_t max_judge_cases = 1'000;

/// A square grid with one bit per cell. S and T stand on open cells.
class Maze {
 public:
  /// Bit c is set when column c is open.
  using RowBits = std::uint64_t;

  /// Where S or T is before it is placed. A 1x1 maze never has both.
  static constexpr Cell nowhere{-1, -1};

  /// A maze that is all walls.
  explicit Maze(int size = 1) : size_(size) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] Cell target() const { return target_; }
  [[nodiscard]] bool has_endpoints() const { return start_ != nowhere && target_ != nowhere; }
  [[nodiscard]] bool is_endpoint(Cell cell) const { return cell == start_ || cell == target_; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < size_ && cell.col >= 0 && cell.col < size_;
  }

  /// False outside the grid.
  [[nodiscard]] bool is_open(Cell cell) const {
    return contains(cell) && (rows_[cell.row] >> cell.col & 1U) != 0;
  }

  /// Zero for rows from size() up to max_size.
  [[nodiscard]] RowBits row_bits(int row) const { return rows_[row]; }

  /// One of . # S T.
  [[nodiscard]] char symbol(Cell cell) const {
    if (cell == start_) return 'S';
    if (cell == target_) return 'T';
    return is_open(cell) ? '.' : '#';
  }

  /// Every cell, walls included, row by row.
  [[nodiscard]] std::vector<Cell> cells() const;

  void set_row_bits(int row, RowBits open) { rows_[row] = open; }

  void set_open(Cell cell, bool open) {
    assert(contains(cell) && cell.col < max_size);
    const RowBits bit = RowBits{1} << cell.col;
    rows_[cell.row] = open ? rows_[cell.row] | bit : rows_[cell.row] & ~bit;
  }

  /// Writes one of . # S T. A new S or T replaces the old one, whose cell stays open.
  void set_symbol(Cell cell, char symbol) {
    set_open(cell, symbol != '#');
    if (cell == start_) start_ = nowhere;
    if (cell == target_) target_ = nowhere;
    if (symbol == 'S') start_ = cell;
    if (symbol == 'T') target_ = cell;
  }

  friend bool operator==(const Maze& a, const Maze& b) {
    return a.size_ == b.size_ && a.start_ == b.start_ && a.target_ == b.target_ &&
           a.rows_ == b.rows_;
  }

 private:
  int size_;
  Cell start_ = nowhere;
  Cell target_ = nowhere;
  std::array<RowBits, max_size> rows_{};
};

/// One case in the input format: its size, then its rows.
std::string format_case(const Maze& maze);

/// A whole input file.
std::string format_input(const std::vector<Maze>& mazes);

}  // namespace maze
