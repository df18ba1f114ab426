// Stands in for common/run_main.cpp when CI builds the generator with libc++, to which Debian's
// Boost cannot be linked. It reads only "--name value" and "--switch".
#include "common/command_line.hpp"

namespace maze {

int run_main(const ProgramInfo& /*info*/, int argc, char** argv, int (*body)(const CommandLine&)) {
  std::multimap<std::string, std::string> options;
  for (int i = 1; i < argc; ++i) {
    const std::string name = argv[i] + 2;
    options.emplace(name, i + 1 < argc && argv[i + 1][0] != '-' ? argv[++i] : "");
  }
  return body(CommandLine(options, {}));
}

}  // namespace maze
