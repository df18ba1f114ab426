// Replace this with your solution.
#include <iostream>
#include <string>

int main() {
  int low = 1;
  int high = 0;
  std::cin >> high;
  for (std::string reply; low <= high;) {
    const int guess = low + (high - low) / 2;
    std::cout << guess << std::endl;  // It flushes.
    if (!(std::cin >> reply) || reply == "right") break;
    if (reply == "lower") high = guess - 1;
    if (reply == "higher") low = guess + 1;
  }
}
