// Replace this with your interactor. It is started as `interactor INPUT ANSWER FOLDER`, and talks
// to the contestant on stdin and stdout. Only the jury sees judgemessage.txt in that folder.
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  constexpr int accepted = 42;
  constexpr int wrong_answer = 43;
  if (argc < 4) return 1;
  const auto reject = [argv](const char* reason) {
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << reason << '\n';
    return wrong_answer;
  };
  // The constant from problem.yaml is put into this text before it is compiled.
  const int most_guesses = std::stoi("{{max_guesses}}");
  long long largest = 0;
  long long secret = 0;
  std::ifstream(argv[1]) >> largest >> secret;

  std::cout << largest << std::endl;
  for (int guesses = 0; guesses < most_guesses; ++guesses) {
    long long guess = 0;
    if (!(std::cin >> guess) || guess < 1 || guess > largest) return reject("no legal guess came");
    if (guess == secret) {
      std::cout << "right" << std::endl;
      std::string more;
      return std::cin >> more ? reject("more follows the right guess") : accepted;
    }
    std::cout << (secret < guess ? "lower" : "higher") << std::endl;
  }
  return reject("too many guesses");
}
