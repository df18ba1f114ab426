// The common textbook solution: a BFS whose queue nodes each carry their route as a string.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Node {
  int row;
  int col;
  std::string route;
};

std::string solve(std::vector<std::string> grid) {
  constexpr std::array<char, 4> letters = {'D', 'L', 'R', 'U'};
  constexpr std::array<int, 4> row_steps = {1, 0, 0, -1};
  constexpr std::array<int, 4> col_steps = {0, -1, 1, 0};
  const int n = static_cast<int>(grid.size());
  std::queue<Node> queue;
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      if (grid[row][col] == 'S') queue.push({row, col, ""});
    }
  }
  while (!queue.empty()) {
    const Node node = queue.front();
    queue.pop();
    for (int move = 0; move < 4; ++move) {
      const int row = node.row + row_steps[move];
      const int col = node.col + col_steps[move];
      if (row < 0 || row >= n || col < 0 || col >= n) continue;
      if (grid[row][col] == 'T') return node.route + letters[move];
      if (grid[row][col] != '.') continue;
      grid[row][col] = '#';
      queue.push({row, col, node.route + letters[move]});
    }
  }
  return "-1";
}

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int n = 0; cases-- > 0 && std::cin >> n;) {
    std::vector<std::string> grid(n);
    for (std::string& row : grid) std::cin >> row;
    std::cout << solve(grid) << '\n';
  }
}
