// An interactor that sends as many numbers as its input file says, and wants each one back.
#include <fstream>
#include <iostream>

int main(int /*count*/, char** arguments) {
  int trips = 0;
  std::ifstream(arguments[1]) >> trips;
  for (int number = trips; number > 0; --number) {
    std::cout << number << std::endl;
    int reply = 0;
    if (!(std::cin >> reply) || reply != number) return 1;
  }
  std::cout << 0 << std::endl;
}
