#include <algorithm>
#include <boost/program_options.hpp>
#include <numeric>
#include <sstream>
#include <utility>

#include "common/command_line.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace maze {
namespace po = boost::program_options;
namespace {

po::options_description describe_options(const ProgramInfo& info) {
  constexpr unsigned line_length = 100;
  std::vector<po::options_description> groups;
  if (info.options.empty()) groups.emplace_back("Options", line_length);
  for (std::size_t i = 0; i < info.options.size(); ++i) {
    const Option& option = info.options[i];
    if (i == 0 || option.heading != info.options[i - 1].heading)
      groups.emplace_back(option.heading, line_length);
    auto add = groups.back().add_options();
    const std::string names =
        option.letter == 0 ? option.name : concat(option.name, ',', option.letter);
    if (option.value_name.empty()) {
      add(names.c_str(), option.help.c_str());
    } else {
      add(names.c_str(), po::value<std::string>()->value_name(option.value_name),
          option.help.c_str());
    }
  }
  groups.back().add_options()("help,h", "show this help")("version", "show the version");
  if (groups.size() == 1) return groups.front();
  po::options_description all(line_length);
  for (const po::options_description& group : groups) all.add(group);
  return all;
}

/// The edits of one letter that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      diagonal = std::exchange(
          row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

std::string suggestion_for(const ProgramInfo& info, std::string written) {
  written = written.substr(0, written.find('='));
  written.erase(0, written.find_first_not_of('-'));
  std::string nearest;
  std::size_t least = written.size() < 3 ? 0 : written.size() / 3 + 2;
  for (const Option& option : info.options) {
    // An abbreviation is nearer than any slip of the fingers.
    const std::size_t distance =
        option.name.starts_with(written) ? 0 : edit_distance(written, option.name);
    if (distance < least) nearest = option.name;
    least = std::min(least, distance);
  }
  return nearest.empty() ? "" : concat(" (did you mean --", nearest, "?)");
}

CommandLine parse(const ProgramInfo& info, int argc, char** argv) {
  // An abbreviation that works today would break when a later release adds an option.
  const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  const po::options_description described = describe_options(info);
  std::vector<po::option> parsed;
  try {
    parsed = po::command_line_parser(argc, argv).options(described).style(style).run().options;
  } catch (const po::unknown_option& error) {
    throw UsageError(
        concat(error.what(), suggestion_for(info, error.get_option_name()), "; see --help"));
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
  std::ostringstream options;
  options << describe_options(info);
  std::ostringstream text;
  text << "Usage: " << info.name << ' ' << info.usage << '\n'
       << (options.str().starts_with('\n') ? "" : "\n") << options.str() << "\nExample:\n  "
       << info.example << '\n';
  return text.str();
}

}  // namespace

std::vector<std::string> shell_words(const std::string& text) {
  try {
    return po::split_unix(text);
  } catch (const std::runtime_error& error) {
    throw UsageError(concat("cannot split '", text, "' into words: ", error.what()));
  }
}

int run_main(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&)) {
  try {
    const CommandLine command = parse(info, argc, argv);
    if (!command.has("help") && !command.has("version")) return body(command);
    print(command.has("help") ? help_text(info) : concat(info.name, " " MAZE_VERSION "\n"));
    return exit_status::success;
  } catch (const std::exception& error) {
    print_error(concat(info.name, ": ", printable_lines(error.what()), '\n'));
    return is_users_to_fix(error) ? info.bad_usage_status : exit_status::toolkit_failed;
  }
}

}  // namespace maze
