#include "checker/validator.hpp"

// Judges pass test and group names, none of which changes the rules.
int main() {
  return maze::checker::validate_file("-", maze::checker::Rules::judge_data, MAZE_PROTOCOL);
}
