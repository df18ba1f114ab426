// How each judge calls a checker, and how it wants to hear the verdict.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "checker/check.hpp"

namespace maze::checker {

enum class Argument { input, output, answer, report_file, feedback_folder };

struct Protocol {
  std::string_view name;
  std::string_view usage;
  std::vector<Argument> arguments;  // Any beyond these are ignored. No `output` means stdin.
  std::size_t required;
  std::array<int, 4> exit_status;  // By Verdict.
  enum class Stdout { nothing, message, score } stdout_gets;
  bool reaches_contestant = false;  // Its judge shows them the message, so that gives no reason.
};

const std::vector<Protocol>& protocols();

/// Throws UsageError for an unknown name.
const Protocol& find_protocol(std::string_view name);

/// Checks the files that `arguments` name. Throws UsageError if some are missing.
Result check_files(const Protocol& protocol, const std::vector<std::string>& arguments);

/// Tells the judge the result, and returns the status to exit with.
int announce(const Protocol& protocol, const std::vector<std::string>& arguments,
             const Result& result);

/// The whole of a single-file checker's main().
int standalone_main(std::string_view protocol_name, int argc, char** argv);

}  // namespace maze::checker
