// Sends each number back, until it gets 0.
#include <iostream>

int main() {
  for (int number = 0; std::cin >> number && number != 0;) std::cout << number << std::endl;
}
