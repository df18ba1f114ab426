// Replace this with your solution. It writes the answers to the tests.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long sum = 0;
  for (int i = 0; i < count; ++i) {
    int number = 0;
    std::cin >> number;
    sum += number;
  }
  std::cout << sum << '\n';
}
