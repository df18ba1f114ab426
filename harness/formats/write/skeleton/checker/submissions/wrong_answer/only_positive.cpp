// Replace this with a mistake that you expect. The audit fails unless a test catches it.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  int best = 1;
  long long largest = 0;
  for (int position = 1; position <= count; ++position) {
    long long number = 0;
    std::cin >> number;
    if (number > largest) {
      largest = number;
      best = position;
    }
  }
  std::cout << best << '\n';
}
