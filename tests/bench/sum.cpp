// Adds up all the numbers of its input.
#include <iostream>

int main() {
  long long sum = 0;
  for (long long number = 0; std::cin >> number;) sum += number;
  std::cout << sum << '\n';
}
