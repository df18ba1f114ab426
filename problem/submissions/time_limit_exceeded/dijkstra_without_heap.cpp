// Looks through all cells for the nearest one at every step, which is too slow for a full load.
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
  constexpr int far = 1'000'000;
  std::vector<int> distance(grid.size(), far);
  std::vector<char> done(grid.size());
  distance[grid.find('T')] = 0;
  while (true) {
    int nearest = -1;
    for (int cell = 0; cell < n * n; ++cell) {
      if (done[cell] == 0 && distance[cell] < (nearest < 0 ? far : distance[nearest]))
        nearest = cell;
    }
    if (nearest < 0) break;
    done[nearest] = 1;
    for (const Move move : moves) {
      const int next = neighbour(n, grid, nearest, move);
      if (next >= 0 && distance[next] == far) distance[next] = distance[nearest] + 1;
    }
  }
  int cell = static_cast<int>(grid.find('S'));
  if (distance[cell] == far) return "-1";
  std::string route;
  while (distance[cell] > 0) {
    for (const Move move : moves) {
      const int next = neighbour(n, grid, cell, move);
      if (next < 0 || distance[next] != distance[cell] - 1) continue;
      route += move.letter;
      cell = next;
      break;
    }
  }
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
