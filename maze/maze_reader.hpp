// Reads an input file one maze at a time, in constant memory.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/line_reader.hpp"
#include "maze/maze.hpp"

namespace maze {

/// A shortcut for the usual case: `text` starts with maze.size() rows of . # S T, each ended by
/// LF, with one S and one T. Returns false for anything else, and the tolerant path takes over.
/// It may load, but not interpret, up to clean_grid_slack bytes after the grid.
using CleanGridParser = bool (*)(const char* text, Maze& maze);
inline constexpr std::size_t clean_grid_slack = 64;

/// Every failure is a FileError, or an InputError that names the file, line, case and cause.
class MazeReader {
 public:
  explicit MazeReader(ByteSource source, CleanGridParser shortcut = nullptr);

  [[nodiscard]] std::uint64_t case_count() const { return case_count_; }

  /// The case last read, counted from 1.
  [[nodiscard]] std::uint64_t case_number() const { return case_number_; }

  /// Reads the next case into `maze`. After the last, checks that the file ends and returns false.
  bool next(Maze& maze);

 private:
  std::optional<std::string_view> next_line();
  int read_size();
  bool read_clean_grid(Maze& maze);
  void read_row(Maze& maze, int row);
  [[noreturn]] void fail(const std::string& cause) const;

  LineReader lines_;
  CleanGridParser shortcut_;
  std::uint64_t case_count_ = 0;
  std::uint64_t case_number_ = 0;
};

/// Every maze of a file that is small enough to hold in memory.
std::vector<Maze> read_mazes(ByteSource source);

}  // namespace maze
