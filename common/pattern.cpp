#include "common/pattern.hpp"

#include <array>

#include "common/errors.hpp"

namespace maze {

Pattern::Pattern(const std::string& expression) {
  auto compiled = std::make_unique<regex_t>();
  if (::regcomp(compiled.get(), expression.c_str(), REG_EXTENDED | REG_NEWLINE) != 0) {
    throw InputError("'" + expression + "' is not a regular expression");
  }
  compiled_.reset(compiled.release(), [](regex_t* owned) {
    ::regfree(owned);
    delete owned;
  });
}

std::optional<std::string> Pattern::find_in(const std::string& text) const {
  std::array<regmatch_t, 2> groups{};
  if (!compiled_ ||
      ::regexec(compiled_.get(), text.c_str(), groups.size(), groups.data(), 0) != 0) {
    return std::nullopt;
  }
  const regmatch_t found = groups[groups[1].rm_so >= 0 ? 1 : 0];
  return text.substr(found.rm_so, found.rm_eo - found.rm_so);
}

std::optional<std::size_t> Pattern::position_in(const std::string& text) const {
  regmatch_t whole{};
  if (!compiled_ || ::regexec(compiled_.get(), text.c_str(), 1, &whole, 0) != 0)
    return std::nullopt;
  return whole.rm_so;
}

}  // namespace maze
