// A POSIX extended regular expression, in which ^ and $ match at every line.
#pragma once

#include <regex.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace maze {

class Pattern {
 public:
  /// Matches nothing.
  Pattern() = default;

  /// Throws InputError.
  explicit Pattern(const std::string& expression);

  /// The first match's first group, or all of that match if there are no groups.
  [[nodiscard]] std::optional<std::string> find_in(const std::string& text) const;

  /// Each group of the first match. Empty if there is no match.
  [[nodiscard]] std::vector<std::string> groups_in(const std::string& text) const;

  /// Where the first match starts.
  [[nodiscard]] std::optional<std::size_t> position_in(const std::string& text) const;

 private:
  std::shared_ptr<regex_t> compiled_;
};

}  // namespace maze
