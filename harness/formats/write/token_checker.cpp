// The kit's comparison of tokens, as a checker with testlib's protocol, for a judge whose own is
// different. An export writes the problem's rules into it. It never quotes the answer.
#include <fstream>
#include <sstream>

#include "harness/problem/token_match.hpp"

static bool read_whole(const char* path, std::string& text) {
  std::ifstream file(path, std::ios::binary);
  std::ostringstream contents;
  contents << file.rdbuf();
  text = contents.str();
  return file.is_open();
}

int main(int argc, char** argv) {
  const token_match::Rules rules = {/* the rules */};
  std::string output;
  std::string answer;
  if (argc < 4 || !read_whole(argv[3], answer)) return 3;
  if (!read_whole(argv[2], output)) return 1;
  return token_match::first_difference(rules, output, answer).token == 0 ? 0 : 1;
}
