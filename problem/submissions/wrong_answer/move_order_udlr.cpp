// Tries moves in the habitual order U, D, L, R. It passes the sample.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

struct Move {
  char letter;
  int rows;
  int cols;
};
constexpr std::array<Move, 4> moves = {{{'U', -1, 0}, {'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}}};

// The open cell that `move` leads to, or -1.
int neighbour(int n, const std::string& grid, int cell, Move move) {
  const int row = cell / n + move.rows;
  const int col = cell % n + move.cols;
  if (row < 0 || row >= n || col < 0 || col >= n) return -1;
  return grid[row * n + col] == '#' ? -1 : row * n + col;
}

std::string solve(int n, const std::string& grid) {
  const int start = static_cast<int>(grid.find('S'));
  std::vector<bool> seen(grid.size());
  std::queue<std::pair<int, std::string>> queue;
  queue.emplace(start, "");
  seen[start] = true;
  while (!queue.empty()) {
    const auto [cell, route] = queue.front();
    queue.pop();
    if (grid[cell] == 'T') return route;
    for (const Move move : moves) {
      const int next = neighbour(n, grid, cell, move);
      if (next < 0 || seen[next]) continue;
      seen[next] = true;
      queue.emplace(next, route + move.letter);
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
