#include "checker/validator.hpp"

// Judges also pass test and group names, none of which changes the rules.
int main(int argc, char** argv) {
  maze::checker::Bounds bounds;
  for (int i = 1; i + 1 < argc; ++i) {
    const std::string_view option = argv[i];
    if (option == "--max-size") bounds.size = maze::parse_decimal(argv[i + 1]).value_or(0);
    if (option == "--max-cells") bounds.cells = maze::parse_decimal(argv[i + 1]).value_or(0);
  }
  return maze::checker::validate_file("-", maze::checker::Rules::judge_data, bounds, MAZE_PROTOCOL);
}
