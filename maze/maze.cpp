#include "maze/maze.hpp"

#include "common/text.hpp"

namespace maze {

std::vector<Cell> Maze::cells() const {
  std::vector<Cell> all(static_cast<std::size_t>(size_) * size_);
  for (int row = 0; row < size_; ++row) {
    for (int col = 0; col < size_; ++col) all[row * size_ + col] = {row, col};
  }
  return all;
}

std::string format_case(const Maze& maze) {
  std::string text = concat(maze.size(), '\n');
  for (int row = 0; row < maze.size(); ++row) {
    for (int col = 0; col < maze.size(); ++col) text += maze.symbol({row, col});
    text += '\n';
  }
  return text;
}

std::string format_input(const std::vector<Maze>& mazes) {
  std::string text = concat(mazes.size(), '\n');
  for (const Maze& maze : mazes) text += format_case(maze);
  return text;
}

}  // namespace maze
