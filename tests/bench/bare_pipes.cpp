// bare_pipes INTERACTOR INPUT SOLUTION joins two programs, and does nothing else.
#include <unistd.h>

#include <array>

int main(int /*count*/, char** arguments) {
  std::array<int, 2> questions{};
  std::array<int, 2> replies{};
  if (::pipe(questions.data()) != 0 || ::pipe(replies.data()) != 0) return 2;
  const bool is_solution = ::fork() == 0;
  ::dup2(is_solution ? questions[0] : replies[0], STDIN_FILENO);
  ::dup2(is_solution ? replies[1] : questions[1], STDOUT_FILENO);
  const char* const program = arguments[is_solution ? 3 : 1];
  ::execl(program, program, arguments[2], nullptr);
  return 2;
}
