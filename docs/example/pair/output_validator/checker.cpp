// Kattis's protocol: the input, the answer and a feedback folder are named, and the output is
// stdin.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int main(int /*argc*/, char** argv) {
  constexpr int accepted = 42;
  constexpr int rejected = 43;
  std::ifstream input(argv[1]);
  long long count = 0;
  long long sum = 0;
  input >> count >> sum;
  std::vector<long long> numbers(count);
  for (long long& number : numbers) input >> number;
  long long jurys_first = 0;
  std::ifstream(argv[2]) >> jurys_first;

  long long first = 0;
  long long second = 0;
  std::cin >> first;
  if (first != -1) std::cin >> second;
  if (std::string more; !std::cin || std::cin >> more) return rejected;
  if (first == -1) return jurys_first == -1 ? accepted : rejected;
  const bool are_positions = first >= 1 && first <= count && second >= 1 && second <= count;
  if (!are_positions || first == second) return rejected;
  return numbers[first - 1] + numbers[second - 1] == sum ? accepted : rejected;
}
