// The generator of the classic bash loop that scripts/bench.sh measures against: five random mazes
// of sizes 2 to 12, from the seed in its argument.
#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
  std::mt19937 random(argc > 1 ? std::stoul(argv[1]) : 0);
  constexpr int cases = 5;
  std::cout << cases << '\n';
  for (int i = 0; i < cases; ++i) {
    const std::size_t size = 2 + random() % 11;
    std::string cells(size * size, '.');
    for (char& cell : cells) cell = random() % 4 == 0 ? '#' : '.';
    const std::size_t start = random() % cells.size();
    cells[start] = 'S';
    cells[(start + 1 + random() % (cells.size() - 1)) % cells.size()] = 'T';
    std::cout << size << '\n';
    for (std::size_t row = 0; row < size; ++row) {
      std::cout << cells.substr(row * size, size) << '\n';
    }
  }
}
