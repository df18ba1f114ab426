// Replace this with your checker. It is started as `checker INPUT ANSWER FOLDER`, and reads the
// contestant's output from stdin. Only the jury sees judgemessage.txt in that folder.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  constexpr int accepted = 42;
  constexpr int wrong_answer = 43;
  if (argc < 4) return 1;
  const auto reject = [argv](const char* reason) {
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << reason << '\n';
    return wrong_answer;
  };
  std::ifstream input(argv[1]);
  std::size_t count = 0;
  input >> count;
  std::vector<long long> numbers(count);
  for (long long& number : numbers) input >> number;

  std::size_t position = 0;
  if (!(std::cin >> position) || position < 1 || position > count)
    return reject("no such position");
  if (std::string more; std::cin >> more) return reject("more follows the position");
  const bool is_largest =
      numbers[position - 1] == *std::max_element(numbers.begin(), numbers.end());
  return is_largest ? accepted : reject("a larger number stands elsewhere");
}
