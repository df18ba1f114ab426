// Lets a later route of the same length replace the first.
#include <array>
#include <iostream>
#include <string>
#include <vector>

struct Move {
  char letter;
  int rows;
  int cols;
};
constexpr std::array<Move, 4> moves = {{{'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}}};

// The open cell that `move` leads to, or -1.
int neighbour(int n, const std::string& grid, int cell, Move move) {
  const int row = cell / n + move.rows;
  const int col = cell % n + move.cols;
  if (row < 0 || row >= n || col < 0 || col >= n) return -1;
  return grid[row * n + col] == '#' ? -1 : row * n + col;
}

std::string solve(int n, const std::string& grid) {
  const int start = static_cast<int>(grid.find('S'));
  std::vector<std::string> route(grid.size());
  std::vector<int> queue{start};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head];
    if (grid[cell] == 'T') return route[cell];
    for (const Move move : moves) {
      const int next = neighbour(n, grid, cell, move);
      if (next < 0 || next == start) continue;
      const std::string candidate = route[cell] + move.letter;
      if (route[next].empty()) {
        route[next] = candidate;
        queue.push_back(next);
      } else if (candidate.size() == route[next].size()) {
        route[next] = candidate;
      }
    }
  }
  return "-1";
}

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int n = 0; cases-- > 0 && std::cin >> n;) {
    std::string grid;
    for (std::string row; static_cast<int>(grid.size()) < n * n && std::cin >> row;) grid += row;
    std::cout << solve(n, grid) << '\n';
  }
}
