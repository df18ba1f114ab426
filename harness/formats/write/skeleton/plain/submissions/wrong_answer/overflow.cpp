// Replace this with a mistake that you expect. The audit fails unless a test catches it.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  int sum = 0;
  for (int i = 0; i < count; ++i) {
    int number = 0;
    std::cin >> number;
    sum += number;
  }
  std::cout << sum << '\n';
}
