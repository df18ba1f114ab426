#include "common/command_line.hpp"

#include <cstdlib>
#include <sstream>
#include <utility>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace maze {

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

std::vector<std::string> CommandLine::texts(const std::string& name) const {
  std::vector<std::string> values;
  for (auto [at, end] = options_.equal_range(name); at != end; ++at) values.push_back(at->second);
  return values;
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
  return parse_real_number("--" + name, *written, least, most);
}

void CommandLine::forbid_with(const std::string& name,
                              std::initializer_list<const char*> others) const {
  for (const char* other : others) {
    if (has(name) && has(other)) {
      throw UsageError(concat("--", name, " cannot be combined with --", other));
    }
  }
}

double parse_real_number(const std::string& what, const std::string& text, double least,
                         double most) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !(value >= least && value <= most)) {
    std::ostringstream message;
    message << what << " takes a number from " << least << " to " << most << ", not '" << text
            << "'";
    throw UsageError(message.str());
  }
  return value;
}

std::uint64_t parse_number(const std::string& what, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
  const std::size_t mark = text.find_first_of("eE");
  auto value = parse_decimal(text.substr(0, mark));
  const auto exponent = mark == std::string::npos ? 0 : parse_decimal(text.substr(mark + 1));
  if (!exponent || *exponent > 19) value.reset();
  for (std::uint64_t power = 0; value && power < *exponent; ++power) {
    value = *value <= most / 10 ? std::optional(*value * 10) : std::nullopt;
  }
  if (!value || *value < least || *value > most) {
    throw UsageError(
        concat(what, " takes a whole number from ", least, " to ", most, ", not '", text, "'"));
  }
  return *value;
}

}  // namespace maze
