// Replace this with your solution. It writes the answers to the tests.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  int best = 1;
  long long largest = 0;
  for (int position = 1; position <= count; ++position) {
    long long number = 0;
    std::cin >> number;
    if (position == 1 || number > largest) {
      largest = number;
      best = position;
    }
  }
  std::cout << best << '\n';
}
