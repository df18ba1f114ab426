// Runs a .ctd file as an input validator in Kattis's protocol. languages.yaml starts it:
//   maze-checktestdata --check SCRIPT   only parses the script
//   maze-checktestdata SCRIPT ...       validates standard input, and ignores a package's arguments
#include <cstdio>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/checktestdata/script.hpp"

int main(int argc, char** argv) {
  constexpr int valid = 42;
  constexpr int invalid = 43;
  const bool only_parses = argc > 2 && std::string_view(argv[1]) == "--check";
  const std::filesystem::path file = argc < 2 ? "" : argv[only_parses ? 2 : 1];
  std::string message;
  try {
    const std::string text = maze::read_file(file);
    const auto script = maze::checktestdata::parse_script(text);
    if (only_parses) {
      maze::checktestdata::check_script(script);
      return 0;
    }
    maze::checktestdata::check_input(script, maze::read_file("/dev/stdin"));
    return valid;
  } catch (const maze::checktestdata::Mismatch& mismatch) {
    message = only_parses
                  ? maze::concat(file.string(), ':', mismatch.line, ": error: ", mismatch.cause)
                  : maze::concat(mismatch.cause, ", on line ", mismatch.line, " of the validator");
  } catch (const std::exception& error) {
    message = error.what();
  }
  std::fputs((message + '\n').c_str(), stderr);
  return invalid;
}
