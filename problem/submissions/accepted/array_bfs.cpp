// The best ordinary solution: a padded byte grid, a flat queue, an early exit, one bulk read and
// one bulk write, and no input checks.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

constexpr int width = 64;
using Grid = std::array<char, std::size_t{width} * 52>;

// A visited cell holds the move that entered it.
void solve(Grid& grid, int start, int target, std::string& output) {
  static std::array<int, 2500> queue;
  int tail = 0;
  const auto visit = [&](int cell, char move) {
    if (grid[cell] != '.') return;
    grid[cell] = move;
    queue[tail++] = cell;
  };
  grid[target] = '.';
  queue[tail++] = start;
  for (int head = 0; head < tail && grid[target] == '.'; ++head) {
    const int cell = queue[head];
    visit(cell + width, 'D');
    visit(cell - 1, 'L');
    visit(cell + 1, 'R');
    visit(cell - width, 'U');
  }
  if (grid[target] == '.') {
    output += "-1";
    return;
  }
  static std::array<char, 2500> route;
  char* first = route.data() + route.size();
  for (int cell = target; cell != start;) {
    const char move = *--first = grid[cell];
    cell += move == 'D' ? -width : move == 'L' ? 1 : move == 'R' ? -1 : width;
  }
  output.append(first, route.data() + route.size());
}

std::string read_input() {
  std::string input;
  // A file tells its size; a pipe is read in pieces.
  if (std::fseek(stdin, 0, SEEK_END) == 0) {
    input.resize(std::max(std::ftell(stdin), 0L));
    std::rewind(stdin);
    input.resize(std::fread(input.data(), 1, input.size(), stdin));
  }
  static std::array<char, 65536> piece;
  while (const std::size_t got = std::fread(piece.data(), 1, piece.size(), stdin)) {
    input.append(piece.data(), got);
  }
  return input;
}

int main() {
  std::string input = read_input();
  std::string output;
  Grid grid{};
  char* at = input.data();
  for (long cases = std::strtol(at, &at, 10); cases > 0; --cases) {
    const int n = static_cast<int>(std::strtol(at, &at, 10));
    grid.fill('#');
    for (std::size_t row = 1; row <= static_cast<std::size_t>(n); ++row, at += n) {
      std::memcpy(&grid[row * width + 1], ++at, n);
    }
    const auto find = [&grid](char symbol) {
      return static_cast<int>(static_cast<char*>(std::memchr(grid.data(), symbol, grid.size())) -
                              grid.data());
    };
    if (n == 1) {
      output += "-1";
    } else {
      solve(grid, find('S'), find('T'), output);
    }
    output += '\n';
  }
  return std::fwrite(output.data(), 1, output.size(), stdout) == output.size() ? 0 : 1;
}
