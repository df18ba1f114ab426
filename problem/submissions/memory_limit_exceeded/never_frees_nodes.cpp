// Allocates a node for each cell that it visits and frees none, which only a full load shows.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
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

struct Node {
  const Node* parent;
  int cell;
  std::string move;
};

std::string solve(int n, const std::string& grid) {
  std::vector<bool> seen(grid.size());
  std::queue<const Node*> queue;
  queue.push(new Node{nullptr, static_cast<int>(grid.find('S')), ""});
  seen[queue.front()->cell] = true;
  for (; !queue.empty() && grid[queue.front()->cell] != 'T'; queue.pop()) {
    for (const Move move : moves) {
      const int next = neighbour(n, grid, queue.front()->cell, move);
      if (next < 0 || seen[next]) continue;
      seen[next] = true;
      queue.push(new Node{queue.front(), next, {move.letter}});
    }
  }
  if (queue.empty()) return "-1";
  std::string route;
  for (const Node* node = queue.front(); node->parent != nullptr; node = node->parent)
    route += node->move;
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
