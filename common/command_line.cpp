#include "common/command_line.hpp"

#include <boost/program_options.hpp>
#include <cstdlib>
#include <sstream>
#include <utility>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace maze {
namespace po = boost::program_options;
namespace {

po::options_description describe_options(const ProgramInfo& info) {
  constexpr unsigned line_length = 100;
  po::options_description described("Options", line_length);
  auto add = described.add_options();
  for (const Option& option : info.options) {
    if (option.value_name.empty()) {
      add(option.name.c_str(), option.help.c_str());
    } else {
      add(option.name.c_str(), po::value<std::string>()->value_name(option.value_name),
          option.help.c_str());
    }
  }
  add("help,h", "show this help")("version", "show the version");
  return described;
}

CommandLine parse(const ProgramInfo& info, int argc, char** argv) {
  // An abbreviation that works today would break when a later release adds an option.
  const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  const po::options_description described = describe_options(info);
  std::vector<po::option> parsed;
  try {
    parsed = po::command_line_parser(argc, argv).options(described).style(style).run().options;
  } catch (const po::error& error) {
    throw UsageError(concat(error.what(), "; see --help"));
  }

  std::multimap<std::string, std::string> options;
  std::vector<std::string> operands;
  for (const po::option& option : parsed) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.string_key.empty()) {
      operands.push_back(value);
    } else {
      options.emplace(option.string_key, value);
    }
  }
  if (operands.size() > info.max_operands) {
    throw UsageError(concat("unexpected argument '", operands[info.max_operands], "'; see --help"));
  }
  return {std::move(options), std::move(operands)};
}

std::string help_text(const ProgramInfo& info) {
  std::ostringstream text;
  text << "Usage: " << info.name << ' ' << info.usage << "\n\n"
       << describe_options(info) << "\nExample:\n  " << info.example << '\n';
  return text.str();
}

}  // namespace

CommandLine::CommandLine(std::multimap<std::string, std::string> options,
                         std::vector<std::string> operands)
    : options_(std::move(options)), operands_(std::move(operands)) {}

bool CommandLine::has(const std::string& name) const {
  return options_.contains(name);
}

std::optional<std::string> CommandLine::text(const std::string& name) const {
  if (options_.count(name) > 1) throw UsageError(concat("--", name, " is given more than once"));
  const auto found = options_.find(name);
  if (found == options_.end()) return std::nullopt;
  return found->second;
}

std::optional<std::uint64_t> CommandLine::number(const std::string& name, std::uint64_t least,
                                                 std::uint64_t most) const {
  const auto written = text(name);
  if (!written) return std::nullopt;
  return parse_number("--" + name, *written, least, most);
}

std::optional<double> CommandLine::real(const std::string& name, double least, double most) const {
  const auto written = text(name);
  if (!written) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(written->c_str(), &end);
  if (written->empty() || *end != '\0' || !(value >= least && value <= most)) {
    std::ostringstream message;
    message << "--" << name << " takes a number from " << least << " to " << most << ", not '"
            << *written << "'";
    throw UsageError(message.str());
  }
  return value;
}

void CommandLine::forbid_with(const std::string& name,
                              std::initializer_list<const char*> others) const {
  for (const char* other : others) {
    if (has(name) && has(other)) {
      throw UsageError(concat("--", name, " cannot be combined with --", other));
    }
  }
}

std::uint64_t parse_number(const std::string& what, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
  const auto value = parse_decimal(text);
  if (!value || *value < least || *value > most) {
    throw UsageError(
        concat(what, " takes a whole number from ", least, " to ", most, ", not '", text, "'"));
  }
  return *value;
}

int run_main(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&)) {
  const auto report = [&info](const std::exception& error, int status) {
    print_error(concat(info.name, ": ", printable_lines(error.what()), '\n'));
    return status;
  };
  try {
    const CommandLine command = parse(info, argc, argv);
    if (!command.has("help") && !command.has("version")) return body(command);
    print(command.has("help") ? help_text(info) : concat(info.name, " " MAZE_VERSION "\n"));
    return exit_status::success;
  } catch (const UsageError& error) {
    return report(error, info.bad_usage_status);
  } catch (const InputError& error) {
    return report(error, info.bad_usage_status);
  } catch (const FileError& error) {
    return report(error, info.bad_usage_status);
  } catch (const std::exception& error) {
    return report(error, exit_status::toolkit_failed);
  }
}

}  // namespace maze
