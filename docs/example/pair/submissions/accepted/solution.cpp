#include <iostream>
#include <map>

int main() {
  int count = 0;
  int sum = 0;
  std::cin >> count >> sum;
  std::map<int, int> position_of;
  for (int position = 1; position <= count; ++position) {
    int number = 0;
    std::cin >> number;
    if (const auto other = position_of.find(sum - number); other != position_of.end()) {
      std::cout << other->second << ' ' << position << '\n';
      return 0;
    }
    position_of[number] = position;
  }
  std::cout << "-1\n";
}
