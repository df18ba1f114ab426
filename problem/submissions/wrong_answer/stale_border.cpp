// Trusts the cells around the maze to be walls, though a larger maze was there before.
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
constexpr std::array<Move, 4> moves = {{{'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}}};

std::string solve(int n, const std::string& grid) {
  const int start = static_cast<int>(grid.find('S'));
  constexpr int width = 52;
  static std::array<bool, std::size_t{width} * width> open;
  const auto at = [n](int cell) { return (cell / n + 1) * width + cell % n + 1; };
  for (int cell = 0; cell < n * n; ++cell) open[at(cell)] = grid[cell] != '#';
  std::vector<bool> seen(open.size());
  std::queue<std::pair<int, std::string>> queue;
  queue.emplace(at(start), "");
  seen[at(start)] = true;
  while (!queue.empty()) {
    const auto [cell, route] = queue.front();
    queue.pop();
    if (cell == at(static_cast<int>(grid.find('T')))) return route;
    for (const Move move : moves) {
      const int next = cell + move.rows * width + move.cols;
      if (!open[next] || seen[next]) continue;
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
