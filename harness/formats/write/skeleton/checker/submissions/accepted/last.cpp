// A right solution with other answers shows that the checker accepts them.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  int best = 1;
  long long largest = 0;
  for (int position = 1; position <= count; ++position) {
    long long number = 0;
    std::cin >> number;
    if (position == 1 || number >= largest) {
      largest = number;
      best = position;
    }
  }
  std::cout << best << '\n';
}
