// Walks back from T taking the smallest move, which minimises the reversed route.
#include <algorithm>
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

std::vector<int> distances_from(int n, const std::string& grid, char source) {
  std::vector<int> distance(grid.size(), -1);
  std::vector<int> queue{static_cast<int>(grid.find(source))};
  distance[queue[0]] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Move move : moves) {
      const int next = neighbour(n, grid, queue[head], move);
      if (next < 0 || distance[next] >= 0) continue;
      distance[next] = distance[queue[head]] + 1;
      queue.push_back(next);
    }
  }
  return distance;
}

std::string solve(int n, const std::string& grid) {
  const std::vector<int> distance = distances_from(n, grid, 'S');
  int cell = static_cast<int>(grid.find('T'));
  if (distance[cell] < 0) return "-1";
  std::string route;
  while (distance[cell] > 0) {
    for (const Move move : moves) {
      const int before = neighbour(n, grid, cell, {move.letter, -move.rows, -move.cols});
      if (before < 0 || distance[before] != distance[cell] - 1) continue;
      route += move.letter;
      cell = before;
      break;
    }
  }
  std::reverse(route.begin(), route.end());
  return route;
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
