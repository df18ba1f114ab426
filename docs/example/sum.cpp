// Wrong on purpose: the sum does not fit an int.
#include <iostream>

int main() {
  int count = 0;
  int sum = 0;
  std::cin >> count;
  for (int number = 0; count-- > 0 && std::cin >> number;) sum += number;
  std::cout << sum << '\n';
}
