// What every program's main() shares: options, --help, --version, and errors as exit statuses.
// Boost.Program_options stays in run_main.cpp, because it is slow to compile.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace maze {

/// The exit statuses of every program but the checker and the validator, whose protocols rule.
namespace exit_status {
inline constexpr int success = 0;
inline constexpr int solution_failed = 1;
inline constexpr int bad_usage = 2;
inline constexpr int toolkit_failed = 3;
}  // namespace exit_status

struct Option {
  std::string name;
  std::string value_name;  // Empty for a switch.
  std::string help;
  char letter = 0;                  // Its short form, if it has one.
  std::string heading = "Options";  // Neighbours that have the same are listed together.
};

struct ProgramInfo {
  std::string name;
  std::string usage;  // What follows the name in --help.
  std::string example;
  std::vector<Option> options;
  std::size_t max_operands = 0;
  int bad_usage_status = exit_status::bad_usage;
};

/// The accessors throw UsageError for a value that is out of range or given twice.
class CommandLine {
 public:
  static constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

  CommandLine(std::multimap<std::string, std::string> options, std::vector<std::string> operands);

  /// By name, and then in the order given.
  [[nodiscard]] const std::multimap<std::string, std::string>& options() const { return options_; }

  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name,
                                                    std::uint64_t least = 0,
                                                    std::uint64_t most = any_number) const;
  [[nodiscard]] std::optional<double> real(const std::string& name, double least,
                                           double most) const;

  /// Refuses a command line that has `name` together with any of `others`.
  void forbid_with(const std::string& name, std::initializer_list<const char*> others) const;

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

  /// The INPUT operand, or "-" for standard input.
  [[nodiscard]] std::string input_path() const { return operands_.empty() ? "-" : operands_[0]; }

 private:
  std::multimap<std::string, std::string> options_;
  std::vector<std::string> operands_;
};

/// A whole number in a range, such as 500 or 1e5; the UsageError calls it `what`.
std::uint64_t parse_number(const std::string& what, const std::string& text, std::uint64_t least,
                           std::uint64_t most);

/// Likewise, but it may have a fraction.
double parse_real_number(const std::string& what, const std::string& text, double least,
                         double most);

/// Splits at blanks, and honours quotes and backslashes. Throws UsageError.
std::vector<std::string> shell_words(const std::string& text);

/// Parses the arguments, calls `body`, and turns an exception into one line and an exit status.
int run_main(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&));

}  // namespace maze
