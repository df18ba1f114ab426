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

std::vector<std::string> Pattern::groups_in(const std::string& text) const {
  if (!compiled_) return {};
  std::vector<regmatch_t> found(compiled_->re_nsub + 1);
  if (::regexec(compiled_.get(), text.c_str(), found.size(), found.data(), 0) != 0) return {};
  std::vector<std::string> groups;
  for (auto group = found.begin() + 1; group != found.end(); ++group)
    groups.push_back(group->rm_so < 0 ? ""
                                      : text.substr(group->rm_so, group->rm_eo - group->rm_so));
  return groups;
}

std::optional<std::size_t> Pattern::position_in(const std::string& text) const {
  regmatch_t whole{};
  if (!compiled_ || ::regexec(compiled_.get(), text.c_str(), 1, &whole, 0) != 0)
    return std::nullopt;
  return whole.rm_so;
}

}  // namespace maze
